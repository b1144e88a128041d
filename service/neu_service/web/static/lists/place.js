// Where the reader was on each page of the history, so that Back and a reload return there.

/**
 * @typedef {object} Place
 * @property {number} key
 * @property {number} scroll
 * @property {Record<string, number>} lengths How many items each of the page's lists had.
 */

/** @type {Map<number, Place>} */
const places = new Map();
/** @type {Place} */
let current = { key: 0, scroll: 0, lengths: {} };

/** Note where the last page was left, and return the place of the page that is being opened. */
export function enterPlace() {
  current.scroll = scrollY;
  const stored = history.state?.place ?? { key: Math.random(), scroll: 0, lengths: {} };
  current = places.get(stored.key) ?? stored;
  places.set(current.key, current);
  store();
  return current;
}

export function currentPlace() {
  return current;
}

function store() {
  history.replaceState({ place: current }, "");
}

// The browser would scroll before the lists have arrived.
history.scrollRestoration = "manual";
addEventListener("beforeunload", () => {
  current.scroll = scrollY;
  store();
});
