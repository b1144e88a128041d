"""Tables that are dealt for a test, and what it finds on their pages."""

import re
from functools import cache
from itertools import count

from neu_sdk import Game, Rules
from tests.support.servers import eventually

PLAYABLE = '.holding[aria-disabled="false"]'


@cache
def seed_dealing(*hands):
    """Return a seed that deals each seat at least the cards given for it."""

    def fits(seed):
        dealt = Game(len(hands), seed=seed).hands
        return all(set(want.split()) <= set(hand) for want, hand in zip(hands, dealt, strict=True))

    return next(filter(fits, map(str, count())))


def table_of(players, *hands, first_seat=0, **options):
    """Start a game, and return its id and its address."""
    seed = seed_dealing(*hands)
    table = players[0].create_game(seats=len(hands), seed=seed, first_seat=first_seat, **options)
    for player in players[1:]:
        player.join(table.id)
    return table.id, f"{players[0].url}/#/games/{table.id}"


def finished_game(player):
    rules = Rules(lives=1)
    return player.create_game(bots=["careful", "random"], join=False, seed="end", rules=rules).id


def card(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}, makes")).first


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def played(player, id):
    return [entry.as_action().move for entry in player.log(id)]


def confirm(page, name):
    button(page.get_by_role("dialog"), name).click()


def sign_out(page):
    page.locator("header .me").click()
    button(page, "Sign out").click()
    button(page.get_by_role("dialog", name="Sign out?"), "Sign out").click()
    button(page, "Pick a name").wait_for()


def news(page):
    """The headlines of the notifications that are shown."""
    return page.locator(".summons strong")


def go(page, address):
    """Go to another page, and wait until the last one is gone."""
    page.evaluate(
        """(hash) => new Promise((done) => {
             addEventListener("hashchange", done);
             location.hash = hash;
           })""",
        f"#/{address}",
    )


def await_following(page):
    """A browser that has never had a player's news starts with the present."""
    is_following = "Object.keys(localStorage).some((key) => key.startsWith('neu.news'))"
    eventually(lambda: page.evaluate(is_following), "the page to follow the events")


def set_hidden(page, is_hidden):
    page.evaluate(
        """(value) => {
             Object.defineProperty(document, "hidden", { value, configurable: true });
             document.dispatchEvent(new Event("visibilitychange"));
           }""",
        is_hidden,
    )
