"""Read a sentence as claims: clauses, each with a subject, a verb and a polarity.

This is shallow on purpose. It only has to pick out the pairs that are worth a model's time, and
to tell a different subject from a different value.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from sayso.conflicts import english
from sayso.text.sentences import sentences
from sayso.text.terms import fold, stem, terms

MAX_WORDS = 120

_TOKEN = re.compile(r"'s\b|\w+(?:(?:[-.:/@_]|(?<=\d),(?=\d))\w+)*[+#%]*|[:,]")
_CLAUSE_BREAK = re.compile(
    r";\s|—| – |,? (?:but|although|because) |,? (?:and|so|though) (?=(?:I|my|we|he|she) )|, (?=I )"
)
_HEDGE = re.compile(
    r"^I (?:think|believe|heard|read|guess|know|am sure|would say) (?:that )?(?=\w+ \w+ \w)"
)
_QUESTION = re.compile(r"[?？؟][\W_]{0,4}$")
_CONTRACTIONS = [
    (re.compile(pattern, re.IGNORECASE), full)
    for pattern, full in [
        (r"\bcan(?:'t|not)\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|could|would|should|must)n'?t\b", r"\1 not"),
        (r"'s been\b", " has been"),
        (r"\b(it|that|he|she|there|what)'s\b", r"\1 is"),
        (r"'m\b", " am"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"\bwould have to be\b", "is"),
        (r"\b(fav|col|flav|neighb)our", r"\1or"),
    ]
]
_LACK = re.compile(r"\bI (?:wish I had|would (?:love|like) to have) (?=an? )")
_USED_TO = re.compile(r"\b(I|we|he|she|[A-Z]\w+) used to\b")
_ELIDED = re.compile(
    r"^(?:(?P<own>favorite)|(?P<have>never been)|am|have (?:not|never|been))\b", re.IGNORECASE
)
_FAVOURITE = re.compile(
    r"^(?!(?i:he|she|it|that|this) )(?P<value>.{1,60}?) is (?P<slot>\S+ favorite\b[^,]*).*"
)
_WISH = re.compile(r"\b(?:would (?:love|like)|wants?|wanted|plans?) to\b")
_LEADING_ZEROS = re.compile(r"^0(?=\d:)")
_FIRST_PERSON = re.compile(r"\b(?:(?P<own>[Mm]y)|I(?P<verb> am| have| do)?|me)\b(?![-/.]\w)")
_THIRD_PERSON_VERBS = {" am": " is", " have": " has", " do": " does", None: ""}


@dataclass(frozen=True)
class Claim:
    """One clause, with its contractions spelt out."""

    text: str

    @cached_property
    def written(self) -> list[str]:
        return _TOKEN.findall(self.text)[:MAX_WORDS]

    @cached_property
    def words(self) -> list[str]:
        return [fold(word).replace(",", "") or word for word in self.written]

    @cached_property
    def stems(self) -> list[str]:
        return [
            stem(word) if word.isalpha() else _LEADING_ZEROS.sub("", word) for word in self.words
        ]

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(terms(" ".join(self.words))) | self.subject

    @cached_property
    def verb(self) -> int:
        """Where the first verb stands, or the length of a clause that seems to have none."""
        places = range(1, len(self.words))
        return next((at for at in places if self._is_verb(at)), len(self.words))

    @cached_property
    def subject(self) -> frozenset[str]:
        """The terms that say what the clause is about. Empty when it does not say."""
        words = self.words[: self.verb]
        if "," in words[:-1]:
            words = words[len(words) - 1 - words[-2::-1].index(",") :]
        words = [word for word in words if word not in english.ADVERBS | english.NEGATIONS]
        if self.verb == len(self.words) or not words or words[0] in english.UNNAMED:
            return frozenset()
        if words[-1] in english.PRONOUNS:
            return frozenset(words[-1:]) - english.UNNAMED
        labels = [word for word in words[1:] if len(word) == 1 and word.isalnum()]  # "Plan A"
        return frozenset([*terms(" ".join(words)), *labels])

    @cached_property
    def predicate(self) -> frozenset[str]:
        """The terms of what is said about the subject."""
        return frozenset(terms(" ".join(self.words[self.verb :])))

    @cached_property
    def negated(self) -> bool:
        return self.has(english.NEGATIONS, max(1, self.verb - 2), self.verb + 3)

    @cached_property
    def former(self) -> bool:
        """Whether it denies only that something still holds."""
        return self.negated and self.has(english.ENDED)

    @cached_property
    def past(self) -> bool:
        """Whether it reports an event, and not a state that lasts."""
        first, *rest = self.words[self.verb : self.verb + 3] or [""]
        if rest[:1] == ["been"] and rest[-1].endswith("ing"):
            return False
        return _is_past(first) or (first in ("has", "have") and any(map(_is_past, rest)))

    @cached_property
    def adds(self) -> bool:
        """Whether it says that it holds beside something else."""
        return (
            self.has(english.ADDITIONS)
            or self.words[-1] == "too"
            or self.words[-2:] == ["as", "well"]
        )

    @cached_property
    def doubts(self) -> bool:
        """Whether all it denies is knowing: "I don't know", "I am not sure"."""
        return self.negated and bool(self.predicate) and self.predicate <= english.KNOWING

    @cached_property
    def wished(self) -> bool:
        return bool(_WISH.search(self.text))

    @cached_property
    def personal(self) -> bool:
        """Whether it speaks of the speaker, or of something that is the speaker's."""
        return self.has(english.FIRST_PERSON)

    def has(self, words: frozenset[str], start: int = 0, end: int | None = None) -> bool:
        return not words.isdisjoint(self.words[start:end])

    def _is_verb(self, at: int) -> bool:
        word, before = self.words[at], self.words[at - 1]
        if not self.written[at].islower() and word != ":":
            return False
        if word in english.AUXILIARIES:
            return word != ":" or not self.has(english.PRONOUNS, at + 1, at + 3)
        if not word.isalpha() or word in english.ADVERBS or word in english.DETERMINERS:
            return False
        if before in english.DETERMINERS or before in english.PREPOSITIONS:
            return False
        if word in english.PREPOSITIONS or word in english.NEGATIONS or word in english.PRONOUNS:
            return False
        if not english.PRONOUNS.isdisjoint(self.words[max(0, at - 3) : at]):
            return True
        following = self.words[at + 1] if at + 1 < len(self.words) else ""
        if following in english.AUXILIARIES or following == "of" or not terms(word):
            return False
        # "Lena teaches", "Lena taught", "payouts go"
        return _ends_in_s(word) or _is_past(word) or self._is_plural(at - 1)

    def _is_plural(self, at: int) -> bool:
        return _ends_in_s(self.words[at]) and (at == 0 or self.written[at].islower())


