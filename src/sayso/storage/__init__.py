"""One storage interface over several databases. The only package that holds SQL."""

import os

from sayso.errors import InvalidInputError, StoreError
from sayso.locating import locate
from sayso.storage.base import Database


def open_database(store: str | os.PathLike[str] | None) -> Database:
    """Open a path, ":memory:" or a URL. None means SAYSO_STORE, else the user's data folder."""
    from sayso.storage.sqlite.database import SQLiteDatabase

    location = locate(store)
    if location.startswith(("postgresql://", "postgres://")):
        return _open_postgres(location)
    if "://" in location:
        # The rest of a URL may hold a password.
        raise InvalidInputError(f"Sayso has no store of the kind {location.split('://')[0]!r}.")
    return SQLiteDatabase(location)


def _open_postgres(url: str) -> Database:
    try:
        from sayso.storage.postgres.database import PostgresDatabase
    except ImportError as error:
        raise StoreError(
            f"A postgresql:// store needs the extra `sayso[postgres]` ({error})."
        ) from error
    return PostgresDatabase(url)


def open_scratch() -> Database:
    """An empty store that spills to disk and vanishes on closing."""
    from sayso.storage.sqlite.database import SCRATCH, SQLiteDatabase

    return SQLiteDatabase(SCRATCH)


def require_existing(store: str | os.PathLike[str] | None) -> None:
    location = locate(store)
    if "://" in location or location == ":memory:":
        return
    if not os.path.exists(os.path.expanduser(location)):  # noqa: PTH110, PTH111 (these never raise)
        raise StoreError(f"There is no store at {location}. Check the path, or write to it first.")
