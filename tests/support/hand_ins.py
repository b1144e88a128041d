"""Hand-ins as students make them."""

import io
import json
import zipfile
from pathlib import Path

from neu_sdk.lab.leagues.lineup import line_up

BOT = "def bot(view): return view.legal[0]\n"


def zipped(files, encoding=None, compression=zipfile.ZIP_DEFLATED):
    """With an `encoding`, the names are written in it, and not marked as UTF-8."""
    data, stand_ins = io.BytesIO(), {}
    with zipfile.ZipFile(data, "w", compression) as archive:
        for number, (name, contents) in enumerate(files.items()):
            stand_in = name
            if encoding:
                stand_in = f"{number}".rjust(len(name.encode(encoding)), "@")
                stand_ins[stand_in.encode()] = name.encode(encoding)
            archive.writestr(stand_in, contents)
    written = data.getvalue()
    for stand_in, name in stand_ins.items():
        written = written.replace(stand_in, name)
    return written


def notebook(*cells, output=""):
    code = [
        {"cell_type": "code", "source": cell.splitlines(True), "outputs": [{"text": output}]}
        for cell in cells
    ]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Mine"}, *code]})


def put(files, folder="."):
    """A name that ends in a slash is an empty folder."""
    for name, contents in files.items():
        (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            path.mkdir()
        else:
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)


def found(*bots, trust=False, **options):
    """Return the version of each entrant, and the reason of each that is left out, by name."""
    with line_up(bots, trust=trust, **options) as lineup:
        reasons = {each.name: each.reason for each in lineup.left_out}
        return {each.name: each.version for each in lineup.entrants}, reasons
