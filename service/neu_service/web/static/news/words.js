// What the site says to call the reader, in English and Japanese.

import { listPhrases } from "../lists/words.js";
import { phrasebook } from "../viewer/language.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  gameStarted: ["Your game has started", "ゲームが始まりました"],
  against: [(names) => `Against ${names.join(", ")}`, (names) => `相手：${names.join("、")}`],
  toGame: ["Go to the game", "ゲームへ"],
  newInvitation: ["Invitation", "招待"],
  toTournamentCalled: [(name) => `Tournament: ${name}`, (name) => `大会：${name}`],
  withNoClock: ["no clock", "持ち時間なし"],
  acceptInvitation: ["Join", "参加"],
  lookAtInvitation: ["Open", "開く"],
  declineInvitation: ["No, thanks", "断る"],
  lookingForMatch: ["Looking for a match…", "対戦相手を探しています…"],
  stopLooking: ["Stop looking", "探すのをやめる"],
  dismiss: ["Dismiss", "閉じる"],
  moreCalls: [(n) => `And ${n} more`, (n) => `ほか${n}件`],
  nextGameComes: ["Your next game is starting…", "次のゲームが始まります…"],
};

export const say = phrasebook({ ...listPhrases, ...phrases });
