// The players by rating.

import { get } from "./api.js";
import { linkButton } from "./forms.js";
import { gamesAddress } from "./games.js";
import { player } from "./player.js";
import { button } from "./viewer/controls.js";
import { h, patch } from "./viewer/dom.js";
import { say } from "./words.js";

export async function leaderboardPage(root, { signal }) {
  const results = h("div.stack");

  async function showMore(players, cursor) {
    const { items, next } = await get("leaderboard", { cursor }, signal);
    const all = [...players, ...items];
    const nobody = h("div.empty", h("p", say.noRatings), linkButton(say.findMatch, "#/"));
    patch(
      results,
      all.length ? standings(all) : nobody,
      next && button(say.more, () => showMore(all, next)),
    );
  }

  root.append(h("div.sheet", h("h1", say.leaderboard), h("p.note", say.aboutRatings), results));
  await showMore([]);
}

function standings(players) {
  const headings = ["#", say.player, say.rating, say.matches, say.gamesWon];
  return h(
    "table.standings",
    h(
      "thead",
      h(
        "tr",
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", players.map(row)),
  );
}

function row({ id, name, bot, rating, matches_played, games_won, games_played }, index) {
  const link = h("a", { href: gamesAddress({ player: name }) }, h("bdi", name));
  return h(
    "tr",
    { "aria-current": id === player()?.id },
    h("td", index + 1),
    h("th", { scope: "row" }, link, bot && h("span.status", say.bot)),
    h("td", h("strong", Math.round(rating))),
    h("td", matches_played),
    h("td", `${games_won} / ${games_played}`),
  );
}
