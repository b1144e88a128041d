"""Announces each game that ends on a server, and resumes where it stopped.

    python examples/announcer.py http://127.0.0.1:8000

To post to a chat instead, change `announce`.
"""

import sys
from contextlib import suppress
from pathlib import Path

from neu_sdk import Client, CursorExpired, Event

BOOKMARK = Path("announcer.cursor")


def announce(event: Event, url: str) -> None:
    winner, *others = [event.players[seat] for seat in event.ranking or ()]
    print(f"{winner} beat {', '.join(others)}: {url}/#/games/{event.game_id}", flush=True)


def follow(client: Client, cursor: str) -> None:
    events = client.events(cursor, follow=True, type="game_finished")
    print(f"Following {client.url}.", file=sys.stderr, flush=True)
    for event in events:
        announce(event, client.url)
        # It is saved afterwards, so a stop between the two repeats an event, and never loses one.
        (draft := BOOKMARK.with_suffix(".new")).write_text(event.id)
        draft.replace(BOOKMARK)


def main() -> None:
    with Client(sys.argv[1] if len(sys.argv) > 1 else None) as client:
        cursor = BOOKMARK.read_text().strip() if BOOKMARK.exists() else "now"
        while True:
            with suppress(CursorExpired):
                follow(client, cursor)
            print("Some events were missed: the server no longer keeps them.", file=sys.stderr)
            cursor = "now"


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
