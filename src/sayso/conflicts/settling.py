"""List the open conflicts, and settle them."""

from collections.abc import Sequence

from sayso import limits
from sayso.beliefs.facts import TRUSTED, Version
from sayso.beliefs.status import replaces, timeline
from sayso.errors import InvalidInputError, NotFoundError
from sayso.handle import Handle
from sayso.reading.view import View
from sayso.records import Conflict
from sayso.writing.cascade import Target, cascade, roots
from sayso.writing.pen import open_pen
from sayso.writing.retraction import add_retraction

Pair = tuple[Version, Version]


def open_conflicts(view: View) -> list[Conflict]:
    """Disputes between sources first, then the cases of one source changing its word."""
    tx = view.tx
    seqs = {clash.version for clash in tx.clashes.scan()}
    seqs |= {
        version.seq for version in view.adopt(tx.versions.in_slots(tx.versions.shared_slots()))
    }
    served = set(view.served(sorted(seqs)))
    pairs = [
        _leader_first(view.version(seq), rival)
        for seq in sorted(served)
        for rival in view.beliefs.rivals(view.version(seq))
        if seq < rival.seq and rival.seq in served
    ]
    return [_conflict(view, pair) for pair in sorted(pairs, key=lambda pair: replaces(*pair))]


def _leader_first(*pair: Version) -> Pair:
    first, second = sorted(pair, key=lambda side: (side.trust, timeline(side)), reverse=True)
    return first, second


def _conflict(view: View, pair: Pair) -> Conflict:
    first, second = view.records(side.seq for side in pair)
    flags = [clash for clash in view.clashes(pair[0].seq) if clash.rival == pair[1].seq]
    content = (view.content(flags[0].entry) if flags else None) or {}
    sentences = content.get("sentences", (first.text, second.text))
    in_order = sentences[0] in first.text and sentences[1] in second.text
    return Conflict(
        id="-".join(side.record for side in sorted(pair)),
        records=(first, second),
        sentences=(sentences[0], sentences[1]) if in_order else (sentences[1], sentences[0]),
        reason=content.get("reason", f"two values for the key {first.key!r}"),
    )


def resolve(handle: Handle, conflict_id: str, keep: str | Sequence[str], reason: str) -> None:
    """Keeping one side retracts the other. Keeping both dismisses the pair for good."""
    conflict_id = limits.check_name(conflict_id, "conflict_id")
    kept, reason = set(limits.check_names(keep, "keep", 2)), limits.check_reason(reason)
    with open_pen(handle) as pen:
        pair = _find(View(pen.tx), conflict_id)
        ids = {side.record for side in pair}
        if not kept or not (kept == {"both"} or kept <= ids):
            raise InvalidInputError(f"keep must be {pair[0].record}, {pair[1].record} or 'both'.")
        target = Target(id=(ids - kept).pop()) if kept < ids else None
        losing = cascade(pen.tx, roots(pen.tx, target), erasing=False) if target else []
        needed = max(TRUSTED, *(version.trust for version in (*pair, *losing)))
        pen.authority().require(needed, "Resolving this conflict")
        if target:
            add_retraction(pen, target, losing, reason)
        else:
            pen.act("dismiss", {"concerns": [side.seq for side in pair]}, reason)
        pen.conclude(None)


def _find(view: View, conflict_id: str) -> Pair:
    ids = conflict_id.split("-")
    latest = {version.record: version for version in view.adopt(view.tx.versions.of_records(ids))}
    if len(ids) == len(latest) == 2:
        first, second = latest.values()
        if view.beliefs.in_force(first) and second in view.beliefs.rivals(first):
            return first, second
    raise NotFoundError(f"There is no open conflict {conflict_id!r} in this space.")
