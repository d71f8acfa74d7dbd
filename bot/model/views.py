"""What one reader, or the channel, may see of a table. There is no other hand, deck or secret in it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.engine import Card, Hand, Move, Rules, Score
from bot.model.events import Recap
from bot.model.moments import Moment
from bot.model.options import Options
from bot.model.results import Result
from bot.model.round_view import RoundView
from bot.model.standings import Entry, Standings
from bot.model.status import Status


class Phase(Enum):
    LOBBY = auto()
    PICK_UP = auto()  # a turn's first move
    DRAWN = auto()  # quick: knock, or go on
    DISCARD = auto()
    ROUND_OVER = auto()
    FINISHED = auto()
    BROKEN_OFF = auto()


class Name(NamedTuple):
    text: str  # empty for someone who was forgotten
    username: str = ""
    ambiguous: bool = False  # another seat goes by the same
    user_id: int | None = None
    bot: int | None = None  # which character it is


class SeatView(NamedTuple):
    number: int
    name: Name  # of whoever holds it in this round
    owner: Name  # of whoever was dealt in
    chips: int
    live: bool
    away: bool = False
    left: bool = False
    chips_after: int = 0  # this round; `chips` are the final ones once the game is finished
    held: int = 0
    cards: Hand = ()  # only those that the reader may see
    score: Score | None = None
    new_card: Card | None = None  # just picked up, or at a showdown brought by the last draw
    loss: int = 0
    paid: int = 0  # of that loss, the chips; the rest was a free ride
    place: int | None = None
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class TableView:
    id: int
    version: int
    phase: Phase
    status: Status
    options: Options
    rules: Rules
    seats: tuple[SeatView, ...]
    reader: int | None  # none for the channel
    due_at: int | None
    round: RoundView | None = None
    legal: tuple[Move, ...] = ()  # the reader's; for the channel, those of the seat to move that name no card
    step: int = 0
    shared: bool = False
    alone: bool = True  # only one person is still at the table
    clocked: bool = False
    resting: bool = False
    stalled: bool = False
    teaching: bool = False
    recap: Recap | None = None
    recap_names: tuple[Name, ...] = ()
    fingerprint: str = ""
    digest: str | None = None
    winner: int | None = None
    played_on: bool = False  # the bots finished the game after this round
    moments: tuple[Moment, ...] = ()
    closer: str | None = None
    entry: Entry | None = None
    standings: Standings | None = None

    @property
    def dealt(self) -> RoundView:
        assert self.round, "a lobby has no cards"
        return self.round

    @property
    def own(self) -> SeatView | None:
        return None if self.reader is None else self.seats[self.reader]
