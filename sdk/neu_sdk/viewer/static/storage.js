// What the browser remembers. Where it allows no storage, values last as long as the page.

const unsaved = new Map();

export function recall(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(`neu.${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`neu.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
