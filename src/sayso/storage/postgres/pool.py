"""A pool of connections that outlasts a restart of the server, and a fork of this process."""

import os
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import psycopg
from pgvector.psycopg import register_vector
from psycopg_pool import ConnectionPool, PoolClosed, PoolTimeout

from sayso.errors import StoreError
from sayso.storage.postgres.address import Address
from sayso.storage.postgres.connection import (
    PostgresConnection,
    RawConnection,
    is_outage,
    send_integers_as_bigint,
    summary,
)

Begun = TypeVar("Begun")

_PAUSE_SECONDS = 0.05
_ATTEMPT_SECONDS = 2


def connect(address: Address) -> RawConnection:
    """A connection outside the pool. It fails at once, and says why."""
    try:
        return psycopg.connect(psycopg.conninfo.make_conninfo(**address.libpq), autocommit=True)
    except psycopg.Error as error:
        cause = summary(error)
    # Raised out here, because the driver's error holds the password in `pgconn`.
    raise StoreError(f"Cannot connect to PostgreSQL: {cause}")


class Pool:
    def __init__(self, address: Address, session_setup: str) -> None:
        self._address = address
        self._session_setup = session_setup
        self._pools: dict[int, ConnectionPool[RawConnection]] = {}
        self._close = weakref.finalize(self, _close_own, self._pools)

    @contextmanager
    def transaction(
        self, begin: Callable[[PostgresConnection], Begun]
    ) -> Iterator[tuple[PostgresConnection, Begun]]:
        """A connection on which `begin` has run. What the caller does not commit is rolled back.

        Only `begin` is ever repeated. It meets the connections that died while they lay idle.
        """
        pool = self._own_pool()
        connection, begun = self._begin(pool, begin)
        try:
            yield connection, begun
        finally:
            _give_back(pool, connection.raw)

    def close(self) -> None:
        self._close()

    def _begin(
        self, pool: ConnectionPool[RawConnection], begin: Callable[[PostgresConnection], Begun]
    ) -> tuple[PostgresConnection, Begun]:
        deadline = time.monotonic() + self._address.reconnect_timeout
        while True:
            raw = self._take(pool, deadline)
            try:
                connection = PostgresConnection(raw)
                return connection, begin(connection)
            except BaseException as error:
                _give_back(pool, raw)
                lost = isinstance(error, psycopg.Error) and is_outage(error)
                if not lost or time.monotonic() > deadline:
                    raise
            time.sleep(_PAUSE_SECONDS)

    def _take(self, pool: ConnectionPool[RawConnection], deadline: float) -> RawConnection:
        while time.monotonic() < deadline:
            try:
                return pool.getconn(min(_ATTEMPT_SECONDS, deadline - time.monotonic()))
            except PoolClosed:
                raise _closed() from None
            except PoolTimeout:
                continue
        with connect(self._address):  # If it is the server that is at fault, this says how.
            raise StoreError(
                f"No connection came free in {self._address.reconnect_timeout} seconds. Nothing "
                f"was stored. Try again, or raise pool_size, which is {self._address.pool_size}."
            )

    def _own_pool(self) -> ConnectionPool[RawConnection]:
        """A parent's connections must be neither used nor closed on the other side of a fork."""
        if not self._close.alive:
            raise _closed()
        if os.getpid() not in self._pools:
            self._pools.setdefault(os.getpid(), _new_pool(self._address, self._session_setup))
        pool = self._pools[os.getpid()]
        if pool.closed:
            pool.open()
        return pool


def _new_pool(address: Address, session_setup: str) -> ConnectionPool[RawConnection]:
    def configure(raw: RawConnection) -> None:
        raw.execute(session_setup)
        register_vector(raw)
        send_integers_as_bigint(raw)

    return ConnectionPool(
        kwargs={**address.libpq, "autocommit": True},
        configure=configure,
        min_size=0,
        max_size=address.pool_size,
        # The pool backs off exponentially. Cut short, it starts afresh for whoever still waits.
        reconnect_timeout=_ATTEMPT_SECONDS,
        name="sayso",
        open=False,
    )


def _give_back(pool: ConnectionPool[RawConnection], raw: RawConnection) -> None:
    # If this fails the connection is gone, which rolls back as well, and the pool replaces it.
    with suppress(psycopg.OperationalError):
        raw.rollback()
    pool.putconn(raw)


def _close_own(pools: dict[int, ConnectionPool[RawConnection]]) -> None:
    if pool := pools.get(os.getpid()):
        pool.close()


def _closed() -> StoreError:
    return StoreError("This Memory is closed.")
