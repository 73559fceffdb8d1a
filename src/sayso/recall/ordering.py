"""Choose the hits by relevance, then let trust order those of comparable relevance."""

import numpy as np
from numpy.typing import NDArray

from sayso.recall.scoring import Scores

ANSWERABLE = 0.2  # Unless some record is this relevant, the space holds nothing on the query.
RELEVANT = 0.1
SHARE_OF_BEST = 0.3

COMPARABLE = 0.6
# A text that repeats the query scores near 1. It cannot raise the bar for an answer above this.
CONVINCING = 0.45


def relevant(scores: Scores) -> NDArray[np.bool_]:
    """Which rows are hits. Each is measured only against records that are at least as trusted."""
    if scores.relevance.max() < ANSWERABLE:
        return np.zeros(len(scores.score), dtype=np.bool_)
    trust = scores.trust
    bar = np.zeros(len(trust))
    for level in np.unique(trust):
        bar[trust == level] = SHARE_OF_BEST * scores.score[trust >= level].max()
    return (scores.relevance >= RELEVANT) & (scores.score >= bar)


def by_trust(scores: Scores, hits: NDArray[np.bool_]) -> list[tuple[int, bool]]:
    """The hits' rows in order, each with whether trust moved it ahead of a higher score."""
    trust = scores.trust
    newest = -scores.version
    by_score = np.lexsort((newest, -trust, -scores.score))
    most_trusted = np.lexsort((newest, -scores.score, -trust))
    reach = np.where(scores.claim >= CONVINCING, np.inf, scores.claim * scores.focus / COMPARABLE)
    reach[scores.claim < ANSWERABLE] = -1
    waiting, top = hits.copy(), trust.max()
    order: list[tuple[int, bool]] = []
    for row in by_score[hits[by_score]].tolist():
        if not waiting[row]:
            continue
        if trust[row] < top:
            ahead = waiting & (trust > trust[row]) & (reach >= scores.score[row])
            order.extend((other, True) for other in most_trusted[ahead[most_trusted]].tolist())
            waiting &= ~ahead
        order.append((row, False))
        waiting[row] = False
    return order