def claims(sentence: str) -> list[Claim]:
    """The clauses of `sentence` that assert something."""
    text = " ".join(sentence.replace("’", "'").split())
    for contraction, full in _CONTRACTIONS:
        text = contraction.sub(full, text)
    text = _USED_TO.sub(r"\1 no longer", text)
    text = _LACK.sub("I do not have ", text)
    clauses = (_HEDGE.sub("", part).strip(" ,.!") for part in _CLAUSE_BREAK.split(text))
    turned = (_FAVOURITE.sub(r"\g<slot> is \g<value>", clause) for clause in clauses if clause)
    turned = (_ELIDED.sub(_restore_speaker, clause) for clause in turned)
    found = [Claim(f"{clause[0].upper()}{clause[1:]}.") for clause in turned]
    return [claim for claim in found if claim.words and not claim.has(english.SUPPOSITIONS)]


def assertions(text: str) -> list[str]:
    """The distinct sentences of `text` that are not questions."""
    found = (sentence for sentence in sentences(text) if not _QUESTION.search(sentence[-5:]))
    return [sentence for sentence in dict.fromkeys(found) if terms(sentence)]


def in_third_person(sentence: str, speaker: str) -> str:
    """`sentence` with its speaker named, so that it can be set against someone else's."""
    kind, _, name = speaker.partition(":")
    name = name[:1].upper() + name[1:] if name else f"the {kind}"

    def replace(match: re.Match[str]) -> str:
        return f"{name}'s" if match["own"] else name + _THIRD_PERSON_VERBS[match["verb"]]

    return _FIRST_PERSON.sub(replace, sentence)


def _restore_speaker(match: re.Match[str]) -> str:
    opening = "My" if match["own"] else "I have" if match["have"] else "I"
    return f"{opening} {match[0].lower()}"


def _is_past(word: str) -> bool:
    regular = len(word) > 3 and word.endswith("ed") and not word.endswith("eed")
    return regular or word == "been" or word in english.PAST_FORMS


def _ends_in_s(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
