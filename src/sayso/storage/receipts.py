"""Receipts: what each context showed. They lie outside the ledger."""

from collections.abc import Collection, Iterable

from sayso.storage.rows import ReceiptPart, ReceiptRow
from sayso.storage.table import Table


class Receipts(Table[ReceiptRow]):
    name = "receipts"
    row = ReceiptRow

    def forget_queries(self, ids: Collection[str]) -> None:
        """A filter goes with its query: it may name the erased metadata, key or source."""
        self._update({"query": None, "filter": None}, "id IN ?", list(ids))

    def rename_writer(self, name: str, replacement: str) -> None:
        self._update({"writer": replacement}, "writer = ?", name)


class ReceiptParts(Table[ReceiptPart]):
    name = "receipt_parts"
    row = ReceiptPart
    key_length = 2

    def of_versions(self, versions: Iterable[int]) -> list[ReceiptPart]:
        return self._among("version", versions)

    def forget(self, versions: Collection[int]) -> None:
        self._update({"text": None}, "version IN ?", list(versions))

    def redact(self, words: str, replacement: str) -> None:
        self._connection.run(
            "UPDATE receipt_parts SET text = replace(text, ?, ?) "
            "WHERE space = ? AND replace(text, ?, '') <> text",
            (words, replacement, self._space, words),
        )
