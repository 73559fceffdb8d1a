"""How much one file may ask of the machine."""

from sayso.errors import InvalidInputError

MEGABYTE = 1_000_000

DOCUMENT_BYTES = 50 * MEGABYTE
"""A document's size; for DOCX and XLSX, that of its XML once unpacked."""
EXPORT_BYTES = 250 * MEGABYTE
"""A JSON, JSON Lines or PDF file's size; for a zipped export, its conversations once unpacked."""
PACKING_RATIO = 200
"""How many times its packed size an archive's member may be, once past a megabyte."""
NESTING = 200
PAGES = 10_000
COLUMNS = 2_000
"""Of an HTML table, where one cell can claim many."""
RECORDS = 250_000
TEXT_CHARACTERS = 1_000_000
"""One turn or note. Passages are cut far shorter."""
METADATA_CHARACTERS = 4_000
"""What a file's own metadata may add to each of its records."""


def check_size(size: int, limit: int, what: str = "It is") -> None:
    if size > limit:
        raise InvalidInputError(
            f"{what} {size / MEGABYTE:,.1f} MB, over the limit of {limit // MEGABYTE} MB. Split it."
        )


def too_deep() -> InvalidInputError:
    return InvalidInputError(f"It is nested deeper than the limit of {NESTING} levels.")


def check_nesting(value: object) -> None:
    level = [value]
    for _ in range(NESTING + 1):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
        if not level:
            return
    raise too_deep()
