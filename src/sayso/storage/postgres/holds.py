"""Locks that last as long as this process: advisory locks on a connection of their own."""

import os
import selectors
import threading

import psycopg

from sayso.storage.postgres.address import Address
from sayso.storage.postgres.connection import RawConnection, is_outage, translating_errors
from sayso.storage.postgres.pool import connect


class Holds:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._tokens: set[int] = set()
        self._raw: RawConnection | None = None
        self._pid = os.getpid()
        self._lock = threading.Lock()

    def take(self, token: int) -> None:
        with self._lock, translating_errors():
            _lock(self._connection(), token)
            self._tokens.add(token)

    def has(self, token: int) -> bool:
        return token in self._tokens

    def release(self, token: int) -> None:
        with self._lock, translating_errors():
            self._leave_parents_locks()
            if self._raw is None or token not in self._tokens:
                return
            self._tokens.remove(token)
            try:
                self._raw.execute("SELECT pg_advisory_unlock(%s)", (token,))
            except psycopg.Error as error:
                if not is_outage(error):  # The lock has gone with the connection.
                    raise

    def renew(self) -> None:
        """Take the locks again if their connection was lost. Else this costs no round trip."""
        if self._tokens:
            with self._lock, translating_errors():
                self._connection()

    def close(self) -> None:
        with self._lock:
            self._leave_parents_locks()
            self._tokens.clear()
            if self._raw:
                self._raw.close()

    def _connection(self) -> RawConnection:
        self._leave_parents_locks()
        if self._raw and _has_hung_up(self._raw):
            self._raw.close()
        if self._raw is None or self._raw.closed:
            self._raw = connect(self._address)
            for token in self._tokens:
                _lock(self._raw, token)
        return self._raw

    def _leave_parents_locks(self) -> None:
        if self._pid != os.getpid():
            self._tokens, self._raw, self._pid = set(), None, os.getpid()


def _lock(raw: RawConnection, token: int) -> None:
    raw.execute("SELECT pg_advisory_lock(%s)", (token,))


def _has_hung_up(raw: RawConnection) -> bool:
    """The server says nothing on an idle connection, except goodbye."""
    if raw.closed:
        return True
    with selectors.DefaultSelector() as selector:
        selector.register(raw.fileno(), selectors.EVENT_READ)
        return bool(selector.select(0))
