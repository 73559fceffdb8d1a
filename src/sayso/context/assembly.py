"""Assemble a context: an answer to a query, or a briefing when there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from sayso import limits
from sayso.beliefs.facts import ORDINARY
from sayso.conflicts.checking import ServedCheck
from sayso.context import notices
from sayso.context.memories import Memories
from sayso.context.page import DATA, SYSTEM, Page, Part, section_text
from sayso.context.receipts import Serving, issue_receipt
from sayso.context.system import add_system
from sayso.handle import Handle
from sayso.reading.listing import listed
from sayso.reading.view import View
from sayso.recall.filters import RECALLED, Filter
from sayso.recall.ranking import Ranked
from sayso.recall.serving import find, make_query
from sayso.records import Context, Kind

# No labelled memory is shorter, so a budget bounds how many are worth finding.
_TOKENS_PER_MEMORY = 30
_FEWEST, _MOST = 10, 200


@dataclass(frozen=True)
class Material:
    """What a context is to be made from."""

    found: Sequence[Ranked]
    removed: Sequence[Ranked] = ()
    notices: Sequence[str] = field(default_factory=list)
    check: ServedCheck | None = None


def context(handle: Handle, query: str | None, budget: int, filter: Filter) -> Context:
    budget = limits.check_number(budget, "budget", 1)
    asked = "" if query is None else limits.check_text(query, "query", blank=True).strip()
    limit = min(max(budget // _TOKENS_PER_MEMORY, _FEWEST), _MOST)
    material = answers(handle, asked, limit, filter) if asked else briefing(handle, limit, filter)
    page = Page(budget, handle.count_tokens)
    with handle.space.read() as tx:
        view, size = filter.view(tx), tx.size()
        memories = fill(page, view, asked, material)
    tokens = page.settle()
    serving = Serving(asked, size, budget, filter.arguments, page.parts, left_out(page, material))
    shown = [part.version for part in page.parts if part.section == DATA and part.version]
    return Context(
        system=section_text(page.parts, SYSTEM),
        data=section_text(page.parts, DATA),
        tokens=tokens,
        hits=tuple(memories.hits[seq] for seq in shown),
        receipt=issue_receipt(handle, serving, material.check),
    )


def answers(handle: Handle, text: str, limit: int, filter: Filter) -> Material:
    query = make_query(handle, text)
    with handle.space.read() as tx:
        view = filter.view(tx)
        scope = filter.scope(view, RECALLED)
        found = find(view, query, scope, limit)
        best = max((item.score for item in found), default=0.0)
        removed = notices.retracted_answers(view, query, scope, best)
        said = [
            None if found else notices.NOTHING,
            notices.removal_notice(view, removed, not found),
        ]
        check = ServedCheck(view, [item.version for item in found])
    check.run(handle, text)
    return Material(found, removed, [notice for notice in said if notice], check)


def briefing(handle: Handle, limit: int, filter: Filter) -> Material:
    """The latest notes. Nobody asked for them, so untrusted text stays out."""
    with handle.space.read() as tx:
        view = filter.view(tx)
        scope = replace(filter.scope(view, frozenset({Kind.NOTE})), unexpired_at=view.at)
        believed = replace(scope, min_trust=max(scope.min_trust, ORDINARY))
        latest = list(islice(listed(view, believed, newest_first=True, page=limit), limit))
        withheld = tx.versions.count_within(scope) - tx.versions.count_within(believed)
    said = [notices.withheld_notice(withheld)] if withheld else []
    return Material([Ranked(seq, 0.0, {}) for seq in latest], notices=said)


def fill(page: Page, view: View, query: str, material: Material) -> Memories:
    for flag in material.check.flags if material.check else ():
        view.assume_clash(flag.earlier, flag.later)
    add_system(page, view)
    for notice in material.notices:
        page.offer([Part(DATA, notice)])
    # The judge ran between two transactions, so some of what was found may be gone by now.
    served = set(view.served(item.version for item in material.found))
    memories = Memories(page, view, query)
    memories.add([item for item in material.found if item.version in served])
    if served and not any(part.version in served for part in page.parts):
        page.offer([Part(DATA, notices.NO_ROOM)])
    return memories


def left_out(page: Page, material: Material) -> list[Part]:
    shown = {part.version for part in page.parts}
    cut = [item for item in material.found if item.version not in shown]
    causes = (("over_budget", cut), ("removed", material.removed))
    return [Part(cause, "", item.version, item.score) for cause, items in causes for item in items]
