"""Checked copies of a SQLite database that is in use, and putting one back."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from bot.storage.address import DatabaseSetupError

_SIDE_FILES = ("-wal", "-shm", "-journal")


def back_up(source: Path, target: Path) -> None:
    """Write one self-contained file. It takes the target's name only when it is whole, and checked."""
    if target.resolve() in (source, *_side_files(source)) or target.name.endswith(_SIDE_FILES):
        raise DatabaseSetupError(f"{target} is a name that SQLite uses for a live database. Give another.")
    partial = target.with_name(target.name + ".partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)  # it holds the secrets of running games
        with closing(_existing(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        format_of(partial, name=source)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise DatabaseSetupError(f"Cannot copy {source} to {str(target)[:200]}: {cause}") from None
    finally:
        with suppress(OSError):
            partial.unlink()


def format_of(file: Path, name: Path | None = None) -> str:
    """The format of a sound database of ours. It changes nothing."""
    try:
        # Even a reader would leave a log beside a file that has none.
        mode = "ro" if _side_files(file)[0].exists() else "ro&immutable=1"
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


def daily_backups(source: Path, folder: Path) -> list[Path]:
    """Oldest first."""
    named = folder.glob("*-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db")
    return sorted(file for file in named if file.name[: -len("-2000-01-01.db")] == source.stem)


def back_up_daily(source: Path, folder: Path, keep: int, today: date) -> Path | None:
    """Make today's backup unless there is one. Older ones go only once it has been checked."""
    target = folder / f"{source.stem}-{today}.db"
    if target.exists():
        return None
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    back_up(source, target)
    others = [file for file in daily_backups(source, folder) if file != target]
    for old in others[: max(len(others) - keep + 1, 0)]:
        old.unlink()
    return target


def restore(backup: Path, target: Path) -> Path | None:
    """Put a backup in a database's place, and return the new name of what was there."""
    if backup.resolve() == target:
        raise DatabaseSetupError(f"{backup} is the database itself. Give a backup of it.")
    _refuse_if_in_use(target)
    incoming = target.with_name(target.name + ".restoring")
    back_up(backup.resolve(), incoming)
    kept = target.with_name(f"{target.stem}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{target.suffix}")
    for old, new in zip((target, *_side_files(target)), (kept, *_side_files(kept)), strict=True):
        if old.exists():
            old.rename(new)
    incoming.replace(target)
    return kept if kept.exists() else None


def _refuse_if_in_use(path: Path) -> None:
    """Every open connection to a database in WAL mode keeps others from having it to themselves."""
    try:
        with closing(_existing(path, timeout=0)) as probe:
            probe.execute("PRAGMA locking_mode = EXCLUSIVE")
            probe.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:  # one that is missing or damaged is the reason for a restore
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise DatabaseSetupError(f"{path} is in use. Stop the bot, then restore.") from None


def _existing(path: Path, timeout: float = 10, mode: str = "rw") -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", timeout, uri=True)


def _side_files(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in _SIDE_FILES]
