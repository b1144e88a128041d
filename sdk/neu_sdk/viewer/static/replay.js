// The replay viewer: a table at any step, and the controls that move through the steps.

import { cardFace, withMinus } from "./cards.js";
import { chartView } from "./chart.js";
import { button, copyButton } from "./controls.js";
import { h, onKeys, patch } from "./dom.js";
import { forgotToDraw, jumpsView, lossesOf, slipsOf, slipsView } from "./highlights.js";
import { rulesInWords } from "./house-rules.js";
import { icon } from "./icons.js";
import { markView, verdictOf } from "./marks.js";
import { onScrub } from "./scrubbing.js";
import { LIMIT, namesOf, roundEnd, tellAction, tellLoss } from "./story.js";
import { tableView } from "./table.js";
import { say } from "./words.js";

// In a notebook the viewer is a frame with no address of its own.
const HAS_ADDRESS = location.protocol !== "about:";
const STEP_MS = 900;
const ROUND_END_MS = 2600;

/**
 * Show a game in `root` until `signal` is aborted. `tableAt(step)` gives the table after a step,
 * or a promise of it; `address(step)` gives the fragment that links to it. With `start` as
 * "costliest", it opens on the reader's costliest move. `notes` are the bots', by step.
 */
export async function showReplay(
  root,
  { log, tableAt, address, start, marks = [], notes = [], extra, signal },
) {
  const deal = await tableAt(0);
  const names = namesOf(deal);
  const last = log.length;
  const [stage, controls, about] = [h("div.stage"), h("div.controls"), h("aside.aside")];
  const slider = h("input.scrubber", { type: "range", min: 0, max: last, "aria-label": say.step });
  const timeline = h("div.timeline", chartView(log, names, marks), slider);
  const lostLives = lossesOf(log, names);
  const slips = slipsOf(log, marks, names);
  const kinds = { "data-marks": marks.length > 0, "data-notes": notes.some(Boolean) };

  let whose = deal.you?.seat ?? slips[0]?.seat ?? 0;
  let tabbing = false;
  let step = 0;
  let playing = false;
  let loading = false;
  let timer;

  async function go(wanted, keepPlaying = false) {
    clearTimeout(timer);
    step = Math.min(Math.max(wanted, 0), last);
    playing = keepPlaying && step < last;
    drawControls();
    if (loading) return;
    // A scrub passes many steps. Only the one that it has reached by then is fetched next.
    loading = true;
    try {
      let shown;
      while (shown !== step && !signal.aborted) await drawStep((shown = step));
    } finally {
      loading = false;
    }
    if (signal.aborted) return;
    // The address follows once the steps rest, since browsers ration changes to it.
    timer = setTimeout(rest, playing ? 0 : 150);
  }

  function rest() {
    if (HAS_ADDRESS) history.replaceState(null, "", address(step));
    const delay = log[step - 1]?.loser == null ? STEP_MS : ROUND_END_MS;
    if (playing) timer = setTimeout(() => go(step + 1, true), delay);
  }

  function togglePlaying() {
    return playing ? go(step) : go(step < last ? step + 1 : 0, true);
  }

  function drawControls() {
    slider.value = step;
    slider.setAttribute("aria-valuetext", say.stepOf(step, last));
    timeline.style.setProperty("--at", step / (last || 1));
    const control = (drawing, label, onclick, look) =>
      button(icon(drawing), onclick, { "aria-label": label, title: label, "data-look": look });
    patch(
      controls,
      h("span.position", say.stepOf(step, last)),
      h(
        "div.transport",
        control("start", say.toStart, () => go(0)),
        control("back", say.back, () => go(step - 1)),
        control(
          playing ? "pause" : "play",
          playing ? say.stop : say.autoplay,
          togglePlaying,
          "main",
        ),
        control("forward", say.forward, () => go(step + 1)),
        control("end", say.toEnd, () => go(last)),
      ),
      HAS_ADDRESS && copyButton(say.copyLink, new URL(address(step), location).href),
    );
  }

  async function drawStep(at) {
    const entry = log[at - 1];
    const [before, after] = await Promise.all([tableAt(Math.max(at - 1, 0)), tableAt(at)]);
    const table = entry?.loser == null ? after : roundEnd(before, entry, after);
    const held = entry?.card && handsOf(before)[entry.seat];
    const mark = marks.find((each) => each.step === at);
    const caption = entry ? tellAction(entry, names) : say.dealt;
    const verdict = mark && verdictOf(mark, entry.total > LIMIT);
    const ending = table.winner !== null && entry?.loser != null && tellLoss(entry, names);
    const hint = [ending || caption, mark?.flagged && h("strong", " ", verdict)];
    patch(stage, tableView(table, { hands: handsOf(table), hint }));
    patch(
      about,
      h(
        "section.panel.moment",
        { ...kinds, tabindex: 0 },
        h("p.caption", { role: "status" }, caption),
        held && choiceView(held, entry.card, before.total),
        entry && forgotToDraw(log, at) && h("p.note", say.aboutForgetting),
        notes[at] &&
          h(
            "blockquote.reasoning",
            { "data-seat": entry.seat },
            h("small", say.botsNote),
            notes[at],
          ),
        mark && markView(mark, names, verdict),
      ),
      marks.length > 0 && slipsView(slips, { names, seat: whose, step: at, onSeat, go }),
      lostLives.length > 0 && panel(say.livesLost, jumpsView(lostLives, at, go)),
      panel(say.thisGame, h("p.note", rulesInWords(deal.rules).join(" · ")), extra?.()),
    );
  }

  function panel(title, ...content) {
    return h("section.panel", { "data-key": title }, h("h2", title), content);
  }

  /** A seat's worst slip or, if it made none, the step that put it out. */
  function costliest(seat) {
    const isOwn = (highlight) => highlight.seat === seat;
    return (slips.find(isOwn) ?? lostLives.findLast(isOwn))?.entry.step;
  }

  function onSeat(seat) {
    whose = seat;
    go(costliest(seat) ?? step);
  }

  // A button that was reached by Tab keeps Space. One that was only clicked does not.
  const playOnSpace = ({ target, repeat }) =>
    !(tabbing && target.closest("button, a")) && (repeat || togglePlaying());
  addEventListener("keydown", ({ key }) => (tabbing ||= key === "Tab"), { signal });
  addEventListener("pointerdown", () => (tabbing = false), { signal });
  onScrub(timeline, (share) => go(Math.round(share * last)));
  slider.oninput = () => go(slider.valueAsNumber);
  signal.addEventListener("abort", () => clearTimeout(timer));
  onKeys(
    {
      ArrowLeft: () => go(step - 1),
      ArrowRight: () => go(step + 1),
      Home: () => go(0),
      End: () => go(last),
      " ": playOnSpace,
    },
    signal,
  );
  await go((start === "costliest" ? costliest(whose) : Number.parseInt(start)) || 0);
  const deck = h("section.panel.deck", controls, timeline);
  root.replaceChildren(
    h("h1.unseen", say.replay),
    h("div.room.replay", h("div.screen", stage, deck), about),
  );
}

/** Every hand that the reader may see, by seat. */
function handsOf({ hands, you }) {
  return hands ?? (you ? { [you.seat]: you.hand } : {});
}

function choiceView(hand, card, total) {
  const faces = hand.map((each, n) => cardFace(each, { "data-chosen": n === hand.indexOf(card) }));
  return h("div.choice", h("span.note", say.holding(withMinus(total))), faces);
}
