"""Opening a database: bring it to this release's schema, or say why it cannot be used."""

import logging
import os
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection
from sqlalchemy.exc import OperationalError

from bot.storage.backup import back_up
from bot.storage.database import Database, DatabaseSetupError, create_engine, describe, in_transaction, sqlite_path

log = logging.getLogger(__name__)

_SHIPPED = Path(__file__).with_name("migrations")
MIGRATIONS = _SHIPPED if _SHIPPED.is_dir() else Path(__file__).parents[2] / "migrations"
_ADVISORY_LOCK = 3131


async def open_database(url: URL, migrations: Path = MIGRATIONS) -> Database:
    if path := sqlite_path(url):
        _check_writable(path)
    engine = create_engine(url)
    try:
        async with engine.connect() as connection:
            await connection.run_sync(_migrate, url, migrations)
    except DatabaseSetupError:
        raise
    except Exception as error:
        cause = getattr(error, "orig", None) or error
        raise DatabaseSetupError(f"Cannot open the database {describe(url)}: {str(cause) or repr(cause)}") from error
    finally:
        await engine.dispose()
    return Database(url)


def _check_writable(path: Path) -> None:
    if not path.parent.is_dir():
        raise DatabaseSetupError(f"The database's folder {path.parent} does not exist. Create it, or set DATABASE_URL.")
    for needed in (path.parent, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise DatabaseSetupError(f"Cannot write to {needed}. Fix its permissions, or set DATABASE_URL.")


def _migrate(connection: Connection, url: URL, migrations: Path) -> None:
    if sqlite_path(url):
        _use_wal(connection)
        # With them on, rebuilding a table deletes the rows that refer to it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    in_transaction(connection, _upgrade, url, migrations)


def _use_wal(connection: Connection, attempts: int = 3) -> None:
    """When two processes switch a new file together, SQLite refuses one at once instead of making it wait."""
    try:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except OperationalError as error:
        if "locked" not in str(error) or not attempts:
            raise
        time.sleep(0.1)
        _use_wal(connection, attempts - 1)


def _upgrade(connection: Connection, url: URL, migrations: Path) -> None:
    """One transaction, under a lock: processes that start together migrate once, and a kill leaves the old schema."""
    path = sqlite_path(url)
    if not path:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    scripts = ScriptDirectory(migrations)
    current, head = MigrationContext.configure(connection).get_current_revision(), scripts.get_current_head()
    if current == head:
        return
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise DatabaseSetupError(
            f"The database {describe(url)} is from a newer release (format {current}; this one knows up to {head}). "
            "Upgrade thirtyone, or restore a backup."
        )
    if current and path:
        copy = path.with_name(f"{path.stem}.before-{head}{path.suffix}")
        back_up(path, copy)
        log.info("Backed the database up to %s", copy)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    command.upgrade(config, "head")
    log.info("Migrated the database to format %s", head)
