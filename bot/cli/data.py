"""The commands that look after the host's data: `backup`, `copy-database` and `rebuild-leaderboard`."""

import asyncio
from contextlib import aclosing
from pathlib import Path

from sqlalchemy import URL, create_engine
from sqlalchemy.exc import DBAPIError

from bot.settings import load_settings
from bot.storage import results
from bot.storage.backup import back_up
from bot.storage.database import DatabaseSetupError, describe, parse_url, sqlite_path
from bot.storage.migrate import open_database
from bot.storage.transfer import copy_rows


def write_backup(file: Path) -> str:
    source = sqlite_path(_existing_database())
    if source is None:
        raise DatabaseSetupError("This command copies SQLite databases. For PostgreSQL, use pg_dump.")
    if file.exists():
        raise DatabaseSetupError(f"{file} exists already. Give the name of a new file.")
    back_up(source, file)
    return f"Backed {source} up to {file.resolve()}"


def copy_to(target_text: str) -> str:
    source, target = _existing_database(), parse_url(target_text)
    if not sqlite_path(source) or sqlite_path(target):
        raise DatabaseSetupError("This command copies from the SQLite file in DATABASE_URL to a postgresql:// URL.")

    async def copy() -> dict[str, int]:
        await (await open_database(source)).aclose()
        reader = create_engine(source.set(drivername="sqlite"), isolation_level="AUTOCOMMIT")
        try:
            async with aclosing(await open_database(target)) as database:
                with reader.connect() as connection:
                    return await database.write(copy_rows, connection)
        except DBAPIError as error:
            raise DatabaseSetupError(f"Nothing was copied: {error.orig}") from None
        finally:
            reader.dispose()

    counts = ", ".join(f"{count:,} {name}" for name, count in asyncio.run(copy()).items())
    return (
        f"Copied to {describe(target)}, and the counts agree: {counts}.\nNow set DATABASE_URL to it and start the bot."
    )


def rebuild_totals() -> str:
    async def rebuild() -> int:
        async with aclosing(await open_database(_existing_database())) as database:
            return await database.write(results.rebuild)

    return f"Rebuilt the leaderboards from {asyncio.run(rebuild()):,} ranked results."


def _existing_database() -> URL:
    url = parse_url(load_settings().database_url.get_secret_value())
    if (path := sqlite_path(url)) and not path.is_file():
        raise DatabaseSetupError(f"There is no database at {path}. Run this where the bot runs, or set DATABASE_URL.")
    return url
