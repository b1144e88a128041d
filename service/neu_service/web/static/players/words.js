// What a player's page says, in English and Japanese.

import { listPhrases } from "../lists/words.js";
import { phrasebook } from "../viewer/language.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  challenge: ["Challenge", "対戦を申し込む"],
  bestRating: ["Best rating", "最高レート"],
  recentBest: ["Recent best", "最近の最高レート"],
  noMatches: ["No rated match yet.", "レート戦の記録はまだありません。"],
  ratingOverTime: ["Rating over time", "レートの推移"],
  placeInMatch: [(place) => (place === 1 ? "Won" : `Place ${place}`), (place) => `${place}位`],
  opponents: ["Opponents", "対戦相手"],
  noneFinished: ["No finished game yet.", "終了したゲームはまだありません。"],
  gamesTogether: ["Games", "対戦数"],
  aheadBehind: ["Won–lost", "勝–敗"],
  searchGames: ["By opponent or date", "相手・日付で探す"],
};

export const say = phrasebook({ ...listPhrases, ...phrases });
