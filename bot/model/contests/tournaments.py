"""Who may open a tournament and for how long, and when a server's weekend tournament runs."""

from collections.abc import Iterable
from datetime import tzinfo
from typing import NamedTuple

from bot.model.calendar import day_at, monday_of, time_on
from bot.model.contests.contest import Contest
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError

MOST_DAYS = 7  # so an entrant's game, which may be left idle for as long, never expires before the close
MOST_HOURS = 24 * MOST_DAYS
FEWEST_MINUTES, MOST_MINUTES = 2, 60 * MOST_HOURS
_USUAL_MINUTES = 10
# Each tournament is a public message and uses up a deal. So a member may open only a few that nobody else enters.
MOST_UNPLAYED = 3
UNPLAYED_COUNT_FOR = 15 * 60  # seconds from a tournament's close
_FRIDAY, _OPENING_HOUR = 4, 18
_SHORTEST_WEEKEND = 60 * 60  # seconds


class Weekend(NamedTuple):
    """The time from Friday 18:00 to Sunday midnight in one time zone."""

    friday: int  # in days since 1970
    opens_at: int
    closes_at: int

    @classmethod
    def at(cls, now: int, zone: tzinfo) -> "Weekend":
        """Return the weekend of the week that has this time in it."""
        monday = monday_of(day_at(now, zone))
        return cls(monday + _FRIDAY, time_on(monday + _FRIDAY, zone, _OPENING_HOUR), time_on(monday + 7, zone))

    def has_time_to_play(self, now: int) -> bool:
        """Whether it has begun, and enough of it is left for a tournament that opens late."""
        return self.opens_at <= now <= self.closes_at - _SHORTEST_WEEKEND


def length_in_minutes(days: int, hours: int, minutes: int) -> int:
    """Add up the length that was asked for. If none was, it is the usual one."""
    length = (24 * days + hours) * 60 + minutes
    if length > MOST_MINUTES:
        raise RefusedError(Reason.TOURNAMENT_TOO_LONG)
    return length or _USUAL_MINUTES


def check_new_tournament(venue: Venue, opener: Person, open_on_board: Iterable[Contest], unplayed: int) -> None:
    """Refuse a tournament that nobody else could enter, or whose opener has one open here or too many `unplayed`."""
    if not venue.has_company:
        raise RefusedError(Reason.NO_COMPANY)
    for other in open_on_board:
        if other.was_opened_by(opener.id) and other.channel_id:
            raise RefusedError(Reason.TOURNAMENT_OPEN, channels=frozenset({other.channel_id}))
    if unplayed >= MOST_UNPLAYED:
        raise RefusedError(Reason.TOURNAMENTS_UNPLAYED)
