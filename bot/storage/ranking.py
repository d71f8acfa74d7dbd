"""Reading any list of people that is ranked by two columns, from its index."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, Row, Table, func, select, tuple_


class Ranking(NamedTuple):
    """The rows of a table that meet some conditions, highest first. Equals share a rank."""

    table: Table
    where: Sequence[ColumnElement[bool]]
    by: tuple[Column[Any], Column[Any]]

    def count(self, connection: Connection) -> int:
        return connection.execute(select(func.count()).where(*self.where)).scalar_one()

    def count_level(self, connection: Connection, key: tuple[Any, ...]) -> int:
        """Count the people who have exactly these two values."""
        level = [column == value for column, value in zip(self.by, key, strict=True)]
        return connection.execute(select(func.count()).where(*self.where, *level)).scalar_one()

    def page(self, connection: Connection, size: int, skip: int = 0) -> list[tuple[int, Row[Any]]]:
        """Read some rows in order, each with its rank."""
        # The offset is walked in the index alone; only the rows on the page are then looked up.
        ordered = select(self.table.c.user_id).where(*self.where).order_by(*self._order())
        user_ids = list(connection.scalars(ordered.limit(size).offset(skip)))
        return self._ranked(connection, self._rows(connection, user_ids), skip)

    def whole(self, connection: Connection) -> list[tuple[int, Row[Any]]]:
        """Read every row in order, each with its rank."""
        rows = connection.execute(select(self.table).where(*self.where).order_by(*self._order()))
        return self._ranked(connection, rows.all(), 0)

    def find(self, connection: Connection, user_id: int) -> tuple[int, Row[Any]] | None:
        """Read one person's rank and row."""
        return next(((self._rank(connection, row), row) for row in self._rows(connection, [user_id])), None)

    def _order(self) -> list[ColumnElement[Any]]:
        return [each.desc() for each in (*self.by, self.table.c.user_id)]

    def _ranked(self, connection: Connection, rows: Sequence[Row[Any]], skip: int) -> list[tuple[int, Row[Any]]]:
        ranked: list[tuple[int, Row[Any]]] = []
        for place, row in enumerate(rows, start=skip + 1):
            if ranked and self._key(row) == self._key(ranked[-1][1]):
                place = ranked[-1][0]
            elif not ranked and skip:
                place = self._rank(connection, row)
            ranked.append((place, row))
        return ranked

    def _rows(self, connection: Connection, user_ids: list[int]) -> list[Row[Any]]:
        rows = connection.execute(select(self.table).where(*self.where, self.table.c.user_id.in_(user_ids)))
        return sorted(rows, key=lambda row: user_ids.index(row.user_id))

    def _key(self, row: Row[Any]) -> tuple[Any, ...]:
        return tuple(getattr(row, column.name) for column in self.by)

    def _rank(self, connection: Connection, row: Row[Any]) -> int:
        ahead = select(func.count()).where(*self.where, tuple_(*self.by) > self._key(row))
        return connection.execute(ahead).scalar_one() + 1
