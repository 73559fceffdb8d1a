"""How the audit's reports look on a terminal."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sayso.audit.reports import Cause, Diagnosis, Evaluation, Influence, Probe, Replay
from sayso.cli.labels import label, remark, word
from sayso.cli.output import Line, count, quoted, table, text
from sayso.cli.settings import Settings, settings
from sayso.records import Conflict, Gap, Verification

_VERDICT_STYLES = {"supported": "green", "contradicted": "red", "unsupported": "yellow"}
_GLIMPSE = 100
_CONFLICTS_SHOWN = 20


@dataclass(frozen=True)
class Audit:
    influence: Influence
    conflicts: Sequence[Conflict]
    gaps: Sequence[Gap]
    verification: Verification


def asked(query: str | None) -> str:
    if not query:
        return "(erased)" if query is None else "(a briefing)"
    line = _one_line(query)
    return line if len(line) <= _GLIMPSE else f"{line[:_GLIMPSE]}..."


def since(replay: Replay) -> Iterator[Line]:
    served = replay.served
    yield text(f"Served {served.at:%Y-%m-%d %H:%M:%S}Z for: {asked(served.query)}", "dim")
    for id, cause in served.left_out.items():
        yield text(f"Left out {id}: {cause}", "dim")
    for change in replay.changes:
        yield text(f"Since then, {change.now.id}: {_one_line(change.what)}", "yellow")
    if not replay.changes:
        yield text("None of its records has changed since.", "dim")


def diagnosis(found: Diagnosis) -> Iterator[Line]:
    yield _headline(found)
    yield quoted(_one_line(found.explanation), 2)
    for claim in found.claims:
        said = _one_line(claim.text)
        yield ""
        yield text(claim.verdict, _VERDICT_STYLES[claim.verdict]) + text(f": {said}")
        if claim.record and claim.sentence:
            yield label(claim.record, "  ")
            yield quoted(claim.sentence, 6)
    if found.commands:
        yield ""
        yield "To mend it:"
        yield from _commands(found.commands)


def evaluation(result: Evaluation) -> Iterator[Line]:
    for found in result.diagnoses:
        if found.cause != Cause.CORRECT:
            yield _headline(found)
            yield f"  Asked:    {asked(found.question)}"
            yield f"  Expected: {asked(found.expected)}"
            yield quoted(_one_line(found.explanation), 2)
            yield from _commands(found.commands)
            yield ""
    if result.failures:
        yield table(["cause", "failures"], result.failures.items())
    yield f"{result.passed:,} of {count(len(result.diagnoses), 'question')} passed."


def probe(found: Probe) -> Iterator[Line]:
    for belief in found.disagreements:
        yield label(belief.record)
        yield quoted(belief.question)
        yield remark(f"memory says {belief.expected}; the model says {asked(belief.answer)}")
    verdicts = [belief.verdict for belief in found.beliefs]
    yield (
        f"Of {count(len(verdicts), 'record')}, the model agrees with {verdicts.count('agrees')}, "
        f"disagrees with {len(found.disagreements)} and does not know {verdicts.count('unknown')}."
    )


def influence(report: Influence) -> Iterator[Line]:
    rows = [
        (
            *(s.source, word(s.trust), s.records, s.served),
            *(f"{s.share:.0%}", f"{s.recent_share:.0%}"),
            *(s.dependents, s.conflicts_lost, s.retractions),
        )
        for s in report.sources
    ]
    headings = "source trust records served share lately dependents lost retracted"
    yield table(headings.split(), rows) if rows else "No sources."
    yield text(f"Counted over {count(report.receipts, 'receipt')}.", "dim")
    for finding in report.findings:
        yield text(finding.kind, "bold yellow") + text(f": {finding.message}")
        yield from _commands([finding.command])


def audit(report: Audit) -> Iterator[Line]:
    yield text("Influence", "bold")
    yield from influence(report.influence)
    yield text(f"\nOpen conflicts: {len(report.conflicts):,}", "bold")
    for conflict in report.conflicts[:_CONFLICTS_SHOWN]:
        yield f"{conflict.id}: {_one_line(conflict.reason)}"
        for record, sentence in zip(conflict.records, conflict.sentences, strict=True):
            yield f"  {record.attribution} ({record.trust}): {asked(sentence)}"
    if len(report.conflicts) > _CONFLICTS_SHOWN:
        yield "`sayso conflicts` lists them all."
    yield text(f"\nGaps in journals: {len(report.gaps):,}", "bold")
    for gap in report.gaps:
        yield f"{gap.conversation}: {gap.cause} on {gap.at.date()}, after turn {gap.turns_before}"
    yield ""
    yield from verification(report.verification)


def verification(checked: Verification) -> Iterator[Line]:
    outcome = "passed" if checked.ok else "FAILED"
    yield text(f"Verification of {count(checked.entries, 'entry', 'entries')}: {outcome}", "bold")
    yield from checked.problems


def _headline(found: Diagnosis) -> Line:
    blame = f": the {found.fault} is at fault" if found.fault else ""
    doubt = "" if found.certain else " (not certain)"
    return text(found.cause, "bold red" if found.fault else "bold green") + text(blame + doubt)


def _commands(commands: Iterable[str]) -> Iterator[Line]:
    """Each has the options that this command was given, so that it can be pasted."""
    given, usual = settings(), Settings.from_environment()
    words = ["sayso"]
    if given.store and "://" not in given.store:
        words += ["--store", shlex.quote(given.store)]
    elif given.store != usual.store:
        # A URL may hold a password. Unfilled, this fails, where no --store would reach another.
        words += ["--store", '"${URL:?}"']
    if given.embedder and given.embedder != usual.embedder:
        words += ["--embedder", shlex.quote(given.embedder)]
    if given.space == Settings.space != usual.space:
        words += ["--space", given.space]
    for command in commands:
        yield text(f"  {' '.join(words)}{command.removeprefix('sayso')}", "cyan")


def _one_line(words: str) -> str:
    return " ".join(words.split())
