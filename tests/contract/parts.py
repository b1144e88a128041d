"""The committed contract, taken apart."""

import re

import jsonschema_rs

from tests.support.hosting import committed_contract

SCHEMAS = committed_contract()["components"]["schemas"]
OPERATIONS = {
    f"{method.upper()} {path}": operation
    for path, methods in committed_contract()["paths"].items()
    for method, operation in methods.items()
}


def name_of(reference):
    return reference["$ref"].rpartition("/")[2]


def answer_of(operation):
    """Return the schema of an operation's success, or None if that is not JSON."""
    success = operation["responses"][min(operation["responses"])]
    return success["content"].get("application/json", {}).get("schema")


def check(value, schema):
    """Raise unless `value` fits `schema`, which may refer to the contract's."""
    document = schema | {"components": {"schemas": SCHEMAS}}
    jsonschema_rs.Draft202012Validator(document, validate_formats=True).validate(value)


def route_of(method, path):
    """Return the operation's key for a request, or None."""
    for route in sorted(OPERATIONS, key=lambda route: route.count("{")):
        if re.fullmatch(re.sub(r"{\w+}", "[^/]+", route), f"{method} {path}"):
            return route
    return None
