"""Declares an answer once: for the contract, for its example, and for rendering it.

    class Player(Shape):
        name = answer.text("Unique among players.", example="ada")
        rating = answer.number("It starts at 1000.", of=lambda player: round(player.rating, 1))

`Player.render(profile)` then gives the JSON. Each kind of field takes the options of `Field`, and
any other keyword is JSON Schema.
"""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from functools import cache
from itertools import count
from typing import Any, ClassVar

from neu_sdk.engine.rules import MAX_SEATS
from neu_service.api.fields.form import ID

Json = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Field:
    schema: Json = field(default_factory=dict)
    shape: "type[Shape] | None" = None
    item: "Field | None" = None
    of: str | Callable[..., object] | None = None
    """Where the value comes from; by default, from the source's attribute of the same name.

    It is a path such as "game.step", or a function. A function's parameters get the part of that
    name, or the `caller`, or else the source.
    """
    otherwise: object = None
    """The value if a path such as "game.step" meets None in place of the game."""
    null: bool = False
    required: bool = True
    """If false, the field is left out where it would be null."""
    example: object = ...
    """Only needed where null, zero or the first choice would mislead. For a nested shape, give
    what differs from that shape's own example."""


class Shape:
    """An answer. Its docstring describes it in the contract."""

    fields: ClassVar[dict[str, Field]] = {}
    parts: ClassVar[tuple[str, ...]] = ()
    path: ClassVar[str | None] = None
    _is_cached: ClassVar[bool]
    render: ClassVar[Callable[..., Json]]
    """Takes the source, and the caller if what is shown depends on who asks."""

    def __init_subclass__(
        cls, parts: str = "", path: str | None = None, cached: bool = False
    ) -> None:
        """With `parts`, such as "player token", the source is a tuple of those, and the first
        stands in for it. `path` is where the `id` leads, for the contract's links. `cached` suits
        a source that has few values, and looks the same to every caller.
        """
        cls.fields = cls.fields | {k: v for k, v in vars(cls).items() if isinstance(v, Field)}
        cls.parts = tuple(parts.split()) or cls.parts
        cls.path = path or cls.path
        render = _Renderer(cls).compiled()
        cls._is_cached = cached
        cls.render = staticmethod(cache(render) if cached else render)


def text(description: str = "", **options: Any) -> Field:
    return _field(description, type="string", **options)


def whole(description: str = "", **options: Any) -> Field:
    return _field(description, type="integer", **options)


def number(description: str = "", **options: Any) -> Field:
    return _field(description, type="number", **options)


def flag(description: str = "", **options: Any) -> Field:
    return _field(description, type="boolean", **options)


def counter(description: str = "", least: int = 0, **options: Any) -> Field:
    return whole(description, minimum=least, **options)


def seat(description: str = "", **options: Any) -> Field:
    return whole(description, minimum=0, maximum=MAX_SEATS - 1, **options)


def time(description: str = "", **options: Any) -> Field:
    return text(description, format="date-time", **options)


def identifier(description: str = "", **options: Any) -> Field:
    return text(description, pattern=f"^{ID}$", **options)


def choice(description: str, choices: Iterable[str], **options: Any) -> Field:
    """One of a list that no release will add to."""
    return text(description, enum=list(choices), **options)


def open_choice(description: str, choices: Iterable[str], **options: Any) -> Field:
    """One of a list that may grow. It is no `enum`, as generated clients refuse new values."""
    options["x-extensible-enum"] = known = list(choices)
    spelled = ", ".join(f"`{choice}`" for choice in known)
    return text(f"{description} Later releases may add to these: {spelled}.", **options)


def card(description: str = "", **options: Any) -> Field:
    return _field(description, **{"$ref": "#/components/schemas/Card"}, **options)


def one(shape: type[Shape], description: str = "", **options: Any) -> Field:
    return _field(description, shape=shape, **options)


def many(item: Field | type[Shape], description: str = "", **options: Any) -> Field:
    return _field(description, type="array", item=_as_field(item), **options)


def by_name(item: Field | type[Shape], description: str = "", **options: Any) -> Field:
    """An object whose keys are data, such as names."""
    return _field(description, type="object", item=_as_field(item), **options)


def _as_field(item: Field | type[Shape]) -> Field:
    return item if isinstance(item, Field) else one(item)


def _field(description: str, **options: Any) -> Field:
    own = {each.name: options.pop(each.name) for each in fields(Field) if each.name in options}
    return Field(schema=options | ({"description": description} if description else {}), **own)


class _Renderer:
    """Writes the function that a person would write by hand, as `dataclasses` does for `__init__`.

    A loop over the fields would be slower, and every move's answer would pay for it.
    """

    def __init__(self, shape: type[Shape]) -> None:
        self._shape = shape
        self._source = shape.parts[0] if shape.parts else "source"
        self._names: dict[str, Any] = {}
        self._numbers = count()

    def compiled(self) -> Callable[..., Json]:
        shape = self._shape
        values = {name: self._value(name, field) for name, field in shape.fields.items()}
        lines = [
            "def render(source, caller=None):",
            *([f"{', '.join(shape.parts)}, = source"] if shape.parts else []),
            f"shown = {{{', '.join(f'{name!r}: {value}' for name, value in values.items())}}}",
            *(
                f"if shown[{name!r}] is None: del shown[{name!r}]"
                for name, field in shape.fields.items()
                if not field.required
            ),
            "return shown",
        ]
        exec(compile("\n    ".join(lines), f"<{shape.__name__}>", "exec"), self._names)
        render: Callable[..., Json] = self._names["render"]
        return render

    def _value(self, name: str, field: Field) -> str:
        parts, of = self._shape.parts, field.of or name
        if callable(of):
            asked = inspect.signature(of).parameters
            arguments = [each if each in (*parts, "caller") else self._source for each in asked]
            return self._rendered(f"{self._name(of)}({', '.join(arguments)})", field)
        path = of if of.partition(".")[0] in parts else f"{self._source}.{of}"
        value = self._rendered(path, field)
        if "." not in of:
            return value
        return f"({self._name(field.otherwise)} if {path.rpartition('.')[0]} is None else {value})"

    def _rendered(self, value: str, field: Field) -> str:
        """Pass a value through the shapes that are nested in it."""
        each = f"_{next(self._numbers)}"
        held = each if field.null or not field.required else value
        if field.shape:
            caller = "" if field.shape._is_cached else ", caller"
            rendered = f"{self._name(field.shape.render)}({held}{caller})"
        elif field.item and (item := self._rendered(f"{each}_item", field.item)) != f"{each}_item":
            if field.schema["type"] == "object":
                rendered = f"{{key: {item} for key, {each}_item in {held}.items()}}"
            elif (shape := field.item.shape) and shape._is_cached and not field.item.null:
                rendered = f"[*map({self._name(shape.render)}, {held})]"
            else:
                rendered = f"[{item} for {each}_item in {held}]"
        else:
            return value
        return (
            rendered if held == value else f"(None if ({each} := {value}) is None else {rendered})"
        )

    def _name(self, value: object) -> str:
        self._names[name := f"_{next(self._numbers)}"] = value
        return name
