"""Recall@10 on long conversations: the share of a question's evidence turns among ten hits.

python -m benchmarks.recall --data FOLDER
"""

from collections import defaultdict
from collections.abc import Iterator
from statistics import mean
from typing import Any

from benchmarks import datasets
from benchmarks.datasets import Dialogue
from benchmarks.recall_options import parse_options, parser
from sayso import Memory

SETS = {"locomo": datasets.locomo, "longmemeval": datasets.longmemeval}


def journal(memory: Memory, dialogue: Dialogue, unbroken: bool) -> dict[str, str]:
    """Add every turn. Returns each record's label, by its id."""
    labels = {}
    for turn in dialogue.turns:
        conversation = memory.conversation("all" if unbroken else f"session-{turn.session}")
        record = conversation.add(turn.role, turn.text, source=turn.source, at=turn.at)
        labels[record.id] = turn.label
    return labels


def recalls(
    dialogue: Dialogue, unbroken: bool, settings: dict[str, Any]
) -> Iterator[tuple[str, float]]:
    """Each question's category and recall."""
    with Memory(":memory:", **settings) as memory:
        labels = journal(memory, dialogue, unbroken)
        for question in dialogue.questions:
            found = {labels[hit.id] for hit in memory.recall(question.text, limit=10)}
            yield question.category, len(found & question.evidence) / len(question.evidence)


def report(name: str, dialogues: list[Dialogue], unbroken: bool, settings: dict[str, Any]) -> None:
    groups: dict[str, list[float]] = defaultdict(list)
    for number, dialogue in enumerate(dialogues, start=1):
        for category, recall in recalls(dialogue, unbroken, settings):
            groups["all"].append(recall)
            groups[category].append(recall)
            if len(dialogue.questions) > 1:
                groups[f"dialogue {number}"].append(recall)
    for group, values in sorted(groups.items()):
        print(f"{name:<13}{group:<28}{len(values):>5} questions  {mean(values):.3f}", flush=True)


def main() -> None:
    made = parser(__doc__)
    made.add_argument("--only", choices=SETS, help="run one set")
    made.add_argument(
        "--unbroken", action="store_true", help="one conversation a dialogue, not one a session"
    )
    options, settings = parse_options(made)
    for name in [options.only] if options.only else SETS:
        report(name, SETS[name](options.data), options.unbroken, settings)


if __name__ == "__main__":
    main()
