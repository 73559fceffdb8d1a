"""The `system` section: the pins and the date. Nothing recalled goes here."""

import re

from sayso import times
from sayso.context.page import SYSTEM, Page, Part
from sayso.reading.listing import listed
from sayso.reading.view import View
from sayso.records import Kind
from sayso.storage.scope import Scope

_DATE_LINE = re.compile(r"(?:^|\n)Today is \w+ \d{4}-\d\d-\d\d\.(?: Your training .*)?$")


def is_window_system(text: str) -> bool:
    """Whether a system message is one that was made here."""
    return bool(_DATE_LINE.search(text[-200:]))


def add_system(page: Page, view: View) -> None:
    pins = listed(view, Scope(kinds=frozenset({Kind.PIN}), cutoff=view.cutoff))
    ordered = sorted(pins, key=lambda seq: (-view.version(seq).priority, _first_pinned(view, seq)))
    # A pin is the owner's own instruction, so it is given as written.
    page.require([Part(SYSTEM, view.text(seq), seq) for seq in ordered], "The pins")
    page.offer([Part(SYSTEM, f"Today is {times.to_datetime(view.now):%A %Y-%m-%d}.")])


def _first_pinned(view: View, seq: int) -> int:
    """A revised pin keeps its place."""
    version = view.version(seq)
    return seq if version.number == 1 else view.history(version.record)[0].seq
