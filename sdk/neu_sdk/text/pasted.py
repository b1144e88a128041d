"""Tokens, links and ids as people paste them: from a chat, an e-mail, a header or a shell."""

import re
import unicodedata
from typing import NamedTuple

from neu_sdk.errors import InvalidValue
from neu_sdk.text.words import quoted

# No token, link or id starts or ends with one of these.
_BEFORE = " \"'`<([*“”„‘’«»「『"  # noqa: RUF001
_AFTER = " \"'`>)]*“”‘’«»」』.,;:!?。、"  # noqa: RUF001
_IPV6_ADDRESS = re.compile(r"\[[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*\]", re.I)
_MARKDOWN_LINK = re.compile(r"[^\]]*\]\((?P<link>\S+)")
_TOKEN_LABEL = re.compile(
    r"authorization\s*:|bearer\s|(?:export\s+|set\s+|\$env:)?(?:neu_)?token[\"']?\s*[:=]", re.I
)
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
    text = " ".join(unicodedata.normalize("NFKC", visible).split())
    start, end = len(text) - len(text.lstrip(_BEFORE)), len(text.rstrip(_AFTER))
    if address := _IPV6_ADDRESS.search(text):
        start, end = min(start, address.start()), max(end, address.end())
    return (
        found["link"] if (found := _MARKDOWN_LINK.fullmatch(text, start, end)) else text[start:end]
    )


def pasted_token(text: str) -> str:
    """Return the token in `text`, which may be a whole header or setting. No error shows it."""
    if not isinstance(text, str):
        raise InvalidValue(f"A token is text, not {type(text).__name__}.")
    token = bare(text)
    while label := _TOKEN_LABEL.match(token):
        token = bare(token[label.end() :])
    if "://" in token:
        raise InvalidValue("That is no token: it is a link. A token starts with neu_.")
    if not (token.isascii() and token.isprintable()):
        raise InvalidValue("That is no token: it has characters that none has.")
    if " " in token:
        raise InvalidValue("That is no token: it has a space or a line break inside.")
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
