// Where the reader is on each page of the history, so that Back, a reload and new rows keep it.
// A place is the things that are in view, such as games or cells. Each is known by its `data-key`.

/**
 * @typedef {object} Place
 * @property {number} key
 * @property {number} scroll Counts only if none of `rows` is there any more.
 * @property {Record<string, number>} rows The top of each row that was in view.
 * @property {Record<string, number>} columns The left of each column that was in view.
 * @property {Chosen} [chosen] The link that was followed, or had the focus.
 * @property {Record<string, any>} shown What the page's parts showed, each under its own name.
 */
/** @typedef {{ keys: string[], href: string, top: number, left: number }} Chosen */

const ROWS = "main :is(li, tr, figure)[data-key]";
const COLUMNS = "main th[data-key]";
const THINGS = `${ROWS}, main td[data-key]`;

/** @type {Map<number, Place>} */
const places = new Map();
let current = newPlace();
// A page that is left before it is drawn keeps the place that it had.
let isDrawn = false;

/** @returns {Place} */
function newPlace() {
  return { key: Math.random(), scroll: 0, rows: {}, columns: {}, shown: {} };
}

export function currentPlace() {
  return current;
}

/** Note where the last page was left, and take up the place of the page that is being opened. */
export function enterPlace() {
  note();
  const stored = { ...newPlace(), ...history.state?.place };
  current = places.get(stored.key) ?? stored;
  places.set(current.key, current);
  isDrawn = false;
  store();
}

/** Call it when the page is first drawn. */
export function returnToPlace() {
  const { scroll, rows, columns, chosen } = current;
  isDrawn = true;
  const thing = chosen && all(THINGS).find((each) => `${keysOf(each)}` === `${chosen.keys}`);
  const box = thing?.getBoundingClientRect();
  const down = chosen && box ? box.top - chosen.top : shiftOf(ROWS, "top", rows);
  const right = chosen && box && thing?.matches("td") ? box.left - chosen.left : undefined;
  scrollBy(0, down ?? scroll - scrollY);
  all(COLUMNS)[0]
    ?.closest(".scroller")
    ?.scrollBy(right ?? shiftOf(COLUMNS, "left", columns) ?? 0, 0);
  const links = [...(thing?.querySelectorAll("a") ?? [])];
  (links.find(({ hash }) => hash === chosen?.href) ?? links[0])?.focus({ preventScroll: true });
}

/**
 * Draw something, and keep the rows that are in view where they are.
 * @param {() => void} draw
 */
export function keepingPlace(draw) {
  const rows = inView(ROWS, "top");
  draw();
  const down = shiftOf(ROWS, "top", rows);
  if (down) scrollBy(0, down);
}

function note() {
  if (!isDrawn) return;
  const link = document.activeElement;
  const thing = link?.closest(THINGS);
  current.scroll = scrollY;
  // At the top of a page, the reader wants the newest rows.
  current.rows = scrollY > 0 ? inView(ROWS, "top") : {};
  current.columns = all(COLUMNS)[0]?.closest(".scroller")?.scrollLeft
    ? inView(COLUMNS, "left")
    : {};
  current.chosen = undefined;
  if (link instanceof HTMLAnchorElement && thing && fits(thing, "top") && fits(thing, "left")) {
    const { top, left } = thing.getBoundingClientRect();
    current.chosen = { keys: keysOf(thing), href: link.hash, top, left };
  }
}

function store() {
  history.replaceState({ place: current }, "");
}

/** @param {string} selector */
function all(selector) {
  return [...document.querySelectorAll(selector)];
}

/**
 * A cell is known by its row's key and its own.
 * @param {Element} thing
 * @returns {string[]}
 */
function keysOf(thing) {
  const outer = thing.parentElement?.closest("[data-key]");
  return [...(outer ? keysOf(outer) : []), thing.getAttribute("data-key") ?? ""];
}

/**
 * @param {Element} thing
 * @param {"top" | "left"} edge
 */
function fits(thing, edge) {
  const { top, bottom, left, right } = thing.getBoundingClientRect();
  return edge === "top" ? bottom > 0 && top < innerHeight : right > 0 && left < innerWidth;
}

/**
 * @param {string} selector
 * @param {"top" | "left"} edge
 */
function inView(selector, edge) {
  const things = all(selector).filter((thing) => fits(thing, edge));
  return Object.fromEntries(things.map((it) => [keysOf(it), it.getBoundingClientRect()[edge]]));
}

/**
 * Return how far these things have moved. It is the median, since one may have changed its rank.
 * @param {string} selector
 * @param {"top" | "left"} edge
 * @param {Record<string, number>} before
 */
function shiftOf(selector, edge, before) {
  const shifts = all(selector)
    .filter((thing) => Object.hasOwn(before, `${keysOf(thing)}`))
    .map((thing) => thing.getBoundingClientRect()[edge] - before[`${keysOf(thing)}`]);
  return shifts.sort((a, b) => a - b).at(shifts.length >> 1);
}

// The browser would scroll before the lists have arrived.
history.scrollRestoration = "manual";

// An entry of the history can be written only until it is left, and must outlast a reload.
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (!link) return;
  // Safari gives a link no focus when it is clicked.
  link.focus({ preventScroll: true });
  note();
  store();
});
addEventListener("beforeunload", () => {
  note();
  store();
});
