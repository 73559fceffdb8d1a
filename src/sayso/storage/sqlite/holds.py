"""Locks that last exactly as long as the process that took them.

Each is an empty SQLite file beside the store, kept under an exclusive transaction. Unlike a
process id, that means the same after a reboot and in another container.
"""

import os
from pathlib import Path

import apsw

from sayso.errors import StoreError
from sayso.storage.sqlite.connection import translating_errors


class Holds:
    def __init__(self, store: str | None) -> None:
        """`store` is None for a database that no other process can reach."""
        self._store = store
        self._held: dict[int, apsw.Connection] = {}
        self._pid = os.getpid()

    def hold(self, token: int) -> None:
        with translating_errors(self._path(token)):
            connection = apsw.Connection(self._path(token))
            connection.execute("PRAGMA journal_mode = OFF").fetchall()
            connection.execute("BEGIN EXCLUSIVE")
        self._held[token] = connection

    def is_held(self, token: int) -> bool:
        if token in self._held or self._store is None:
            return token in self._held
        with translating_errors(self._path(token)):
            try:
                _read(self._path(token))
            except apsw.BusyError:
                return True
            except apsw.CantOpenError:
                return Path(self._path(token)).exists()  # Another user's lock may well be alive.
        return False

    def release(self, token: int) -> None:
        if connection := self._held.pop(token, None):
            connection.close()
        if self._store is not None:
            try:
                Path(self._path(token)).unlink(missing_ok=True)
            except OSError as error:
                raise StoreError(f"Cannot remove {self._path(token)}: {error}") from error

    def release_all(self) -> None:
        # A forked child that closes the store must leave its parent's locks alone.
        for token in list(self._held) if self._pid == os.getpid() else ():
            self.release(token)

    def _path(self, token: int) -> str:
        return ":memory:" if self._store is None else f"{self._store}-open-{token:x}"


def _read(path: str) -> None:
    connection = apsw.Connection(path, flags=apsw.SQLITE_OPEN_READONLY)
    try:
        connection.execute("PRAGMA schema_version").fetchall()
    finally:
        connection.close()
