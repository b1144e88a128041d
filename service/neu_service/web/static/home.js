// The first page: three ways to start a game, and the games to go back to.

import { needPlayer } from "./account.js";
import { get, send } from "./api.js";
import { checkbox, field, form, range, select, submitButton } from "./forms.js";
import { gameList } from "./games.js";
import { player } from "./player.js";
import { cardFace } from "./viewer/cards.js";
import { h } from "./viewer/dom.js";
import { say } from "./words.js";

const CLOCKS = [15, 30, 60, 300, 86400];
const FAN = ["7", "TURN", "101", "-10", "DOUBLE"];

export async function homePage(root, { signal }) {
  const [bots, lists] = await Promise.all([get("bots", {}, signal), unfinishedGames(signal)]);
  const opponents = bots.items.map(({ name }) => {
    const level = say.botLevels[name];
    return [name, level ? `${name} (${level})` : name];
  });

  function wayView({ title, about, fields, rules, label, route, request }) {
    async function start(values) {
      if (!(await needPlayer())) return;
      const table = await send("POST", route, request(values), signal);
      location.hash = `#/games/${table.id}`;
    }
    const heading = [h("h2", title), h("p.note", about)];
    return form("form.panel.way", start, heading, h("div.row", fields), rules, submitButton(label));
  }

  root.append(
    heroView(),
    h("div.ways", [againstBots(opponents), withFriends(), match(opponents)].map(wayView)),
    ...lists.map(([title, tables]) => h("section.listing", h("h2", title), gameList(tables))),
  );
}

function heroView() {
  const pitch = h("p", say.pitch, " ", h("a", { href: "#/rules" }, say.readRules));
  const cards = FAN.map((card) => cardFace(card));
  return h(
    "section.hero",
    h("div", h("h1", say.motto), pitch),
    h("div.fan", { "aria-hidden": true }, cards),
  );
}

function againstBots(opponents) {
  return {
    title: say.againstBots,
    about: say.aboutBots,
    fields: [
      field(say.opponent, select({ name: "bot" }, opponents, "careful")),
      field(say.howMany, numbers("count", 1, 6, 2)),
    ],
    rules: houseRules({ listed: true }),
    label: say.playNow,
    route: "games",
    request: ({ bot, count, ...values }) => ({
      bots: Array(Number(count)).fill(bot),
      ...houseRulesOf(values),
    }),
  };
}

function withFriends() {
  const clocks = [["", say.noClock], ...CLOCKS.map((seconds) => [seconds, say.duration(seconds)])];
  return {
    title: say.withFriends,
    about: say.aboutFriends,
    fields: [
      field(say.players, numbers("seats", 2, 7)),
      field(say.turnClock, select({ name: "clock" }, clocks)),
    ],
    rules: houseRules({ listed: false }),
    label: say.invite,
    route: "games",
    request: ({ seats, clock, ...values }) => ({
      seats,
      turn_seconds: clock || undefined,
      ...houseRulesOf(values),
    }),
  };
}

function match(opponents) {
  return {
    title: say.match,
    about: say.aboutMatch,
    fields: [
      field(say.opponent, select({ name: "bot" }, [["", say.anyone], ...opponents])),
      field(say.players, numbers("seats", 2, 7)),
    ],
    label: say.findMatch,
    route: "matches",
    request: ({ seats, bot }) => ({ seats, bots: bot ? [bot] : [] }),
  };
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

function numbers(name, first, last, chosen) {
  return select(
    { name },
    range(first, last).map((n) => [n, n]),
    chosen,
  );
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

function houseRulesOf({ lives, noBust, floor, noRedeal, listed }) {
  const rules = { lives, allow_bust: !noBust, floor_at_zero: Boolean(floor), redeal: !noRedeal };
  return { rules, private: !listed };
}
