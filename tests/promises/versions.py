"""The code of a release, from its kept wheel, or of today, from this checkout."""

import os
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

import yaml

from neu_sdk import __version__
from tests.installing.programs import ROOT, run
from tests.support.servers import Server


def numbers(version):
    return tuple(map(int, version.split(".")))


RELEASES = Path(__file__).with_name("releases")
KEPT = sorted(RELEASES.iterdir(), key=lambda folder: numbers(folder.name))
# The one before this version, also when this version is kept already.
LAST_RELEASE = [folder for folder in KEPT if numbers(folder.name) < numbers(__version__)][-1]


@dataclass(frozen=True)
class Code:
    import_path: tuple[Path, ...]
    contract_file: Path

    @classmethod
    def unpack(cls, release, folder):
        [wheel] = release.glob("*.whl")
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
        return cls((folder,), folder / "neu_service" / "openapi.yaml")

    def contract(self):
        return yaml.load(self.contract_file.read_text("utf-8"), yaml.CSafeLoader)

    def python(self, *arguments):
        """Run Python with this code in place of the installed Neu, and return what it prints."""
        return run(*self._python, *arguments, cwd=self.import_path[0]).stdout

    def server(self, database_url):
        return Server(database_url, command=[*self._python, "-m", "neu_service"])

    @property
    def neu(self):
        """How to start its `neu` command."""
        return [*self._python, "-c", "import sys, neu_sdk.cli; sys.exit(neu_sdk.cli.main())"]

    @property
    def _python(self):
        path = os.pathsep.join(map(str, self.import_path))
        return ["env", f"PYTHONPATH={path}", sys.executable, "-P"]


TODAY = Code((ROOT / "sdk", ROOT / "service"), ROOT / "openapi.yaml")
