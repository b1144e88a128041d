// What the service's pages say, in English and Japanese, beside what the viewer does.

import { counted, phrasebook } from "./viewer/language.js";
import { viewerPhrases } from "./viewer/words.js";

const UNITS = [
  [86400, "day", "日"],
  [3600, "hour", "時間"],
  [60, "minute", "分"],
  [1, "second", "秒"],
];

function inUnits(seconds) {
  const [size, en, ja] = UNITS.find(([size]) => seconds % size === 0);
  return { en: counted(seconds / size, en), ja: `${seconds / size}${ja}` };
}

export const sitePhrases = {
  ...viewerPhrases,

  play: ["Play", "遊ぶ"],
  games: ["Games", "対戦一覧"],
  tournaments: ["Tournaments", "大会"],
  leaderboard: ["Leaderboard", "ランキング"],
  rules: ["Rules", "ルール"],
  yourTurn: ["Your turn", "あなたの番です"],
  cancel: ["Cancel", "やめる"],
  close: ["Close", "閉じる"],
  continue: ["Continue", "次へ"],
  more: ["Show more", "もっと見る"],
  noSuchPage: ["There is no such page.", "ページが見つかりません。"],
  toStartPage: ["To the start page", "トップへ戻る"],

  reconnecting: ["The server isn't answering. Trying again…", "サーバーに再接続しています…"],
  tokenUnknown: [
    (name) => `The server no longer knows the token of ${name}. Pick a name, or give a new token.`,
    (name) =>
      `${name} のトークンは無効になりました。名前を決め直すか、新しいトークンを入力してください。`,
  ],

  pickName: ["Pick a name", "名前登録"],

  motto: ["Don't go past 101.", "101を超えたら負け。"],
  pitch: [
    "Play a card, add it to the total, and leave the next player in trouble.",
    "カードを出して数を足し、ピンチは次の人へ。",
  ],
  readRules: ["Read the rules", "ルールを読む"],
  againstBots: ["Against bots", "ボットと対戦"],
  playNow: ["Play now", "すぐに遊ぶ"],
  opponent: ["Opponent", "相手"],
  botLevels: [
    { random: "easy", careful: "medium", expert: "hard" },
    { random: "やさしい", careful: "ふつう", expert: "つよい" },
  ],
  withFriends: ["With friends", "友だちと対戦"],
  invite: ["Invite friends", "友だちを招待"],
  players: ["Players", "人数"],
  turnClock: ["Turn clock", "持ち時間"],
  perMove: [(time) => `${time} a move`, (time) => `1手 ${time}`],
  noClock: ["None", "なし"],
  duration: [(seconds) => inUnits(seconds).en, (seconds) => inUnits(seconds).ja],
  match: ["Rated match", "レート戦"],
  aboutMatch: ["Meet whoever is waiting, person or bot.", "待っている人やボットと対戦します。"],
  anyone: ["Anyone", "だれでも"],
  findMatch: ["Find a match", "対戦相手を探す"],
  moreOptions: ["House rules", "ハウスルール"],
  livesEach: ["Lives", "ライフ"],
  listed: ["Show in the list of games", "対戦一覧に公開する"],
  yourGames: ["Your games", "あなたのゲーム"],
  liveGames: ["Watch or join", "観戦・参加する"],

  cancelled: ["The game was cancelled.", "このゲームは中止されました。"],
  whyCancelled: [
    {
      cancelled_by_creator: "The host cancelled the game.",
      expired: "The game was cancelled: its seats stayed empty for too long.",
      abandoned: "The game was cancelled: everyone left, or was away.",
      tournament_cancelled: "The game was cancelled with its tournament.",
      banned: "The game was cancelled: a player was removed from the server.",
      damaged: "The game was cancelled: its stored moves are damaged.",
      restored: "The game was cancelled: the server was restored from a backup.",
    },
    {
      cancelled_by_creator: "ホストがゲームを中止しました。",
      expired: "人がそろわないまま時間がたったため、中止されました。",
      abandoned: "全員が席を立ったか離席していたため、中止されました。",
      tournament_cancelled: "大会が中止されたため、このゲームも中止されました。",
      banned: "参加者が利用停止になったため、中止されました。",
      damaged: "保存された記録が壊れているため、中止されました。",
      restored: "サーバーがバックアップから復元されたため、中止されました。",
    },
  ],
  calledOff: ["The tournament was cancelled.", "大会は中止されました。"],
  whyCalledOff: [
    {
      cancelled_by_creator: "The creator cancelled the tournament.",
      too_few_entrants: "The tournament was cancelled: too few had entered.",
      banned: "The tournament was cancelled: its creator was banned.",
      expired: "The tournament was cancelled: nobody started it in time.",
    },
    {
      cancelled_by_creator: "主催者が大会を中止しました。",
      too_few_entrants: "参加者が足りず、大会は中止になりました。",
      banned: "主催者が利用停止になり、大会は中止になりました。",
      expired: "期限までに開始されず、大会は中止になりました。",
    },
  ],
  comeBack: ["I'm back", "復帰する"],

  player: ["Player", "プレイヤー"],
  status: ["Status", "状態"],
  anyStatus: ["Any", "すべて"],
  statuses: [
    { waiting: "Waiting", playing: "Live", finished: "Finished", cancelled: "Cancelled" },
    { waiting: "募集中", playing: "対戦中", finished: "終了", cancelled: "中止" },
  ],
  filter: ["Filter", "絞り込む"],
  noGames: ["No games here yet.", "該当するゲームはありません。"],
  rated: ["Rated", "レート戦"],
  private: ["Private", "非公開"],
  freeSeats: [(n) => counted(n, "free seat"), (n) => `空席 ${n}`],
  wonIn: [
    (name, n) => `${name} won in ${counted(n, "step")}`,
    (name, n) => `${name} の勝ち（${n}手）`,
  ],
  aboutRatings: ["Only matches change a rating.", "レートはレート戦でのみ変わります。"],
  noRatings: ["Nobody has finished a match yet.", "レート戦の記録はまだありません。"],
  rating: ["Rating", "レート"],
  matches: ["Matches", "レート戦"],
  winsInAllGames: ["Wins in all games", "全ゲームの\u200b勝利数"],
};

export const say = phrasebook(sitePhrases);
