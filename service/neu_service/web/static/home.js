// The first page: three ways to start a game, and the games to go back to.

import { needPlayer } from "./account.js";
import { get, getAll, send } from "./api.js";
import { checkbox, field, form, range, select, submitButton } from "./forms.js";
import { gameList } from "./games.js";
import { player } from "./player.js";
import { cardFace } from "./viewer/cards.js";
import { h } from "./viewer/dom.js";
import { say } from "./words.js";

const CLOCKS = [15, 30, 60, 300, 86400];

export async function homePage(root, { signal }) {
  const [bots, lists] = await Promise.all([getAll("bots", {}, signal), unfinishedGames(signal)]);

  const start = (path, request) => async (values) => {
    if (!(await needPlayer())) return;
    const table = await send("POST", path, request(values), signal);
    location.hash = `#/games/${table.id}`;
  };
  const way = (title, text, submit, label, ...fields) =>
    form("form.panel.way", submit, h("h2", title), h("p.note", text), fields, submitButton(label));
  const seats = () => field(say.players, numbers("seats", 2, 7));

  root.append(
    h(
      "section.hero",
      h("div", h("h1", say.motto), h("p", say.pitch, " ", h("a", { href: "#/rules" }, say.readRules))),
      h("div.fan", { "aria-hidden": true }, ["7", "TURN", "101", "-10", "DOUBLE"].map((card) => cardFace(card))),
    ),
    h(
      "div.ways",
      way(say.againstBots, say.aboutBots, start("games", botGame), say.playNow, botFields(bots), houseRules({ listed: true })),
      way(
        say.withFriends,
        say.aboutFriends,
        start("games", friendsGame),
        say.invite,
        h("div.row", seats(), clockField()),
        houseRules({ listed: false }),
      ),
      way(say.match, say.aboutMatch, start("matches", ({ seats }) => ({ seats })), say.findMatch, seats()),
    ),
    ...lists.map(([title, tables]) => h("section.listing", h("h2", title), gameList(tables))),
  );
}

async function unfinishedGames(signal) {
  const find = async (query) => {
    const statuses = ["playing", "waiting"];
    const pages = statuses.map((status) => get("games", { ...query, status, limit: 5 }, signal));
    return (await Promise.all(pages)).flatMap(({ items }) => items);
  };
  const [named, all] = await Promise.all([player() ? find({ player: player().name }) : [], find()]);
  const isMine = ({ seats }) => seats.some(({ player_id }) => player_id === player()?.id);
  const lists = [
    [say.yourGames, named.filter(isMine)],
    [say.liveGames, all.filter((table) => !isMine(table))],
  ];
  return lists.filter(([, tables]) => tables.length);
}

function botGame(values) {
  const bots = Array(Number(values.count)).fill(values.bot);
  return { bots, rules: rulesOf(values), private: !values.listed };
}

function friendsGame(values) {
  const { seats, clock } = values;
  return { seats, turn_seconds: clock || undefined, rules: rulesOf(values), private: !values.listed };
}

function rulesOf({ lives, noBust, floor, noRedeal }) {
  return { lives, allow_bust: !noBust, floor_at_zero: Boolean(floor), redeal: !noRedeal };
}

function numbers(name, first, last, chosen) {
  return select({ name }, range(first, last).map((n) => [n, n]), chosen);
}

function botFields(bots) {
  const names = bots.map(({ name }) => [name, say.botLevels[name] ? `${name} (${say.botLevels[name]})` : name]);
  return h(
    "div.row",
    field(say.opponent, select({ name: "bot" }, names, "careful")),
    field(say.howMany, numbers("count", 1, 6, 2)),
  );
}

function clockField() {
  const choices = [["", say.noClock], ...CLOCKS.map((seconds) => [seconds, say.duration(seconds)])];
  return field(say.turnClock, select({ name: "clock" }, choices));
}

function houseRules({ listed }) {
  return h(
    "details",
    h("summary", say.moreOptions),
    h(
      "div.stack",
      field(say.livesEach, numbers("lives", 1, 9, 3)),
      ["noBust", "floor", "noRedeal"].map((name) => checkbox(say[name], { name })),
      checkbox(say.listed, { name: "listed", checked: listed }),
    ),
  );
}
