"""Finds what would break a Python program that was written against an older Neu."""

import json
from functools import cache
from pathlib import Path

import griffe

from tests.promises import facts

# griffe compares these as source text. `facts` compares their values.
_BY_VALUE = {
    griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE,
    griffe.BreakageKind.PARAMETER_CHANGED_DEFAULT,
    griffe.BreakageKind.CLASS_REMOVED_BASE,
}


def python_breaks(old, new):
    before, after = _described(old), _described(new)
    breaks = [f"{name} is gone" for name in before["names"] if name not in after["names"]]
    breaks += [f"no longer true: {fact}" for fact in set(before["facts"]) - set(after["facts"])]
    for name in set(before["names"]) & set(after["names"]):
        for found in griffe.find_breaking_changes(_alone(old, name), _alone(new, name)):
            path = ".".join(found.obj.path.split(".")[-2:])
            unpromised = path in {f"{kind}.__init__" for kind in facts.ONLY_RECEIVED}
            if found.kind not in _BY_VALUE and not unpromised:
                parameter = found.old_value or found.new_value
                which = f"({parameter.name})" if isinstance(parameter, griffe.Parameter) else ""
                breaks.append(f"{path}{which}: {found.kind.value}")
    return sorted(set(breaks))


@cache
def _described(code):
    described = json.loads(code.python(facts.__file__))
    assert Path(described["origin"]).is_relative_to(code.import_path[0])
    return described


@cache
def _source(code):
    loader = griffe.GriffeLoader(search_paths=code.import_path, allow_inspection=False)
    for package in ("neu_sdk", "neu_service"):
        loader.load(package, try_relative_path=False)
    return loader.modules_collection


def _alone(code, name):
    """Return a module that holds only this name, so that private modules are free to move."""
    found = _source(code)[name]
    found = found.final_target if found.is_alias else found
    module = griffe.Module("public")
    if not found.is_module:  # A public module's names are compared one by one.
        module.members["it"], found.public = found, True
    return module
