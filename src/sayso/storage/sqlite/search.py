"""The search index of a SQLite store."""

from sayso.storage.search import SearchIndex
from sayso.storage.sqlite.connection import SQLiteConnection

SEARCH_SCHEMA: list[str] = []


class SQLiteSearch:
    """What one open store keeps in memory for searching."""

    def index(self, connection: SQLiteConnection, space: int) -> SearchIndex:
        raise NotImplementedError
