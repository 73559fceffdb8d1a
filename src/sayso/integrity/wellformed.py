"""Check that an entry and its content are of a form that Sayso could have written.

A ledger that is imported can hash correctly and still be nonsense. Nothing of that sort may reach
the tables, where it would make later reads fail.
"""

from collections.abc import Mapping
from typing import Any

from sayso import limits
from sayso.beliefs.facts import OWNER
from sayso.errors import InvalidInputError
from sayso.ledger.entries import Entry
from sayso.records import Kind
from sayso.times import EARLIEST, LATEST

_OTHER, _PARTY, _CONVERSATION, _VERSION = range(4)

# What each field that holds the numbers of earlier entries may point to.
_REFERENCES = {
    **dict.fromkeys(("by", "via", "source", "pattern", "name", "names"), (_PARTY,)),
    **dict.fromkeys(("parents", "quotes", "replaces", "versions", "carried"), (_VERSION,)),
    "conversation": (_CONVERSATION,),
    "concerns": (_PARTY, _CONVERSATION, _VERSION),
    "also": (_OTHER, _PARTY, _CONVERSATION),
    **dict.fromkeys(("undoes", "gaps", "origin"), (_OTHER,)),
}
_RANGES = {
    **dict.fromkeys(("at", "from", "until", "when"), (EARLIEST, LATEST)),
    **dict.fromkeys(("level", "authority"), (0, OWNER)),
    **dict.fromkeys(("seq", "number", "slot"), (1, limits.MAX_NUMBER)),
    **dict.fromkeys(("upto", "room"), (0, limits.MAX_NUMBER)),
    "priority": (-limits.MAX_NUMBER, limits.MAX_NUMBER),
}
_ABOUT_VERSIONS = ("endorse", "conflict", "dismiss")


class Form:
    """Checks the entries of one ledger, in order."""

    def __init__(self) -> None:
        self._made = bytearray([_OTHER])  # what each entry so far made, by its number

    def check(self, entry: Entry, content: Mapping[str, Any] | None) -> None:
        for name, value in entry.items():
            if name in _RANGES:
                limits.check_number(value, name, *_RANGES[name])
            elif name in _REFERENCES:
                strict = name == "concerns" and entry["op"] in _ABOUT_VERSIONS
                self._check_references(name, value, (_VERSION,) if strict else _REFERENCES[name])
        for pair in entry.get("cleared", ()):
            self._check_references("cleared", pair[:2], (_VERSION,))
            for offset in pair[2:]:
                limits.check_number(offset, "an offset", -1)
        self._made.append(_made_by(entry))
        if content is not None:
            _check_content(entry["op"], content)

    def _check_references(self, name: str, value: object, allowed: tuple[int, ...]) -> None:
        for seq in value if isinstance(value, list) else [value]:
            if self._made[limits.check_number(seq, name, 1, len(self._made) - 1)] not in allowed:
                raise InvalidInputError(f"{name} points to entry {seq}, which is of another sort.")


def _made_by(entry: Entry) -> int:
    if "record" in entry:
        limits.check_name(entry["record"], "record")
    if entry["op"] == "name":
        return {"party": _PARTY, "conversation": _CONVERSATION}[entry["kind"]]
    if entry["op"] != "version":
        return _OTHER
    limits.check_word(entry["kind"], Kind, "kind")
    limits.check_name(entry.get("role", "none"), "role")
    if "commit" not in entry:
        raise InvalidInputError("A version must commit to a content.")
    return _VERSION


def _check_content(op: str, content: Mapping[str, Any]) -> None:
    if op == "name":
        limits.check_name(content["name"], "name")
    if op == "version":
        limits.check_text(content["text"], blank=True)
        limits.check_metadata(content.get("metadata", {}))
        limits.check_names(list(content.get("about", ())), "about", limits.MAX_ABOUT)
        limits.check_name(content.get("key", "none"), "key")
        if not isinstance(content.get("details", {}), dict):
            raise InvalidInputError("details must be an object.")
    limits.check_text(content.get("reason", ""), "reason", blank=True)
    first, second = content.get("sentences", ("", ""))
    limits.check_text(first + second, "sentences", 2 * limits.MAX_TEXT, blank=True)
