"""What an ingest, or a check for drift, tells its caller."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FileNote:
    """Something to know about one file."""

    path: str
    reason: str

    def __str__(self) -> str:
        return f"{self.path}: {self.reason}"


@dataclass(frozen=True, kw_only=True)
class IngestReport:
    """The numbers count records."""

    added: int = 0
    revised: int = 0
    retracted: int = 0
    unchanged: int = 0
    withheld: int = 0
    """Still in their file, but kept out because someone erased or retracted them."""
    failed: tuple[FileNote, ...] = ()
    """Files of which nothing was stored."""
    skipped: tuple[FileNote, ...] = ()
    """Binaries and links that were met in a folder."""
    masked: tuple[FileNote, ...] = ()
    warnings: tuple[FileNote, ...] = ()


def total(reports: list[IngestReport]) -> IngestReport:
    return IngestReport(
        added=sum(report.added for report in reports),
        revised=sum(report.revised for report in reports),
        retracted=sum(report.retracted for report in reports),
        unchanged=sum(report.unchanged for report in reports),
        withheld=sum(report.withheld for report in reports),
        failed=tuple(note for report in reports for note in report.failed),
        skipped=tuple(note for report in reports for note in report.skipped),
        masked=tuple(note for report in reports for note in report.masked),
        warnings=tuple(note for report in reports for note in report.warnings),
    )
