"""Connections to SQLite or PostgreSQL, and running a query on them."""

import asyncio
import os
import ssl
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Table, create_engine, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage.changes import Change, collect_changes
from bot.storage.database.address import Address

P = ParamSpec("P")
T = TypeVar("T")

_PRAGMAS = (
    "busy_timeout = 10000",
    # A commit survives a killed process, and a power cut can lose the latest ones but not damage the file.
    "synchronous = NORMAL",
    "foreign_keys = ON",
    "secure_delete = ON",
)
_KEY_TAKEN = ("SQLITE_CONSTRAINT_UNIQUE", "SQLITE_CONSTRAINT_PRIMARYKEY", "23505")  # the last is PostgreSQL's
_POOL = 8
# An engine begins no transaction by itself, so that a lone statement is one trip.
_ENGINE: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
    "max_overflow": 0,
    "hide_parameters": True,
}
# Unless the address says otherwise. A server that has vanished is noticed in half a minute: by the keepalives while
# the connection is idle, and by the timeout (in milliseconds) while a query is on its way.
_LIBPQ = {
    "connect_timeout": "5",
    "keepalives_idle": "15",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}


class ConflictError(Exception):
    """Another action got there first, and nothing was written."""


@contextmanager
def racing() -> Iterator[None]:
    """Turn the violation of a unique key, which is a lost race, into `ConflictError`.

    Any other violated constraint is a fault that another try would only repeat, and is raised as it is.
    """
    try:
        yield
    except IntegrityError as error:
        code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
        if code in _KEY_TAKEN:
            raise ConflictError from error
        raise


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def put(connection: Connection, table: Table, /, **row: object) -> None:
    """Insert a row, or set these columns of the one that has its key."""
    connection.execute(_putting(connection.dialect.name, table, tuple(row)), row)


@cache
def _putting(dialect: str, table: Table, columns: tuple[str, ...]) -> sqlite.Insert | postgresql.Insert:
    adding = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    others = {name: adding.excluded[name] for name in columns if name not in table.primary_key.columns}
    return adding.on_conflict_do_update(index_elements=table.primary_key, set_=others)


class _SQLiteThread:
    """One connection to SQLite, on a thread of its own. Queries take turns on it.

    A whole query is one trip to the thread. An async driver makes four for each statement.
    """

    def __init__(self, path: Path) -> None:
        self._engine = create_engine(URL.create("sqlite", database=str(path)), pool_size=1, **_ENGINE)
        event.listen(self._engine, "connect", _set_pragmas)
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def run(self, query: Callable[[Connection], T]) -> T:
        def connected() -> T:
            with self._engine.connect() as connection:
                return query(connection)

        return await asyncio.get_running_loop().run_in_executor(self._thread, connected)

    async def aclose(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._engine.dispose)


class _PostgresPool:
    """Connections to PostgreSQL."""

    def __init__(self, address: Address) -> None:
        # For sslrootcert=system. The binary driver has an OpenSSL of its own, which does not find this system's.
        system = ssl.get_default_verify_paths()
        os.environ.setdefault("SSL_CERT_FILE", system.openssl_cafile)
        os.environ.setdefault("SSL_CERT_DIR", system.openssl_capath)
        # A pooler keeps no prepared statement. The ping lets the first press after a restart of PostgreSQL succeed.
        arguments = {**_LIBPQ, **address.parameters, "prepare_threshold": None}
        self._engine = create_async_engine(
            "postgresql+psycopg://", connect_args=arguments, pool_pre_ping=True, pool_size=_POOL, **_ENGINE
        )
        self._turns = asyncio.Semaphore(_POOL)  # keeps waiting queries in order, which the pool does not

    async def run(self, query: Callable[[Connection], T]) -> T:
        async with self._turns, self._engine.connect() as connection:
            return await connection.run_sync(query)

    async def aclose(self) -> None:
        await self._engine.dispose()


def _set_pragmas(connection: DBAPIConnection, _: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def in_transaction(
    connection: Connection, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    try:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.dialect.name == "sqlite" else "BEGIN")
        answer = query(connection, *args, **kwargs)
        connection.exec_driver_sql("COMMIT")
    except ConflictError:
        connection.exec_driver_sql("ROLLBACK")
        raise
    except BaseException:
        # Closing the connection rolls back whatever state the failure left it in, a cancelled task included.
        connection.invalidate()
        raise
    return answer


def empty_log(connection: Connection) -> bool:
    """Overwrite deleted rows in SQLite's file and drop their old pages from its log, unless a reader needs them."""
    if connection.dialect.name != "sqlite":
        return True
    connection.exec_driver_sql("PRAGMA busy_timeout = 100")  # writers wait behind this
    try:
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
    finally:
        connection.exec_driver_sql(f"PRAGMA {_PRAGMAS[0]}")


class Database:
    """Runs queries, which are plain functions of a connection."""

    def __init__(self, address: Address) -> None:
        self.listener: Callable[[list[Change]], Awaitable[None]] | None = None  # is told what each write announced
        # SQLite's writers queue for their thread, not in its busy handler, which sleeps. Readers never wait for them.
        self._reader = _SQLiteThread(address.path) if address.path else _PostgresPool(address)
        self._writer = _SQLiteThread(address.path) if address.path else self._reader

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._reader.run(lambda connection: query(connection, *args, **kwargs))

    async def write(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Commit all of the query's statements, or none."""
        return await self._announcing(lambda connection: in_transaction(connection, query, *args, **kwargs))

    async def write_one(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a query of one statement, which is its own transaction."""
        return await self._announcing(lambda connection: query(connection, *args, **kwargs))

    async def aclose(self) -> None:
        await self._reader.aclose()
        await self._writer.aclose()

    async def _announcing(self, write: Callable[[Connection], T]) -> T:
        changes, answer = await self._writer.run(lambda connection: (collect_changes(connection), write(connection)))
        if changes and self.listener:
            await self.listener(changes)
        return answer
