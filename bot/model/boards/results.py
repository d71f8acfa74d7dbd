"""One person's result in one game."""

from datetime import datetime, timedelta, tzinfo
from typing import NamedTuple

from bot.model.calendar import DAY


class Result(NamedTuple):
    user_id: int
    finished_at: int
    rules: str
    bots: str
    seats: int
    ranked: bool
    won: bool
    banked: int
    thirty_ones: int
    knocks: int
    backfires: int
    place: int | None = None
    # As the game left them, if it was ranked. Someone with nothing in the bank has no rank.
    rank: int | None = None
    streak: int | None = None
    rating_before: float | None = None
    rating: float | None = None
    rated_games: int | None = None
    utc_offset: int = 0  # of the board's time zone when the result was counted, in seconds

    @property
    def day(self) -> int:
        """The date on which it was counted, which a later change of time zone does not move."""
        return (self.finished_at + self.utc_offset) // DAY

    def counted_in(self, zone: tzinfo) -> "Result":
        offset = datetime.fromtimestamp(self.finished_at, zone).utcoffset() or timedelta()
        return self._replace(utc_offset=int(offset.total_seconds()))


class NewResult(NamedTuple):
    """A result that the leaderboard has not seen yet, with who finished ahead and behind. A bot is `None`."""

    name: str
    result: Result
    ahead: tuple[int | None, ...]
    behind: tuple[int | None, ...]
    username: str = ""
