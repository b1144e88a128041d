// What stands beside a table before its game has started.

import { needPlayer } from "./account.js";
import { send } from "./api.js";
import { field } from "./forms.js";
import { player } from "./player.js";
import { say } from "./table/words.js";
import { button, copyButton } from "./viewer/controls.js";
import { h } from "./viewer/dom.js";

export function lobbyCall(table) {
  const waiting = say.waitingFor(table.seats.filter(({ name }) => name === null).length);
  const address = new URL(`#/games/${table.id}`, location).href;
  if (table.rated) return waiting;
  if (table.you) return [h("span", waiting), copyButton(say.copyInvitation, address)];

  async function join() {
    // Picking a name opens the page anew, which this request must outlast: it takes no signal.
    if (await needPlayer()) await send("POST", `games/${table.id}/seats`);
  }
  return [
    h("span", waiting),
    button(say.takeSeat, join, { "data-look": "main", "data-key": "join" }),
  ];
}

export function lobbyPanel({ id, you, rated, creator_id }, signal) {
  const address = new URL(`#/games/${id}`, location).href;
  const isCreator = creator_id === player()?.id;

  async function leave() {
    await send("DELETE", isCreator ? `games/${id}` : `games/${id}/seats/me`, {}, signal);
    location.hash = "#/";
  }

  const invitation = h("input", {
    readonly: true,
    value: address,
    onclick: ({ target }) => target.select(),
  });
  return h(
    "section.panel",
    { "data-key": "lobby" },
    h("h2", rated ? say.match : say.withFriends),
    h("p.note", rated ? say.aboutWaiting : say.aboutInvitation),
    !rated && field(say.invitation, invitation),
    (you || isCreator) && button(isCreator ? say.cancelGame : say.leave, leave),
  );
}
