"""A SQLite store: one file, shared by threads and processes."""

import os
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import cast

import apsw

from sayso.errors import StoreError
from sayso.storage.base import Connection
from sayso.storage.search import SearchIndex
from sayso.storage.sqlite.connection import (
    PATIENCE,
    SQLiteConnection,
    not_a_store,
    translating_errors,
)
from sayso.storage.sqlite.holds import Holds
from sayso.storage.sqlite.migrations import migrate, schema_problems
from sayso.storage.sqlite.search import SQLiteSearch

IN_MEMORY = ":memory:"
SCRATCH = ""  # SQLite's name for a private file that it deletes on closing

_SMALLEST_PAGE = 512
_PURGE_PATIENCE = 2.0

# Closing any descriptor of a file drops all of this process's locks on it, so no thread may open
# a store while another is still creating it.
_creating = threading.Lock()


class SQLiteDatabase:
    def __init__(self, location: str) -> None:
        private = location in (IN_MEMORY, SCRATCH)
        self._path = location if private else _prepare_file(location)
        # Threads queue here rather than poll for the file's lock, which is unfair.
        self._write_lock = threading.RLock()
        # A private database lives in its one connection, so its readers must queue too.
        self._read_lock = self._write_lock if private else nullcontext()
        self._private = private
        self._idle: list[SQLiteConnection] = []
        self._inherited: list[SQLiteConnection] = []
        self._pid = os.getpid()
        self._closed = False
        self._search = SQLiteSearch()
        self._holds = Holds(None if private else self._path)
        with self._borrow() as connection:
            migrate(connection, self._path)

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction(self._read_lock, "DEFERRED")

    def writing(self, space: int) -> AbstractContextManager[Connection]:
        # A deferred transaction that reads first cannot wait for the lock: it fails instead.
        return self._transaction(self._write_lock, "IMMEDIATE")

    def search(self, connection: Connection, space: int) -> SearchIndex:
        return self._search.index(cast(SQLiteConnection, connection), space)

    def hold(self, token: int) -> None:
        self._holds.hold(token)

    def is_held(self, token: int) -> bool:
        return self._holds.is_held(token)

    def release(self, token: int) -> None:
        self._holds.release(token)

    def purge(self) -> bool:
        with self._write_lock, self._borrow() as connection:
            connection.set_patience(_PURGE_PATIENCE)
            try:
                return _purge(connection)
            finally:
                connection.set_patience(PATIENCE)

    def problems(self, connection: Connection) -> list[str]:
        altered = schema_problems(cast(SQLiteConnection, connection))
        if not altered:
            # Only a search makes FTS5 drop what it cached before another connection's writes.
            # Without one, the check takes segments that were merged away for corruption.
            connection.rows("SELECT rowid FROM keywords WHERE keywords MATCH 'none' LIMIT 1")
        damage = [f"file: {row[0]}" for row in connection.rows("PRAGMA integrity_check(20)")]
        return [problem for problem in damage if problem != "file: ok"] + altered

    def close(self) -> None:
        with self._write_lock, translating_errors(self._path):
            self._closed = True
            self._leave_parents_connections()
            while self._idle:
                self._idle.pop().raw.close()
            self._holds.release_all()

    @contextmanager
    def _transaction(self, lock: AbstractContextManager[object], mode: str) -> Iterator[Connection]:
        with lock, self._borrow() as connection, connection.transaction(mode):
            yield connection

    @contextmanager
    def _borrow(self) -> Iterator[SQLiteConnection]:
        if self._closed:
            raise StoreError("This Memory is closed.")
        self._leave_parents_connections()
        with translating_errors(self._path):
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect()
            try:
                yield connection
            finally:
                if self._closed:
                    connection.raw.close()
                else:
                    self._idle.append(connection)

    def _connect(self) -> SQLiteConnection:
        connection = SQLiteConnection(self._path)
        connection.run("PRAGMA secure_delete = ON")
        connection.run("PRAGMA synchronous = FULL")
        return connection

    def _leave_parents_connections(self) -> None:
        """A connection must be neither used nor closed on the other side of a fork."""
        if self._pid != os.getpid() and not self._private:
            self._inherited += self._idle
            self._idle, self._pid = [], os.getpid()


def _prepare_file(location: str) -> str:
    try:
        path = Path(location).expanduser().resolve()
        if path.is_dir():
            raise StoreError(f"{path} is a folder. A store is a file, such as {path / 'sayso.db'}.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with _creating:
            if not path.exists():
                path.touch(mode=0o600)
        size = path.stat().st_size
    except (OSError, ValueError) as error:
        raise StoreError(f"Cannot open {location!r}: {error}") from error
    # SQLite would take a very short file for an empty one, and overwrite it.
    if 0 < size < _SMALLEST_PAGE:
        raise not_a_store(str(path))
    return str(path)


def _purge(connection: SQLiteConnection) -> bool:
    """Rewrite the file, then empty the write-ahead log, which still holds the old pages.

    `secure_delete` wipes a deleted row, but not the copies that earlier page splits left behind.
    """
    try:
        # Tried first, so that a reader that is in the way does not cost a rewrite each time.
        connection.raw.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
        connection.run("VACUUM")
        connection.raw.wal_checkpoint(mode=apsw.SQLITE_CHECKPOINT_TRUNCATE)
    except apsw.BusyError:
        return False
    return True
