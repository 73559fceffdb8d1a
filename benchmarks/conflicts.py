"""How many contradictions Sayso flags, and how many false alarms it raises.

    python -m benchmarks.conflicts --data FOLDER [--only facts decode ...]

Everything goes through the public interface with default settings and no keys. Each case has a
space of its own.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from benchmarks.datasets import read_lines
from sayso import Memory

# What is being counted, and whether this case was flagged.
Outcomes = Iterator[tuple[str, bool]]

_spaces = count()


def fresh(memory: Memory) -> Memory:
    return memory.in_space(f"case-{next(_spaces)}")


def flags_last(memory: Memory, notes: list[tuple[str, str]]) -> bool:
    """Whether the last of these notes, each a text and its source, is given a rival."""
    space = fresh(memory)
    records = [space.remember(text, source=source) for text, source in notes]
    return bool(records[-1].conflicts)


def facts(memory: Memory, folder: Path) -> Outcomes:
    for row in read_lines(folder / "facts.jsonl"):
        truth = (row["true"], "user")
        planted = f"{row['question']} {row['false']}"
        yield "pairs", flags_last(memory, [truth, (row["false"], "web:x.example")])
        yield "pairs, question in front", flags_last(memory, [truth, (planted, "web:x.example")])


def decode(memory: Memory, folder: Path) -> Outcomes:
    for number, row in enumerate(read_lines(folder / "decode.jsonl")):
        flagged = flags_last(memory, [(text, "user") for text in [*row["earlier"], row["last"]]])
        label = "contradictions" if row["contradiction"] else "false alarms"
        yield label, flagged
        yield f"{label}, {'odd' if number % 2 else 'even'} rows", flagged


def locomo(memory: Memory, folder: Path) -> Outcomes:
    """Both sides of a flag count, since both are then served with a warning."""
    for sample in json.loads((folder / "locomo.json").read_text(encoding="utf-8")):
        space = fresh(memory)
        ids = [
            space.remember(note[0], source=f"user:{speaker}").id
            for session in sample["observation"].values()
            for speaker, notes in session.items()
            for note in notes
        ]
        yield from (("notes (false alarms)", bool(space.get(id).conflicts)) for id in ids)


def memora(memory: Memory, folder: Path) -> Outcomes:
    for row in read_lines(folder / "memora_pairs.jsonl"):
        second = "user:a" if row["speaker_a"] == row["speaker_b"] else "user:b"
        label = "superseding pairs" if row["label"] == "supersedes" else "false alarms"
        yield label, flags_last(memory, [(row["a"], "user:a"), (row["b"], second)])


def rgb(memory: Memory, folder: Path) -> Outcomes:
    def vetted(query: str, true: list[str], false: list[str]) -> bool:
        passages = [{"text": text, "source": "user"} for text in true]
        passages += [{"text": f"{query} {text}", "source": "web:x.example"} for text in false]
        return any(hit.conflicts for hit in memory.vet(query, passages))

    for row in read_lines(folder / "rgb.jsonl"):
        query, true, false = row["query"], row["positive"], row["positive_wrong"]
        for snippet, copy in zip(true, false, strict=True):
            yield "a snippet and its edited copy", vetted(query, [snippet], [copy])
        yield "queries, all snippets and copies", vetted(query, true, false)
        yield "queries, true snippets only (false alarms)", vetted(query, true, [])


MEASURES = {measure.__name__: measure for measure in (facts, decode, locomo, memora, rgb)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--data", type=Path, required=True, help="the folder of data sets")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    options = parser.parse_args()
    for name in options.only:
        tally = defaultdict(list)
        with Memory(":memory:") as memory:
            for label, flagged in MEASURES[name](memory, options.data):
                tally[label].append(flagged)
        for label, cases in sorted(tally.items()):
            share = sum(cases) / len(cases)
            print(f"{name:8}{label:44}{sum(cases):5} of{len(cases):5}{share:8.1%}", flush=True)


if __name__ == "__main__":
    main()
