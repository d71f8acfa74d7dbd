"""An aiosqlite connection with our settings, on which a statement is one trip to its thread.

aiosqlite's own cursor makes four trips (open, execute, fetch, close). Under load each waits for the interpreter's
lock, and together they cost more than all the rest of a press.
"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, Self

import aiosqlite

# NORMAL: a commit survives a killed process, and a power cut can lose the latest ones but not damage the file.
_PRAGMAS = ("busy_timeout = 10000", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON")


class _Cursor:
    """As much of a cursor as SQLAlchemy uses. It has all its rows as soon as it has executed."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None

    def __init__(self, on_thread: Callable[[Callable[[sqlite3.Connection], None]], Awaitable[None]]) -> None:
        self._on_thread = on_thread
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:  # noqa: ANN401
        await self._on_thread(lambda connection: self._finish(connection.execute(sql, parameters)))

    async def executemany(self, sql: str, parameters: Any) -> None:  # noqa: ANN401
        await self._on_thread(lambda connection: self._finish(connection.executemany(sql, parameters)))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """The real cursor is closed already."""

    def _finish(self, cursor: sqlite3.Cursor) -> None:
        self._rows = cursor.fetchall()
        self.description, self.rowcount, self.lastrowid = cursor.description, cursor.rowcount, cursor.lastrowid
        cursor.close()


class _Connection(aiosqlite.Connection):
    def cursor(self) -> _Cursor:  # type: ignore[override]
        return _Cursor(lambda work: self._execute(work, self._conn))  # type: ignore[no-untyped-call]


async def connect(path: Path) -> aiosqlite.Connection:
    def opened() -> sqlite3.Connection:
        connection = sqlite3.connect(path)
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    connection = _Connection(opened, iter_chunk_size=64)
    try:
        return await connection
    except sqlite3.Error:
        # Its thread still has to report that it stopped, and prints a traceback if the event loop is gone by then.
        await asyncio.to_thread(connection._thread.join)
        raise
