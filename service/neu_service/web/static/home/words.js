// What the first page says, in English and Japanese.

import { listPhrases } from "../lists/words.js";
import { phrasebook } from "../viewer/language.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  newTable: ["New table", "テーブルを作る"],
  seatNumber: [(n) => `Seat ${n}`, (n) => `席 ${n}`],
  aFriend: ["A friend", "友だち"],
  friendAt: [(n) => `Who to invite (${n})`, (n) => `招待する人（${n}）`],
  nameOrLink: ["Name, or send a link", "名前（空欄ならリンク）"],
  waitsAt: [(n) => `Waiting at a table of ${n}`, (n) => `${n}人戦で待っています`],
  joinMatch: ["Play", "対戦する"],
  invitations: ["Invitations", "招待"],
  noOpenGames: ["You have no game under way.", "進行中のゲームはありません。"],
};

export const say = phrasebook({ ...listPhrases, ...phrases });
