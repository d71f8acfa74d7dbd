"""The commands that look after the host's data: `backup`, `restore`, `copy-database` and `rebuild-leaderboard`."""

import logging
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from pathlib import Path

from sqlalchemy import URL, create_engine
from sqlalchemy.exc import DBAPIError

from bot.cli.logs import start_logging
from bot.cli.loop import run_loop
from bot.settings import load_settings
from bot.storage.boards import results
from bot.storage.database.address import Address, DatabaseSetupError, parse_address
from bot.storage.database.backup import back_up, copy_rows, format_of, restore
from bot.storage.database.migrate import check_writable, newest_format, open_database


def write_backup(file: Path) -> str:
    source = _sqlite_file(_existing_database())
    if file.exists():
        raise DatabaseSetupError(f"{file} exists already. Give the name of a new file.")
    back_up(source, file)
    return f"Backed {source} up to {file.resolve()}, and checked the copy."


def restore_backup(file: Path) -> str:
    target = _sqlite_file(load_settings().database())
    check_writable(target)
    if not file.is_file():
        raise DatabaseSetupError(f"{file} is not a file.")
    newest_format(format_of(file), file)
    kept = restore(file, target)
    if kept:
        return f"Restored {target} from {file}. What was there is kept as {kept}."
    return f"Restored {target} from {file}.\nIt replaced no database. If the bot runs in another folder, restore there."


def copy_to(target_text: str) -> str:
    source, target = _existing_database(), parse_address(target_text)
    if not source.path or target.path:
        raise DatabaseSetupError("This command copies from the SQLite file in DATABASE_URL to a postgresql:// URL.")
    start_logging(*target.secrets, level=logging.ERROR)

    async def copy() -> dict[str, int]:
        await (await open_database(source)).aclose()
        reader = create_engine(URL.create("sqlite", database=str(source.path)), isolation_level="AUTOCOMMIT")
        try:
            async with aclosing(await open_database(target)) as database:
                with reader.connect() as connection:
                    return await database.write(copy_rows, connection)
        finally:
            reader.dispose()

    with _explained(target, "Nothing was copied"):
        counts = ", ".join(f"{count:,} {name}" for name, count in run_loop(copy()).items())
    return f"Copied to the database {target}, and the counts agree: {counts}.\nNow set DATABASE_URL to it."


def rebuild_totals() -> str:
    address = _existing_database()

    async def rebuild() -> int:
        async with aclosing(await open_database(address)) as database:
            return await database.write(results.rebuild)

    with _explained(address, "Nothing was changed"):
        return f"Rebuilt the leaderboards and ratings from {run_loop(rebuild()):,} ranked results."


@contextmanager
def _explained(address: Address, outcome: str) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise DatabaseSetupError(f"{outcome}: {address.scrubbed(str(error.orig))}") from None


def _sqlite_file(address: Address) -> Path:
    if address.path is None:
        raise DatabaseSetupError("This command is for SQLite databases. For PostgreSQL, use pg_dump and pg_restore.")
    return address.path


def _existing_database() -> Address:
    address = load_settings().database()
    if address.path and not (address.path.is_file() and address.path.stat().st_size):
        raise DatabaseSetupError(
            f"There is no database at {address}, or it is empty. Run this where the bot runs, or set DATABASE_URL."
        )
    return address
