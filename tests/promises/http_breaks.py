"""Finds what would break an HTTP client that was written against an older `openapi.yaml`.

A request that was right must stay right. An answer may gain fields, and must keep all else.
"""

import re
from math import inf

_LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_ANY_TYPE = {"array", "boolean", "integer", "null", "number", "object", "string"}
# Clients are told to expect new error codes. They know every other list of values to be whole.
_MAY_GROW = ".code"


def http_breaks(old, new):
    breaks = []
    for path, operations in _inlined(old["paths"], old).items():
        for method, before in operations.items():
            after = _inlined(new["paths"].get(path, {}).get(method), new)
            found = _of_operation(before, after) if after else ["it is gone"]
            breaks += [f"{method.upper()} {path}: {text}" for text in found]
    return breaks


def _inlined(part, document):
    if isinstance(part, list):
        return [_inlined(item, document) for item in part]
    if not isinstance(part, dict):
        return part
    target = {}
    if "$ref" in part:
        _, _, section, name = part["$ref"].split("/")
        target = document["components"][section][name]
    merged = target | part
    return {key: _inlined(merged[key], document) for key in merged if key != "$ref"}


def _of_operation(old, new):
    if old["operationId"] != new["operationId"]:
        yield "its operationId has changed"
    ways_before, ways_now = (operation.get("security") or [{}] for operation in (old, new))
    if {} not in ways_now and any(way not in ways_now for way in ways_before):
        yield "it needs credentials that it did not"
    yield from _of_parameters(old.get("parameters", []), new.get("parameters", []))

    before, after = old.get("requestBody", {}), new.get("requestBody", {})
    if after.get("required") and not before.get("required"):
        yield "it needs a body"
    yield from _of_content(before, after, "body", _of_request)

    for status in new["responses"].keys() - old["responses"].keys():
        if int(status) < 400:
            yield f"it may now answer {status}"
    for status, before in old["responses"].items():
        after = new["responses"].get(status, {})
        for code in _error_codes(before) - _error_codes(after):
            yield f"{code} is no longer a {status}"
        for header in before.get("headers", {}).keys() - after.get("headers", {}).keys():
            yield f"{status} has lost its {header} header"
        if after:
            yield from _of_content(before, after, status, _of_answer)
        else:
            yield f"it no longer answers {status}"


def _error_codes(response):
    return set(re.findall(r"`(\w+)`:", response.get("description", "")))


def _of_parameters(old, new):
    old, new = ({f"{one['in']} {one['name']}": one for one in some} for some in (old, new))
    yield from (f"{place} is gone" for place in old.keys() - new.keys())
    for place, parameter in new.items():
        if parameter.get("required") and not old.get(place, {}).get("required"):
            yield f"{place} is now required"
        if place in old:
            before, after = old[place]["schema"], parameter["schema"]
            if "items" in after and "items" not in before and parameter.get("explode", True):
                after = after["items"]  # It may now be repeated, and once is still right.
            yield from _of_request(before, after, place)


def _of_content(old, new, place, compare):
    for media_type, before in old.get("content", {}).items():
        if (after := new.get("content", {}).get(media_type)) is None:
            yield f"{place} is no longer {media_type}"
        else:
            yield from compare(before.get("schema", {}), after.get("schema", {}), place)


def _flat(schema):
    """Merge a schema's alternatives. `type` becomes a set, and `enum` a set or None for any."""
    options = [_flat(one) for key in ("anyOf", "oneOf", "allOf") for one in schema.get(key, ())]
    flat = {key: value for option in options for key, value in option.items()} | schema
    named = schema.get("type") or [name for one in options for name in one["type"]] or _ANY_TYPE
    flat["type"] = {named} if isinstance(named, str) else set(named)
    if "number" in flat["type"]:
        flat["type"].add("integer")
    lists = [option["enum"] for option in options if option["type"] != {"null"}]
    lists = [[schema["const"]]] if "const" in schema else lists or [None]
    lists = [schema["enum"]] if "enum" in schema else lists
    flat["enum"] = None if None in lists else set().union(*lists) - {None}
    return flat


def _of_request(old, new, place):
    old, new = _flat(old), _flat(new)
    if lost := old["type"] - new["type"]:
        yield f"{place} may no longer be {' or '.join(sorted(lost))}"
    if new["enum"] is not None and (old["enum"] is None or old["enum"] - new["enum"]):
        yield f"{place} takes fewer values"
    if "default" in old and new.get("default") != old["default"]:
        yield f"{place} has another default"
    narrower = [key for key in _LOWER_LIMITS if new.get(key, -inf) > old.get(key, -inf)]
    narrower += [key for key in _UPPER_LIMITS if new.get(key, inf) < old.get(key, inf)]
    narrower += [key for key in ("pattern", "format") if key in new and new[key] != old.get(key)]
    yield from (f"{place} has a narrower {key}" for key in narrower)
    if new.get("additionalProperties") is False and old.get("additionalProperties") is not False:
        yield f"{place} now refuses unknown fields"
    for name in set(new.get("required", ())) - set(old.get("required", ())):
        yield f"{place}.{name} is now required"
    yield from _of_parts(old, new, place, _of_request)


def _of_answer(old, new, place):
    old, new = _flat(old), _flat(new)
    if gained := new["type"] - old["type"]:
        yield f"{place} may now be {' or '.join(sorted(gained))}"
    may_grow = old["enum"] is None or place.endswith(_MAY_GROW)
    if not may_grow and (new["enum"] is None or new["enum"] - old["enum"]):
        yield f"{place} may have new values"
    if old["enum"] and new["enum"] and old["enum"] - new["enum"]:
        yield f"{place} has lost values"
    if "format" in old and new.get("format") != old["format"]:
        yield f"{place} has another format"
    for name in set(old.get("required", ())) - set(new.get("required", ())):
        yield f"{place}.{name} may now be missing"
    yield from _of_parts(old, new, place, _of_answer)


def _of_parts(old, new, place, compare):
    for name, before in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from compare(before, new["properties"][name], f"{place}.{name}")
        else:
            yield f"{place}.{name} is gone"
    for key in ("items", "additionalProperties"):
        if isinstance(old.get(key), dict) and isinstance(after := new.get(key, {}), dict):
            yield from compare(old[key], after, f"{place}[]")
