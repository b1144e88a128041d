// What the table and the replay viewer say, in English and Japanese.

import { counted, phrasebook } from "./language.js";

export const viewerPhrases = {
  otherLanguage: ["日本語", "English"],
  darkTheme: ["Dark theme", "ダークテーマ"],
  copyLink: ["Copy link", "リンクをコピー"],
  copied: ["Copied", "コピーしました"],
  copyByHand: ["Copy this:", "これをコピーしてください："],

  specialCards: [{}, { PASS: "パス", TURN: "ターン", SHOT: "ショット", DOUBLE: "ダブル" }],
  cardEffects: [
    {
      101: "101 sets the total to exactly 101.",
      PASS: "PASS adds nothing, and the turn moves on.",
      TURN: "TURN adds nothing, and reverses the direction.",
      SHOT: "SHOT adds nothing, and names who plays next.",
      DOUBLE: "DOUBLE makes the next player play two cards.",
    },
    {
      101: "101は、合計をちょうど101にします。",
      PASS: "パスは、何も足さずに次の人へ回します。",
      TURN: "ターンは、何も足さずに順番を逆回りにします。",
      SHOT: "ショットは、何も足さずに次に出す人を指名します。",
      DOUBLE: "ダブルは、次の人に2枚出させます。",
    },
  ],
  thisGame: ["This game", "このゲーム"],
  noBust: ["No card may pass 101", "101を超えるカードは出せない"],
  floor: ["The total stops at 0", "合計は0未満にならない"],
  noRedeal: ["Hands are kept between rounds", "ラウンドごとに配り直さない"],
  table: ["The table", "テーブル"],
  total: ["Total", "合計"],
  round: [(n) => `Round ${n}`, (n) => `ラウンド ${n}`],
  clockwise: ["Clockwise", "時計回り"],
  anticlockwise: ["Anticlockwise", "反時計回り"],
  pile: [(n) => `Pile of ${counted(n, "card")}`, (n) => `山札 ${n}枚`],
  drawFrom: [(n) => `Draw from the pile of ${n}`, (n) => `山札（${n}枚）から引く`],
  lastCards: [(cards) => `Last played: ${cards}`, (cards) => `場のカード：${cards}`],
  lives: [(n) => counted(n, "life", "lives"), (n) => `ライフ ${n}`],
  cards: [(n) => counted(n, "card"), (n) => `手札 ${n}枚`],
  seconds: [(n) => `${counted(n, "second")} left`, (n) => `残り${n}秒`],
  clockUnits: [
    { days: "d", hours: "h", minutes: "m" },
    { days: "日", hours: "時間", minutes: "分" },
  ],
  bot: ["bot", "ボット"],
  out: ["Out", "脱落"],
  winner: ["Winner", "優勝"],
  invited: ["Invited", "招待中"],
  away: ["Is away", "離席中"],
  timeouts: [(n) => `Late ${n}/3`, (n) => `時間切れ ${n}/3`],
  freeSeat: ["Free seat", "空席"],
  shoot: [(name) => `SHOT at ${name}`, (name) => `${name} にショット`],
  turnOf: [(name) => `${name} to play`, (name) => `${name} の番です`],
  owesTwo: [(name) => `DOUBLE: ${name} owes two cards`, (name) => `ダブル：${name} は2枚出します`],

  dealt: ["The cards are dealt.", "カードが配られました。"],
  plays: [
    (name, card, total) => `${name} plays ${card}, making ${total}.`,
    (name, card, total) => `${name} が ${card} を出して ${total}。`,
  ],
  playsSpecial: [(name, card) => `${name} plays ${card}.`, (name, card) => `${name} が${card}。`],
  shoots: [
    (name, target) => `${name} plays SHOT at ${target}.`,
    (name, target) => `${name} が ${target} にショット。`,
  ],
  drawsLate: [(name) => `${name} draws late.`, (name) => `${name} が遅れて1枚引きました。`],
  resigns: [(name) => `${name} resigns.`, (name) => `${name} が投了しました。`],
  leaves: [
    {
      withdrew: (name) => `${name} withdrew from the tournament.`,
      removed: (name) => `${name} was removed from the tournament.`,
      absent: (name) => `${name} stayed away, and is out of the tournament.`,
      banned: (name) => `${name} was banned.`,
    },
    {
      withdrew: (name) => `${name} は大会を棄権しました。`,
      removed: (name) => `${name} は大会から除外されました。`,
      absent: (name) => `${name} は戻らず、大会を棄権しました。`,
      banned: (name) => `${name} は利用停止になりました。`,
    },
  ],
  losesOnTime: [
    (name) => `${name} runs out of time for the third time, and is out.`,
    (name) => `${name} は3回目の時間切れで、脱落しました。`,
  ],
  noDraw: ["No draw.", "引き忘れ。"],
  outOfTime: ["Out of time.", "時間切れ。"],
  goesOver: [
    (name) => `${name} goes over 101 and loses a life.`,
    (name) => `${name} は101を超え、ライフを1つ失いました。`,
  ],
  isStuck: [
    (name) => `${name} has no card to play and loses a life.`,
    (name) => `${name} は出せるカードがなく、ライフを1つ失いました。`,
  ],
  isOut: ["It was the last.", "これで脱落です。"],
  wins: [(name) => `${name} wins!`, (name) => `${name} の勝ち！`],

  replay: ["Replay", "リプレイ"],
  step: ["Step", "手数"],
  stepOf: [(n, last) => `Step ${n} of ${last}`, (n, last) => `${n}手目 / 全${last}手`],
  beforeStep: [
    (n, last) => `Before step ${n} of ${last}`,
    (n, last) => `${n}手目の直前 / 全${last}手`,
  ],
  toStart: ["To the deal", "最初へ"],
  back: ["Step back", "1手戻る"],
  autoplay: ["Autoplay", "自動再生"],
  stop: ["Pause", "一時停止"],
  forward: ["Step forward", "1手進む"],
  toEnd: ["To the end", "最後へ"],
  holding: [(total) => `Facing ${total} with`, (total) => `合計 ${total} での手札`],
  livesLost: ["Lives lost", "失われたライフ"],
  resigned: [(name) => `${name} resigned`, (name) => `${name} が投了`],
  outOnTime: [(name) => `${name} lost on time`, (name) => `${name} が時間切れ負け`],
  roundAndStep: [
    (round, step) => `Round ${round}, step ${step}`,
    (round, step) => `ラウンド ${round}・${step}手目`,
  ],
  botsNote: ["The bot's note", "ボットのメモ"],
  chart: [
    (n) => `The total at each step, with ${counted(n, "lost life", "lost lives")} marked`,
    (n) => `合計の推移と、失われたライフ（${n}個）`,
  ],

  chanceOfLosing: ["Chance of losing the round", "このラウンドに負ける確率"],
  played: ["played", "実戦"],
  better: ["better", "最善"],
  forced: ["There was no other move.", "ほかに手はありませんでした。"],
  noWayOut: ["No card was safe.", "安全なカードはありませんでした。"],
  moveAt: [
    (move, total) => `Facing ${total}: ${move}`,
    (move, total) => `合計 ${total} で ${move}`,
  ],
  forgotDraw: ["Forgot to draw", "引き忘れ"],
  aboutForgetting: [
    "The draw was forgotten, which leaves the hand a card short for the round.",
    "引き忘れたので、このラウンドは手札が1枚少なくなります。",
  ],
  best: ["The best move.", "最善手です。"],
  withinNoise: ["Too close to the best move to tell.", "最善手との差は誤差の範囲です。"],
  mistake: [(move) => `A mistake: ${move} was better.`, (move) => `悪手：最善は ${move} でした。`],
  aMistake: ["A mistake.", "悪手。"],
  isAboutToPlay: [
    (name, move) => `${name} is about to play ${move}.`,
    (name, move) => `${name} が ${move} を選ぶ場面です。`,
  ],
  lostToCards: [
    (name) => `${name} made no clear mistake: the game was lost to the cards.`,
    (name) => `${name} にはっきりした悪手はなく、カード運による負けです。`,
  ],
  mistakes: ["Costliest moves", "痛かった手"],
  aboutCosts: [
    "What each added to the chance of losing its round.",
    "そのラウンドに負ける確率が、どれだけ上がったかを示します。",
  ],
  noMistakes: ["The review found no clear mistake.", "はっきりした悪手はありませんでした。"],
};

export const say = phrasebook(viewerPhrases);
