// Entrants who are away: the reader's own break and return, and whom the tournament waits for.

import { actionButton } from "../forms.js";
import { dateAndTime } from "../lists/formats.js";
import { ownStanding } from "../lists/tournaments.js";
import { playHere, takeBreak } from "../news/next-game.js";
import { h } from "../viewer/dom.js";
import { recall, remember } from "../viewer/storage.js";
import { say } from "./words.js";

/** @import { Tournament } from "../answers.js" */
/** @import { Show } from "./entry.js" */

const MOST_NAMED = 3;

/**
 * @param {Tournament} tournament
 * @param {Show} show
 */
export function breakButton(tournament, show) {
  const { id, status, your_terms } = tournament;
  const own = ownStanding(tournament);
  if (status !== "playing" || !your_terms?.in_person || own?.away || !own?.games_left) return null;
  const pause = async () => {
    remember(`timeoutsAtBreak ${id}`, own.timeouts);
    show(await takeBreak(id));
  };
  return actionButton(say.takeBreak, pause, { "data-key": "break" });
}

/**
 * @param {Tournament} tournament
 * @param {Show} show
 */
export function absenceView(tournament, show) {
  const { id, status, standings, away_seconds, waits_until } = tournament;
  const own = ownStanding(tournament);
  const until = waits_until && dateAndTime(waits_until);
  if (own?.away && (own.games_left > 0 || status === "waiting" || tournament.late_entry)) {
    // The server does not say why an entrant is away.
    const lostOnTime = own.timeouts > (recall(`timeoutsAtBreak ${id}`) ?? 0);
    const limit =
      until && own.games_left > 0
        ? say.comeBackBy(until)
        : say.waitsForYou(say.duration(away_seconds));
    const comeBack = async () => show(await playHere(id));
    return h(
      "div.absence",
      { role: "status", "data-key": "own" },
      h("p", h("strong", lostOnTime ? say.awayAfterLoss : say.youAreAway), " ", limit),
      actionButton(say.comeBack, comeBack, { "data-look": "main" }),
    );
  }
  const names = standings.filter((each) => each.away && each.games_left).map(({ name }) => name);
  if (!until || !names.length) return null;
  const who = names.length > MOST_NAMED ? say.manyAway(names.length) : say.namedAway(names);
  return h("div.absence", { role: "status" }, h("p", h("strong", who), " ", say.waitsUntil(until)));
}
