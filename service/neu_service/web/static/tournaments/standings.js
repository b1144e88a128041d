// The standings with their intervals, and in the same rows the cross-table.

import { field, range, select } from "../forms.js";
import { grouped, percent } from "../lists/formats.js";
import { currentPlace } from "../lists/place.js";
import { gamesAddress } from "../lists/tables.js";
import { player } from "../player.js";
import { h } from "../viewer/dom.js";
import { say } from "./words.js";

/** @import { Standing, Tournament } from "../answers.js" */

// All the cells of 256 entrants would be 65,000, too many to draw each second or to read.
const MOST_COLUMNS = 32;
const FEWEST_COLUMNS = 8;
const MOST_CELLS = 2048;
// With more columns, each is headed by its number alone.
const MOST_NAMED = 8;
/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {number} rows */
function columnsAtOnce(rows) {
  return Math.max(Math.min(Math.floor(MOST_CELLS / rows), MOST_COLUMNS), FEWEST_COLUMNS);
}

/**
 * Return the `place` for a page that is opened. Back finds its cell, whatever the ranks are now.
 * @param {Tournament} tournament
 */
export function firstColumnOf({ standings }) {
  const { chosen, shown } = currentPlace();
  const column = standings.findIndex(({ player_id }) => player_id === chosen?.keys[1]);
  if (column >= 0) shown.firstColumn = column;
  return shown.firstColumn ?? 0;
}

/**
 * @param {Tournament} tournament
 * @param {number} place A place in the standings that is to be among the cross-table's columns.
 * @param {(first: number) => void} showColumns
 */
export function standingsView(tournament, place, showColumns) {
  const { standings } = tournament;
  const width = columnsAtOnce(standings.length);
  const first = place - (place % width);
  const columns = standings.slice(first, first + width);
  const scale = scaleOf(standings);
  const ticks = [scale.low, 0.5, scale.high].map((share) =>
    h("span", { style: `left: ${scale.at(share)}` }, percent(share)),
  );
  const headings = h(
    "tr",
    h("th.rank", { scope: "col" }, "#"),
    h("th.entrant", { scope: "col" }, say.entrant),
    h("th.score", { scope: "col" }, say.score),
    h("th.range", { scope: "col", "aria-label": say.interval }, h("div.ticks", ticks)),
    h("th.played", { scope: "col" }, say.gamesPlayed),
    // Entrants may share a rank, so a column has its row's number, as the row's own cell has.
    columns.map(({ player_id, name }, index) =>
      h(
        "th.versus",
        { scope: "col", "data-key": player_id, title: name, "aria-label": name },
        h("span", first + index + 1),
        columns.length <= MOST_NAMED && h("bdi", name),
      ),
    ),
  );
  const rows = standings.map((standing) => rowView(tournament, standing, columns, scale));
  const table = h(
    "table.cross",
    { style: `--rows: ${rows.length}; --columns: ${columns.length}; --even: ${scale.at(0.5)}` },
    h("thead", headings),
    h("tbody", rows),
  );
  // One stop for the Tab key. The arrows lead to the other cells.
  table.querySelector(".meeting a")?.setAttribute("tabindex", "0");
  return [
    standings.length > width && columnChoice(standings.length, first, showColumns),
    h("p.note.sideways", { "aria-hidden": true }, say.crossIsRight),
    h("div.scroller", table),
    h(
      "p.note.legend",
      h("span", h("i.key-range"), say.aboutInterval),
      h("span", h("i.key-cross"), say.aboutCross),
    ),
  ];
}

/** @param {Standing[]} standings The axis has an even score in it, and every interval. */
function scaleOf(standings) {
  const low = Math.floor(10 * Math.min(0.3, ...standings.map((each) => each.low ?? 1))) / 10;
  const high = Math.ceil(10 * Math.max(0.7, ...standings.map((each) => each.high ?? 0))) / 10;
  return {
    low,
    high,
    at: (/** @type {number} */ share) => percent((share - low) / (high - low), 1),
  };
}

/**
 * @param {Tournament} tournament
 * @param {Standing} standing
 * @param {Standing[]} columns
 * @param {ReturnType<typeof scaleOf>} scale
 */
