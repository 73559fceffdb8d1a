"""The keyword and vector index of one space, as one transaction sees it."""

from collections.abc import Collection
from typing import Protocol


class SearchIndex(Protocol):
    def terms_of(self, versions: Collection[int]) -> dict[int, list[list[str]]]:
        """The terms of each chunk of each indexed version."""

    def remove(self, versions: Collection[int]) -> None:
        """Destroy all that the index holds of these versions, dead keyword postings included."""

    def clear(self) -> None:
        """The same for the whole space, which then has no embedder."""
