"""Opening a database: bring it to this release's schema, or say why it cannot be used."""

import logging
import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, inspect, text
from sqlalchemy.exc import OperationalError

from bot.storage.database.address import Address, DatabaseAwayError, DatabaseSetupError
from bot.storage.database.backup import back_up, side_files
from bot.storage.database.connections import Database, in_transaction

log = logging.getLogger(__name__)
T = TypeVar("T")

_SHIPPED = Path(__file__).parents[1] / "migrations"
MIGRATIONS = _SHIPPED if _SHIPPED.is_dir() else Path(__file__).parents[3] / "migrations"
_ADVISORY_LOCK = 3131
# The driver gives no code for a connection that could not be made.
_AWAY = re.compile("resolve host|Is the server running|server closed|timeout expired|the database system is")


async def open_database(address: Address, migrations: Path = MIGRATIONS) -> Database:
    """Open the database, after creating or upgrading it if it needs that."""
    if address.skipped:
        log.warning(
            "Skipped these parameters of the database URL, which are another client's: %s", ", ".join(address.skipped)
        )
    if address.path:
        check_writable(address.path)
    await on_one_connection(address, lambda connection: _migrate(connection, address, migrations))
    return Database(address)


async def on_one_connection(address: Address, work: Callable[[Connection], T]) -> T:
    database = Database(address)
    try:
        return await database.write_one(work)
    except DatabaseSetupError:
        raise
    except Exception as error:
        cause = getattr(error, "orig", None) or error
        said = address.scrubbed(" ".join(str(cause).split()) or repr(cause))
        problem = DatabaseAwayError if _AWAY.search(said) else DatabaseSetupError
        raise problem(f"Cannot open the database {address}: {said}") from None
    finally:
        await database.aclose()


def check_writable(path: Path) -> None:
    if not path.parent.is_dir():
        raise DatabaseSetupError(f"The database's folder {path.parent} does not exist. Create it, or set DATABASE_URL.")
    if path.is_dir():
        raise DatabaseSetupError(f"{path} is a folder. Set DATABASE_URL to a file in it.")
    for needed in (path.parent, path, *side_files(path)):
        if needed.exists() and not os.access(needed, os.R_OK | os.W_OK):
            raise DatabaseSetupError(
                f"Cannot write to {needed}. Give it to the user that runs the bot (a command run with sudo may have "
                "left it to root), or set DATABASE_URL."
            )


def stored_format(connection: Connection) -> str | None:
    stamped = inspect(connection).has_table("alembic_version")
    return connection.scalar(text("SELECT version_num FROM alembic_version")) if stamped else None


def newest_format(stored: str | None, name: object, migrations: Path = MIGRATIONS) -> str:
    """Return this release's format, or refuse a stored one that is newer. A migration's name starts with its format."""
    known = {script.stem.partition("_")[0] for script in migrations.glob("versions/[0-9]*.py")}
    head = max(known)
    if stored and stored not in known:
        raise DatabaseSetupError(
            f"The database {name} is from a newer release (format {stored}; this one knows up to {head}). "
            "Upgrade thirtyone, or restore a backup."
        )
    return head


def _migrate(connection: Connection, address: Address, migrations: Path) -> None:
    if address.path:
        _use_wal(connection)
        # With them on, rebuilding a table deletes the rows that refer to it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    in_transaction(connection, _upgrade, address, migrations)


def _use_wal(connection: Connection, attempts: int = 3) -> None:
    """Switch the file to WAL mode. If two processes do so together, SQLite refuses one at once, so try again."""
    try:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except OperationalError as error:
        if "locked" not in str(error) or not attempts:
            raise
        time.sleep(0.1)
        _use_wal(connection, attempts - 1)


def _upgrade(connection: Connection, address: Address, migrations: Path) -> None:
    """Migrate under a lock, so that processes that start together migrate once. A kill leaves the old schema."""
    path = address.path
    if not path:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    current = stored_format(connection)
    head = newest_format(current, address, migrations)
    if current == head:
        return
    if current and path:
        copy = path.with_name(f"{path.stem}.before-{head}{path.suffix}")
        back_up(path, copy)
        log.info("Backed the database up to %s", copy)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    command.upgrade(config, "head")
    if current:
        log.info("Migrated the database to format %s", head)
    else:
        log.info("Created a new database, %s. If you expected your earlier games, check DATABASE_URL.", address)
