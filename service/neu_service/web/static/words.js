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
  leaderboard: ["Leaderboard", "ランキング"],
  rules: ["Rules", "ルール"],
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
      not_loaded: "This page could not be loaded. Reload it to try again.",
      unauthenticated: "Pick a name first.",
      not_found: "There is no such game on this server.",
      name_taken: "That name is taken. Try another.",
      stale_step: "The game moved on before that arrived.",
      not_your_turn: "It is not your turn.",
      no_draw_open: "It is too late to draw.",
      game_started: "The game has already started.",
      game_over: "The game is over.",
    },
    {
      unavailable: "サーバーが応答しません。しばらくしてからお試しください。",
      not_loaded: "ページを読み込めませんでした。再読み込みしてください。",
      unauthenticated: "先に名前を決めてください。",
      not_found: "このゲームは見つかりません。",
      name_taken: "その名前はすでに使われています。",
      stale_step: "その操作が届く前にゲームが進みました。",
      not_your_turn: "あなたの番ではありません。",
      no_draw_open: "もう引けません。",
      game_started: "ゲームはすでに始まっています。",
      game_over: "ゲームは終了しています。",
    },
  ],

  pickName: ["Pick a name", "名前を決める"],
  name: ["Your name", "あなたの名前"],
  animals: [
    ["Otter", "Heron", "Fox", "Crane", "Badger", "Carp"],
    ["カワウソ", "サギ", "キツネ", "ツル", "タヌキ", "コイ"],
  ],
  badName: ["A name is 1 to 32 printable characters.", "名前は1〜32文字で入力してください。"],
  registrationKey: ["Registration key", "登録キー"],
  needsKey: [
    "This server takes new players only with a key. Ask whoever runs it.",
    "このサーバーでは登録キーが必要です。管理者に聞いてください。",
  ],
  wrongKey: ["That is not the key.", "登録キーが違います。"],
  haveToken: ["I have a token", "トークンを持っている"],
  token: ["Token", "トークン"],
  wrongToken: ["The server does not know that token.", "そのトークンは無効です。"],
  signIn: ["Sign in", "ログイン"],
  signOut: ["Sign out", "ログアウト"],
  copyToken: ["Copy token", "トークンをコピー"],
  aboutToken: [
    "Your token is the only key to this name. Copy it to play from another device or with the SDK, and before you sign out.",
    "トークンは、この名前を使うための唯一の鍵です。別の端末や SDK で遊ぶとき、ログアウトする前には、コピーしておいてください。",
  ],

  motto: ["Don't go past 101.", "101を超えたら負け。"],
  pitch: [
    "Play a card, add it to the total, and leave the next player in trouble.",
    "カードを出して数を足し、ピンチは次の人へ。",
  ],
  readRules: ["Read the rules", "ルールを読む"],
  againstBots: ["Against bots", "ボットと対戦"],
  aboutBots: ["They are always ready.", "いつでもすぐに始められます。"],
  playNow: ["Play now", "すぐに遊ぶ"],
  opponent: ["Opponent", "相手"],
  howMany: ["How many", "人数"],
  botLevels: [
    { random: "easy", careful: "medium", expert: "hard" },
    { random: "やさしい", careful: "ふつう", expert: "つよい" },
  ],
  withFriends: ["With friends", "友だちと対戦"],
  aboutFriends: ["Open a table and send its link.", "テーブルを作って、リンクを送ります。"],
  invite: ["Invite friends", "友だちを招待"],
  players: ["Players", "人数"],
  turnClock: ["Turn clock", "持ち時間"],
  noClock: ["None", "なし"],
  duration: [(seconds) => inUnits(seconds).en, (seconds) => inUnits(seconds).ja],
  match: ["Rated match", "レート戦"],
  aboutMatch: ["Meet whoever is waiting, person or bot.", "待っている人やボットと対戦します。"],
  anyone: ["Anyone", "だれでも"],
  findMatch: ["Find a match", "対戦相手を探す"],
  moreOptions: ["House rules", "ハウスルール"],
  livesEach: ["Lives", "ライフ"],
  noBust: ["No card may pass 101", "101を超えるカードは出せない"],
  floor: ["The total stops at 0", "合計は0未満にならない"],
  noRedeal: ["Hands are kept between rounds", "ラウンドごとに配り直さない"],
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
  gamesWon: ["Games won", "勝利数"],

  waitingFor: [
    (n) => `Waiting for ${counted(n, "more player")}`,
    (n) => `あと${n}人を待っています`,
  ],
  takeSeat: ["Take a seat", "参加する"],
  invitation: ["Invitation link", "招待リンク"],
  copyInvitation: ["Copy invitation", "招待リンクをコピー"],
  aboutInvitation: [
    "Anyone with this link can take a seat. The game starts when the table is full.",
    "このリンクを開いた人は誰でも参加できます。全員そろうと始まります。",
  ],
  aboutWaiting: [
    "The match starts when enough players have asked for one of this size.",
    "同じ人数のレート戦を探す人がそろうと始まります。",
  ],
  leave: ["Leave the table", "席を立つ"],
  cancelGame: ["Cancel the game", "ゲームを中止する"],
  cancelled: ["This game was cancelled.", "このゲームは中止されました。"],

  yourHand: ["Your hand", "あなたの手札"],
  yourTurn: ["Your turn", "あなたの番です"],
  youOweTwo: [
    "DOUBLE! Play two cards, or hand it on with PASS, TURN or SHOT.",
    "ダブル！ 2枚出すか、パス・ターン・ショットで回しましょう。",
  ],
  oneMore: ["Your turn again: one more card", "続けてもう1枚出してください"],
  makes: [(card, total) => `${card}, makes ${total}`, (card, total) => `${card}、合計 ${total}`],
  makesAndLoses: [
    (card, total) => `${card}, makes ${total} and loses`,
    (card, total) => `${card}、合計 ${total} で負け`,
  ],
  warning: [
    (card, total) => `${card} makes ${total} and loses. You hold a safe card.`,
    (card, total) => `${card} だと ${total} で負け。安全なカードがあります。`,
  ],
  keepIt: ["Keep it", "やめる"],
  playAnyway: ["Play it anyway", "それでも出す"],
  tapSeat: ["Tap the seat that plays next.", "次に出す人をタップしてください。"],
  tapPile: ["Tap the pile to draw!", "山札をタップして引きましょう！"],
  mayStillDraw: [
    "You did not draw. Quick, tap the pile!",
    "引き忘れています。急いで山札をタップ！",
  ],
  skip: ["Skip ahead", "スキップ"],
  moves: ["Moves", "これまでの手"],
  thisGame: ["This game", "このゲーム"],
  pace: ["Others' moves", "相手の手の速さ"],
  paces: [
    { slow: "Slow", normal: "Normal", fast: "Fast", instant: "At once" },
    { slow: "ゆっくり", normal: "ふつう", fast: "はやい", instant: "すぐに" },
  ],
  drawByHand: ["Draw by hand", "自分で引く"],
  resign: ["Resign", "投了する"],
  resignTitle: ["Resign this game?", "投了しますか？"],
  aboutResigning: ["You lose all your lives at once.", "残りのライフをすべて失います。"],
  playOn: ["Play on", "続ける"],
  result: ["Result", "結果"],
  youWin: ["You win!", "あなたの勝ち！"],
  playAgain: ["Play again", "もう一度"],
  newGame: ["New game", "新しいゲーム"],
  watchReplay: ["Watch the replay", "リプレイを見る"],

  aboutReview: ["To have every move reviewed, run:", "すべての手を検討するには："],
  saveRecord: ["Save the record", "対戦記録を保存"],
  handsHidden: [
    "Other players' cards stay hidden until the game is finished.",
    "ほかの人の手札は、ゲームが終わるまで見えません。",
  ],
  toTable: ["To the live table", "対戦中のテーブルへ"],
};

export const say = phrasebook(sitePhrases);
