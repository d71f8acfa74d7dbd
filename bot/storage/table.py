"""A table as the database holds it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.engine import QUICK, Game, Level, Rules

AWAY_AFTER = 2  # missed turns in a row


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    ASIDE = "aside"  # left idle, and its channel went to someone else
    FINISHED = "finished"
    QUIT = "quit"  # its last person gave up
    EXPIRED = "expired"
    ENDED = "ended"  # with no result: by a moderator, or a lobby that closed
    UNREADABLE = "unreadable"

    @property
    def closed(self) -> bool:
        return self not in (Status.LOBBY, Status.PLAYING, Status.ASIDE)


@dataclass(frozen=True, slots=True)
class Options:
    """What a game is begun with, and keeps."""

    rules: Rules = QUICK
    bots: Level = Level.NORMAL
    clock: int = 60
    friends: bool = False
    practice: bool = False

    @property
    def ranked(self) -> bool:
        fair = self.rules.seats >= 4 and self.rules.chips == 5 and not self.rules.free_ride
        return fair and self.bots is not Level.EASY and not self.practice


class Seat(NamedTuple):
    user_id: int | None  # a bot has none
    name: str
    chips: int
    missed: int = 0
    thirty_ones: int = 0
    knocks: int = 0
    backfires: int = 0

    @property
    def away(self) -> bool:
        return self.missed >= AWAY_AFTER


class Result(NamedTuple):
    """What one game came to for one person. Rank and streak are as that game left them, if it was ranked."""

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
    rank: int | None = None
    streak: int | None = None


@dataclass(slots=True)
class Table:
    """Read for one action, changed, and written back if its version is still the same."""

    guild_id: int | None
    channel_id: int
    options: Options
    secret: bytes
    seats: list[Seat]
    active_at: int  # when a person last did something
    timed_from: int  # downtime since then still has to be added to `due_at`
    status: Status = Status.LOBBY
    id: int = 0
    version: int = 0
    game: Game | None = None  # stays at the last round that a person was in, while the bots finish
    winner: int | None = None
    due_at: int | None = None
    closed_at: int | None = None
    message_id: int | None = None
    pictures: bool = True
    results: list[Result] = field(default_factory=list)

    stored: tuple[Status, int | None] | None = None  # the status and round that the database has
    stored_seats: tuple[Seat, ...] = ()
    new_rounds: list[Game] = field(default_factory=list)
    new_results: list[tuple[str, Result]] = field(default_factory=list)  # each with its person's name

    @property
    def board_id(self) -> int:
        return self.guild_id or self.channel_id

    @property
    def dealt(self) -> Game:
        assert self.game, "a lobby has no cards"
        return self.game

    @property
    def people(self) -> list[int]:
        """The seats that belong to people."""
        return [number for number, seat in enumerate(self.seats) if seat.user_id is not None]

    @property
    def shared(self) -> bool:
        """With a second person at the table, hands are private and turns have a clock."""
        return len(self.people) > 1

    @property
    def resting(self) -> bool:
        """Everyone who is still in the game is away."""
        return all(self.seats[seat].away for seat in self.people if self.dealt.lives[seat])

    @property
    def clocked(self) -> bool:
        return self.status is Status.PLAYING and self.shared and not self.resting

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)
