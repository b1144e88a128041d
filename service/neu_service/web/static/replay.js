// The replay viewer, fed by the API.

import { get, getList, Problem } from "./api.js";
import { linkButton } from "./forms.js";
import { fullAddress } from "./lists/formats.js";
import { notify } from "./notices.js";
import { framesFrom } from "./table/frames.js";
import { setTitle } from "./news/calls.js";
import { withReasonsToLeave } from "./table/tournament.js";
import { say } from "./table/words.js";
import { h } from "./viewer/dom.js";
import { showReplay } from "./viewer/replay.js";
import { namesOf } from "./viewer/story.js";

export async function replayPage(root, { id, query, signal }) {
  const table = await get(`games/${id}`, {}, signal);
  if (!table.round) return location.replace(`#/games/${id}`);
  setTitle(`${say.replay}: ${namesOf(table).join(" · ")} · Neu`);
  const finished = table.status === "finished";
  const [{ items: log }, review] = await Promise.all([
    getList(`games/${id}/moves`, {}, signal),
    finished ? reviewOf(id, signal) : undefined,
  ]);
  const mayHaveLeft = table.tournament_id && log.some(({ action }) => action === "resign");
  const tournament = mayHaveLeft
    ? await get(`tournaments/${table.tournament_id}`, {}, signal)
    : null;

  await showReplay(root, {
    log: withReasonsToLeave(log, table, tournament),
    review,
    tableAt: framesFrom(id, 0, signal),
    address: (step) => `#/games/${id}?step=${step}`,
    start: query.get("step"),
    extra: () => (finished ? takeAway(table) : stillPlaying(id)),
    signal,
  });
}

/** A replay is worth showing without its review too. */
async function reviewOf(id, signal) {
  try {
    return await get(`games/${id}/review`, {}, signal, { retries: 2 });
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    notify(say.noReview);
  }
}

function takeAway({ id, tournament_id }) {
  const address = fullAddress(`#/games/${id}`);
  return [
    linkButton(say.toResult, `#/games/${id}`),
    tournament_id && linkButton(say.toTournament, `#/tournaments/${tournament_id}`),
    h("p.note", say.aboutReview),
    h("code", `neu review "${address}" --html review.html`),
    h("a", { href: `v1/games/${id}/record`, download: `neu-${id}.json` }, say.saveRecord),
  ];
}

function stillPlaying(id) {
  return [h("p.note", say.handsHidden), linkButton(say.toTable, `#/games/${id}`)];
}
