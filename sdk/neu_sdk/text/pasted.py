"""Tokens, links and ids as people paste them: from a chat, an e-mail, a header or a shell."""

import re
import unicodedata
from typing import NamedTuple

from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import plain, quoted

# No token, link or id starts or ends with one of these.
_BEFORE = " \"'`<(*“”„‘’«»「『"  # noqa: RUF001
_AFTER = " \"'`>)*“”‘’«»」』.,;:!?。、"  # noqa: RUF001
_TOKEN_LABEL = re.compile(r"^(authorization: ?)?bearer ", re.I)
# The API's addresses, and the web table's.
_LINK = re.compile(
    r"(?P<server>[^#?\s]+?)(?:/v1|/?(?:\?[^#]*)?(?:#|%23))"
    r"/(?P<collection>games|tournaments|players)/(?P<id>[\w-]+)(?:[/?#].*)?",
    re.I,
)


class Link(NamedTuple):
    server: str
    collection: str
    """games, tournaments or players."""
    id: str


def bare(text: str) -> str:
    """Return `text` without the quotes, brackets, punctuation and invisible marks around it."""
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return " ".join(plain(visible).split()).lstrip(_BEFORE).rstrip(_AFTER)


def pasted_token(text: str) -> str:
    """Return the token in `text`, which may be a whole header. No error shows it."""
    if not isinstance(text, str):
        raise InvalidValue(f"A token is text, not {type(text).__name__}.")
    token = bare(_TOKEN_LABEL.sub("", bare(text)))
    if "://" in token:
        raise InvalidValue("That is no token: it is a link. A token starts with neu_.")
    if not re.fullmatch(r"[\w-]*", token, re.ASCII):
        raise InvalidValue(
            "That is no token: it has a space, a line break or other characters that none has."
        )
    if text.strip() and not token:
        raise InvalidValue("That is no token: it is empty. A token starts with neu_.")
    return token


def pasted_link(text: str) -> Link | None:
    """Return what a link to a game, a tournament or a player names, or None if it is none."""
    found = _LINK.fullmatch(bare(text))
    return found and Link(found["server"], found["collection"].lower(), found["id"])


def pasted_id(text: object, collection: str) -> str:
    """Return the id that `text` is, or that it links to. `collection` is as in a route: "games"."""
    if isinstance(text, str) and text.isascii() and text.isalnum():
        return text
    if not isinstance(text, str) or not (id := bare(text)):
        raise InvalidValue(f"Give an id, such as a table's `id`, not {text!r:.60}.")
    thing = collection.removesuffix("s")
    if link := pasted_link(id):
        if collection in ("games", "tournaments", "players") and link.collection != collection:
            linked = link.collection.removesuffix("s")
            raise InvalidValue(f"That is the link of a {linked}. Give that of a {thing}.")
        return link.id
    if "://" in id:
        raise InvalidValue(f"{quoted(id)} names no {thing}, as http://HOST/#/{collection}/ID does.")
    return id
