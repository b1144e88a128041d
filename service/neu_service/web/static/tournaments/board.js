// One tournament, as it stands. The page updates by itself, and fills a projector's screen.

import { get } from "../api.js";
import { checkbox, linkButton } from "../forms.js";
import { dateAndTime, percent } from "../lists/formats.js";
import { getNewer, keepFresh, pauseUntilTabSwitch } from "../lists/fresh.js";
import { gamesAddress, isMine, isOver, isStillIn, progressOf, seatedAt } from "../lists/tables.js";
import { statusView, tellOwnPart, tellProgress } from "../lists/tournaments.js";
import { setTitle } from "../news/calls.js";
import { attend } from "../news/leases.js";
import { myTables, onNews } from "../news/mine.js";
import { opensGames, setOpensGames } from "../news/next-game.js";
import { h, patch } from "../viewer/dom.js";
import { rulesInWords } from "../viewer/house-rules.js";
import { absenceView, breakButton } from "./absence.js";
import {
  botLine,
  entrantsView,
  isClosedToReader,
  linkPanel,
  mainButtons,
  otherButtons,
  takesEntrants,
  tellRoom,
} from "./entry.js";
import { firstColumnOf, moveAmongCells, standingsView } from "./standings.js";
import { say } from "./words.js";

/** @import { Tournament } from "../answers.js" */
/** @import { Table } from "../viewer/shapes.js" */

