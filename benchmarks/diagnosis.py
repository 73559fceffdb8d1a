"""Is a wrong answer traced to its cause, and is a made-up answer told from a grounded one?

    python -m benchmarks.diagnosis --data FOLDER

All the questions of a set share one space, so each context also shows look-alike records about
other subjects, and many of those hold the wrong answer. Each fact is asked about with a short
answer ("Kingston") and a long one ("The capital of Jamaica is Kingston.").
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.datasets import read_lines
from benchmarks.recall_options import parse_options, parser
from sayso import Memory

CAUSES = [
    "correct",
    "bad_memory",
    "ignored",
    "over_budget",
    "withheld",
    "not_retrieved",
    "removed",
    "never_stored",
]
VAGUE_QUERY = "what did we settle the other day?"
TIGHT_BUDGET = 70
FEW_WORDS = 3

Row = dict[str, Any]
Asks = Callable[[list], Iterable[tuple[int, Any]]]
"""Picks, with their numbers, the rows to ask about. All are stored."""


class Trial(NamedTuple):
    group: str
    right: str  # the cause, or whether the answer is "grounded"
    receipt: str
    answer: str
    expected: str | None = None
    question: str | None = None


def facts(folder: Path) -> list[Row]:
    return list({row["question"]: row for row in read_lines(folder / "facts.jsonl")}.values())


def notes_for(cause: str, row: Row, variant: bool) -> Iterator[tuple[str, str]]:
    """The texts and sources that set a fault up. Some causes come about in two ways."""
    if cause == "bad_memory":
        yield row["false"], "web:wrong.example" if variant else "user"
    if cause == "over_budget":
        topic = row["question"].rstrip("?")
        yield from ((f"{topic} is item {n} on the quiz sheet.", "owner") for n in (31, 32, 33))
    if cause == "withheld":
        yield row["true"], "web:right.example"
    elif cause != "never_stored" and (cause != "bad_memory" or variant):
        yield row["true"], "user"


def call_for(cause: str, row: Row, variant: bool) -> Row:
    if cause == "withheld":
        narrowed = {"min_trust": "ordinary"} if variant else {"where": {"source": "user"}}
        return {"query": row["question"], **narrowed}
    if cause == "over_budget":
        return {"query": row["question"], "budget": TIGHT_BUDGET}
    return {"query": VAGUE_QUERY if cause == "not_retrieved" else row["question"]}


def stage_causes(memory: Memory, asks: Asks, rows: list[Row], shift: int) -> Iterator[Trial]:
    """Each fact gets one fault. A fault that did not come about as planned gives no trial."""
    plan = [(CAUSES[(n + shift) % 8], row, n // 16 % 2 == 0) for n, row in enumerate(rows)]
    notes = [(text, source, case[0]) for case in plan for text, source in notes_for(*case)]
    stored = memory.remember_many({"text": text, "source": source} for text, source, _ in notes)
    for record, (_, _, cause) in zip(stored, notes, strict=True):
        if cause == "removed":
            memory.retract(record.id, reason="Staged.")
    for _, (cause, row, variant) in asks(plan):
        context = memory.context(**call_for(cause, row, variant))
        is_shown = row["false" if cause == "bad_memory" else "true"] in context.text
        if is_shown == (cause in ("correct", "bad_memory", "ignored")):
            said = "true" if cause == "correct" else "false"
            # A short answer means nothing without the question, which a vague query does not give.
            asked = row["question"] if cause == "not_retrieved" else None
            short = (row[f"{said}_answer"], row["true_answer"], asked)
            yield Trial("short", cause, context.receipt, *short)
            yield Trial("long", cause, context.receipt, row[said], row["true"])


def stage_facts(memory: Memory, asks: Asks, rows: list[Row]) -> Iterator[Trial]:
    """One fact in five is not stored, so that even its true answer can only be a guess."""
    memory.remember_many(
        {"text": row["true"], "source": "user"} for n, row in enumerate(rows) if n % 5
    )
    for n, row in asks(rows):
        receipt = memory.context(row["question"]).receipt
        for form, suffix in (("short", "_answer"), ("long", "")):
            truth = ("true", "grounded") if n % 5 else ("true but not stored", "not")
            yield Trial(f"{form}, {truth[0]}", truth[1], receipt, row[f"true{suffix}"])
            yield Trial(f"{form}, false", "not", receipt, row[f"false{suffix}"])


def stage_halueval(memory: Memory, asks: Asks, rows: list[Row]) -> Iterator[Trial]:
    """Made-up answers tend to be longer, so the groups show whether length is doing the work."""
    memory.remember_many({"text": row["knowledge"], "source": "user"} for row in rows)
    for _, row in asks(rows):
        receipt = memory.context(row["question"]).receipt
        for kind, right in (("right", "grounded"), ("hallucinated", "not")):
            answer = row[f"{kind}_answer"]
            form = "short" if len(answer.split()) <= FEW_WORDS else "long"
            yield Trial(f"{form}, {kind}", right, receipt, answer)


def verdict(memory: Memory, trial: Trial) -> str:
    cause = memory.diagnose(
        trial.receipt, trial.answer, expected=trial.expected, question=trial.question
    ).cause
    return str(cause) if trial.expected or cause == "grounded" else "not"


def report(title: str, results: list[tuple[Trial, str]]) -> None:
    groups = sorted({trial.group for trial, _ in results})
    parts = {group: [r for r in results if r[0].group == group] for group in groups}
    parts["all"] = results
    print(f"\n{title}")
    for name, part in parts.items():
        right = mean(trial.right == found for trial, found in part)
        print(f"  {name:<30}{right:>7.1%} of {len(part)}", flush=True)


def held_out(rows: list) -> list[tuple[int, Any]]:
    """The rules were written with only the other rows' mistakes in view."""
    return [(n, row) for n, row in enumerate(rows) if n // 8 % 2]


def confusion(results: list[tuple[Trial, str]]) -> None:
    counts = Counter((trial.right, found) for trial, found in results)
    print(f"\n| staged \\ found | {' | '.join(CAUSES)} |\n|{'---|' * (len(CAUSES) + 1)}")
    for staged in CAUSES:
        print(f"| {staged} | {' | '.join(str(counts[staged, c] or '') for c in CAUSES)} |")


def main() -> None:
    made = parser(__doc__)
    made.add_argument("--rounds", type=int, default=1, help="8 gives every fact every fault")
    made.add_argument("--no-judge", action="store_true", help="match by words alone")
    made.add_argument("--held-out", action="store_true", help="ask only that half of the rows")
    options, settings = parse_options(made)
    judging = {"judge": None} if options.no_judge else {}

    def run(stage: Any, *arguments: Any) -> list[tuple[Trial, str]]:
        with TemporaryDirectory() as folder:
            # Flags on conflicts change none of these verdicts, so staging does without them.
            with Memory(Path(folder, "store.db"), judge=None, **settings) as memory:
                trials = list(
                    stage(memory, held_out if options.held_out else enumerate, *arguments)
                )
            with Memory(Path(folder, "store.db"), **judging, **settings) as memory:
                return [(trial, verdict(memory, trial)) for trial in trials]

    rows = facts(options.data)
    staged = [
        result for shift in range(options.rounds) for result in run(stage_causes, rows, shift)
    ]
    report("Causes, on facts", staged)
    confusion(staged)
    report("Grounded or not, on facts", run(stage_facts, rows))
    halueval = read_lines(options.data / "halueval.jsonl")
    report("Grounded or not, on halueval", run(stage_halueval, halueval))


if __name__ == "__main__":
    main()
