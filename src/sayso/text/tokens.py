"""A count of tokens that needs no tokenizer, and errs high."""

import math
import re

from sayso.text.english import STOP_WORDS

_PIECE = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+| ?[^A-Za-z0-9 ]| +")
_UNPRONOUNCEABLE = re.compile(r"[^aeiouy]{4}|^[^aeiouy]{2,}$")
_WORD = re.compile(r"[A-Za-z]+")

# Tokenizers learn mostly from English, and cut other languages into smaller pieces.
_ENGLISH_SHARE = 0.2
_ENGLISH_LETTERS_PER_TOKEN = 5.0
_OTHER_LETTERS_PER_TOKEN = 2.2


def count_tokens(text: str) -> int:
    """More than common tokenizers give for prose in any script, code, numbers or random text."""
    return sum(map(_count_line, text.split("\n"))) + text.count("\n")


def _count_line(line: str) -> int:
    words = _WORD.findall(line.lower())
    english = sum(len(w) > 1 and w in STOP_WORDS for w in words) >= _ENGLISH_SHARE * len(words)
    per_token = _ENGLISH_LETTERS_PER_TOKEN if english else _OTHER_LETTERS_PER_TOKEN
    return math.ceil(sum(_cost(piece, per_token) for piece in _PIECE.findall(line)))


def _cost(piece: str, letters_per_token: float) -> float:
    last = piece[-1]
    if not last.isascii():
        return 1.5 if last < "\u0800" else len(last.encode(errors="surrogatepass"))
    if last == " ":
        return len(piece) - 1  # One space is part of the next word's token.
    if last.isdigit() or last.isupper():
        return math.ceil(len(piece) * 0.7)
    if not last.isalpha() or piece.lower() in STOP_WORDS:
        return 1
    if _UNPRONOUNCEABLE.search(piece.lower()):
        return math.ceil(len(piece) * 0.7)
    return math.ceil(len(piece) / letters_per_token) + (0.5 if piece[0].isupper() else 0)
