// Which language the reader wants, and phrases in it.

import { recall } from "./storage.js";

const LANGUAGES = ["en", "ja"];

export function language() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((wish) => LANGUAGES.includes(wish)) ?? "en";
}

/** Turn { key: [English, Japanese] } into an object that has each key in the reader's language. */
export function phrasebook(phrases) {
  return new Proxy(phrases, { get: (_, key) => phrases[key]?.[LANGUAGES.indexOf(language())] });
}

export function counted(number, one, many = `${one}s`) {
  return `${number} ${number === 1 ? one : many}`;
}
