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
  tooMany: [
    (n) => `Too many requests. Try again in ${counted(n || 1, "second")}.`,
    (n) => `リクエストが多すぎます。${n || 1}秒後にもう一度お試しください。`,
  ],
  tokenUnknown: [
    (name) => `The server no longer knows the token of ${name}. Pick a name, or give a new token.`,
    (name) =>
      `${name} のトークンは無効になりました。名前を決め直すか、新しいトークンを入力してください。`,
  ],
  problems: [
    {
      unavailable: "The server isn't answering. Try again in a moment.",
      gate: "This site's sign-on has run out. Reload the page to sign on again.",
      not_loaded: "This page could not be loaded. Reload it to try again.",
      unauthenticated: "Pick a name first.",
      not_found: "There is no such game on this server.",
      not_found_in_players: "There is no such player on this server.",
      not_found_in_tournaments: "There is no such tournament on this server.",
      not_found_in_invitations: "That invitation no longer stands.",
      tournament_started: "The tournament has already started.",
      tournament_over: "The tournament is over.",
      tournament_full: "The tournament is full.",
      too_few_entrants: "Too few have entered.",
      name_taken: "That name is taken. Try another.",
      stale_step: "The game moved on before that arrived.",
      not_your_turn: "It is not your turn.",
      no_draw_open: "It is too late to draw.",
      game_started: "The game has already started.",
      game_over: "The game is over.",
    },
    {
      unavailable: "サーバーが応答しません。しばらくしてからお試しください。",
      gate: "サイトのログインの期限が切れました。ページを再読み込みしてください。",
      not_loaded: "ページを読み込めませんでした。再読み込みしてください。",
      unauthenticated: "先に名前を決めてください。",
      not_found: "このゲームは見つかりません。",
      not_found_in_players: "このプレイヤーは見つかりません。",
      not_found_in_tournaments: "この大会は見つかりません。",
      not_found_in_invitations: "この招待はもう有効ではありません。",
      tournament_started: "大会はすでに始まっています。",
      tournament_over: "大会は終了しています。",
      tournament_full: "大会は満員です。",
      too_few_entrants: "参加者が足りません。",
      name_taken: "その名前はすでに使われています。",
      stale_step: "その操作が届く前にゲームが進みました。",
      not_your_turn: "あなたの番ではありません。",
      no_draw_open: "もう引けません。",
      game_started: "ゲームはすでに始まっています。",
      game_over: "ゲームは終了しています。",
    },
  ],

  pickName: ["Pick a name", "名前を決める"],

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
