// What the site's lists say, in English and Japanese.

import { counted, phrasebook } from "../viewer/language.js";
import { sitePhrases } from "../words.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  yourMove: ["Your turn", "あなたの番"],
  inTournament: ["Tournament", "大会"],
  tableOf: [(n) => `Table of ${n}`, (n) => `${n}人戦`],
  gameCount: [(n) => counted(n, "game"), (n) => `${n}戦`],
  tableSize: ["Table size", "テーブルの人数"],
  invitedPlayers: [(names) => `For ${names.join(", ")}`, (names) => `${names.join("、")} を招待`],
  awayFromTable: ["(away)", "（離席中）"],
  requestGivenUp: ["A request for a match", "レート戦の申し込み"],
  seeAll: ["See all", "すべて見る"],
  yourPage: ["Your page", "マイページ"],
  tournamentStatuses: [
    { waiting: "Open", playing: "Live", finished: "Finished", cancelled: "Cancelled" },
    { waiting: "受付中", playing: "開催中", finished: "終了", cancelled: "中止" },
  ],
  entrantCount: [(n) => counted(n, "entrant"), (n) => `参加者 ${n}人`],
  gamesDone: [(done, all) => `${done} of ${all} games`, (done, all) => `全${all}戦中 ${done}戦`],
  yourPart: [
    {
      entrant: "You are in",
      away: "You are away",
      invited: "You are invited",
      withdrawn: "You are out",
    },
    { entrant: "参加中", away: "離席中", invited: "招待されています", withdrawn: "参加終了" },
  ],
  whyYouAreOut: [
    {
      withdrew: "You have withdrawn.",
      removed: "The creator has removed you.",
      absent: "You stayed away, and were withdrawn.",
    },
    {
      withdrew: "あなたは棄権しました。",
      removed: "主催者に大会から外されました。",
      absent: "戻らなかったため、棄権になりました。",
    },
  ],
  allPlayed: [
    "You have played all your games. Others are still playing.",
    "あなたの対戦はすべて終わりました。ほかの対戦はまだ続いています。",
  ],
  byInvitation: ["By invitation", "招待制"],
  lateEntry: ["Late entry allowed", "途中参加可"],
  score: ["Score", "スコア"],
  nobodyCalled: [
    (name) => `Nobody here is called “${name}”.`,
    (name) => `「${name}」というプレイヤーはいません。`,
  ],
};

export const listPhrases = { ...sitePhrases, ...phrases };
export const say = phrasebook(listPhrases);
