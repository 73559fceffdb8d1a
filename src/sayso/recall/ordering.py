"""Choose the hits by relevance, then let trust order those of comparable relevance."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from sayso.recall.scoring import Scores

ANSWERABLE = 0.2  # Unless some record is this relevant, the space holds nothing on the query.
RELEVANT = 0.1
SHARE_OF_BEST = 0.3

COMPARABLE = 0.7
# A text that repeats the query scores near 1. It cannot raise the bar for an answer above this.
CONVINCING = 9
ECHO = 0.8
COPY_TERMS = 3
COPY_SHARE = 0.6
_SEARCHES_FOR_ORIGINALS = 8


def relevant(scores: Scores) -> NDArray[np.bool_]:
    """Which rows are hits. Each is measured only against records that are at least as trusted."""
    if scores.relevance.max() < ANSWERABLE:
        return np.zeros(len(scores.score), dtype=np.bool_)
    trust = scores.trust
    bar = np.zeros(len(trust))
    for level in np.unique(trust):
        bar[trust == level] = SHARE_OF_BEST * scores.score[trust >= level].max()
    return (scores.relevance >= RELEVANT) & (scores.score >= bar)


def by_trust(
    scores: Scores, hits: NDArray[np.bool_], query_terms: Collection[str]
) -> list[tuple[int, bool]]:
    """The hits' rows in order, each with whether trust moved it ahead of a higher score."""
    trust = scores.trust
    by_score = np.lexsort((-scores.version, -trust, -scores.score))
    most_trusted = np.lexsort((-scores.version, -scores.score, -trust))
    rivalry = _Rivalry(scores, query_terms)
    waiting, top = hits.copy(), trust.max()
    order: list[tuple[int, bool]] = []
    for row in by_score[hits[by_score]].tolist():
        if waiting[row] and trust[row] < top:
            ahead = rivalry.comparable(row, waiting & (trust > trust[row]))
            order.extend((other, True) for other in most_trusted[ahead[most_trusted]].tolist())
            waiting &= ~ahead
        if waiting[row]:
            order.append((row, False))
            waiting[row] = False
    return order


class _Rivalry:
    def __init__(self, scores: Scores, query_terms: Collection[str]) -> None:
        self._scores = scores
        self._query_terms = query_terms
        self._focused = scores.claim * scores.focus
        self._own_terms: dict[int, set[str]] = {}
        self._searches_left = _SEARCHES_FOR_ORIGINALS

    def comparable(self, row: int, others: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Which of `others` answer the query about as well as `row` does."""
        claim = self._scores.claim
        bar = max(self._focused[row], ECHO * self._scores.score[row])
        found = (
            others
            & (claim >= ANSWERABLE)
            & ((self._focused >= COMPARABLE * bar) | (claim >= CONVINCING))
        )
        if self._searches_left:
            self._searches_left -= 1
            for other in np.flatnonzero(others & ~found & (claim >= RELEVANT)).tolist():
                found[other] = self._is_copy(row, other)
        return np.asarray(found)

    def _is_copy(self, row: int, other: int) -> bool:
        """Whether two texts are nearly the same, apart from the query's own words."""
        first, second = self._beyond_query(row), self._beyond_query(other)
        shared = len(first & second)
        return shared >= COPY_TERMS and shared >= COPY_SHARE * max(len(first), len(second))

    def _beyond_query(self, row: int) -> set[str]:
        if row not in self._own_terms:
            terms = self._scores.chunks[row].stated.split()
            self._own_terms[row] = set(terms).difference(self._query_terms)
        return self._own_terms[row]
