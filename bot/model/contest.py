"""A contest: duplicate play, in which every entrant has a table of their own and the same decks."""

from dataclasses import dataclass
from random import Random

from bot.engine import Level
from bot.model.options import Options
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.standings import CHIPS, DAY, ContestScore, Entry
from bot.model.table import Table
from bot.players import player_for

MINUTES = range(2, 121)
USUAL_MINUTES = 10


@dataclass(slots=True)
class Contest:
    secret: bytes
    rules: str
    closes_at: int
    day: int | None = None  # since 1970; a tournament has none, and has a venue and an opener
    guild_id: int | None = None
    channel_id: int | None = None
    opener_id: int | None = None
    opener: str = ""
    language: str = "en"
    id: int = 0
    version: int = 0
    closed: bool = False
    par: ContestScore | None = None

    @property
    def board_id(self) -> int | None:
        """A tournament's. A daily deal counts on many boards."""
        return self.guild_id or self.channel_id

    @classmethod
    def daily(cls, secret: bytes, now: int) -> "Contest":
        return cls(secret, "quick", (now // DAY + 1) * DAY, day=now // DAY)

    @classmethod
    def tournament(
        cls, secret: bytes, venue: Venue, opener: Person, rules: str, closes_at: int, language: str
    ) -> "Contest":
        if not venue.has_company:
            raise RefusedError(Reason.NO_COMPANY)
        return cls(secret, rules, closes_at, None, venue.guild_id, venue.channel_id, opener.id, opener.name, language)

    def is_open(self, now: int) -> bool:
        return not self.closed and now < self.closes_at

    def enter(self, venue: Venue, person: Person, now: int) -> Table:
        if not self.is_open(now):
            raise RefusedError(Reason.CONTEST_CLOSED)
        return self._table(venue, person, now)

    def close_early(self, person: Person, unfinished: int, now: int) -> None:
        if not self.is_open(now):
            raise RefusedError(Reason.CONTEST_CLOSED)
        if person.id != self.opener_id:
            raise RefusedError(Reason.NOT_THE_OPENER, self.opener)
        if unfinished:
            raise RefusedError(Reason.STILL_PLAYING)
        self.closed, self.closes_at = True, now

    def work_out_par(self) -> ContestScore:
        """What the expert makes of an entrant's seat, from that seat's view alone."""
        expert, player, rng = Person(0, ""), player_for(Level.EXPERT, 0), Random(0)
        table = self._table(Venue(0), expert, 0)
        while not table.status.closed:
            if table.dealt.round.ending:
                table.next_round(expert, 0)
            else:
                table.move(expert, player(table.dealt.view(0), rng), 0)
        return ContestScore.of([played.game for played in table.ended_rounds])

    def _table(self, venue: Venue, person: Person, now: int) -> Table:
        options = Options({"rules": self.rules, "chips": CHIPS, "private": True})
        return Table.open(venue, person, options, self.secret, now, entry=Entry(self.id, self.day, self.closes_at))