function rowView(tournament, standing, columns, scale) {
  const { player_id, name, rank, bot, score, low, high, games, withdrawn } = standing;
  const isRanked = score !== null && !withdrawn;
  const interval =
    isRanked &&
    low !== null &&
    high !== null &&
    h("div.interval", {
      role: "img",
      "aria-label": say.fromTo(percent(low), percent(high)),
      title: say.fromTo(percent(low, 1), percent(high, 1)),
      style: `--low: ${scale.at(low)}; --high: ${scale.at(high)}; --score: ${scale.at(score)}`,
    });
  return h(
    "tr",
    {
      "data-key": player_id,
      "data-withdrawn": withdrawn,
      "aria-current": player_id === player()?.id,
    },
    h("td.rank", h("span", { "data-medal": isRanked && rank <= 3 && rank }, isRanked ? rank : "–")),
    h(
      "th.entrant",
      { scope: "row" },
      h(
        "div",
        h("a", { href: `#/players/${player_id}`, title: name }, h("bdi", name)),
        bot && h("small.built-in", say.builtIn),
        remarksOn(standing),
      ),
    ),
    h("td.score", isRanked ? percent(score, 1) : "–"),
    h("td.range", interval),
    h(
      "td.played",
      games ? h("a", { href: finishedGames(tournament.id, name) }, grouped(games)) : 0,
    ),
    columns.map((other) => cellView(tournament, standing, other)),
  );
}

/** @param {Standing} standing What has touched its score, besides its own play. */
function remarksOn({ away, timeouts, late_moves, resigned, withdrawn, left }) {
  return [
    withdrawn && h("small.out", say.whyOut[left ?? ""] ?? say.withdrawn),
    away && h("small.away", say.away),
    timeouts > 0 && h("small.late", say.lostOnTime(grouped(timeouts))),
    late_moves > 0 && h("small", say.lateMoves(late_moves)),
    // The server resigns the open games of whoever is out.
    resigned > 0 && !withdrawn && h("small", say.resignedGames(grouped(resigned))),
  ];
}

/**
 * Return the address of the games behind a score.
 * @param {string} tournament
 * @param {string[]} player
 */
function finishedGames(tournament, ...player) {
  return gamesAddress({ tournament, player, status: "finished" });
}

/**
 * @param {Tournament} tournament
 * @param {Standing} own
 * @param {Standing} other
 */
function cellView({ id, cross, standings }, own, other) {
  const key = { "data-key": other.player_id };
  if (own === other) return h("td.meeting.own", key, standings.indexOf(own) + 1);
  // An entrant may be called "constructor".
  const scores = Object.hasOwn(cross, own.name) ? cross[own.name] : {};
  if (!Object.hasOwn(scores, other.name)) return h("td.meeting", key);
  const score = scores[other.name];
  const label = say.scoreAgainst(own.name, other.name, percent(score));
  const link = {
    href: finishedGames(id, own.name, other.name),
    title: label,
    "aria-label": label,
    tabindex: -1,
    "data-behind": score < 0.5,
    style: `--lead: ${percent(Math.min(Math.abs(score - 0.5) / 0.4, 1))}`,
  };
  return h("td.meeting", key, h("a", link, Math.round(100 * score)));
}

/**
 * @param {number} count
 * @param {number} first
 * @param {(first: number) => void} showColumns
 */
function columnChoice(count, first, showColumns) {
  const width = columnsAtOnce(count);
  const starts = range(0, Math.ceil(count / width) - 1).map((n) => n * width);
  const choices = starts.map((start) => [start, `${start + 1}–${Math.min(start + width, count)}`]);
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    showColumns((currentPlace().shown.firstColumn = Number(target.value)));
  return field(say.columnsShown, select({ onchange }, choices, first));
}

/** @param {KeyboardEvent} event */
export function moveAmongCells(event) {
  const start = /** @type {Element} */ (event.target).closest("td.meeting");
  if (!(start instanceof HTMLTableCellElement) || !Object.hasOwn(DIRECTIONS, event.key)) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [down, right] = DIRECTIONS[event.key];
  const rows = start.closest("table")?.rows;
  let [row, column] = [start.closest("tr")?.rowIndex ?? 0, start.cellIndex];
  for (;;) {
    const cell = rows?.[(row += down)]?.cells[(column += right)];
    if (!cell?.matches(".meeting")) return;
    const link = cell.querySelector("a");
    if (link) return link.focus();
  }
}
