"""What one reader, or the channel, may see of a table. There is no other hand, deck or secret in it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from bot.engine import Card, Hand, Move, Rules, Score
from bot.model.boards.results import Result
from bot.model.contests.standings import Entry, Standings
from bot.model.options import Options
from bot.model.table.events import Recap
from bot.model.table.moments import Moment
from bot.model.table.round_view import RoundView
from bot.model.table.seats import GameLink, Unranked
from bot.model.table.status import Status


class Phase(Enum):
    LOBBY = auto()
    DEALERS_CHOICE = auto()  # Schwimmen: keep the hand, or switch to the spare one
    PICK_UP = auto()  # a turn's first move
    DRAWN = auto()  # quick: knock, or go on
    DISCARD = auto()
    ROUND_OVER = auto()
    DECIDED = auto()  # the game is finished, and the reader is still looking at its last showdown
    FINISHED = auto()
    BROKEN_OFF = auto()


class Name(NamedTuple):
    text: str  # empty for someone who was forgotten
    username: str = ""
    ambiguous: bool = False  # another seat has the same name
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
    chips_after: int = 0  # after this round, while `chips` are the final ones once the game is finished
    held: int = 0
    cards: Hand = ()  # only those that the reader may see
    score: Score | None = None
    new_card: Card | None = None  # just picked up, or at a showdown brought by the last draw
    loss: int = 0
    paid: int = 0  # of that loss, the chips; the rest was a free ride
    place: int | None = None
    result: Result | None = None
    ready: bool = False  # its person has pressed Next round at this showdown
    awaited: bool = False  # the next round waits for its person's press
    arriving: bool = False  # its person has taken it over from a bot, and plays it from the next round
    carried: bool = False  # its person was brought over from the last game, and has pressed nothing since
    removed: bool = False  # a moderator handed it to a bot


class Wins(NamedTuple):
    """One line of the tally of wins at a table."""

    name: Name | None  # none for the bots, who count as one
    wins: int


@dataclass(frozen=True, slots=True)
class TableView:
    id: int
    phase: Phase
    status: Status
    options: Options
    rules: Rules
    seats: tuple[SeatView, ...]
    reader: int | None  # none for the channel
    due_at: int | None
    round: RoundView | None = None
    since: int = 0  # the table's version when a card last moved
    legal: tuple[Move, ...] = ()  # the reader's; for the channel, those of the seat to move that name no card
    alone: bool = True  # only one person is still at the table
    clocked: bool = False
    resting: bool = False
    stalled: bool = False
    teaching: bool = False
    recap: Recap | None = None
    recap_names: tuple[Name, ...] = ()
    winner: int | None = None
    played_on: bool = False  # the bots finished the game after this round
    moments: tuple[Moment, ...] = ()
    closer: str | None = None
    entry: Entry | None = None
    standings: Standings | None = None
    reader_id: int | None = None  # the person whom the view is for, seated or not; none for the channel
    victor: Name | None = None  # who won: the bot, if one held the winning seat at the end
    joinable: bool = False  # Join would give the reader, or for the channel someone, a seat or the promise of one
    waiting: tuple[Name, ...] = ()  # to take a bot's seat from the next round
    promised: tuple[Name, ...] = ()  # a seat in the rematch
    locked: bool = False
    can_call: bool = False  # the lobby's server has a role for players
    at_stake: bool = False  # the reader has played in this game, so giving it up is or was a loss
    unseated: tuple[SeatView, ...] = ()  # those who left a seat that a latecomer has taken since
    tally: tuple[Wins, ...] = ()  # most wins first; empty until a game with friends has been won here
    unranked: Unranked | None = None  # why the reader's seat does not count on the boards
    open_games: tuple[GameLink, ...] = ()  # the reader's ranked games, if they are the reason

    @property
    def dealt(self) -> RoundView:
        assert self.round, "a lobby has no cards"
        return self.round

    @property
    def own(self) -> SeatView | None:
        return None if self.reader is None else self.seats[self.reader]

    @property
    def for_channel(self) -> bool:
        """Whether this is the public message of a table whose hands are private."""
        return self.options.friends and self.reader_id is None

    @property
    def placed(self) -> list[SeatView]:
        """Everyone who took part in the game, best first. If none of them is first, the bot that won is."""
        placed = [seat for seat in (*self.seats, *self.unseated) if not seat.carried]
        if self.winner is not None and self.victor and all(seat.place != 1 for seat in placed):
            chips = self.seats[self.winner].chips
            placed.append(SeatView(self.winner, self.victor, self.victor, chips, live=True, place=1))
        return sorted(placed, key=lambda seat: seat.place or 0)

    @property
    def reader_waits(self) -> bool:
        """Whether the reader sits in from the next round."""
        return self.reader_id is not None and any(name.user_id == self.reader_id for name in self.waiting)

    @property
    def reader_is_promised(self) -> bool:
        """Whether the reader has been promised a seat in the rematch."""
        return self.reader_id is not None and any(name.user_id == self.reader_id for name in self.promised)


class Proof(NamedTuple):
    view: TableView
    fingerprint: str
    record: dict[str, Any] | None  # with the secret; none while a game or a contest still depends on it
    closed_at: int | None
