"""The local judge: grammar finds a reason for suspicion, and an entailment model confirms it.

The model cannot be asked alone. It was trained on pairs that describe one scene, so it takes
"likes tea" and "likes coffee", or two people's home towns, for contradictions.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sayso.conflicts import english
from sayso.conflicts.claims import Claim, claims
from sayso.conflicts.frames import differing_slots, holds_one_value

Entails = Callable[[str, str], tuple[float, float, float]]

_SURE = 0.9
_STILL = 0.5


@dataclass(frozen=True)
class Suspicion:
    """A reason to flag, which stands if the hypothesis contradicts the premise at this level."""

    reason: str
    premise: str
    hypothesis: str
    level: float

    def is_confirmed(self, entails: Entails) -> bool:
        return entails(self.premise, self.hypothesis)[2] >= self.level


def suspicions(earlier: str, later: str) -> Iterator[Suspicion]:
    """What might be wrong between two sentences. It runs no model."""
    for first in claims(earlier):
        for second in claims(later):
            if first.words != second.words and (found := _suspect(first, second)):
                yield found


def _suspect(first: Claim, second: Claim) -> Suspicion | None:
    slots = differing_slots(first, second)
    adds = second.has(english.ADDITIONS)
    if slots and first.negated == second.negated and not adds and holds_one_value(*slots):
        return Suspicion("they give different values", first.text, second.text, _STILL)
    if not first.subject or first.subject != second.subject:
        return None
    topic = (first.predicate & second.predicate) - english.LIGHT
    if first.negated != second.negated:
        denial, other = (first, second) if first.negated else (second, first)
        return (
            Suspicion("one denies what the other says", other.text, denial.text, _SURE)
            if topic
            else None
        )
    if first.negated or adds:
        return None
    if second.has(english.CHANGES):
        return Suspicion("the later one reports a change", first.text, second.text, _SURE)
    if first.past or second.past:
        return None
    if slots or topic:
        return Suspicion(
            "they cannot both be true", first.text, f"{second.text[:-1]} as well.", _STILL
        )
    return None
