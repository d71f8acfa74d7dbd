"""The seats of a table, who holds each, and whether it counts on the boards."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from bot.engine import Game, Rules
from bot.model.people import Person
from bot.players import bot_name

AWAY_AFTER = 2  # missed turns in a row


MOST_RANKED_GAMES = 3  # open at once in one server


class Unranked(StrEnum):
    """Why a seat does not count, at a table whose options are ranked. The values are stored."""

    TOO_MANY_GAMES = "too many"
    BARRED = "barred"
    JOINED_LATE = "late"


class GameLink(NamedTuple):
    """Where a game is. A private one has no message that a link could lead to."""

    guild_id: int
    channel_id: int
    message_id: int | None = None


class Eligibility(NamedTuple):
    """What a server knows of a person at the deal."""

    barred: bool = False
    slots_in_use: frozenset[int] = frozenset()  # each open ranked game holds one of the person's numbered slots

    @property
    def free_slot(self) -> int | None:
        return next((slot for slot in range(MOST_RANKED_GAMES) if slot not in self.slots_in_use), None)


Eligible = Mapping[int, Eligibility]  # by user id; nothing limits someone who is not in it
UNLIMITED: Eligible = MappingProxyType({})


@dataclass(slots=True)
class Seat:
    user_id: int | None  # a bot has none, and nor has someone who was forgotten
    name: str
    chips: int
    username: str = ""
    novice: bool = False  # its person is new to the rule set
    claimed: bool = False  # it is its person's one game of this kind in the channel
    slot: int | None = None  # which of its person's open ranked games in the server it is, while it is claimed
    unranked: Unranked | None = None
    missed: int = 0
    carried: bool = False  # its person was brought over from the last game, and has pressed nothing since
    joined_in: int | None = None  # the first round that was its person's, if they took it over from a bot
    left_in: int | None = None  # the first round that was not its person's, if they left
    # These three count the table's exits from 1, so that they can be put in order.
    left_at: int | None = None  # when its person left, or went away
    out_at: int | None = None
    former_left_at: int | None = None  # when the person who was dealt it left, if a latecomer has it now
    settled: bool = False  # its person has had their result, or is to have none
    thirty_ones: int = 0
    knocks: int = 0
    backfires: int = 0
    open_games: tuple[GameLink, ...] = field(default=(), compare=False)  # the games that keep it unranked

    @classmethod
    def of(cls, person: Person, chips: int, *, claimed: bool = True) -> "Seat":
        return cls(person.id, person.name, chips, person.username, person.novice, claimed)

    @property
    def present(self) -> bool:
        """Whether it belongs to a person, away or not."""
        return self.user_id is not None and self.left_in is None

    @property
    def away(self) -> bool:
        return self.missed >= (1 if self.carried else AWAY_AFTER)

    @property
    def person(self) -> Person | None:
        return None if self.user_id is None else Person(self.user_id, self.name, self.username, self.novice)

    @property
    def held_by_a_bot(self) -> bool:
        """Whether a bot plays it. That is not so of a seat whose person was forgotten after the game."""
        return self.left_at is not None or self.carried or (self.user_id is None and self.left_in is None)

    @property
    def late(self) -> bool:
        return self.joined_in is not None

    @property
    def left_as_dealt(self) -> int | None:
        """When the person who was dealt into this seat left it. A latecomer's leaving changes nobody's place."""
        return self.former_left_at if self.late or self.carried else self.left_at

    def is_persons_in(self, round_number: int) -> bool:
        """Whether its person, and not a bot, held it in that round."""
        joined = self.joined_in is None or self.joined_in <= round_number
        return joined and (self.user_id is not None if self.left_in is None else round_number < self.left_in)

    def rank(self, eligibility: Eligibility) -> None:
        """Count it among its person's open ranked games, or note why it cannot be one."""
        if eligibility.barred:
            self.unranked = Unranked.BARRED
        elif eligibility.free_slot is None:
            self.unranked = Unranked.TOO_MANY_GAMES
        else:
            self.slot = eligibility.free_slot

    def release(self) -> None:
        """Let its person begin another game."""
        self.claimed, self.slot = False, None

    def forget(self) -> None:
        """Take its person's name off it, and give them no result."""
        self.settled, self.name, self.username = True, "", ""


class Seats(list[Seat]):
    """A table's seats, clockwise from seat 0. A lobby has only the seats of people."""

    @property
    def people(self) -> list[int]:
        """The numbers of the seats that belong to people."""
        return [number for number, seat in enumerate(self) if seat.present]

    @property
    def next_exit(self) -> int:
        """The number for the next time that a seat goes out or a person leaves."""
        return 1 + max(mark or 0 for seat in self for mark in (seat.left_at, seat.out_at, seat.former_left_at))

    @property
    def on_offer(self) -> list[int]:
        """The live seats that bots hold, best first: those that no person has left, and then by their chips."""
        free = [number for number, seat in enumerate(self) if not seat.present and seat.out_at is None]
        return sorted(free, key=lambda number: (self[number].left_in is not None, -self[number].chips))

    def held_by(self, user_id: int) -> int | None:
        """The seat that a person holds now."""
        return next((number for number in self.people if self[number].user_id == user_id), None)

    def dealt_to(self, user_id: int) -> int | None:
        """The seat that a person holds, or held until they left it to a bot."""
        return next((number for number, seat in enumerate(self) if seat.user_id == user_id), None)

    def mark_novices(self, user_ids: Container[int]) -> None:
        """Note which people are to be taught the rule set."""
        for seat in self:
            seat.novice = seat.user_id in user_ids

    def fill(self, rules: Rules, eligible: Eligible) -> None:
        """Give the empty seats to bots and every seat its starting chips, and note whose seats are ranked."""
        self.extend(Seat(None, bot_name(number), 0) for number in range(len(self), rules.seats))
        for seat in self:
            seat.chips = rules.chips
            if seat.user_id is not None and seat.user_id in eligible:
                seat.rank(eligible[seat.user_id])

    def release_all(self, *, given_up: bool) -> None:
        """Let every person begin another game. If the game was `given_up`, all who were still there left together."""
        exit_mark = self.next_exit if given_up else None
        for number in self.people:
            self[number].left_at = self[number].left_at or exit_mark
            self[number].release()

    def take_over(self, number: int, person: Person, from_round: int) -> None:
        """Give a bot's seat and chips to someone who came late."""
        former, seat = self[number], Seat.of(person, self[number].chips)
        seat.joined_in, seat.unranked, seat.former_left_at = from_round, Unranked.JOINED_LATE, former.left_as_dealt
        self[number] = seat

    def note(self, game: Game) -> None:
        """Count what a round that has just ended did to each seat."""
        played, exit_mark = game.round, self.next_exit
        assert played.ending
        for number in played.order:
            seat, knocked = self[number], number == played.knocker
            seat.chips = game.chips[number]
            if not game.lives[number]:
                seat.out_at = exit_mark
                seat.release()
            if seat.present and played.ending.is_thirty_one and number in played.makers:
                seat.thirty_ones += 1
            if seat.present and knocked:
                seat.knocks += 1
                if number in game.losses:
                    seat.backfires += 1
