"""Combine the signals into one score for each version."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sayso.recall import cues
from sayso.recall.matching import TYPICAL_LENGTH, Array, Matches, Weights, match
from sayso.recall.neighbours import Neighbours
from sayso.recall.query import Query
from sayso.storage.search import Candidate

QUESTION = 0.5  # what a text loses for being only a question
LENGTH = 0.05  # what it gains each time that it says e times as much, up to twice the usual


class Scores(NamedTuple):
    """A row for each version."""

    version: NDArray[np.int64]
    trust: NDArray[np.int64]
    score: Array  # orders the hits
    relevance: Array  # to the topic, whoever said it and when: decides what is a hit at all
    claim: Array  # the part of that which the record itself states: all that trust can promote
    focus: Array  # the factor for the speakers and dates that the query names
    chunks: list[Candidate]  # its best
    parts: dict[str, Array]  # of the score of its best chunk


class Pool:
    """The chunks under consideration for one query, sorted by version. There is at least one."""

    def __init__(self, query: Query, chunks: Sequence[Candidate], weights: Weights) -> None:
        self.chunks = sorted(chunks)
        self._query = query
        self._weights = weights
        self._matches = match(query, self.chunks)

    def extend(self, more: Sequence[Candidate]) -> None:
        """Add chunks of versions that the pool does not hold."""
        chunks = [*self.chunks, *more]
        order = sorted(range(len(chunks)), key=chunks.__getitem__)
        both = zip(self._matches, match(self._query, more), strict=True)
        self._matches = Matches._make(np.concatenate(pair)[order] for pair in both)
        self.chunks = [chunks[row] for row in order]

    def best_turns(self, sources: Mapping[int, str], count: int) -> list[Candidate]:
        """The turns that have most to lend, and most to gain from a loan."""
        turns = np.array([chunk.position is not None for chunk in self.chunks])
        if not turns.any():
            return []
        matches, weights, speaker, time = self._focus(sources)
        own = matches.relevance(matches.words @ weights.usual) * np.sqrt(speaker) * time
        order = np.argsort(-own, kind="stable")
        return [self.chunks[row] for row in order[turns[order]][:count].tolist()]

    def scores(self, sources: Mapping[int, str]) -> Scores:
        matches, (weights, sharp), speaker, time = self._focus(sources)
        around = Neighbours(self.chunks)
        words, answered = matches.words, around.question(matches.asked)
        stating = matches.stating(weights)
        own = matches.relevance(words @ weights)
        with_loans = np.maximum.reduce([words, answered, around.words(words)])
        relevance = matches.relevance(with_loans @ weights)
        stated = np.minimum(np.maximum(matches.stated, answered), 1)
        claim = matches.relevance(stated @ sharp, matches.meaning * stating)
        form, lift = _form(matches, stating), around.lift(own, np.floor(matches.asking))
        parts = {
            "meaning": matches.meaning,
            "words": words @ weights,
            "neighbours": relevance - own + lift,
            "form": form,
            "speaker": speaker,
            "time": time,
        }
        total = (relevance + lift) * form * speaker * time
        return self._by_version(total, relevance, claim, parts)

    def _focus(self, sources: Mapping[int, str]) -> cues.Focus:
        return cues.focus(self._query, self.chunks, self._matches, self._weights, sources)

    def _by_version(
        self, total: Array, relevance: Array, claim: Array, parts: dict[str, Array]
    ) -> Scores:
        of_chunk = np.array([chunk.version for chunk in self.chunks])
        versions, starts = np.unique(of_chunk, return_index=True)
        best = np.lexsort((-total, of_chunk))[starts]
        return Scores(
            versions,
            np.array([chunk.trust for chunk in self.chunks])[best],
            total[best],
            np.maximum.reduceat(relevance, starts),
            np.maximum.reduceat(claim, starts),
            (parts["speaker"] * parts["time"])[best],
            [self.chunks[row] for row in best.tolist()],
            {name: values[best] for name, values in parts.items()},
        )


def _form(matches: Matches, stating: Array) -> Array:
    """A factor for how likely a text is to hold an answer, whatever its subject."""
    said = np.minimum(matches.stated_length, 2 * TYPICAL_LENGTH) + 3
    substance = 1 + LENGTH * np.log(said / TYPICAL_LENGTH)
    return np.asarray(substance * (1 - QUESTION * (1 - stating) * matches.asking))
