"""Games with mistakes in them, for the tests of reviews."""

from random import Random

from neu_sdk import Game, Move, Rules, bots, play


def greedy(view):
    return max(view.safe or view.legal, key=view.total_after)


def careless(view):
    """Plays well, but now and then any card, even one that goes over."""
    return view.rng.choice(view.legal) if view.rng.random() < 0.25 else bots.expert(view)


def forgetful(view):
    return bots.careful(view)._replace(draw=len(view.hand) < 3 or view.rng.random() < 0.8)


def varied_game(seed):
    """Return a game of 2 to 7 weak and strong players, often with house rules."""
    rng = Random(seed)
    company = [*[bots.random] * 3, greedy, careless, forgetful, bots.careful, bots.expert]
    allow_bust, no_floor, redeal = (rng.random() < 0.7 for _ in range(3))
    rules = Rules(rng.randint(1, 2), allow_bust, not no_floor, redeal)
    return play(rng.choices(company, k=rng.randint(2, 7)), seed=seed, rules=rules)


def gone_over_at_step_19():
    """Seat 0 owes two cards at 101 and holds 2, 5 and 101. The 101 hardly ever saves it."""
    game = Game(2, seed="69", rules=Rules(lives=1), first_seat=0)
    while game.step < 18:
        game.play(bots.careful(game.view(game.turn)))
    game.play(Move(2))
    return game.record(["ada", "careful"])
