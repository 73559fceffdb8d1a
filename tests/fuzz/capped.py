"""What runs in the process whose memory is capped."""

import resource
from pathlib import Path

from sayso import Memory
from sayso.errors import InvalidInputError

ROOM = 300_000_000


def cap_memory():
    """Allow `ROOM` more bytes than the interpreter, the parsers and a store take."""
    import sayso.ingest.readers.pdf  # noqa: F401

    refusal("recall", "warm", {})
    pages = int(Path("/proc/self/statm").read_text().split()[0])
    most = pages * resource.getpagesize() + ROOM
    resource.setrlimit(resource.RLIMIT_AS, (most, most))


def refusal(call, argument, options):
    with Memory(":memory:", embedder=None, judge=None) as memory:
        try:
            result = getattr(memory, call)(argument, **options)
        except InvalidInputError as error:
            return str(error)
    return " ".join(note.reason for note in getattr(result, "failed", ()))
