// What a player's page says, in English and Japanese.

import { listPhrases } from "../lists/words.js";
import { phrasebook } from "../viewer/language.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  challenge: ["Challenge", "対戦を申し込む"],
  banned: ["Banned", "利用停止"],
  rank: ["Rank", "順位"],
  bestRating: ["Best rating", "最高レート"],
  recentBest: ["Recent best", "最近の最高レート"],
  noMatches: ["No rated match yet.", "レート戦の記録はまだありません。"],
  ratingOverTime: ["Rating over time", "レートの推移"],
  chooseMatch: ["Tap the chart to choose a match", "グラフをタップして対戦を選べます"],
  placeInMatch: [(place) => (place === 1 ? "Won" : `Place ${place}`), (place) => `${place}位`],
  opponents: ["Opponents", "対戦相手"],
  findOpponent: ["Find an opponent", "対戦相手を探す"],
  noSuchOpponent: [
    (part) => `No opponent's name has “${part}” in it.`,
    (part) => `名前に「${part}」を含む対戦相手はいません。`,
  ],
  noneFinished: ["No finished game yet.", "終了したゲームはまだありません。"],
  gamesTogether: ["Games", "対戦数"],
  aheadBehind: ["Won–lost", "勝–敗"],
  searchGames: ["By opponent or date", "相手・日付で探す"],
};

export const say = phrasebook({ ...listPhrases, ...phrases });
