"""Erasure: destroy contents everywhere in the store, and leave the ledger verifiable."""

import warnings
from collections.abc import Collection, Sequence
from dataclasses import replace

from sayso.access.claims import forget_arguments
from sayso.beliefs.facts import OWNER, Version
from sayso.beliefs.parties import OWNER_NAME
from sayso.errors import SaysoWarning, StoreError
from sayso.handle import Handle
from sayso.projection.marks import remark_mark
from sayso.reading.contents import load_contents
from sayso.records import Impact
from sayso.storage.base import Space
from sayso.storage.transaction import Transaction
from sayso.writing.authority import Parties
from sayso.writing.cascade import Target, cascade, impact, names_of, roots
from sayso.writing.pen import Pen, open_pen, refuse_read_only

_ERASED = "[erased]"
_SHORTEST_TELLING_TEXT = 8


def erase(handle: Handle, target: Target, reason: str, dry_run: bool) -> Impact:
    if dry_run:
        with handle.space.read() as tx:
            return impact(tx, _reach(tx, handle, target), erasing=True)
    with open_pen(handle) as pen:
        versions = _reach(pen.tx, handle, target)
        reached = impact(pen.tx, versions, erasing=True)
        _add_erasure(pen, target, versions, reason)
        pen.conclude(replace(reached, purge_pending=True))
    return replace(reached, purge_pending=not finish_purge(handle.space))


def _reach(tx: Transaction, handle: Handle, target: Target) -> list[Version]:
    Parties(tx).authority(handle.actor).require(OWNER, "Erasing")
    return cascade(tx, roots(tx, target), erasing=True)


def _add_erasure(pen: Pen, target: Target, versions: Sequence[Version], reason: str) -> None:
    tx, authority = pen.tx, pen.authority()
    kept = (OWNER_NAME, authority.writer)
    names = [n for n in tx.names.of(names_of(tx, target)) if n.name and n.name not in kept]
    seqs, refs = [version.seq for version in versions], [name.ref for name in names]
    if not seqs and not refs:
        return
    # The reasons given for earlier acts on these may repeat their words.
    remarks = {mark.version for mark in tx.marks.of(map(remark_mark, seqs + refs))}
    _scrub_receipts(tx, seqs, [name.name or "" for name in names])
    forget_arguments(tx, {version.record for version in versions})
    tx.tokens.remove_writers([name.name or "" for name in names if name.kind == "party"])
    fields = {"record": target.id, "versions": seqs, "also": sorted({*refs, *remarks})}
    entry = pen.act("erase", {**fields, "authority": authority.level}, reason)
    pen.flush()
    tx.search.remove(seqs)
    tx.heads.set_unpurged(entry)


def _scrub_receipts(tx: Transaction, seqs: Collection[int], names: Collection[str]) -> None:
    texts = [content["text"].strip() for content in load_contents(tx, seqs).values()]
    telling = [*names, *(text for text in texts if len(text) >= _SHORTEST_TELLING_TEXT)]
    # A query that found a record is likely to hold some of its words.
    found_them = {part.receipt for part in tx.receipt_parts.of_versions(seqs)}
    asked = ((receipt.id, f"{receipt.query} {receipt.filter}") for receipt in tx.receipts.scan())
    quoting = {id for id, words in asked if any(text in words for text in telling)}
    tx.receipts.forget_queries(found_them | quoting)
    tx.receipt_parts.forget(seqs)
    for name in names:
        tx.receipts.rename_writer(name, _ERASED)
        tx.receipt_parts.redact(name, _ERASED)


def finish_purge(space: Space) -> bool:
    """Clean the files of the last erasure, if that is still to do. True once they are clean."""
    with space.read() as tx:
        head = tx.heads.current()
    if head is None or not head.unpurged:
        return True
    if not _purge(space):
        return False
    with space.write() as tx:
        tx.heads.set_purged(head.unpurged)
    return True


def _purge(space: Space) -> bool:
    try:
        if space.database.purge():
            return True
        obstacle = "another process is reading the store"
    except StoreError as error:
        # The erasure itself has committed, so this is a delay to report and not a failure.
        obstacle = str(error)
    warnings.warn(
        f"The erased text is gone from every table, but its bytes may remain in the files "
        f"({obstacle}). `sayso catch-up`, or closing the store, finishes the job.",
        SaysoWarning,
        stacklevel=2,
    )
    return False


def drop_space(handle: Handle) -> bool:
    """Destroy the whole space, ledger and all. True once the files are clean of it."""
    refuse_read_only(handle)
    with handle.space.write() as tx:
        Parties(tx).authority(handle.actor).require(OWNER, "Dropping a space")
        tx.search.clear()
        for table in tx.tables():
            table.clear()
    if _purge(handle.space):
        return True
    # An empty head remembers what is still to do.
    with handle.space.write() as tx:
        if tx.heads.current() is None:
            tx.heads.advance(handle.space.name, 0, b"")
        tx.heads.set_unpurged(1)
    return False
