"""One space's rows of one table. Every statement made here carries the space."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from sayso.storage.base import Connection

Row = TypeVar("Row", bound=NamedTuple)

_PAGE = 2000


class Table(Generic[Row]):
    name: ClassVar[str]
    row: type[Row]
    key_length: ClassVar[int] = 1  # how many of the row's first fields are its primary key

    def __init__(self, connection: Connection, space: int) -> None:
        self._connection = connection
        self._space = space

    def add(self, *rows: Row) -> None:
        fields = self.row._fields
        if rows:
            self._connection.run_many(
                f"INSERT INTO {self.name} (space, {', '.join(fields)}) "
                f"VALUES (?{', ?' * len(fields)})",
                [(self._space, *row) for row in rows],
            )

    def of(self, keys: Iterable[int | str]) -> list[Row]:
        """The rows whose first field is one of these, in key order."""
        return self._among(self.row._fields[0], keys)

    def get(self, key: int | str) -> Row | None:
        return next(iter(self._where(f"{self.row._fields[0]} = ?", key)), None)

    def remove(self, keys: Collection[int | str]) -> None:
        self._delete(f"{self.row._fields[0]} IN ?", list(keys))

    def clear(self) -> None:
        self._delete("1 = 1")

    def count(self) -> int:
        return int(self._values("count(*)", "1 = 1")[0])

    def scan(self) -> Iterator[Row]:
        """Every row in key order, a page at a time."""
        key = ", ".join(self.row._fields[: self.key_length])
        marks = ", ".join("?" * self.key_length)
        order = f"ORDER BY {key} LIMIT {_PAGE}"
        page = self._where(f"1 = 1 {order}")
        while page:
            yield from page
            page = self._where(f"({key}) > ({marks}) {order}", *page[-1][: self.key_length])

    def _among(self, field: str, keys: Iterable[int | str], index: str = "") -> list[Row]:
        wanted = list(keys)
        # Sorted here, because an ORDER BY tempts a planner into walking the whole space.
        found = self._where(f"{field} IN ?", wanted, index=index) if wanted else []
        return sorted(found, key=lambda row: row[: self.key_length])

    def _where(self, condition: str, *params: Any, index: str = "") -> list[Row]:
        columns = ", ".join(self.row._fields)
        return [self.row._make(row) for row in self._select(columns, condition, params, index)]

    def _values(self, column: str, condition: str, *params: Any) -> list[Any]:
        return [value for (value,) in self._select(column, condition, params)]

    def _select(
        self, columns: str, condition: str, params: Sequence[Any], index: str = ""
    ) -> list[tuple[Any, ...]]:
        """SQLite takes a space for ten rows, and may read it whole unless it is told an `index`."""
        table = f"{self.name} /* INDEXED BY {index} */" if index else self.name
        return self._connection.rows(
            f"SELECT {columns} FROM {table} WHERE space = ? AND {condition}",
            (self._space, *params),
        )

    def _update(self, changes: dict[str, Any], condition: str, *params: Any) -> None:
        assignments = ", ".join(f"{column} = ?" for column in changes)
        self._connection.run(
            f"UPDATE {self.name} SET {assignments} WHERE space = ? AND {condition}",
            (*changes.values(), self._space, *params),
        )

    def _delete(self, condition: str, *params: Any) -> None:
        self._connection.run(
            f"DELETE FROM {self.name} WHERE space = ? AND {condition}", (self._space, *params)
        )
