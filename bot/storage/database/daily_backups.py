"""One backup a day of a SQLite database, in a folder that other bots may share."""

import hashlib
from contextlib import suppress
from datetime import date
from pathlib import Path

from bot.storage.database.backup import back_up

_USUAL = "backups"
_DATED = "-[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9].db"


class DailyBackups:
    """Of two bots with one folder and one database name, the first keeps the folder and the second gets a subfolder.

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
