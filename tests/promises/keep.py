"""Keeps this release in `releases/`: its wheel, and what it stores, for every later one to open."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from neu_sdk import Record, Rules, __version__, bots, play
from neu_service.usecases.games import clocks
from neu_service.usecases.tournaments import scheduler
from tests.installing.programs import ROOT, run
from tests.promises.surface import add_new_lines
from tests.promises.versions import RELEASES
from tests.support.databases import Cluster, postgres_programs
from tests.support.hosting import Instance, duel, play_all_turns
from tests.support.servers import eventually


def fill(url):
    """Store a game of each kind. Return a player's credentials, and what that player is told."""
    with Instance(url, log_requests=False) as api:
        ada, bob = api.register("ada"), api.register("ボブ")
        ada.send("POST", "/v1/games", {"seats": 3, "bots": ["careful"]}, {"Idempotency-Key": "old"})
        ada.delete(ada.create())
        ada.create(bots=["careful", "random"], join=False, rules={"lives": 1})
        house_rules = {"lives": 2, "allow_bust": False, "floor_at_zero": True, "redeal": False}
        playing = ada.create(bots=["expert"], rules=house_rules, private=True, seed="kept")
        while ada.table(playing)["round"] < 2:
            ada.play_one(playing)
        timed = duel(ada, bob, turn_seconds=1)
        eventually(lambda: clocks.sweep(api.service) or ada.log(timed))
        bob.play_one(timed, draw=False)
        match = ada.post("/v1/matches").json["id"]
        bob.post("/v1/matches")
        bob.post(f"/v1/games/{match}/resign")
        ada.post("/v1/matches")
        paths = ["/v1/games", "/v1/leaderboard", f"{timed}/moves", f"/v1/games/{match}/record"]
        answers = {path: ada.get(path).json for path in paths}
        return {"tokens": [ada.token, bob.token], "answers": answers, "group": fill_group(api)}


def fill_group(api):
    """Store a tournament that is half played, and a game that waits for a guest."""
    cy, di = api.register("cy"), api.register("di")
    plan = {"games": 4, "bots": ["careful"], "invite": ["di"], "rules": {"lives": 1}}
    path = f"/v1/tournaments/{cy.post('/v1/tournaments', plan | {'private': True}).json['id']}"
    di.post(f"{path}/entrants")
    while cy.get(path).json["games_finished"] < 4:
        play_all_turns([cy, di])
        scheduler.sweep(api.service)
    kept_seat = cy.create(invite=["di"], private=True)
    paths = [path, kept_seat, "/v1/invitations", f"/v1/players/{di.id}/opponents"]
    return {
        "tokens": [cy.token, di.token],
        "answers": {path: di.get(path).json for path in paths},
        "events": di.get("/v1/events", player="di").json["items"],
    }


def dump_sqlite(url):
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
        return "\n".join(connection.iterdump()) + "\n"


def dump_postgres(url):
    command = [postgres_programs() / "pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
    dump = subprocess.check_output(command, text=True)
    return re.sub(r"(?m)^(--.*|\\.*|SET .*|SELECT pg_catalog.set_config.*|)\n", "", dump)


def with_notes(view):
    view.note(f"The total is {view.total}.")
    return bots.careful(view)


def write_stored_games(folder):
    with tempfile.TemporaryDirectory() as scratch, Cluster() as cluster:
        for kind, url, dump in [
            ("sqlite", f"sqlite:///{scratch}/neu.db", dump_sqlite),
            ("postgres", cluster.url, dump_postgres),
        ]:
            told = fill(url)
            (folder / f"{kind}.json").write_text(json.dumps(told, ensure_ascii=False) + "\n")
            (folder / f"{kind}.sql").write_text(dump(url))
    served = next(answer for path, answer in told["answers"].items() if path.endswith("record"))
    Record.from_dict(served).save(folder / "served.record.json")
    offline = play(
        [bots.random, bots.random, with_notes], seed="ノイ", rules=Rules(lives=1, redeal=False)
    )
    offline.save(folder / "offline.record.json")


def write_wheel(folder):
    """It holds the SDK, the server, the migrations and the contract."""
    run(sys.executable, "-m", "build", "--wheel", "--installer=uv", "--outdir", folder, cwd=ROOT)


def main():
    folder = RELEASES / __version__
    if folder.exists():
        sys.exit(f"{__version__} is kept already, and is never written again. Raise the version.")
    with tempfile.TemporaryDirectory() as scratch:  # A failure leaves no half of a release.
        write_stored_games(Path(scratch))
        write_wheel(Path(scratch))
        shutil.copytree(scratch, folder)
    add_new_lines()


if __name__ == "__main__":
    main()
