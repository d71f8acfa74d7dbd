"""Reading any list of people that is ranked by two columns, from its index."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, Row, Table, func, select, tuple_


class Ranking(NamedTuple):
    """Highest first. Equals share a rank."""

    table: Table
    where: Sequence[ColumnElement[bool]]
    by: tuple[Column[Any], Column[Any]]

    def count(self, connection: Connection) -> int:
        return connection.execute(select(func.count()).where(*self.where)).scalar_one()

    def page(self, connection: Connection, size: int, skip: int = 0) -> list[tuple[int, Row[Any]]]:
        # The offset is walked in the index alone; only the rows on the page are then looked up.
        user_id = self.table.c.user_id
        ordered = select(user_id).where(*self.where).order_by(*(each.desc() for each in (*self.by, user_id)))
        user_ids = list(connection.scalars(ordered.limit(size).offset(skip)))
        ranked: list[tuple[int, Row[Any]]] = []
        for place, row in enumerate(self._rows(connection, user_ids), start=skip + 1):
            if ranked and self._key(row) == self._key(ranked[-1][1]):
                place = ranked[-1][0]
            elif not ranked and skip:
                place = self._rank(connection, row)
            ranked.append((place, row))
        return ranked

    def find(self, connection: Connection, user_id: int) -> tuple[int, Row[Any]] | None:
        return next(((self._rank(connection, row), row) for row in self._rows(connection, [user_id])), None)

    def _rows(self, connection: Connection, user_ids: list[int]) -> list[Row[Any]]:
        rows = connection.execute(select(self.table).where(*self.where, self.table.c.user_id.in_(user_ids)))
        return sorted(rows, key=lambda row: user_ids.index(row.user_id))

    def _key(self, row: Row[Any]) -> tuple[Any, ...]:
        return tuple(getattr(row, column.name) for column in self.by)

    def _rank(self, connection: Connection, row: Row[Any]) -> int:
        ahead = select(func.count()).where(*self.where, tuple_(*self.by) > self._key(row))
        return connection.execute(ahead).scalar_one() + 1
