"""Read the public data sets that the benchmarks use, from the folder given with `--data`."""

import gzip
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Turn:
    """One message. `label` is how questions cite it, and is never shown to the store."""

    label: str
    session: int
    role: str
    source: str
    text: str
    at: datetime


@dataclass(frozen=True)
class Question:
    text: str
    category: str
    evidence: frozenset[str]


@dataclass(frozen=True)
class Dialogue:
    """The turns of one space, and the questions asked of it."""

    turns: list[Turn]
    questions: list[Question]


LOCOMO_CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop"}


def read_lines(path: Path) -> list[dict[str, Any]]:
    """The objects of a JSON Lines file, which may be gzipped."""
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def locomo(folder: Path) -> list[Dialogue]:
    samples = json.loads((folder / "locomo.json").read_text(encoding="utf-8"))
    return [
        Dialogue(list(_locomo_turns(sample["conversation"])), list(_locomo_questions(sample["qa"])))
        for sample in samples
    ]


def _locomo_turns(conversation: dict[str, Any]) -> Iterator[Turn]:
    sessions = [name for name in conversation if re.fullmatch(r"session_\d+", name)]
    for session, name in enumerate(sessions):
        at = _utc(conversation[f"{name}_date_time"], "%I:%M %p on %d %B, %Y")
        for turn in conversation[name]:
            text = f"{turn['text']} {turn.get('blip_caption', '')}".strip()
            yield Turn(turn["dia_id"], session, "user", f"user:{turn['speaker']}", text, at)


def _locomo_questions(questions: list[dict[str, Any]]) -> Iterator[Question]:
    for question in questions:
        cited = re.findall(r"D:?(\d+):(\d+)", " ".join(question["evidence"]))
        evidence = frozenset(f"D{int(session)}:{int(turn)}" for session, turn in cited)
        if evidence and question["category"] in LOCOMO_CATEGORIES:
            yield Question(question["question"], LOCOMO_CATEGORIES[question["category"]], evidence)


def longmemeval(folder: Path) -> list[Dialogue]:
    dialogues = map(_longmemeval_dialogue, read_lines(folder / "longmemeval.jsonl.gz"))
    return [dialogue for dialogue in dialogues if dialogue.questions[0].evidence]


def _longmemeval_dialogue(row: dict[str, Any]) -> Dialogue:
    turns, evidence = [], set()
    for session, messages in enumerate(row["haystack_sessions"]):
        at = _utc(row["haystack_dates"][session], "%Y/%m/%d (%a) %H:%M")
        for number, message in enumerate(messages):
            label, role, text = f"{session}:{number}", message["role"], message["content"]
            if text.strip():
                source = "user" if role == "user" else "agent"
                turns.append(Turn(label, session, role, source, text, at))
            if message.get("has_answer"):
                evidence.add(label)
    return Dialogue(turns, [Question(row["question"], row["question_type"], frozenset(evidence))])


def _utc(text: str, layout: str) -> datetime:
    return datetime.strptime(text, layout).replace(tzinfo=UTC)
