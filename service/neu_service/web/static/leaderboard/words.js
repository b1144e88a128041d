// What the leaderboard says, in English and Japanese.

import { listPhrases } from "../lists/words.js";
import { phrasebook } from "../viewer/language.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  findPlayer: ["Find a player", "プレイヤーを探す"],
  aboutColumns: [
    "The last column counts unrated games too.",
    "勝利数には、レートなしのゲームも含みます。",
  ],
};

export const say = phrasebook({ ...listPhrases, ...phrases });
