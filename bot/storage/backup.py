"""A consistent copy of a SQLite database that is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.database import DatabaseSetupError


def back_up(source: Path, target: Path) -> None:
    """Write one self-contained file. It takes the target's name only when it is whole."""
    partial = target.with_name(target.name + ".partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)  # it holds the secrets of running games
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        if partial.is_file():
            partial.unlink()
        raise DatabaseSetupError(f"Cannot copy {source} to {target}: {error}") from error
