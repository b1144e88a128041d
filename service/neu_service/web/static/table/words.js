// What a game's pages say, in English and Japanese.

import { counted, phrasebook } from "../viewer/language.js";
import { sitePhrases } from "../words.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
  waitingFor: [
    (n) => `Waiting for ${counted(n, "more player")}`,
    (n) => `あと${n}人を待っています`,
  ],
  waitingForAway: [
    (names) => `Waiting for ${names.join(", ")} to come back`,
    (names) => `${names.join("、")} が戻るのを待っています`,
  ],
  isAway: [(name) => `${name} is away`, (name) => `${name} は離席中`],
  aboutAway: [
    "The game waits for them, so that their clock does not start while they are gone.",
    "離席中に持ち時間が減らないよう、戻るまで開始を待ちます。",
  ],
  aboutStuck: [
    "If nothing changes for two minutes, you can start without those who are missing.",
    "2分間なにも変わらなければ、そろっていなくてもあなたが始められます。",
  ],
  takeSeat: ["Take a seat", "参加する"],
  invitation: ["Invitation link", "招待リンク"],
  copyInvitation: ["Copy invitation", "招待リンクをコピー"],
  aboutInvitation: [
    "Anyone with this link can take a seat. The game starts when the table is full.",
    "このリンクを開いた人は誰でも参加できます。全員そろうと始まります。",
  ],
  aboutWaiting: [
    "The match starts when enough players have asked for one of this size. If you close this site, you stop looking.",
    "同じ人数のレート戦を探す人がそろうと始まります。このサイトを閉じると、探すのをやめます。",
  ],
  leave: ["Leave the table", "席を立つ"],
  cancelGame: ["Cancel the game", "ゲームを中止する"],
  cancelTitle: ["Cancel this game?", "ゲームを中止しますか？"],
  aboutCancelling: [
    "It ends for all who have joined or are invited. You could start without the missing players instead.",
    "参加した人や招待した人のゲームも中止になります。そろっていなくても、始めることはできます。",
  ],
  keepWaiting: ["Keep waiting", "待ち続ける"],
  waitingRoom: ["Waiting room", "待合室"],
  host: ["host", "ホスト"],
  keptFor: [(name) => `Kept for ${name}`, (name) => `${name} の予約席`],
  freeTheSeat: ["Remove", "外す"],
  freeSeatOf: [(name) => `Remove ${name}`, (name) => `${name} を外す`],
  freeSeatTitle: [(name) => `Remove ${name}?`, (name) => `${name} を外しますか？`],
  aboutFreeing: [
    "The seat becomes free for anyone who has the link.",
    "その席は空席になり、リンクを知っている人なら誰でも座れます。",
  ],
  startTitle: ["Start now?", "いま始めますか？"],
  startsWithout: [
    (names) => `It starts without ${names.join(", ")}, who cannot join later.`,
    (names) => `${names.join("、")} 抜きで始めます。あとから参加はできません。`,
  ],
  nobodyJoinsLater: ["Nobody can join after the start.", "始まったあとは、誰も参加できません。"],
  startWith: [(n) => `Start with ${n}`, (n) => `${n}人で始める`],
  fillWith: ["Fill the free seats with", "空席を埋めるボット"],
  fill: ["Fill and start", "埋めて開始"],
  decline: ["Decline", "辞退する"],

  yourHand: ["Your hand", "あなたの手札"],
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
  cardDeeds: [
    { PASS: "Skip me", TURN: "Reverse", SHOT: "Pick next", DOUBLE: "Next ×2" },
    { PASS: "次の人へ", TURN: "逆回り", SHOT: "指名", DOUBLE: "次は2枚" },
  ],
  justDrawn: ["The card just drawn", "いま引いたカード"],
  notNow: ["Not now", "出せない"],
  barredByHouseRule: [
    (card, total) => `${card} would make ${total}. At this table no card may pass 101.`,
    (card, total) => `${card} だと ${total}。このテーブルでは101を超えるカードは出せません。`,
  ],
  takeBack: ["Take it back", "戻す"],
  sending: ["Your move is waiting for the server…", "サーバーの応答を待っています…"],
  cardShort: [
    "You did not draw, so you are a card short until the round ends.",
    "引き忘れたので、このラウンドは手札が少ないままです。",
  ],
  timedOutOnce: [
    "Your time ran out, so a card was played for you. At 3/3, you lose the game.",
    "時間切れのため、カードが自動で出されました。3/3 になると負けです。",
  ],
  timedOutTwice: [
    "Your time has run out twice. Once more, and you lose the game.",
    "2回目の時間切れです。もう1回で負けになります。",
  ],
  youLostOnTime: [
    "Your time ran out for the third time, so you lost.",
    "3回目の時間切れで、負けになりました。",
  ],
  lostOnTime: ["lost on time", "時間切れ負け"],
  watching: ["You are watching", "観戦中"],
  outAndWatching: ["You are out, and watching", "脱落・観戦中"],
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
  aboutClock: [
    "When time runs out, a card is played for you. The third time in a row loses the game.",
    "時間切れになるとカードが自動で出されます。3回続くと負けです。",
  ],
  aboutStrictClock: [
    "When time runs out, a random card is played for you. The third time loses the game.",
    "時間切れになるとカードがランダムに出されます。合計3回で負けです。",
  ],
  startClock: ["Start a clock", "時間を制限"],
  startClockTitle: ["Start a clock?", "時間を制限しますか？"],
  clockStays: ["A clock cannot be changed or removed.", "あとから変更や解除はできません。"],
  askForClock: [
    "There is no clock. If nobody plays for two minutes, you can start one.",
    "持ち時間はありません。2分間だれも出さないときは、あなたが時間を制限できます。",
  ],
  partOfTournament: ["Part of a tournament", "この対戦の大会を見る"],
  toTournament: ["To the tournament", "大会へ戻る"],
  nextGameComes: ["Your next game opens by itself.", "次の対戦は自動で開きます。"],
  noGameWhileAway: [
    "You get no new game while you are away.",
    "離席中は、次の対戦は始まりません。",
  ],
  tournamentIsOver: ["The tournament is over.", "大会は終了しました。"],
  ratings: ["Ratings", "レート"],
  yourRating: ["Your rating:", "あなたのレート："],
  nobodyPlayed: ["as no opponent played a card", "相手がカードを出さなかったため"],
  underAPoint: ["as it moved by under a point", "変動が1未満のため"],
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
  rematch: ["Rematch", "再戦する"],
  unratedRematch: ["Unrated rematch", "レートなしで再戦"],
  toRematch: ["To the rematch", "再戦のテーブルへ"],
  acceptRematch: ["Accept rematch", "再戦を受ける"],
  rematchOffered: [
    (names) => `${names.join(", ")} ${names.length > 1 ? "want" : "wants"} a rematch.`,
    (names) => `${names.join("、")} が再戦を希望しています。`,
  ],
  rematchAsked: ["You have asked for a rematch.", "再戦を申し込みました。"],
  review: ["Review the game", "対戦を振り返る"],

  aboutReview: ["For a slower, deeper review, run:", "時間をかけて詳しく検討するには："],
  noReview: ["The review could not be loaded.", "検討結果を読み込めませんでした。"],
  toResult: ["To the result", "結果へ"],
  saveRecord: ["Save the record", "対戦記録を保存"],
  handsHidden: [
    "Other players' cards stay hidden until the game is finished.",
    "ほかの人の手札は、ゲームが終わるまで見えません。",
  ],
  toTable: ["To the live table", "対戦中のテーブルへ"],
};

export const say = phrasebook({ ...sitePhrases, ...phrases });
