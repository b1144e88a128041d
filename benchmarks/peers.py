"""Installs the peers that we are measured against into `.bench/`, apart from our dependencies."""

import importlib
import shutil
import subprocess
import sys
from pathlib import Path
from types import ModuleType

SCRATCH = Path(__file__).resolve().parent.parent / ".bench"


def python_peer(module: str, *requirements: str) -> ModuleType:
    """Import a module from pinned packages, which are installed on first use."""
    folder = SCRATCH / f"{module}-{sys.implementation.cache_tag}"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    _install(folder, [*pip, "--target", str(folder)], requirements)
    sys.path.append(str(folder))
    return importlib.import_module(module)


def node_peer(name: str, *packages: str) -> Path:
    """Return a folder whose `node_modules` has pinned packages, installed on first use."""
    folder = SCRATCH / name
    npm = shutil.which("npm")
    if npm is None:
        sys.exit(f"The comparison with {name} needs Node.js and npm.")
    _install(folder, [npm, "install", "--silent", "--prefix", str(folder)], packages)
    return folder


def _install(folder: Path, command: list[str], packages: tuple[str, ...]) -> None:
    # The receipt is written last, so an install that was cut short is done again.
    receipt, wanted = folder / "installed.txt", " ".join(packages)
    if receipt.exists() and receipt.read_text() == wanted:
        return
    print(f"Installing {wanted} into {folder}", file=sys.stderr)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    if subprocess.run([*command, *packages]).returncode:
        sys.exit(f"Could not install {wanted}.")
    receipt.write_text(wanted)
