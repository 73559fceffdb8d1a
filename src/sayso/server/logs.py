"""The server's log. It names routes and places in the code, and never what was sent or stored."""

import logging
import time
import traceback

from sayso.errors import StoreError

log = logging.getLogger("sayso.server")


def log_failure(error: BaseException) -> None:
    # An exception's message may quote a memory. The store's own name only a file or a host.
    said = f": {error}" if isinstance(error, StoreError) else ""
    log.error("%s%s\n%s", type(error).__name__, said, _frames(error))


def log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)sZ %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    log.setLevel(logging.INFO)


class _Discreet(logging.Formatter):
    """Other libraries may log a request's arguments, so only where they spoke is kept."""

    converter = staticmethod(time.gmtime)

    def format(self, record: logging.LogRecord) -> str:
        if record.name != log.name:
            said = f"from {record.name}, {record.filename}:{record.lineno}"
            if record.exc_info and (error := record.exc_info[1]):
                said += f": {type(error).__name__}\n{_frames(error)}"
            record = logging.makeLogRecord({"levelname": record.levelname, "msg": said})
        return super().format(record)


def _frames(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__, limit=-8)).rstrip()
    cause = error.__cause__
    return f"{frames}\n  caused by {type(cause).__name__}" if cause else frames
