"""Copies of a SQLite database: checked backups, the daily ones, putting one back, and the move to PostgreSQL."""

import hashlib
import os
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from sqlalchemy import Connection, func, select

from bot.storage.database.address import DatabaseSetupError
from bot.storage.schema import contests, games, metadata, results

_SIDE_FILES = ("-wal", "-shm", "-journal")
_USUAL = "backups"
_DATED = "-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db"
_BATCH = 5000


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
    if (user := bots_user(target)) and os.geteuid() == 0:  # under sudo
        os.chown(incoming, *user)
    kept = target.with_name(f"{target.stem}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{target.suffix}")
    for old, new in zip((target, *side_files(target)), (kept, *side_files(kept)), strict=True):
        if old.exists():
            old.rename(new)
    incoming.replace(target)
    return kept if kept.exists() else None


def bots_user(database: Path) -> tuple[int, int] | None:
    """Return the user and group that the bot runs as: the database's owner, or else its folder's, but never root.

    On Windows, where every owner is 0, there is none.
    """
    owners = (each.stat() for each in (database, database.parent) if each.exists())
    return next(((owner.st_uid, owner.st_gid) for owner in owners if owner.st_uid), None)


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


class DailyBackups:
    """One backup a day, in a folder that other bots may share.

    Of two bots with one folder and one database name, the first keeps the folder and the second gets a subfolder.
    A hidden file in the folder says which bot was first. The folder `backups` beside a database is always that one's.
    """

    def __init__(self, database: Path, folder: Path | None = None, bot_id: str = "") -> None:
        self._database = database
        self._given = folder or database.with_name(_USUAL)
        self._claim = self._given / f".{database.stem}.owner"
        # The path alone would not do: it is the same in every container.
        self._owner = hashlib.sha256(f"{bot_id}:{database}".encode()).hexdigest()[:12]

    @property
    def folder(self) -> Path:
        given = self._given.resolve()
        beside = given.parent / self._database.name
        if given.name == _USUAL and beside.exists():
            is_ours = beside.resolve() == self._database.resolve()
        else:
            is_ours = not self._claim.exists() or self._claim.read_text() == self._owner
        return self._given if is_ours else self._given / self._owner

    def files(self) -> list[Path]:
        """The backups that have been made, oldest first."""
        named = self.folder.glob(f"*{_DATED}")
        return sorted(file for file in named if file.name[: -len("-2000-01-01.db")] == self._database.stem)

    def make(self, today: date, keep: int) -> Path | None:
        """Make today's backup unless there is one. Older ones are deleted only once it has been checked."""
        self._claim_folder()
        target = self.folder / f"{self._database.stem}-{today}.db"
        if target.exists():
            return None
        self.folder.mkdir(mode=0o700, exist_ok=True)
        back_up(self._database, target)
        others = [file for file in self.files() if file != target]
        for old in others[: max(len(others) - keep + 1, 0)]:
            old.unlink()
        return target

    def _claim_folder(self) -> None:
        self._given.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError), self._claim.open("x") as claim:
            claim.write(self._owner)


def copy_rows(target: Connection, source: Connection) -> dict[str, int]:
    """Copy one snapshot of the source into an empty target, and return the rows of each table."""
    if filled := [name for name, count in _counts(target).items() if count]:
        raise DatabaseSetupError(f"The target already has data (in {', '.join(filled)}). Give an empty database.")
    source.exec_driver_sql("BEGIN")
    for table in metadata.sorted_tables:
        for rows in source.execute(select(table), execution_options={"yield_per": _BATCH}).mappings().partitions():
            target.execute(table.insert(), [dict(row) for row in rows])
    # Ids go on from the highest ever given, dropped rows included, so that no old button names a new game.
    given = {row.name: row.seq for row in source.exec_driver_sql("SELECT name, seq FROM sqlite_sequence")}
    for table in (games, contests, results):
        if last := given.get(table.name) or source.scalar(select(func.max(table.c.id))):
            target.execute(select(func.setval(func.pg_get_serial_sequence(table.name, "id"), last)))
    expected, copied = _counts(source), _counts(target)
    source.exec_driver_sql("COMMIT")
    if copied != expected:
        raise DatabaseSetupError(f"The counts differ, so nothing was copied: {expected} in the source, {copied} sent.")
    return copied


def _counts(connection: Connection) -> dict[str, int]:
    return {
        table.name: connection.execute(select(func.count()).select_from(table)).scalar_one()
        for table in metadata.sorted_tables
    }
