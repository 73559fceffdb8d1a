"""Keep what a context showed and what it left out."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from sayso import times
from sayso.beliefs.facts import ERASED
from sayso.context.page import Part
from sayso.handle import Handle
from sayso.ledger.entries import canonical, without_blanks
from sayso.storage.rows import ReceiptPart, ReceiptRow
from sayso.writing.exposure import add_shown
from sayso.writing.pen import Pen, pen_in

if TYPE_CHECKING:
    from sayso.conflicts.checking import ServedCheck


@dataclass(frozen=True)
class Serving:
    """One context, as it is about to be handed out."""

    query: str
    size: int  # of the ledger that it was read from
    budget: int
    filter: Mapping[str, Any]
    shown: Sequence[Part]
    # Each has the cause as its section, "over_budget" or "removed", and no text.
    left_out: Sequence[Part] = field(default_factory=list)


def issue_receipt(handle: Handle, serving: Serving, check: "ServedCheck | None" = None) -> str:
    """Record the receipt, the verdicts and the agent's exposure, all together."""
    with handle.space.write() as tx, pen_in(tx, handle) as pen:
        if check is not None and not handle.actor.read_only:
            check.record(pen)
        add_shown(pen, [part.version for part in serving.shown if part.version])
        return _add_receipt(pen, serving)


def _add_receipt(pen: Pen, serving: Serving) -> str:
    tx, id = pen.tx, "r" + secrets.token_hex(8)
    parts = [*serving.shown, *serving.left_out]
    # An erasure may have committed since the context was read, and must not be undone here.
    versions = tx.versions.of({part.version for part in parts if part.version})
    erased = {version.seq for version in versions if version.state == ERASED}
    conversation = tx.names.find(pen.handle.actor.conversation or "", "conversation")
    tx.receipts.add(
        ReceiptRow(
            id=id,
            at=times.now(),
            size=serving.size,
            writer=pen.authority().writer,
            conversation=conversation.ref if conversation else None,
            budget=serving.budget,
            query=None if erased else serving.query,
            filter=None if erased else canonical(without_blanks(serving.filter)),
        )
    )
    tx.receipt_parts.add(
        *(
            ReceiptPart(id, n, section, seq, score, None if seq in erased else text or None)
            for n, (section, text, seq, score) in enumerate(parts)
        )
    )
    return id
