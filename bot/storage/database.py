"""Connections to SQLite or PostgreSQL, and the one way to run a query on them."""

import importlib.util
from collections.abc import Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Table, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.engine import InputError
from bot.storage.queue import QueryQueue
from bot.storage.sqlite import connect

P = ParamSpec("P")
T = TypeVar("T")


class DatabaseSetupError(InputError):
    """The database cannot be used as the host has set it up. The message names the cause."""


def parse_url(text: str) -> URL:
    """Read a database URL as hosts write it, with or without a driver's name."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise DatabaseSetupError(
            "The database URL is not a URL. Write sqlite:///thirtyone.db or postgresql://user:password@host/name."
        ) from None
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise DatabaseSetupError("The database URL names no file. Write it as sqlite:///thirtyone.db.")
        return url.set(drivername="sqlite+aiosqlite", database=str(Path(str(url.database)).expanduser().resolve()))
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise DatabaseSetupError(f"The database must be SQLite or PostgreSQL, not {url.get_backend_name()}.")
    if not importlib.util.find_spec("asyncpg"):
        raise DatabaseSetupError('PostgreSQL needs the postgres extra. In the checkout, run: pip install ".[postgres]"')
    # Providers hand out libpq's options, which asyncpg spells differently or lacks.
    query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items() if key != "channel_binding"}
    return url.set(drivername="postgresql+asyncpg", query=query)


def sqlite_path(url: URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def describe(url: URL) -> str:
    """The database's name for logs and errors, without its password."""
    return str(sqlite_path(url) or url.set(drivername="postgresql", query={}).render_as_string(hide_password=True))


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def create_engine(url: URL) -> AsyncEngine:
    """An engine that begins no transaction by itself, so that a lone statement is one trip."""
    options: dict[str, Any] = {"pool_size": 8, "max_overflow": 0, "hide_parameters": True}
    if path := sqlite_path(url):
        options["async_creator"] = lambda: connect(path)
    else:
        # The ping lets the first press after a restart of PostgreSQL succeed.
        options |= {"pool_pre_ping": True, "connect_args": {"timeout": 5, "command_timeout": 60}}
    return create_async_engine(url, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True, **options)


def in_transaction(
    connection: Connection, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.dialect.name == "sqlite" else "BEGIN")
        answer = query(connection, *args, **kwargs)
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        # Closing the connection rolls back whatever state the failure left it in, a cancelled task included.
        connection.invalidate()
        raise
    return answer


class Database:
    """Runs queries, which are plain functions of a connection."""

    def __init__(self, url: URL) -> None:
        self._engine = create_engine(url)
        # SQLite's writers queue here, not in its busy handler, which sleeps. Readers never wait for them.
        self._queues = [QueryQueue(self._engine), QueryQueue(self._engine)] if sqlite_path(url) else []
        self._read, self._write = [queue.run for queue in self._queues] or [self._pooled, self._pooled]

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._read(lambda connection: query(connection, *args, **kwargs))

    async def write(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Commit all of the query's statements, or none."""
        return await self._write(lambda connection: in_transaction(connection, query, *args, **kwargs))

    async def write_one(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query of one statement, which is its own transaction."""
        return await self._write(lambda connection: query(connection, *args, **kwargs))

    async def aclose(self) -> None:
        for queue in self._queues:
            await queue.aclose()
        await self._engine.dispose()

    async def _pooled(self, query: Callable[[Connection], T]) -> T:
        async with self._engine.connect() as connection:
            return await connection.run_sync(query)
