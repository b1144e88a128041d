// The rules, for a person who is about to play.

import { linkButton } from "./forms.js";
import { cardFace } from "./viewer/cards.js";
import { h } from "./viewer/dom.js";
import { phrasebook } from "./viewer/language.js";
import { say } from "./words.js";

const KINDS = ["7", "10", "50", "-1", "-10", "101", "PASS", "TURN", "SHOT", "DOUBLE"];
const COPIES = ["9 × 3", 6, 2, 2, 4, 5, 4, 4, 2, 2];

const rulebook = phrasebook({
  summary: [
    "Neu is a card game for 2 to 7 players. Cards are played onto a running total. Whoever takes it past 101 loses a life, and the last player with a life wins.",
    "ノイは2〜7人で遊ぶカードゲームです。順番にカードを出して数を足していき、合計が101を超えた人はライフを1つ失います。最後までライフが残った人の勝ちです。",
  ],
  backToTable: ["Back to the table", "テーブルへ戻る"],
  deck: ["The 58 cards", "58枚のカード"],
  copies: [(n) => `${n} in the deck`, (n) => `${n}枚`],
  effects: [
    [
      "1 to 9 add their value.",
      "Adds 10.",
      "Adds 50.",
      "Subtracts 1.",
      "Subtracts 10.",
      "Sets the total to 101, whatever it was.",
      "The turn moves on.",
      "Reverses the direction.",
      "You name who plays next.",
      "The next player owes two cards.",
    ],
    [
      "1〜9は、その数を足します。",
      "10を足します。",
      "50を足します。",
      "1を引きます。",
      "10を引きます。",
      "合計をちょうど101にします。",
      "何も足さずに次の人へ。",
      "順番を逆回りにします。",
      "次に出す人を指名します。",
      "次の人は2枚出さなければなりません。",
    ],
  ],
  chapters: [
    {
      "A round": [
        "Everyone starts with three lives, and each round with three cards and a total of 0.",
        "On your turn, play one card, then draw one.",
        "101 is safe. At 102 or more you lose a life, and the round ends. The total may go below 0.",
        "When the pile is empty, the cards that were played are shuffled into a new one.",
        "Each round is dealt afresh and starts clockwise, with the loser of the last one. With no lives left, you are out.",
      ],
      "After a DOUBLE": [
        "If your first card is a number, you draw and play a second card, which may be any card. The total counts after each.",
        "PASS, TURN or SHOT as your first card hands the two cards on to whoever plays next.",
        "A DOUBLE cannot be your first card.",
      ],
      "Forgetting to draw": [
        "The table draws for you, unless you choose “Draw by hand”. Then tap the pile after each card.",
        "Forget, and you may still draw until the next card is played. After that you are a card short for the round.",
        "If it is your turn and you have no card that you may play, you lose the round.",
      ],
      "The turn clock": [
        "If a game has a clock and yours runs out, a careful move is made for you. The third time in a row, you lose the game.",
        "In a rated match or a tournament, that move is chosen at random, and you lose at the third time in the game.",
        "The host of a game without a clock can start one at any time. After two minutes without a move, any player can.",
      ],
      Resigning: [
        "You may resign at any time, on your turn or not. You lose all your lives, your cards are discarded, and the others play on.",
      ],
      "House rules": [
        "Whoever opens a table can change these. The table shows them under “This game”.",
        "Lives: from 1 to 9 each.",
        "No card may pass 101: such a card is greyed, and you lose the round when you have no other.",
        "The total stops at 0: a minus card cannot take it lower.",
        "Hands are kept between rounds: so are the pile and the direction. Only the total starts again, and short hands are filled up.",
      ],
      Ratings: [
        "Only rated matches change a rating. It goes up for each player whom you outlast, and more so for a stronger one.",
      ],
      "By keyboard": [
        "← and → choose a card or a seat, Enter plays it, and Esc takes a choice back. D draws.",
        "In a replay, ← and → step, Home and End jump, and Space plays.",
      ],
    },
    {
      ラウンドの流れ: [
        "ライフは3つ。各ラウンドは手札3枚、合計0から始まります。",
        "自分の番になったらカードを1枚出し、山札から1枚引きます。",
        "101まではセーフ。102以上にした人はライフを1つ失い、ラウンドが終わります。合計はマイナスにもなります。",
        "山札がなくなったら、出されたカードを切り直して新しい山札にします。",
        "ラウンドごとに配り直し、負けた人から時計回りに始めます。ライフがなくなったら脱落です。",
      ],
      ダブルを受けたら: [
        "1枚目に数字を出したら、1枚引いてから2枚目を出します。2枚目はどのカードでもかまいません。合計は1枚ごとに判定します。",
        "1枚目にパス・ターン・ショットを出すと、ダブルを次に出す人へ回せます。",
        "1枚目にダブルは出せません。",
      ],
      引き忘れ: [
        "ふだんは自動で引きます。「自分で引く」を選んだら、カードを出すたびに山札をタップしてください。",
        "引き忘れても、次のカードが出るまでは引けます。間に合わなければ、そのラウンドは手札が1枚少ないままです。",
        "自分の番に出せるカードがなければ、そのラウンドは負けです。",
      ],
      持ち時間: [
        "持ち時間のあるゲームで時間切れになると、無難な手が自動で出されます。3回続くと負けになります。",
        "レート戦と大会では手がランダムに選ばれ、1ゲームで合計3回の時間切れで負けになります。",
        "持ち時間のないゲームでも、ホストはいつでも時間を制限できます。2分間だれも出さなければ、ほかのプレイヤーも制限できます。",
      ],
      投了: [
        "自分の番でなくても、いつでも投了できます。ライフをすべて失い、手札は捨て札になり、ほかの人はそのまま続けます。",
      ],
      ハウスルール: [
        "テーブルを作る人が変更できます。対戦中は「このゲーム」に表示されます。",
        "ライフ：1人あたり1〜9。",
        "101を超えるカードは出せない：そのカードは灰色になり、ほかに出せるカードがなければラウンドの負けです。",
        "合計は0未満にならない：マイナスのカードを出しても0で止まります。",
        "ラウンドごとに配り直さない：手札・山札・回る向きはそのままで、合計だけが0に戻ります。足りない手札は補充します。",
      ],
      レート: [
        "レートはレート戦でのみ変わります。相手より長く残るほど、また相手が強いほど大きく上がります。",
      ],
      キーボード操作: [
        "← と → でカードや相手を選び、Enter で決定、Esc で取り消します。D で山札から引きます。",
        "リプレイでは ← と → で1手ずつ、Home と End で最初と最後へ移動し、Space で自動再生します。",
      ],
    },
  ],
});

let lastTable = null;

// This runs before the router's listener, which is added after every module has been loaded.
addEventListener("hashchange", ({ oldURL }) => {
  const { hash } = new URL(oldURL);
  lastTable = hash.startsWith("#/games/") ? hash : null;
});

export function rulesPage(root) {
  const kind = (card, index) =>
    h(
      "li.kind",
      cardFace(card),
      h("span", rulebook.effects[index], h("small", rulebook.copies(COPIES[index]))),
    );
  const [round, ...others] = Object.entries(rulebook.chapters).map(([title, lines]) => [
    h("h2", title),
    h(
      "ul.points",
      lines.map((line) => h("li", line)),
    ),
  ]);
  root.append(
    h(
      "article.sheet",
      h("h1", say.rules),
      lastTable && h("p", linkButton(rulebook.backToTable, lastTable, "main")),
      h("p.lead", rulebook.summary),
      round,
      h("h2", rulebook.deck),
      h("ul.kinds", KINDS.map(kind)),
      others,
      h("p", linkButton(say.play, "#/", "main")),
    ),
  );
}
