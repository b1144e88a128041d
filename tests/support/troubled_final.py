"""A tournament of real processes, to each of which something else happens."""

import csv
import os
import signal
import subprocess
import time
from collections import Counter
from contextlib import ExitStack
from itertools import permutations

import pytest

from neu_sdk import Client, Rules
from neu_service import Archive
from neu_service.cli import main
from tests.support.commands import started
from tests.support.servers import PATIENCE, Server, eventually

GAMES = 2
BOT = """
import os, time
from neu_sdk.bots import careful

def bot(view):
    if not os.path.exists("hurry"):
        time.sleep({seconds})
    return careful(view)
"""


def hold(database_url, folder, *, turn_seconds, outage_seconds, **plan):
    """Play it, check its result, and return its standings by name."""
    # Those to whom something will happen must not have finished by then.
    thinking = dict.fromkeys(["asleep", "killed", "gone"], turn_seconds / 30)
    thinking |= {"quick": 0, "late": 0, "slow": turn_seconds / 5}

    with ExitStack() as stack:
        server = stack.enter_context(Server(database_url))
        teacher = stack.enter_context(Client.register(server.url, "teacher"))
        plan |= {"games": GAMES, "parallel": 8, "rules": Rules(lives=1), "late_entry": True}
        id = teacher.create_tournament(
            bots=["random"], join=False, turn_seconds=turn_seconds, **plan
        ).id

        def run(name):
            (folder / f"{name}.py").write_text(BOT.format(seconds=thinking[name]))
            log = stack.enter_context((folder / f"{name}.log").open("a"))
            link = f"--tournament={server.url}/#/tournaments/{id}"
            arguments = "run", f"{name}.py", f"--name={name}", link
            return stack.enter_context(started(arguments, folder, log, log))

        def until(condition, what):
            give_up = time.monotonic() + PATIENCE + 30 * turn_seconds
            while not condition(found := {s.name: s for s in teacher.tournament(id).standings}):
                assert time.monotonic() < give_up, f"Waited in vain for {what}: {found}"
                time.sleep(0.1)

        runs = {name: run(name) for name in thinking if name != "late"}
        until(lambda lines: len(lines) == 6, "the entrants")
        teacher.start_tournament(id)
        until(lambda lines: lines["slow"].parallel > 1, "the slow bot to take more games")
        runs["killed"].kill()
        runs.pop("gone").kill()
        sleeping = _family(runs["asleep"].pid)
        with ExitStack() as waking:
            for pid in sleeping:
                os.kill(pid, signal.SIGSTOP)
                waking.callback(os.kill, pid, signal.SIGCONT)
            until(lambda lines: lines["asleep"].away and lines["killed"].away, "two to be away")

        runs |= {"killed": run("killed"), "late": run("late")}
        until(
            lambda lines: "late" in lines and not (lines["asleep"].away or lines["killed"].away),
            "them to be back",
        )
        in_play = eventually(
            lambda: list(teacher.games(tournament=id, player="slow", status="playing")),
            "a game of the slow bot's",
        )
        server.kill()
        time.sleep(outage_seconds)
        server.start()
        until(lambda _: _have_gone_on(teacher, in_play), "the slow bot to play on")
        (folder / "hurry").touch()
        until(lambda lines: lines["gone"].withdrawn, "the end")

        for process in runs.values():
            process.wait(PATIENCE)
        assert [runs[name].returncode for name in ("quick", "slow", "late")] == [0, 0, 0]
        assert teacher.tournament(id).status == "finished"
        rows = csv.DictReader(teacher.standings_csv(id).decode("utf-8-sig").splitlines())
        standings = {row["name"]: row for row in rows}
    _check(standings, database_url, id)
    return standings


def _have_gone_on(client, tables):
    """Games that were near their end may all be over in fewer steps."""
    pairs = [(then, client.table(then.id)) for then in tables]
    return all(now.is_over for _, now in pairs) or any(
        now.step > then.step + 4 for then, now in pairs
    )


def _family(pid):
    found = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, check=False)
    return [pid, *(each for child in found.stdout.split() for each in _family(int(child)))]


def _check(standings, database_url, id):
    stayed = [name for name in standings if name != "gone"]
    leads, wins = Counter(), Counter()
    lapses = {"late_moves": Counter(), "timeouts": Counter(), "resigned": Counter()}
    with Archive(database_url) as archive:
        for record in archive.records(tournament=id):
            if "gone" not in record.players:
                leads[record.players] += 1
                wins[record.players[record.verify().winner]] += 1
            for action in record.actions:
                name, resigns = record.players[action.seat], action.action == "resign"
                lapses["late_moves"][name] += action.auto and action.action == "play"
                lapses["timeouts" if action.auto else "resigned"][name] += resigns

    assert leads == dict.fromkeys(permutations(stayed, 2), GAMES / 2)
    for name in stayed:
        share = wins[name] / (GAMES * (len(stayed) - 1))
        assert float(standings[name]["score"]) == pytest.approx(share, abs=1e-4)
    for column, counts in lapses.items():
        assert Counter({name: int(row[column]) for name, row in standings.items()}) == counts
    troubled = {"asleep", "killed", "gone"}
    assert set(+lapses["late_moves"]) == set(+lapses["timeouts"]) == troubled
    assert not +lapses["resigned"]
    assert {name: row["left"] for name, row in standings.items() if row["left"]} == {
        "gone": "absent"
    }
    assert main(["verify", "--database", database_url]) == 0
