"""Combine the signals into one score for each version."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from sayso.recall import cues
from sayso.recall.matching import Array, match
from sayso.recall.neighbours import Neighbours
from sayso.recall.query import Query
from sayso.storage.search import Candidate

QUESTION = 0.6  # what is left of a match that lies wholly in questions
LENGTH = 0.05


class Scores(NamedTuple):
    """A row for each version: that of its best chunk."""

    candidates: list[Candidate]
    score: Array  # orders the hits
    relevance: Array  # of the text to the topic, whoever said it and when: decides what is a hit
    claim: Array  # the part of that which the record itself states: all that trust can promote
    focus: Array  # the factor for the speakers and dates that the query names
    parts: dict[str, Array]


def score(
    query: Query, chunks: Sequence[Candidate], weights: Array, sources: Mapping[int, str]
) -> Scores:
    """Score chunks that are sorted by version. There must be at least one."""
    matches = match(query, chunks, weights)
    speaker, names = cues.credit_speakers(query, chunks, sources, matches)
    near = cues.nearness(query, chunks)
    if query.periods and query.topic <= names:
        matches.stated = np.maximum(matches.stated, (near == 1)[:, None])
    around = Neighbours(chunks)
    answered = around.question(matches.asked)
    own = matches.relevance(matches.words)
    relevance = matches.relevance(
        np.maximum.reduce([matches.words, answered, around.words(matches.words)])
    )
    stating = matches.stating()
    claim = matches.relevance(np.maximum(matches.stated, answered), matches.meaning * stating)
    form = QUESTION + (1 - QUESTION) * stating
    form *= 1 + LENGTH * np.log((np.minimum(matches.stated_length, 40) + 3) / 20)
    lift = around.lift(own)
    time = cues.time_factor(query, chunks, near)
    total = (relevance * form + lift) * speaker * time
    parts = {
        "meaning": matches.meaning,
        "words": matches.words @ weights,
        "neighbours": relevance - own + lift,
        "form": form,
        "speaker": speaker,
        "time": time,
    }
    rows, starts = _best_chunks(chunks, total)
    return Scores(
        [chunks[row] for row in rows.tolist()],
        total[rows],
        np.maximum.reduceat(relevance, starts),
        np.maximum.reduceat(claim, starts),
        (speaker * time)[rows],
        {name: values[rows] for name, values in parts.items()},
    )


def _best_chunks(chunks: Sequence[Candidate], total: Array) -> tuple[np.ndarray, np.ndarray]:
    """For each version, the row of its best chunk and that of its first."""
    versions = np.array([chunk.version for chunk in chunks])
    _, starts = np.unique(versions, return_index=True)
    return np.lexsort((-total, versions))[starts], starts
