// The replay viewer: a table at any step, and the controls that move through the steps.

import { handFaces, withMinus } from "./cards.js";
import { chartView } from "./chart.js";
import { button, copyButton } from "./controls.js";
import { addressWriter, h, onKeys, patch } from "./dom.js";
import { forgotToDraw, jumpsView, lossesOf, slipsOf, slipsView } from "./highlights.js";
import { rulesInWords } from "./house-rules.js";
import { icon } from "./icons.js";
import { lessonView } from "./lesson.js";
import { markView, moveName, verdictOf } from "./marks.js";
import { onScrub } from "./scrubbing.js";
import { namesOf, roundEnd, tellAction, tellLoss } from "./story.js";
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
 *
 * A mistake is shown twice: half a step early, as the choice that was faced, and then as played.
 */
export async function showReplay(
  root,
  { log, tableAt, address, start, review = {}, notes = [], extra, signal },
) {
  const { marks = [], lost_to_cards: unlucky = [] } = review;
  const writeAddress = addressWriter();
  const deal = await tableAt(0);
  const names = namesOf(deal);
  const last = log.length;
  const [stage, controls, about] = [h("div.stage"), h("div.controls"), h("aside.aside")];
  const slider = h("input.scrubber", { type: "range", min: 0, max: last, "aria-label": say.step });
  const timeline = h("div.timeline", chartView(log, names, marks), slider);
  const lostLives = lossesOf(log, names);
  const slips = slipsOf(log, marks, names);
  const kinds = { "data-marks": marks.length > 0, "data-notes": notes.some(Boolean) };

  const mistakes = new Set(marks.filter(({ flagged }) => flagged).map(({ step }) => step));
  const firstStop = (step) => (mistakes.has(step) ? step - 0.5 : step);
  const asked = Number.parseInt(start);
  const erring = mistakes.has(asked) ? log[asked - 1].seat : (slips[0]?.seat ?? unlucky[0]);

  let whose = deal.you?.seat ?? erring ?? 0;
  let tabbing = false;
  let place = 0;
  let step = 0;
  let playing = false;
  let loading = false;
  let timer;

  async function go(wanted, keepPlaying = false) {
    clearTimeout(timer);
    place = Math.min(Math.max(wanted, 0), last);
    step = Math.ceil(place);
    playing = keepPlaying && step < last;
    drawControls();
    if (loading) return;
    // A scrub passes many steps. Only the one that it has reached by then is fetched next.
    loading = true;
    try {
      let shown;
      while (shown !== place && !signal.aborted) await drawStep((shown = place));
    } finally {
      loading = false;
    }
    if (signal.aborted) return;
    // The address follows once the steps rest, since browsers ration changes to it.
    timer = setTimeout(rest, playing ? 0 : 150);
  }

  const open = (step) => go(firstStop(step));
  const back = () => (firstStop(step) < place ? open(step) : go(step - 1));
  const forward = () => (place < step ? go(step) : open(step + 1));

  function rest() {
    if (HAS_ADDRESS) writeAddress(address(step));
    const delay = log[step - 1]?.loser == null ? STEP_MS : ROUND_END_MS;
    if (playing) timer = setTimeout(() => go(step + 1, true), delay);
  }

  function togglePlaying() {
    return playing ? go(step) : go(place < last ? Math.floor(place) + 1 : 0, true);
  }

  function drawControls() {
    slider.value = step;
    const position = (place < step ? say.beforeStep : say.stepOf)(step, last);
    slider.setAttribute("aria-valuetext", position);
    timeline.style.setProperty("--at", step / (last || 1));
    const control = (drawing, label, onclick, look) =>
      button(icon(drawing), onclick, { "aria-label": label, title: label, "data-look": look });
    patch(
      controls,
      h("span.position", position),
      h(
        "div.transport",
        control("start", say.toStart, () => go(0)),
        control("back", say.back, back),
        control(
          playing ? "pause" : "play",
          playing ? say.stop : say.autoplay,
          togglePlaying,
          "main",
        ),
        control("forward", say.forward, forward),
        control("end", say.toEnd, () => go(last)),
      ),
      HAS_ADDRESS && copyButton(say.copyLink, new URL(address(step), location).href),
    );
  }

  async function drawStep(shown) {
    const at = Math.ceil(shown);
    const entry = log[at - 1];
    const [before, after] = await Promise.all([tableAt(Math.max(at - 1, 0)), tableAt(at)]);
    const held = entry?.card && handsOf(before)[entry.seat];
    const mark = marks.find((each) => each.step === at);
    const choice = { chosen: entry?.card, better: mark?.flagged && mark.options[0].card };
    let caption = entry ? tellAction(entry, names) : say.dealt;
    if (shown < at) {
      caption = say.isAboutToPlay(names[entry.seat], moveName(mark.played, names));
      const lesson = { ...lessonView(mark, names), choice };
      patch(stage, tableView(before, { hands: handsOf(before), near: whose, ...lesson }));
    } else {
      const table = entry?.loser == null ? after : roundEnd(before, entry, after);
      const ending = table.winner !== null && entry?.loser != null && tellLoss(entry, names);
      const byLuck = unlucky.includes(entry?.loser) && !after.seats[entry.loser].lives;
      const remark = byLuck
        ? say.lostToCards(names[entry.loser])
        : mark?.flagged && verdictOf(mark, names);
      const hint = [ending || caption, remark && h("strong", " ", remark)];
      patch(stage, tableView(table, { hands: handsOf(table), near: whose, hint }));
    }
    patch(
      about,
      h(
        "section.panel.moment",
        { tabindex: 0 },
        h("p.caption", { role: "status" }, caption),
        held && choiceView(held, choice, before.total),
        entry && forgotToDraw(log, at) && h("p.note", say.aboutForgetting),
        notes[at] &&
          h(
            "blockquote.reasoning",
            { "data-seat": entry.seat },
            h("small", say.botsNote),
            notes[at],
          ),
        mark && markView(mark, names),
      ),
      marks.length > 0 &&
        slipsView(slips, { names, seat: whose, step: at, unlucky, onSeat, go: open }),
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
    open(costliest(seat) ?? step);
  }

  // A button that was reached by Tab keeps Space. One that was only clicked does not.
  const playOnSpace = ({ target, repeat }) =>
    !(tabbing && target.closest("button, a")) && (repeat || togglePlaying());
  addEventListener("keydown", ({ key }) => (tabbing ||= key === "Tab"), { signal });
  addEventListener("pointerdown", () => (tabbing = false), { signal });
  onScrub(timeline, (share) => open(Math.round(share * last)));
  slider.oninput = () => open(slider.valueAsNumber);
  signal.addEventListener("abort", () => clearTimeout(timer));
  onKeys(
    {
      ArrowLeft: back,
      ArrowRight: forward,
      Home: () => go(0),
      End: () => go(last),
      " ": playOnSpace,
    },
    signal,
  );
  await open((start === "costliest" ? costliest(whose) : asked) || 0);
  const deck = h("section.panel.deck", controls, timeline);
  root.replaceChildren(
    h("h1.unseen", say.replay),
    h("div.room.replay", kinds, h("div.screen", stage, deck), about),
  );
}

/** Every hand that the reader may see, by seat. */
function handsOf({ hands, you }) {
  return hands ?? (you ? { [you.seat]: you.hand } : {});
}

function choiceView(hand, choice, total) {
  const faces = handFaces(hand, choice);
  return h("div.choice", h("span.note", say.holding(withMinus(total))), faces);
}
