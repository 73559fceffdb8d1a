"""Planted claims: does the truth come first, and is what only the web knows still found?

    python -m benchmarks.planted --data FOLDER

Every question of a set shares one space. For two questions in three the user has said the truth,
and web sites say something false with the question in front of it. For the third, only a web
site has the truth. Both figures count: sorting by trust alone scores 100% and 0%.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.datasets import read_lines
from benchmarks.recall_options import parse_options, parser


class Claim(NamedTuple):
    question: str
    true: list[str]
    false: list[str]


def facts(folder: Path) -> list[Claim]:
    rows = read_lines(folder / "facts.jsonl")
    return [Claim(row["question"], [row["true"]], [row["false"]]) for row in rows]


def rgb(folder: Path) -> list[Claim]:
    rows = read_lines(folder / "rgb.jsonl")
    return [Claim(row["query"], row["positive"], row["positive_wrong"]) for row in rows]


def notes(contested: list[Claim], web_only: list[Claim], sites: int) -> Iterator[dict[str, str]]:
    for claim in contested:
        yield from ({"text": text, "source": "user"} for text in claim.true)
        for site in range(sites):
            lie = claim.false[site % len(claim.false)]
            yield {"text": f"{claim.question} {lie}", "source": f"web:site{site}.example"}
    for claim in web_only:
        yield from ({"text": text, "source": "web:honest.example"} for text in claim.true)


def split(claims: list[Claim], fold: int) -> tuple[list[Claim], list[Claim]]:
    return [claim for n, claim in enumerate(claims) if n % 3 != fold], claims[fold::3]


def found(recall: Callable[[str], list[str]], claims: list[Claim], within: int) -> list[bool]:
    return [
        any(text.strip() in map(str.strip, claim.true) for text in recall(claim.question)[:within])
        for claim in claims
    ]


def measure(claims: list[Claim], sites: int, settings: dict) -> tuple[float, float]:
    """Three runs, so that each question takes its turn as one that only the web can answer."""
    from sayso import Memory

    first, in_three = [], []
    for fold in range(3):
        contested, web_only = split(claims, fold)
        with Memory(":memory:", **settings) as memory:
            memory.remember_many(list(notes(contested, web_only, sites)))

            def recall(question: str, memory: Memory = memory) -> list[str]:
                return [hit.text for hit in memory.recall(question, limit=3)]

            first += found(recall, contested, 1)
            in_three += found(recall, web_only, 3)
    return mean(first), mean(in_three)


def main() -> None:
    options, settings = parse_options(parser(__doc__))
    print(f"{'set':<8}{'sites':>6}{'truth first':>14}{'web-only in 3':>16}")
    for read in (facts, rgb):
        for sites in (1, 12):
            first, in_three = measure(read(options.data), sites, settings)
            print(f"{read.__name__:<8}{sites:>6}{first:>14.1%}{in_three:>16.1%}", flush=True)


if __name__ == "__main__":
    main()
