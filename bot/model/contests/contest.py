"""A contest: duplicate play, in which every entrant has a table of their own and the same decks."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, tzinfo
from typing import NamedTuple

from bot.model.calendar import over_everywhere_at, time_on
from bot.model.contests.standings import CHIPS, ContestScore, Entry, Finisher
from bot.model.options import Options
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table

IDLE_AFTER = 60  # seconds without a press, after which an entrant no longer holds a tournament open
_LEADER_MAY_CLOSE_WITHIN = 2 * 60 * 60  # seconds of the tournament's own close


class Deal(NamedTuple):
    """The cards of one contest."""

    secret: bytes
    decks: tuple[int, ...] = ()  # each round's deck number; with none, round n has deck n
    par: ContestScore | None = None  # the expert's result on them


def contest_options(rules: str) -> Options:
    """The options of every entrant's table."""
    return Options({"rules": rules, "chips": CHIPS, "private": True})


@dataclass(slots=True)
class Contest:
    """A daily deal or a tournament. A deal has a day; a tournament has a channel, and an opener or a weekend."""

    deal: Deal
    rules: str
    closes_at: int
    day: int | None = None  # since 1970
    guild_id: int | None = None
    channel_id: int | None = None
    opener_id: int | None = None
    opener: str = ""
    language: str = "en"
    id: int = 0
    version: int = 0
    closed: bool = False
    weekend: int | None = None  # the Friday of a server's weekend tournament, in days since 1970
    opener_digest: str | None = None  # stands for an opener who has been forgotten

    @classmethod
    def daily(cls, deal: Deal, day: int, rules: str) -> "Contest":
        """Make a date's deal for a rule set. It closes, and its secret comes out, when the date is over everywhere."""
        return cls(deal, rules, over_everywhere_at(day), day=day)

    @classmethod
    def tournament(
        cls, deal: Deal, venue: Venue, opener: Person, rules: str, closes_at: int, language: str
    ) -> "Contest":
        return cls(deal, rules, closes_at, None, venue.guild_id, venue.channel_id, opener.id, opener.name, language)

    @property
    def is_tournament(self) -> bool:
        return self.day is None

    @property
    def board_id(self) -> int | None:
        """A tournament's board. A daily deal has none of its own, since it counts on many."""
        return self.guild_id or self.channel_id

    def is_open(self, now: int) -> bool:
        return not self.closed and now < self.closes_at

    def ends_in(self, zone: tzinfo) -> int:
        """Return when play ends in a time zone: a daily deal at the end of its date, a tournament when it closes."""
        return self.closes_at if self.day is None else time_on(self.day + 1, zone)

    def enter(self, venue: Venue, person: Person, now: int, zone: tzinfo = UTC) -> Table:
        """Deal the person their one try."""
        self._need_open(now)
        entry = Entry(self.id, self.day, self.ends_in(zone), self.deal.decks)
        return Table.open(venue, person, contest_options(self.rules), self.deal.secret, now, entry=entry)

    def try_digest(self, user_id: int) -> str:
        """A keyed hash of an entrant's id, which shows that they have had their try once they are forgotten."""
        return self._digest(f"entrant {user_id}")

    def forget_opener(self) -> None:
        """Keep only a keyed hash of the opener's id, so that being forgotten lifts none of their limits."""
        self.opener_digest, self.opener_id, self.opener = self._digest(f"opener {self.opener_id}"), None, ""

    def was_opened_by(self, user_id: int) -> bool:
        return self.opener_id == user_id or self.opener_digest == self._digest(f"opener {user_id}")

    def check_early_close(self, person: Person, last_presses: Iterable[int], now: int) -> None:
        """Refuse unless the person opened it and nobody is playing. `last_presses` are of the unfinished games."""
        self._need_open(now)
        if person.id != self.opener_id:
            raise RefusedError(Reason.NOT_THE_OPENER, self.opener)
        if any(now - pressed_at < IDLE_AFTER for pressed_at in last_presses):
            raise RefusedError(Reason.STILL_PLAYING)

    def refuse_leader(self, user_id: int | None, winners: Iterable[Finisher], now: int) -> None:
        """Refuse an early close by someone in the lead, while people in other time zones may yet enter."""
        if self.closes_at - now > _LEADER_MAY_CLOSE_WITHIN and any(each.user_id == user_id for each in winners):
            raise RefusedError(Reason.IN_THE_LEAD)

    def close_early(self, now: int) -> None:
        self._need_open(now)
        self.closed, self.closes_at = True, now

    def _digest(self, text: str) -> str:
        return hmac.digest(self.deal.secret, text.encode(), "sha256").hex()

    def _need_open(self, now: int) -> None:
        if not self.is_open(now):
            raise RefusedError(Reason.CONTEST_CLOSED)
