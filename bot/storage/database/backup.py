"""Checked copies of a SQLite database that is in use, and putting one back."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.storage.database.address import DatabaseSetupError

_SIDE_FILES = ("-wal", "-shm", "-journal")


def back_up(source: Path, target: Path) -> None:
    """Write one self-contained file. It takes the target's name only when it is whole, and checked."""
    if target.resolve() in (source, *side_files(source)) or target.name.endswith(_SIDE_FILES):
        raise DatabaseSetupError(f"{target} is a name that SQLite uses for a live database. Give another.")
    partial = target.with_name(target.name + ".partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)  # it holds the secrets of running games
        with closing(_existing(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            _drop_unused_deals(copy)
        format_of(partial, name=source)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise DatabaseSetupError(f"Cannot copy {source} to {str(target)[:200]}: {cause}") from None
    finally:
        with suppress(OSError):
            partial.unlink()


def _drop_unused_deals(copy: sqlite3.Connection) -> None:
    """Delete the deals kept for future contests. By the time of a restore, their secrets may have been published."""
    if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'deals'").fetchone():
        copy.execute("PRAGMA secure_delete = ON")
        copy.execute("DELETE FROM deals")
        copy.commit()


def format_of(file: Path, name: Path | None = None) -> str:
    """Check a database file without changing it, and return its format. Errors call it by `name`."""
    try:
        # Even a reader would leave a log beside a file that has none.
        mode = "ro" if side_files(file)[0].exists() else "ro&immutable=1"
        with closing(_existing(file, mode=mode)) as database:
            [verdict] = database.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError(verdict)
            database.execute("SELECT secret FROM games LIMIT 1")
            [(stored,)] = database.execute("SELECT version_num FROM alembic_version").fetchall()
    except (sqlite3.Error, ValueError) as error:
        cause = "it holds none of this bot's tables" if "no such" in str(error) else error
        raise DatabaseSetupError(f"{name or file} is not a sound database of this bot's: {cause}.") from None
    return str(stored)


def restore(backup: Path, target: Path) -> Path | None:
    """Put a backup in a database's place, and return the new name of what was there."""
    if backup.resolve() == target:
        raise DatabaseSetupError(f"{backup} is the database itself. Give a backup of it.")
    _refuse_if_in_use(target)
    incoming = target.with_name(target.name + ".restoring")
    back_up(backup.resolve(), incoming)
    _give_to_the_bots_user(incoming, target)
    kept = target.with_name(f"{target.stem}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{target.suffix}")
    for old, new in zip((target, *side_files(target)), (kept, *side_files(kept)), strict=True):
        if old.exists():
            old.rename(new)
    incoming.replace(target)
    return kept if kept.exists() else None


def _give_to_the_bots_user(file: Path, database: Path) -> None:
    """Under sudo, give a new file to whoever owns the database, or else its folder."""
    if os.name == "posix" and os.geteuid() == 0:
        owners = [each.stat() for each in (database, database.parent) if each.exists()]
        if owner := next((each for each in owners if each.st_uid), None):
            os.chown(file, owner.st_uid, owner.st_gid)


def _refuse_if_in_use(path: Path) -> None:
    """Refuse while the bot runs. In WAL mode, any open connection keeps others from taking an exclusive lock."""
    try:
        with closing(_existing(path, timeout=0)) as probe:
            probe.execute("PRAGMA locking_mode = EXCLUSIVE")
            probe.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:  # one that is missing or damaged is the reason for a restore
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise DatabaseSetupError(f"{path} is in use. Stop the bot, then restore.") from None


def _existing(path: Path, timeout: float = 10, mode: str = "rw") -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", timeout, uri=True)


def side_files(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in _SIDE_FILES]
