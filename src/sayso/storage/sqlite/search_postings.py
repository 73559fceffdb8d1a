"""Read the keyword index: which chunks have a term."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sayso.storage.sqlite.connection import SQLiteConnection
from sayso.storage.sqlite.search import keyword

_PAGE = 2000


def postings(
    connection: SQLiteConnection, space: int, term: str, limit: int = -1
) -> NDArray[np.int64]:
    """The ids of the chunks that have the term, oldest first."""
    phrase = '"' + keyword(space, term).replace('"', '""') + '"'
    # One string crosses into Python many times faster than as many rows.
    [(ids,)] = connection.rows(
        "SELECT group_concat(rowid) FROM "
        "(SELECT rowid FROM keywords WHERE keywords MATCH ? LIMIT ?)",
        (phrase, limit),
    )
    return np.fromstring(ids or "", dtype=np.int64, sep=",")


def vocabulary(connection: SQLiteConnection, space: int) -> Iterator[str]:
    """Every term that has postings in the space."""
    prefix = start = keyword(space, "")
    sql = f"SELECT term FROM vocabulary WHERE term >= ? AND term <= ? LIMIT {_PAGE}"
    while page := connection.rows(sql, (start, prefix + "\U0010ffff")):
        yield from (term.removeprefix(prefix) for (term,) in page)
        start = page[-1][0] + "\x01"


def places(ids: NDArray[np.int64], wanted: NDArray[np.int64]) -> NDArray[np.intp]:
    """Where in the sorted `ids` those of `wanted` stand that are there at all."""
    found = np.searchsorted(ids, wanted)
    inside = found < len(ids)
    found = found[inside]
    return np.compress(ids[found] == wanted[inside], found)
