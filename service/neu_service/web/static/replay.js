// The replay viewer, fed by the API.

import { get, getAll } from "./api.js";
import { linkButton } from "./forms.js";
import { say } from "./table/words.js";
import { h } from "./viewer/dom.js";
import { showReplay } from "./viewer/replay.js";
import { namesOf } from "./viewer/story.js";

export async function replayPage(root, { id, query, signal }) {
  const table = await get(`games/${id}`, {}, signal);
  if (!table.round) return location.replace(`#/games/${id}`);
  document.title = `${say.replay}: ${namesOf(table).join(" · ")} · Neu`;
  const tables = new Map();

  function tableAt(step) {
    if (!tables.has(step)) tables.set(step, get(`games/${id}/replay`, { step }, signal));
    return tables.get(step);
  }

  await showReplay(root, {
    log: await getAll(`games/${id}/moves`, {}, signal),
    tableAt,
    address: (step) => `#/games/${id}?step=${step}`,
    start: query.get("step"),
    extra: () => (table.status === "finished" ? takeAway(id) : stillPlaying(id)),
    signal,
  });
}

function takeAway(id) {
  const address = new URL(`#/games/${id}`, location).href;
  return h(
    "section.panel",
    h("p.note", say.aboutReview),
    h("code", `neu review "${address}" --html review.html`),
    h("a", { href: `v1/games/${id}/record`, download: `neu-${id}.json` }, say.saveRecord),
  );
}

function stillPlaying(id) {
  return h("section.panel", h("p.note", say.handsHidden), linkButton(say.toTable, `#/games/${id}`));
}