// Bots can change the standings twenty times a second, which nobody can read.
const SHORTEST_PAUSE_MS = 1000;
const HIDDEN_PAUSE_MS = 30_000;
const PAUSE_PER_MS_OF_DRAWING = 4;
// Of the games that are read, the oldest are shown: the newest have hardly begun.
const GAMES_READ = 40;
const GAMES_SHOWN = 8;

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function boardPage(root, id, signal) {
  /** @type {Tournament} */
  let tournament = await get(`tournaments/${id}`, {}, signal);
  let firstColumn = firstColumnOf(tournament);
  const [heading, results, underWay, extras] = [
    h("div"),
    h("div.results"),
    h("div"),
    h("div.stack"),
  ];

  /** @param {Tournament} latest */
  function show(latest) {
    if (signal.aborted || latest.version < tournament.version) return;
    const statusChanged = latest.status !== tournament.status;
    tournament = latest;
    if (statusChanged) refreshGames();
    const focused = document.activeElement;
    setTitle(`${tournament.name} · Neu`);
    showHeading();
    patch(
      results,
      tournament.games_total > 0 || tournament.status === "finished"
        ? standingsView(tournament, firstColumn, showColumns)
        : entrantsView(tournament, show),
    );
    patch(extras, extrasView(tournament, show));
    // A row that changes its place loses the focus.
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  function showHeading() {
    if (tournament.status === "waiting" && tournament.you === "entrant") attend(id);
    patch(heading, headingView(tournament, show), absenceView(tournament, show));
  }

  /** @param {number} first */
  function showColumns(first) {
    firstColumn = first;
    show(tournament);
  }

  async function follow() {
    while (!isOver(tournament)) {
      const latest = await getNewer(`tournaments/${id}`, tournament.version, signal);
      const start = performance.now();
      if (latest.version > tournament.version) show(latest);
      const drawingMs = performance.now() - start;
      const pauseMs = Math.max(SHORTEST_PAUSE_MS, PAUSE_PER_MS_OF_DRAWING * drawingMs);
      await pauseUntilTabSwitch(document.hidden ? HIDDEN_PAUSE_MS : pauseMs, signal);
    }
  }

  /** @returns {Promise<Table[] | null>} */
  async function readGames() {
    if (tournament.status !== "playing") return null;
    const query = { tournament: id, status: "playing", limit: GAMES_READ };
    return (await get("games", query, signal)).items.reverse().slice(0, GAMES_SHOWN);
  }

  const showGames = (/** @type {Table[] | null} */ tables) =>
    patch(underWay, tables && gamesPanel(tournament, tables));
  const refreshGames = await keepFresh(readGames, showGames, signal);
  results.addEventListener("keydown", moveAmongCells);
  onNews(showHeading, signal);
  show(tournament);
  root.append(h("div.tournament", heading, results, h("aside.beside", underWay, extras)));
  follow();
}

/**
 * @param {Tournament} tournament
 * @param {(latest: Tournament) => void} show
 */
function headingView(tournament, show) {
  const { id, name, creator_name, games, seats, turn_seconds, rules, games_total } = tournament;
  const facts = [
    say.hostedBy(creator_name),
    say.entrantCount(tournament.entrants),
    tellRoom(tournament),
    tournament.late_entry && takesEntrants(tournament) && say.lateEntry,
    say.eachPairPlays(games),
    seats > 2 && say.tableOf(seats),
    say.perMove(say.duration(turn_seconds)),
    ...rulesInWords(rules),
    tournament.private && say.private,
  ];
  const game = myTables().find((table) => table.tournament_id === id && isStillIn(table));
  const progress = {
    max: games_total,
    value: tournament.games_finished,
    "aria-label": say.progress,
  };
  return h(
    "div.overview",
    h(
      "div.titles",
      h("h1", h("bdi", name), " ", statusView(tournament)),
      h(
        "p.note",
        facts.filter(Boolean).map((fact) => [h("span", fact), " "]),
      ),
    ),
    h(
      "div.state",
      h("p", tellState(tournament)),
      h("p", h("b", tellOwnPart(tournament))),
      tournament.status === "playing" && h("progress", progress),
    ),
    h(
      "div.buttons",
      game && linkButton(say.toYourGame, `#/games/${game.id}`, "main"),
      breakButton(tournament, show),
      mainButtons(tournament, show),
    ),
  );
}

/** @param {Tournament} tournament */
function tellState(tournament) {
  const { status, standings, starts_at, by_invitation, end_reason, creator_name } = tournament;
  if (status === "playing") {
    const hundredths = (100 * tournament.games_finished) / (tournament.games_total || 1);
    return [h("strong", percent(Math.floor(hundredths) / 100)), " ", tellProgress(tournament)];
  }
  if (status === "cancelled") return say.whyCalledOff[end_reason ?? ""] ?? say.calledOff;
  if (status === "waiting") {
    if (starts_at) return say.startsAt(dateAndTime(starts_at));
    if (by_invitation) return say.startsWhenAnswered;
    return isMine(tournament) ? say.startWhenReady : say.startsWhenTold(creator_name);
  }
  const winners = standings.filter(({ player_id }) => tournament.winner_ids.includes(player_id));
  const stillIn = standings.filter(({ withdrawn }) => !withdrawn);
  if (!winners.length)
    return stillIn.length === 1 ? say.onlyOneLeft(stillIn[0].name) : say.noWinner;
  const names = winners.map(({ name }) => name);
  const outcome = names.length > 3 ? say.manyWinners(names.length) : say.winners(names);
  return [h("strong.champion", outcome), " ", tellProgress(tournament)];
}

/**
 * @param {Tournament} tournament
 * @param {Table[]} tables
 */
function gamesPanel(tournament, tables) {
  const row = (/** @type {Table} */ table) => {
    const names = seatedAt(table);
    const seats = table.seats.map(({ seat, lives }) =>
      h(
        "span.side",
        h("bdi", names[seat]),
        h("i", { role: "img", "aria-label": say.lives(lives) }, "●".repeat(lives)),
      ),
    );
    const link = h("a", { href: `#/games/${table.id}` }, seats, h("small", progressOf(table)));
    return h("li", { "data-key": table.id }, link);
  };
  const all = gamesAddress({ tournament: tournament.id, status: "playing" });
  return h(
    "section.panel",
    h("div.heading", h("h2", say.underWay), h("a", { href: all }, say.seeAll)),
    tables.length ? h("ul.under-way", tables.map(row)) : h("p.note", say.noneUnderWay),
  );
}

/**
 * @param {Tournament} tournament
 * @param {(latest: Tournament) => void} show
 */
function extrasView(tournament, show) {
  const { id, games_total } = tournament;
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    setOpensGames(id, target.checked);
  const hasGamesToOpen = tournament.your_terms?.in_person && !isOver(tournament);
  const checked = opensGames(tournament);
  const csv = { href: `v1/tournaments/${id}/standings.csv`, download: `neu-${id}.csv` };
  const more = [
    hasGamesToOpen && checkbox(say.leadToGames, { checked, onchange }),
    games_total > 0 &&
      h(
        "p.links",
        h("a", csv, say.downloadCsv),
        h("a", { href: gamesAddress({ tournament: id }) }, say.allGames),
      ),
    otherButtons(tournament, show),
  ];
  const isOpen = takesEntrants(tournament) && !isClosedToReader(tournament);
  const mayRunBot =
    isOpen || (!isOver(tournament) && (tournament.you === "entrant" || isMine(tournament)));
  const parts = [mayRunBot && botLine(tournament), more].flat(Infinity).filter(Boolean);
  return [
    isOpen && linkPanel(tournament),
    parts.length > 0 && h("section.panel", { "data-key": "more" }, parts),
  ];
}
