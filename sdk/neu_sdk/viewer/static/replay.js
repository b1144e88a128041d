// The replay viewer: a table at any step, and the controls that move through the steps.

import { cardFace } from "./cards.js";
import { chartView } from "./chart.js";
import { button, copyButton } from "./controls.js";
import { h, onKeys, patch } from "./dom.js";
import { icon } from "./icons.js";
import { markView, mistakesOf } from "./marks.js";
import { namesOf, roundEnd, tellAction } from "./story.js";
import { tableView } from "./table.js";
import { say } from "./words.js";

const STEP_MS = 900;
const ROUND_END_MS = 2600;

/**
 * Show a game in `root` until `signal` is aborted. `tableAt(step)` gives the table after a step,
 * or a promise of it; `address(step)` gives the fragment that links to it.
 */
export async function showReplay(
  root,
  { log, tableAt, address, start, marks = [], extra, signal },
) {
  const names = namesOf(await tableAt(0));
  const last = log.length;
  const [stage, controls, about] = [h("div.stage"), h("div.controls"), h("aside.aside")];
  const slider = h("input.scrubber", { type: "range", min: 0, max: last, "aria-label": say.step });
  const timeline = h("div.timeline", chartView(log, names, marks), slider);
  const lostLives = log
    .filter(({ loser }) => loser !== null)
    .map(({ step, loser, round }) => ({
      step,
      seat: loser,
      text: names[loser],
      note: say.round(round),
    }));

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
    history.replaceState(null, "", address(step));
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
      copyButton(say.copyLink, new URL(address(step), location).href),
    );
  }

  async function drawStep(at) {
    const entry = log[at - 1];
    const [before, after] = await Promise.all([tableAt(Math.max(at - 1, 0)), tableAt(at)]);
    const table = entry?.loser == null ? after : roundEnd(before, entry, after);
    const held = entry?.card && handsOf(before)[entry.seat];
    const mark = marks.find((each) => each.step === at);
    patch(stage, tableView(table, { hands: handsOf(table) }));
    patch(
      about,
      h(
        "section.panel.moment",
        h("p.caption", { role: "status" }, entry ? tellAction(entry, names) : say.dealt),
        held && choiceView(held, entry.card),
        mark && markView(mark, names),
      ),
      marks.length > 0 && jumps(say.mistakes, mistakesOf(marks, names), at, say.noMistakes),
      lostLives.length > 0 && jumps(say.livesLost, lostLives, at),
      extra?.(),
    );
  }

  function jumps(title, items, at, ifNone) {
    const jump = ({ step, seat, text, note }) =>
      h(
        "button.jump",
        { type: "button", "data-seat": seat, "aria-current": step === at, onclick: () => go(step) },
        h("bdi", text),
        h("small", note),
      );
    const list = items.length ? h("div.jumps", items.map(jump)) : h("p.note", ifNone);
    return h("section.panel", { "data-key": title }, h("h2", title), list);
  }

  const playOnSpace = ({ target }) => !target.closest("button, a, summary") && togglePlaying();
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
  await go(Number.parseInt(start) || 0);
  const deck = h("section.panel.deck", controls, timeline);
  root.replaceChildren(
    h("h1.unseen", say.replay),
    h("div.room.replay", h("div", stage, deck), about),
  );
}

/** Every hand that the reader may see, by seat. */
function handsOf({ hands, you }) {
  return hands ?? (you ? { [you.seat]: you.hand } : {});
}

function choiceView(hand, card) {
  const faces = hand.map((each, n) => cardFace(each, { "data-chosen": n === hand.indexOf(card) }));
  return h("div.choice", h("span.note", say.holding), faces);
}
