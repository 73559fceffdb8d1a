"""Build a statement from pieces that each carry their own parameters."""

from collections.abc import Iterable
from string import Formatter
from typing import Any, NamedTuple


class Sql(NamedTuple):
    text: str
    params: list[Any]


def sql(template: str, **parts: Any) -> Sql:
    """Fill each `{name}`: an `Sql` is spliced in, and anything else becomes a parameter."""
    pieces = []
    for literal, name, _, _ in Formatter().parse(template):
        pieces.append(Sql(literal, []))
        if name:
            part = parts[name]
            pieces.append(part if isinstance(part, Sql) else Sql("?", [part]))
    return join("", pieces)


def join(separator: str, pieces: Iterable[Sql]) -> Sql:
    listed = list(pieces)
    params = [param for piece in listed for param in piece.params]
    return Sql(separator.join(piece.text for piece in listed), params)
