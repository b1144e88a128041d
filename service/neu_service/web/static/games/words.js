// What the list of games says, in English and Japanese.

import { listPhrases } from "../lists/words.js";
import { phrasebook } from "../viewer/language.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  whichPlayer: [(part) => `Who is “${part}”?`, (part) => `「${part}」はどのプレイヤーですか？`],
  gamesOf: ["In the tournament", "大会："],
  notCancelled: ["Not cancelled", "中止以外"],
  moreFilters: ["By date or kind", "日付・種類で絞り込む"],
  finishedFrom: ["Finished from", "終了日（から）"],
  finishedUntil: ["Finished until", "終了日（まで）"],
  kindOfGame: ["Kind", "種類"],
  unrated: ["Unrated", "レートなし"],
};

export const say = phrasebook({ ...listPhrases, ...phrases });
