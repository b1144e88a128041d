// What a game's pages say, in English and Japanese.

import { counted, phrasebook } from "../viewer/language.js";
import { sitePhrases } from "../words.js";

/** @type {import("../viewer/shapes.js").Phrases} */
const phrases = {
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

export const say = phrasebook({ ...sitePhrases, ...phrases });
