// Who this browser plays as. Every tab of one server shares that.

import { recall, remember } from "./viewer/storage.js";

// One host may serve several Neus, each under its own path.
const KEY = `player ${location.pathname}`;

/** Return { id, name, token }, or null for a spectator. */
export function player() {
  return recall(KEY);
}

export function setPlayer(value) {
  remember(KEY, value);
  dispatchEvent(new Event("playerchange"));
}

/** Call `listener` when this tab or another signs in or out. */
export function onPlayerChange(listener) {
  addEventListener("playerchange", listener);
  addEventListener("storage", ({ key }) => key?.endsWith(KEY) && listener());
}
