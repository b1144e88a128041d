// When a guest may do what otherwise only a table's host does: start it, or give it a clock.

import { serverNow } from "../api.js";
import { player } from "../player.js";

/** @import { Table } from "../viewer/shapes.js" */

// The server's time is known to within two seconds, and a button that is refused is no use.
const MARGIN_MS = 2000;

/**
 * The time until the reader may get the game going: 0 if they may now, and Infinity if never.
 * @param {Table & { you: { stuck_at?: string | null } | null }} table
 */
export function msUntilStuck({ you, creator_id }) {
  if (creator_id === player()?.id) return 0;
  if (!you?.stuck_at) return Infinity;
  return Math.max(Date.parse(you.stuck_at) + MARGIN_MS - serverNow(), 0);
}
