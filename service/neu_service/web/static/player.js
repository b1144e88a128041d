// Who this browser plays as. Every tab of one server shares that.

import { recall, remember } from "./viewer/storage.js";

// One host may serve several Neus, each under its own path.
const KEY = `player ${location.pathname}`;
const REFUSED_KEY = `refused ${location.pathname}`;

/** Return { id, name, token }, or null for a spectator. */
export function player() {
  return recall(KEY);
}

/** Those whose tokens the server has refused. It may only have been on the wrong database. */
export function refusedPlayers() {
  return recall(REFUSED_KEY) ?? [];
}

/** Stop using the player's token, and keep it for another try. */
export function setAside() {
  remember(REFUSED_KEY, [player(), ...refusedPlayers()]);
  setPlayer(null);
}

export function forgetRefused(playerId) {
  const others = refusedPlayers().filter(({ id }) => id !== playerId);
  remember(REFUSED_KEY, others);
}

export function setPlayer(value) {
  forgetRefused(value?.id);
  remember(KEY, value);
  dispatchEvent(new Event("playerchange"));
}

/** Call `listener` when this tab or another signs in or out. */
export function onPlayerChange(listener, signal) {
  addEventListener("playerchange", listener, { signal });
  addEventListener("storage", ({ key }) => key?.endsWith(KEY) && listener(), { signal });
}
