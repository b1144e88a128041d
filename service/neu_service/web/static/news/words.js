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
  open: ["Open", "開く"],
  declineInvitation: ["No, thanks", "断る"],
  lookingForMatch: ["Looking for a match…", "対戦相手を探しています…"],
  stopLooking: ["Stop looking", "探すのをやめる"],
  dismiss: ["Dismiss", "閉じる"],
  moreCalls: [(n) => `And ${n} more`, (n) => `ほか${n}件`],
  dismissAll: ["Dismiss all", "すべて閉じる"],
};

/** @type {import("../viewer/shapes.js").Phrases} By the kind of news. */
const news = {
  joined: [({ name }) => `${name} has taken a seat`, ({ name }) => `${name} が席に着きました`],
  left: [({ name }) => `${name} has left the table`, ({ name }) => `${name} が席を立ちました`],
  declined: [({ name }) => `${name} is not coming`, ({ name }) => `${name} は参加しません`],
  wentAway: [({ name }) => `${name} is away`, ({ name }) => `${name} は離席中です`],
  unseated: ["The host has removed you from the table", "ホストにテーブルから外されました"],
  missedGame: ["The game started without you", "あなた抜きでゲームが始まりました"],
  matchLapsed: [
    "You were gone, so the search for a match stopped",
    "離席したため、対戦相手を探すのをやめました",
  ],
  gameCancelled: [
    ({ reason }) => say.whyCancelled[reason] ?? say.cancelled,
    ({ reason }) => say.whyCancelled[reason] ?? say.cancelled,
  ],
  clockSet: [
    ({ seconds }) => `A clock was started: ${say.duration(seconds)} a move`,
    ({ seconds }) => `持ち時間が1手${say.duration(seconds)}になりました`,
  ],
  late: [
    "Your time ran out, and a card was played for you",
    "時間切れで、カードが自動で出されました",
  ],
  lostOnTime: ["You lost on time", "時間切れで負けました"],
  resigned: [({ name }) => `${name} has resigned`, ({ name }) => `${name} が投了しました`],
  outOnTime: [({ name }) => `${name} lost on time`, ({ name }) => `${name} が時間切れで負けました`],
  won: ["You won", "あなたの勝ちです"],
  wonByResignation: [
    ({ loser }) => `You won: ${loser} resigned`,
    ({ loser }) => `${loser} が投了し、あなたの勝ちです`,
  ],
  wonByLeaving: [
    ({ loser }) => `You won: ${loser} left the game`,
    ({ loser }) => `${loser} が対戦を離れ、あなたの勝ちです`,
  ],
  wonOnTime: [
    ({ loser }) => `You won: ${loser} ran out of time`,
    ({ loser }) => `${loser} が時間切れになり、あなたの勝ちです`,
  ],
  lost: [
    ({ winner }) => `${winner} won your game`,
    ({ winner }) => `${winner} の勝ちで終わりました`,
  ],

  tournamentStarted: ["The tournament has started", "大会が始まりました"],
  missedTournament: ["The tournament started without you", "あなた抜きで大会が始まりました"],
  away: ["You are away, and get no new games", "離席中です。新しい対戦は始まりません"],
  absent: ["You stayed away, and were withdrawn", "戻らなかったため、棄権になりました"],
  removed: ["The creator has removed you", "主催者に大会から外されました"],
  withdrew: [({ name }) => `${name} has withdrawn`, ({ name }) => `${name} が棄権しました`],
  stayedAway: [
    ({ name }) => `${name} stayed away, and was withdrawn`,
    ({ name }) => `${name} は戻らず、棄権になりました`,
  ],
  tournamentCancelled: [
    ({ reason }) => say.whyCalledOff[reason] ?? say.calledOff,
    ({ reason }) => say.whyCalledOff[reason] ?? say.calledOff,
  ],
  tournamentFinished: [
    ({ rank }) => `The tournament is over${rank ? `. Your place: ${rank}` : ""}`,
    ({ rank }) => `大会が終わりました${rank ? `。あなたは${rank}位です` : ""}`,
  ],
};

export const headlines = phrasebook(news);
export const say = phrasebook({ ...listPhrases, ...phrases });
