"""Find two claims that share a frame and fill one place in it differently."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from sayso.conflicts import english
from sayso.conflicts.claims import Claim
from sayso.text.terms import stem

_MAX_VALUE_WORDS = 8
_YEAR_OR_DATE = re.compile(r"(?:1[5-9]|20)\d\d(?:-\d\d.*)?|\d\d?/\d\d?/\d+|\d\d?(?:st|nd|rd|th)")


@dataclass(frozen=True)
class Slot:
    """The words of a claim from `start` to `end`, where its rival has others."""

    claim: Claim
    start: int
    end: int

    @property
    def words(self) -> list[str]:
        return self.claim.words[self.start : self.end]

    @property
    def before(self) -> list[str]:
        return self.claim.words[: self.start]

    @property
    def is_number(self) -> bool:
        return any(word in english.NUMBERS or re.search(r"\d", word) for word in self.words)

    @property
    def is_date(self) -> bool:
        near = self.claim.words[max(0, self.start - 1) : self.end + 1]
        return any(map(is_date, near if self.is_number else self.words))

    @property
    def is_name(self) -> bool:
        written = self.claim.written[self.start : self.end]
        return any(word != word.lower() and word != "I" for word in written)

    @property
    def is_subject(self) -> bool:
        return self.start < self.claim.verb


def differing_slots(earlier: Claim, later: Claim) -> tuple[Slot, Slot] | None:
    """Where the claims differ, if a value of each stands in a frame that they share."""
    matcher = SequenceMatcher(None, earlier.words, later.words, autojunk=False)
    swaps = [span for tag, *span in matcher.get_opcodes() if tag == "replace"]
    if not swaps:
        return None
    slots = Slot(earlier, swaps[0][0], swaps[-1][1]), Slot(later, swaps[0][2], swaps[-1][3])
    if any(len(slot.words) > _MAX_VALUE_WORDS for slot in slots):
        return None
    if any(slot.start < slot.claim.verb < slot.end for slot in slots):
        return None
    shared = sum(block.size for block in matcher.get_matching_blocks())
    frame = min(len(slot.claim.words) - len(slot.words) for slot in slots)
    return slots if shared >= max(2, 0.8 * frame) else None


def holds_one_value(first: Slot, second: Slot) -> bool:
    """Whether the grammar of the frame says that only one value can fill it."""
    if first.is_subject or second.is_subject:
        return first.is_name and second.is_name and _is_identified(first)
    claim = first.claim
    said = claim.words[claim.verb : first.start]
    if not said or claim.negated or is_many_valued(first):
        return False
    if claim.past and not claim.has(english.ONCE_ONLY):
        return _is_one_past_event(first, second)
    if (first.is_number or first.is_date) and (second.is_number or second.is_date):
        return True
    if _follows_description(first):
        return True
    if not (first.is_name and second.is_name):
        return False
    return said[-1] in english.COPULAS or said[-1] in english.PREPOSITIONS - {"with", "about"}


def is_many_valued(slot: Slot) -> bool:
    said = slot.claim.words[slot.claim.verb : slot.start]
    return not english.MANY_VALUED.isdisjoint(map(stem, said))


def is_date(word: str) -> bool:
    return word in english.CALENDAR or bool(_YEAR_OR_DATE.fullmatch(word))


def _is_identified(slot: Slot) -> bool:
    """As in "Oslo is the capital of Norway": the description fits one thing."""
    said = slot.claim.words[slot.claim.verb :]
    return said[:1] == ["is"] and not slot.before and said[1:2] in (["the"], ["my"], ["our"])


def _follows_description(slot: Slot) -> bool:
    """As in "holds the rank of ..." and "the colour of the door is ..."."""
    before = slot.before
    if before[-1] == "of":
        return "the" in before[-4:-2]
    if before[-1] not in english.COPULAS or english.DETERMINERS.intersection(slot.words[:1]):
        return False
    return "favorite" in before or "favourite" in before or (before[0] == "the" and "of" in before)


def _is_one_past_event(first: Slot, second: Slot) -> bool:
    """Events recur, so two accounts are of one only if they share its date or name its maker."""
    if first.is_date or second.is_date:
        return False
    names = first.is_name and second.is_name
    if first.claim.words[first.claim.verb] in english.COPULAS:
        if names and first.before[-1] in ("by", "of", "was", "were"):
            return True
        return any(map(is_date, first.claim.words)) and (names or first.is_number)
    return False
