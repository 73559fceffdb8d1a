"""Choose the hits by relevance, then let trust order those of comparable relevance."""

import numpy as np
from numpy.typing import NDArray

from sayso.recall.query import Query
from sayso.recall.scoring import RELATED, Scores

Mask = NDArray[np.bool_]

ANSWERABLE = 0.2  # Unless some record is this relevant, the space holds nothing on the query.
WORTH_SHOWING = 0.15
SHARE_OF_BEST = 0.3

# The share of a hit's strength that a more trusted record needs, to go ahead of it.
COMPARABLE = 0.45
COMPARABLE_WITHOUT_NAME = 0.8  # when it lacks a name that the query and the hit both have
COMPARABLE_TO_ECHO = 0.35  # when the hit owes its score to repeating the question
ECHO = 0.8  # how much of the question that takes
LEAST_STRENGTH = 0.8  # as a share of the hit's score, for one that states little itself

# A copy shares this many terms with its original, and this much of the longer of the two.
COPY_TERMS = 3
COPY_SHARE = 0.6
_SEARCHES_FOR_ORIGINALS = 8


def relevant(scores: Scores) -> Mask:
    """Which rows are hits. Each is measured only against records that are at least as trusted."""
    if scores.relevance.max() < ANSWERABLE:
        return np.zeros(len(scores.score), dtype=np.bool_)
    bar = np.zeros(len(scores.score))
    for level in np.unique(scores.trust):
        bar[scores.trust == level] = SHARE_OF_BEST * scores.score[scores.trust >= level].max()
    return (np.maximum(scores.score, scores.relevance) >= WORTH_SHOWING) & (scores.score >= bar)


def by_trust(query: Query, scores: Scores, hits: Mask) -> list[tuple[int, bool]]:
    """The hits' rows in order, each with whether trust moved it ahead of a higher score."""
    trust = scores.trust
    by_score = np.lexsort((-scores.version, -trust, -scores.score))
    most_trusted = np.lexsort((-scores.version, -scores.score, -trust))
    rivalry = _Rivalry(query, scores)
    waiting, top = hits.copy(), trust.max()
    order: list[tuple[int, bool]] = []
    for row in by_score[hits[by_score]].tolist():
        if not waiting[row]:
            continue
        if trust[row] < top:
            ahead = rivalry.comparable(row, waiting & (trust > trust[row]))
            order.extend((other, True) for other in most_trusted[ahead[most_trusted]].tolist())
            waiting &= ~ahead
        order.append((row, False))
        waiting[row] = False
    return order


class _Rivalry:
    """Compares hits by what they state. A question gains nothing here by matching the query."""

    def __init__(self, query: Query, scores: Scores) -> None:
        self._query = query
        self._scores = scores
        self._own_terms: dict[int, set[str]] = {}
        self._searches_left = _SEARCHES_FOR_ORIGINALS

    def comparable(self, row: int, others: Mask) -> Mask:
        """Which of `others` answer the query about as well as `row` does."""
        if not others.any():
            return others
        claim, strength = self._scores.claim, self._scores.strength
        found: Mask = others & (claim >= ANSWERABLE) & (strength >= self._bar(row))
        if self._searches_left:
            self._searches_left -= 1
            for other in np.flatnonzero(others & ~found & (claim >= RELATED)).tolist():
                found[other] = self._is_copy(row, other)
        return found

    def _bar(self, row: int) -> NDArray[np.float64] | float:
        scores = self._scores
        strength = float(max(scores.strength[row], LEAST_STRENGTH * scores.score[row]))
        if scores.echo[row] >= ECHO:
            return COMPARABLE_TO_ECHO * strength
        lacks_name = (scores.names[row] & ~scores.names).any(axis=1)
        return np.where(lacks_name, COMPARABLE_WITHOUT_NAME, COMPARABLE) * strength

    def _is_copy(self, row: int, other: int) -> bool:
        """Whether two texts are nearly the same, apart from the query's own words."""
        first, second = self._beyond_query(row), self._beyond_query(other)
        shared = len(first & second)
        return shared >= COPY_TERMS and shared >= COPY_SHARE * max(len(first), len(second))

    def _beyond_query(self, row: int) -> set[str]:
        if row not in self._own_terms:
            terms = self._scores.chunks[row].stated.split()
            self._own_terms[row] = set(terms).difference(self._query.terms)
        return self._own_terms[row]
