"""What only the daily deal has: streaks, and what a server's daily post shows."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.model.contests.standings import Finisher, Winners


class Streaks(NamedTuple):
    """The recent dates on which a person, or anybody in a server, began a daily deal."""

    by_day: Mapping[int, int]  # the length that the streak had on each of those dates
    cut_short: Collection[int] = ()  # by a change of time zone, so that missing them breaks no streak

    def on(self, day: int) -> int:
        """Return the streak that is alive on a date. It lasts until a whole date is missed."""
        return max([self.before(day), *(length for each, length in self.by_day.items() if each >= day)])

    def after_playing(self, day: int) -> dict[int, int]:
        """Return the lengths for a date that is now played, and for later ones that were played further east."""
        lengths = dict(self.by_day)
        days = sorted({day, *(each for each in lengths if each > day)})
        for each in days:
            lengths[each] = max(lengths.get(each, 0), self._replace(by_day=lengths).before(each) + 1)
        return {each: lengths[each] for each in days}

    def before(self, day: int) -> int:
        """Return the streak that is alive when a date begins."""
        day -= 1
        while day in self.cut_short and day not in self.by_day:
            day -= 1
        return self.by_day.get(day, 0)


class DailyPost(NamedTuple):
    """What a server's daily post shows for one date."""

    guild_id: int
    channel_id: int
    day: int
    ends_at: int
    rules: str
    language: str = "en"
    players_role: int | None = None
    leaders: tuple[Finisher, ...] = ()  # the first page of those who have finished
    finished: int = 0
    streak: int = 0  # the server's
    yesterday: Winners = Winners()
    last_week: Winners = Winners()  # nobody, except in a week's first post
