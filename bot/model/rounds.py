"""The cards at a table: the round in play, the bots' turns in it, and what is kept of the rounds before."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from bot.engine import Game, Hand, Level, Move
from bot.model.events import Event, Kind, PlayedRound, Recap
from bot.model.moments import Moment, with_round
from bot.model.seats import Seats
from bot.players import player_for

_SHORT_GAME = 20  # chips at the table, which bots play for in 20 ms or less


def whims(secret: bytes, game: Game) -> Random:
    """The luck of a bot's turn. It follows from the secret, so that the same moves always get the same replies."""
    return Random(secret + f"{game.number}:{game.round.turns}".encode())


@dataclass(slots=True)
class Rounds:
    seats: Seats
    secret: bytes
    bots: Level
    game: Game  # once the bots have played on alone, the last round that a person was in
    events: tuple[Event, ...] = ()  # of that round
    recap: Recap | None = None  # of the round before it
    since: int = 0  # the table's version when a card last moved
    ready: frozenset[int] = frozenset()  # the seats that have pressed Next round at this showdown
    moments: tuple[Moment, ...] = ()
    losses: tuple[int, ...] | None = None  # in a contest, the entrant's in each round
    ended: list[PlayedRound] = field(default_factory=list, compare=False)  # since the table was opened or loaded

    @property
    def position(self) -> tuple[int, int]:
        """Changes with each deal and each move."""
        return self.game.number, len(self.game.round.history)

    @property
    def turn(self) -> tuple[int, int, int, bool]:
        """Changes with each new turn and each showdown."""
        played = self.game.round
        return self.game.number, played.turns, played.turn, played.ending is not None

    @property
    def may_leave_bots_a_long_game(self) -> bool:
        """Whether many chips are left, and the last person could be gone after one more action."""
        people = self.seats.people
        safe = [number for number in people if self.game.lives[number] > 2]  # no round costs more
        return sum(self.game.lives) > _SHORT_GAME and len(safe) <= (len(people) > 1)  # one of several may quit

    @property
    def still_in(self) -> list[int]:
        """The live seats that belong to people."""
        return [number for number in self.seats.people if self.game.lives[number]]

    @property
    def resting(self) -> bool:
        """Whether everyone who is still in the game is away."""
        return all(self.seats[number].away for number in self.still_in)

    @property
    def unready(self) -> list[int]:
        """The seats whose people played the round that has ended, and for whom the next one waits."""
        played = [number for number in self.still_in if self.seats[number].is_persons_in(self.game.number)]
        return [number for number in played if not self.seats[number].away and number not in self.ready]

    def whole_game(self, ended: Sequence[PlayedRound]) -> list[PlayedRound]:
        """All the game's ended rounds, followed by the one that was broken off if there is one."""
        return [*ended, PlayedRound(self.game, self.events)] if self.game.number > len(ended) else [*ended]

    def tell(self, kind: Kind, seat: int) -> None:
        self.events += (Event(kind, seat),)

    def note_leaving(self, seat: int) -> None:
        """Tell that a seat's person has left, and drop their moments."""
        self.tell(Kind.LEFT, seat)
        self.moments = tuple(moment for moment in self.moments if moment.seat != seat)

    def begin(self, game: Game) -> None:
        self.game, self.ready = game, frozenset()
        self._note_if_ended()

    def deal_next(self, deck_of: Callable[[int], Hand]) -> None:
        number = self.game.number + 1
        # Someone who left while the showdown was on show is news in the new round too.
        left = [place for place, seat in enumerate(self.seats) if seat.left_in == number]
        self.recap, self.events = Recap.of(self.game), tuple(Event(Kind.LEFT, place) for place in left)
        self.begin(self.game.next_round(deck_of(number)))

    def play(self, move: Move, kind: Kind) -> None:
        self.tell(kind, self.game.round.turn)
        self.game.play(move)
        self._note_if_ended()

    def play_bot_turn(self, kind: Kind) -> None:
        """Let a bot make what is left of the turn."""
        game, seat, rng = self.game, self.game.round.turn, whims(self.secret, self.game)
        # Nobody should profit from letting an expert play for them, or lose by an easy bot's blunders.
        player = player_for(self.bots if kind is Kind.BOT_PLAYED else Level.NORMAL, seat)
        while not game.round.ending and game.round.turn == seat:
            self.play(player(game.view(seat), rng), kind)

    def play_until_a_choice(self) -> None:
        """Make every move that is not a person's to choose, up to the round's end."""
        played = self.game.round
        while not played.ending:
            seat = self.seats[played.turn]
            if not seat.present:
                self.play_bot_turn(Kind.BOT_PLAYED)
            elif len(played.legal) == 1:
                self.play(played.legal[0], Kind.FORCED)
            elif seat.away and not self.resting:
                self.play_bot_turn(Kind.STOOD_IN)
            else:
                return

    def play_out(self, deck_of: Callable[[int], Hand]) -> int:
        """Let the bots finish the game among themselves, and return its winner. The present round stays on show."""
        shown = self.game, self.events, self.recap
        while (winner := self.game.winner) is None:
            self.deal_next(deck_of)
            self.play_until_a_choice()
        self.game, self.events, self.recap = shown
        return winner

    def _note_if_ended(self) -> None:
        if self.game.round.ending:
            self.ended.append(played := PlayedRound(self.game, self.events))
            self.seats.note(self.game)
            self.moments = with_round(self.moments, played, self.seats.people)
            if self.losses is not None:
                self.losses += (self.game.losses.get(0, 0),)
