// Turns taps into a move: a warning before a losing card, a SHOT's target, and the draw by hand.

import { send, serverNow } from "./api.js";
import { learn, whyBarred } from "./table/hints.js";
import { say } from "./table/words.js";
import { cardFace, cardName, withMinus } from "./viewer/cards.js";
import { button } from "./viewer/controls.js";
import { h } from "./viewer/dom.js";
import { recall } from "./viewer/storage.js";
import { LIMIT } from "./viewer/story.js";

const DRAW_MS = 2500;
// For the request's way to the server, and for a difference between the two clocks.
const MARGIN_MS = 2500;
const SLOW_MS = 800;

/** What the reader can do at one table. It calls `redraw` whenever that changes. */
export class Turn {
  /** "choosing", then perhaps "warned", "aiming" or "drawing", then "sent". */
  stage = "choosing";
  /** The place of a card that was tapped though it cannot be played. */
  asked = null;
  #slow = false;
  #place = null;
  #target = null;
  #timer;

  constructor(table, { live, redraw }) {
    Object.assign(this, { table, you: table.you, live, redraw });
  }

  get isOpen() {
    return Boolean(this.live) && this.table.turn === this.you.seat;
  }

  /** Go on with a newer table, unless it voids what the reader is in the middle of. */
  carryOver(table, live) {
    const { step, round, plays } = this.table;
    const sameTurn =
      table.turn === this.you.seat && table.round === round && table.plays.length === plays.length;
    const stands = table.step === step || (this.isOpen && this.#isHolding() && sameTurn);
    if (!(live && this.live && stands && table.status === "playing")) return false;
    Object.assign(this, { table, you: table.you });
    return true;
  }

  /** The options for `tableView`. */
  options() {
    const aiming = this.stage === "aiming";
    return {
      hand: h(
        "div.hand",
        { role: "group", "aria-label": say.yourHand, tabindex: -1 },
        this.#cards(),
      ),
      call: this.#call(),
      targets: aiming ? this.#moves(this.#place).map(({ target }) => target) : [],
      onTarget: (seat) => this.#aim(seat),
      onDraw: this.#mayDraw() ? () => this.draw() : null,
    };
  }

  draw() {
    if (this.stage === "drawing") this.#play(true);
    else if (this.#mayDraw()) this.#send("draw", {});
  }

  takeBack() {
    if (!this.#isHolding()) return;
    this.end();
    this.#enter("choosing", null);
  }

  /** The table has moved on, so a move that is being held is void. */
  end() {
    clearTimeout(this.#timer);
  }

  #isHolding() {
    return ["warned", "aiming", "drawing"].includes(this.stage);
  }

  #moves(place) {
    return this.isOpen ? this.you.legal.filter(({ card }) => card === this.you.hand[place]) : [];
  }

  #loses(place) {
    return this.you.totals[place] > LIMIT;
  }

  #mayDraw() {
    const late = this.live && this.table.may_draw === this.you.seat;
    return this.stage === "drawing" || (late && this.stage === "choosing");
  }

  #pick(place) {
    const moves = this.#moves(place);
    if (place === this.#place) return this.takeBack();
    if (this.stage === "drawing" || this.stage === "sent") return;
    this.asked = moves.length ? null : place;
    if (!moves.length) return this.#enter("choosing", null);
    const holdsSafe = this.you.hand.some(
      (_, other) => this.#moves(other).length && !this.#loses(other),
    );
    if (this.#loses(place) && holdsSafe) return this.#enter("warned", place);
    if (moves.length > 1) return this.#enter("aiming", place);
    this.#place = place;
    this.#aim(moves[0].target);
  }

  #aim(target) {
    this.#target = target;
    const { deadline } = this.table;
    const hurried = deadline && Date.parse(deadline) - serverNow() < DRAW_MS + MARGIN_MS;
    if (!recall("drawByHand") || hurried || this.#loses(this.#place)) return this.#play(true);
    this.#timer = setTimeout(() => this.#play(false), DRAW_MS);
    this.#enter("drawing");
  }

  #play(draw) {
    this.end();
    learn(this.you.hand[this.#place]);
    this.#send("moves", { card: this.you.hand[this.#place], target: this.#target, draw });
  }

  async #send(route, body) {
    const { id, step } = this.table;
    this.#slow = false;
    this.#timer = setTimeout(() => {
      this.#slow = true;
      this.redraw();
    }, SLOW_MS);
    this.#enter("sent");
    try {
      // What came of it reaches the page as every other change does, through `follow`.
      // It takes no signal, since the move stands even if the reader leaves the page.
      await send("POST", `games/${id}/${route}`, { ...body, step });
    } catch (problem) {
      this.end();
      this.#enter("choosing", null);
      throw problem;
    }
  }

  #enter(stage, place = this.#place) {
    this.stage = stage;
    this.#place = place;
    this.redraw();
  }

  #cards() {
    return this.you.hand.map((card, place) => {
      const playable = this.#moves(place).length > 0;
      const total = withMinus(this.you.totals[place]);
      const makes = this.#loses(place) ? say.makesAndLoses : say.makes;
      const label = playable ? makes(cardName(card), total) : card ? cardName(card) : say.justDrawn;
      const barred = this.isOpen && !playable;
      const outcome = say.cardDeeds[card] ?? `→ ${total}`;
      return h(
        "button.holding",
        {
          type: "button",
          "aria-label": label,
          title: (barred && whyBarred(this.table, place)) || say.cardEffects[card],
          "aria-disabled": !playable || this.stage === "drawing" || this.stage === "sent",
          "data-picked": place === this.#place,
          "data-barred": barred,
          "data-loses": playable && this.#loses(place),
          // The second half of a double click would play the card that has just slid into place.
          onclick: ({ detail }) => detail < 2 && this.#pick(place),
        },
        cardFace(card),
        playable && h("span.outcome", outcome),
        barred && h("span.outcome", say.notNow),
      );
    });
  }

  #call() {
    const back = (label) => button(label, () => this.takeBack(), { "data-key": "back" });
    if (this.stage === "warned") {
      const card = cardName(this.you.hand[this.#place]);
      const anyway = button(say.playAnyway, () => this.#aim(null));
      return [
        h("span", say.warning(card, this.you.totals[this.#place])),
        h("span.buttons", back(say.keepIt), anyway),
      ];
    }
    if (this.stage === "aiming") return [h("span", say.tapSeat), back(say.cancel)];
    if (this.stage === "drawing") return [h("span", say.tapPile), back(say.takeBack)];
    if (this.stage === "sent" && this.#slow) return h("span.sending", say.sending);
    if (this.#mayDraw()) return say.mayStillDraw;
    if (!this.isOpen) return null;
    const call =
      this.table.cards_owed === 2 ? say.youOweTwo : this.#playedLast() ? say.oneMore : say.yourTurn;
    return [h("span.mine", call), h("span.unseen", ` ${say.total} ${this.table.total}`)];
  }

  #playedLast() {
    return this.table.plays.at(-1)?.seat === this.you.seat;
  }
}
