// What a mistake teaches: the two chances of losing the round, and why they differ.

import { cardName, withMinus } from "./cards.js";
import { h } from "./dom.js";
import { phrasebook } from "./language.js";
import { isSameMove, moveName, percent } from "./marks.js";
import { say } from "./words.js";

/** @import { Mark } from "./shapes.js" */

/**
 * By kind. `bad` and `good` are the played card and the better one, and the other parts are the
 * reason's values. The English is that of the SDK's `reasons.py`.
 * @type {Record<string, ((parts: Record<string, string>) => string)[]>}
 */
const REASONS = {
  goes_over: [
    ({ bad, good, played, better }) =>
      `Playing ${bad} makes ${played} and loses at once, while ${good} makes ${better}, which is safe.`,
    ({ bad, good, played, better }) =>
      `${bad} では合計が ${played} になり、その場で負けです。${good} なら ${better} でセーフです。`,
  ],
  hands_on_double: [
    ({ bad, good }) =>
      `${good} hands the DOUBLE on, while after ${bad} a second card is still owed.`,
    ({ bad, good }) => `${good} ならダブルを次の人へ回せますが、${bad} では2枚目も必要です。`,
  ],
  room_for_second_card: [
    ({ good, played, better }) =>
      `A second card is owed, and ${good} leaves more room for it: a total of ${better}, not ${played}.`,
    ({ good, played, better }) =>
      `${good} なら合計は ${played} ではなく ${better} になり、2枚目を出す余裕が残ります。`,
  ],
  keeps_only_safe_card: [
    ({ bad, good }) => `Playing ${good} keeps ${bad}, the only card held that is safe at 101.`,
    ({ bad, good }) => `${good} を出せば、合計101でも出せる唯一の手札 ${bad} を残せます。`,
  ],
  keeps_safe_card: [
    ({ bad, good }) =>
      `Playing ${good} while it fits keeps two cards that are safe at 101, and playing ${bad} only one.`,
    ({ bad, good }) =>
      `今のうちに ${good} を出せば、合計101でも出せるカードが2枚残ります。${bad} では1枚です。`,
  ],
  squeezes_next_seat: [
    ({ bad, good, played, better, unseen }) =>
      `Playing ${good} leaves the next player fewer safe cards: ${better} of the ${unseen} unseen ones, against ${played} after ${bad}.`,
    ({ bad, good, played, better, unseen }) =>
      `見えていない${unseen}枚のうち、次の人が安全に出せるのは ${good} なら${better}枚だけ、${bad} では${played}枚です。`,
  ],
  doubles_next_seat: [
    ({ bad, total }) =>
      `DOUBLE makes the next player owe two cards at ${total}, while ${bad} asks for only one.`,
    ({ bad, total }) =>
      `ダブルなら合計 ${total} で次の人に2枚出させますが、${bad} では1枚だけです。`,
  ],
  delays_own_turn: [
    ({ played, better }) =>
      `With the better move, ${better} others play before the turn comes back, not just ${played}.`,
    ({ played, better }) =>
      `最善手なら、次の自分の番までに${better}人が出します。実戦の手では${played}人だけです。`,
  ],
  keeps_smaller_card: [
    ({ bad, good, played, better }) =>
      `Playing ${good} now keeps ${bad}, which fits up to a total of ${better}; ${good} fits only up to ${played}.`,
    ({ bad, good, played, better }) =>
      `先に ${good} を出せば、合計 ${better} まで出せる ${bad} が残ります。${good} は合計 ${played} までしか出せません。`,
  ],
  keeps_total_low: [
    ({ bad, good, played, better }) =>
      `No card held is safe at 101, so a low total helps: ${good} makes ${better}, and ${bad} makes ${played}.`,
    ({ bad, good, played, better }) =>
      `合計101で出せる手札がないので、合計は低いほうが安全です。${good} なら ${better}、${bad} では ${played} になります。`,
  ],
};

/**
 * A kind that a later release has added gets no sentence.
 * @param {Mark} mark
 * @returns {string | undefined}
 */
function whyOf({ reason, played, options: [better] }) {
  if (!reason || !Object.hasOwn(REASONS, reason.kind)) return undefined;
  const values = Object.entries(reason.values).map(([name, value]) => [name, withMinus(value)]);
  const cards = { bad: cardName(played.card), good: cardName(better.card) };
  return phrasebook(REASONS)[reason.kind]({ ...Object.fromEntries(values), ...cards });
}

/**
 * What the table says, in the position in which a mistake was made.
 * @param {Mark} mark
 * @param {string[]} names
 */
export function lessonView(mark, names) {
  const [better] = mark.options;
  const played = mark.options.find((option) => isSameMove(option, mark.played));
  /** @type {(option: Mark["options"][0], label: string) => Element} */
  const chance = (option, label) =>
    h(
      "div.chance",
      { "data-better": option === better },
      h("span", label),
      h("bdi", moveName(option, names)),
      h("strong", percent(option.loss)),
    );
  const call = h(
    "div.lesson",
    h("p", h("strong", say.aMistake), " ", say.chanceOfLosing),
    played && chance(played, say.played),
    chance(better, say.better),
  );
  return { call, hint: whyOf(mark) };
}
