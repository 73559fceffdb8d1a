"""Who and when: the speakers and dates that a query names."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta

import numpy as np

from sayso.recall.matching import Array, Matches
from sayso.recall.query import Query
from sayso.storage.search import Candidate
from sayso.text.dates import Period
from sayso.text.terms import terms

SPEAKER_BOOST = 0.5
LATER_SPEAKER = 0.8  # In "What did Ana tell Ben?", the first name is the likelier speaker.
ADDRESSED = 0.7  # what is left of the meaning that "Thanks, Ana!" shares with a query on Ana
DATE_BOOST = 2.0
WHEN_BOOST = 0.3

# People tell of a day for some time after it, and plan it shortly before.
HALF_LIFE_AFTER = 7
HALF_LIFE_BEFORE = 2

_DAY = 86_400 * 10**6
_EPOCH = date(1970, 1, 1)
_YEARS_SEARCHED = 10
_PEOPLE = ("user:", "agent:")
_TIME_TERMS = frozenset(
    terms(
        """yesterday today tonight tomorrow ago last next recently week weekend month year monday
        tuesday wednesday thursday friday saturday sunday january february march april june july
        august september october november december"""
    )
)


def credit_speakers(
    query: Query, candidates: Sequence[Candidate], sources: Mapping[int, str], matches: Matches
) -> tuple[Array, frozenset[str]]:
    """Match a named speaker's "I" to their name. Returns a factor for each row, and the names.

    A name in the text also counts, except in that person's own conversations, where it is
    nearly always someone addressing them.
    """
    boost = np.zeros(len(candidates))
    named = _named_speakers(query, sources)
    source = np.array([candidate.source for candidate in candidates])
    conversation = np.array([candidate.conversation or 0 for candidate in candidates])
    for order, (columns, refs) in enumerate(sorted(named.items())):
        spoken = np.isin(source, refs)
        present = np.isin(conversation, conversation[spoken]) & (conversation > 0)
        mentions = (matches.stated + matches.asked)[:, columns].any(axis=1)
        matches.meaning[mentions & present] *= ADDRESSED
        for column in columns:
            matches.stated[present, column] = matches.asked[present, column] = 0
            matches.stated[spoken, column] = SPOKEN
        strength = SPEAKER_BOOST * (LATER_SPEAKER if order else 1)
        boost = np.maximum(boost, strength * (spoken | (mentions & ~present)))
    return 1 + boost, frozenset(query.terms[column] for columns in named for column in columns)


SPOKEN = 0.5


def _named_speakers(query: Query, sources: Mapping[int, str]) -> dict[tuple[int, ...], list[int]]:
    """The sources of each person that the query names, by the columns of the name's terms."""
    named: dict[tuple[int, ...], list[int]] = {}
    for ref, source in sources.items():
        name = terms(source.partition(":")[2]) if source.startswith(_PEOPLE) else []
        if name and name[0] in query.terms:
            columns = tuple(query.terms.index(term) for term in name if term in query.terms)
            named.setdefault(columns, []).append(ref)
    return named


def nearness(query: Query, candidates: Sequence[Candidate]) -> Array:
    """1 for a record dated inside a period that the query names, and less the further off."""
    if not query.periods:
        return np.zeros(len(candidates))
    days = [candidate.valid_from // _DAY for candidate in candidates]
    near = {day: max(_nearness(period, day) for period in query.periods) for day in set(days)}
    return np.array([near[day] for day in days])


def _nearness(period: Period, day: int) -> float:
    distance = period.days_to(_EPOCH + timedelta(days=day))
    return float(0.5 ** (abs(distance) / (HALF_LIFE_AFTER if distance > 0 else HALF_LIFE_BEFORE)))


def time_factor(query: Query, candidates: Sequence[Candidate], near: Array) -> Array:
    """Favour the dates that were named, and for "When ...?" the records that speak of a time."""
    factor = 1 + DATE_BOOST * near
    if query.asks_when:
        timed = [not _TIME_TERMS.isdisjoint(candidate.stated.split()) for candidate in candidates]
        factor *= 1 + WHEN_BOOST * np.array(timed)
    return factor


def windows(query: Query) -> list[tuple[int, int]]:
    """The spans of time that deserve a draw of their own."""
    spans = []
    for period in query.periods:
        years = [period.first.year]
        if period.yearly:
            this_year = datetime.now(UTC).year
            years = list(range(this_year - _YEARS_SEARCHED, this_year + 2))
        for year in years:
            start = (period.first - _EPOCH).days + round((year - period.first.year) * 365.25)
            stop = start + (period.last - period.first).days + 1
            spans.append(((start - HALF_LIFE_BEFORE) * _DAY, (stop + HALF_LIFE_AFTER) * _DAY))
    return spans
