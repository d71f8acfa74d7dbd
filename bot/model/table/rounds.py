"""The cards at a table: the round in play, the bots' turns in it, and what is kept of the rounds before."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from bot.engine import DRAW, PASS, Game, Hand, Level, Move, Rules
from bot.engine.shuffle import deck_for
from bot.model.contests.standings import ROUNDS, ContestScore, Entry
from bot.model.options import Options
from bot.model.people import Person
from bot.model.refusals import Reason, RefusedError
from bot.model.table.events import Event, Kind, PlayedRound, Recap
from bot.model.table.moments import Moment, with_round
from bot.model.table.seats import Seats
from bot.model.table.status import AFTER_A_DRAW, SHOWDOWN_PAUSE
from bot.players import player_for

_SHORT_GAME = 20  # chips at the table, which bots play for in 20 ms or less


def luck_of_turn(secret: bytes, game: Game) -> Random:
    """Return the randomness for a bot's turn. It follows from the secret, so the same moves get the same replies."""
    return Random(secret + f"{game.number}:{game.round.turns}".encode())


def _deck(secret: bytes, entry: Entry | None, round_number: int, rules: Rules) -> Hand:
    """A round's deck. A contest may have chosen its decks by number."""
    return deck_for(secret, entry.decks[round_number - 1] if entry and entry.decks else round_number, rules)


@dataclass(slots=True)
class Rounds:
    seats: Seats
    secret: bytes
    options: Options
    game: Game  # once the bots have played on alone, the last round that a person was in
    events: tuple[Event, ...] = ()  # of that round
    recap: Recap | None = None  # of the round before it
    since: int = 0  # the table's version when a card last moved
    ready: frozenset[int] = frozenset()  # the seats that have pressed Next round at this showdown
    moments: tuple[Moment, ...] = ()
    losses: tuple[int, ...] | None = None  # in a contest, the entrant's in each round
    entry: Entry | None = None
    ended: list[PlayedRound] = field(default_factory=list, compare=False)  # since the table was opened or loaded

    @classmethod
    def first(cls, seats: Seats, secret: bytes, options: Options, entry: Entry | None) -> "Rounds":
        """Deal a game's first round."""
        rules = replace(options.rules, seats=len(seats))
        game = Game.begin(rules, _deck(secret, entry, 1, rules))
        rounds = cls(seats, secret, options, game, losses=() if entry else None, entry=entry)
        rounds._note_if_ended()
        return rounds

    @property
    def position(self) -> tuple[int, int]:
        """A value that changes with each deal and each move."""
        return self.game.number, len(self.game.round.history)

    @property
    def wait(self) -> tuple[int, int, int, bool, bool]:
        """A value that changes whenever the clock must restart: with a turn, a draw in quick, or a showdown."""
        played = self.game.round
        return self.game.number, played.turns, played.turn, self.has_drawn, played.ending is not None

    @property
    def seconds_to_wait(self) -> int:
        if self.game.round.ending:
            return SHOWDOWN_PAUSE
        return AFTER_A_DRAW if self.has_drawn else self.options.clock

    @property
    def has_drawn(self) -> bool:
        """Whether the seat to move has its card, and may end the turn without doing more."""
        return self.game.round.picked_up is not None and PASS in self.game.round.legal

    @property
    def may_leave_bots_a_long_game(self) -> bool:
        """Whether many chips are left, and the last person could be gone after one more action."""
        people = self.seats.people
        there = [number for number in people if not (self.seats[number].away or self.seats[number].carried)]
        safe = [number for number in there if self.game.lives[number] > 2]  # no round costs more than two
        may_all_go = not safe or (len(safe) == 1 and len(people) > 1)  # one of several may quit
        return self.entry is None and sum(self.game.lives) > _SHORT_GAME and may_all_go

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
        """The seats whose people must still press Next round. Newcomers count only if no other player is there."""
        played = [number for number in self._there if self.seats[number].is_persons_in(self.game.number)]
        return [number for number in played or self._there if number not in self.ready]

    @property
    def deserted(self) -> bool:
        """Whether bots should take over from all the people who are still in.

        That is so when none of them ever took part, or when all are away and the last person present has just gone out.
        """
        never_came = all(self.seats[number].carried for number in self.still_in)
        return self.game.winner is None and (never_came or (self.resting and bool(self._there)))

    @property
    def _there(self) -> list[int]:
        """The seats in this round whose people are not away, with any that it has knocked out."""
        return [n for n in self.seats.people if n in self.game.round.order and not self.seats[n].away]

    @property
    def is_over(self) -> bool:
        """Whether no person has a round left to play."""
        if self.entry and self.game.round.ending and self.game.number == ROUNDS:
            return True
        return self.game.winner is not None or not self.still_in

    @property
    def contest_score(self) -> ContestScore | None:
        return None if self.losses is None else ContestScore.of([self.game])._replace(losses=self.losses)

    def whole_game(self, ended: Sequence[PlayedRound]) -> list[PlayedRound]:
        """All the game's ended rounds, followed by the one that was broken off if there is one."""
        return [*ended, PlayedRound(self.game, self.events)] if self.game.number > len(ended) else [*ended]

    def check(self, seat: int, move: Move) -> None:
        """Refuse unless the seat may make this move now."""
        played = self.game.round
        if not self.game.lives[seat]:
            raise RefusedError(Reason.OUT_OF_CHIPS)
        if not played.ending and played.turn != seat:
            raise RefusedError(Reason.NOT_YOUR_TURN, self.seats[played.turn].name)
        if move not in played.legal:
            raise RefusedError(Reason.NOT_LEGAL)

    def check_next_round(self, seat: int) -> None:
        """Refuse unless the seat may ask for the next round."""
        if not self.game.round.ending:
            raise RefusedError(Reason.NOT_LEGAL)
        if self.resting and seat not in self.game.round.order:
            raise RefusedError(Reason.OUT_OF_CHIPS)

    def counts_next_round(self, seat: int) -> bool:
        """Whether the seat's press counts: its person is awaited, or would be had they not been away."""
        return seat in self.unready or (seat in self.game.round.order and self.seats[seat].away)

    def attend(self, number: int, person: Person, *, resumes_clock: bool) -> None:
        """Note that a seat's person is there, and the name that they go by now."""
        seat = self.seats[number]
        if resumes_clock:
            self._tell(Kind.RESUMED, number)
        if seat.away and self.game.lives[number]:
            seat.left_at = None
            self._tell(Kind.RETURNED, number)
        seat.name, seat.username, seat.missed, seat.carried = person.name, person.username, 0, False

    def hand_over(self, number: int) -> None:
        """Give a bot the seat of a person who has left, and drop that person's moments."""
        self.seats[number].left_in = self.game.number + 1 if self.game.round.ending else self.game.number
        self.seats[number].release()
        self._tell(Kind.LEFT, number)
        self.moments = tuple(moment for moment in self.moments if moment.seat != number)

    def time_out(self) -> None:
        """End a showdown's pause or a turn whose card is drawn, or let a bot play for a person who is late."""
        if self.game.round.ending:
            self._deal_next()
        elif self.has_drawn:
            self.play(PASS, Kind.FORCED)
        else:
            late = self.seats[self.game.round.turn]
            late.missed += 1
            late.left_at = self.seats.next_exit if late.away else None
            self._play_bot_turn(Kind.TIMED_OUT)

    def deal_if_all_are_ready(self) -> None:
        if self.ready and not (self.unready or self.resting):
            self._deal_next()

    def play(self, move: Move, kind: Kind) -> None:
        self._tell(kind, self.game.round.turn)
        self.game.play(move)
        self._note_if_ended()

    def play_until_a_choice(self, *, newcomer_waits: bool = False) -> None:
        """Make every move that is not a person's to choose, up to the round's end.

        A round rests while everyone is away, unless a newcomer is waiting for the next one.
        """
        played = self.game.round
        while not played.ending:
            seat = self.seats[played.turn]
            if not seat.present:
                self._play_bot_turn(Kind.BOT_PLAYED)
            elif len(played.legal) == 1 and not self._is_first_turn_with_friends():
                self.play(played.legal[0], Kind.FORCED)
            elif seat.away and (newcomer_waits or not self.resting):
                self._play_bot_turn(Kind.STOOD_IN)
            else:
                return

    def finish(self) -> int | None:
        """Let the bots finish the game among themselves, and return its winner. The present round stays on show.

        A contest stops where it is, and may have no winner.
        """
        shown = self.game, self.events, self.recap
        while (winner := self.game.winner) is None and not self.entry:
            self._deal_next()
            self.play_until_a_choice()
        self.game, self.events, self.recap = shown
        self.ready = frozenset()
        return winner

    def _is_first_turn_with_friends(self) -> bool:
        """Whether a round's first lap is going on. Friends begin that turn themselves, even if they can only draw."""
        played = self.game.round
        is_first_lap = played.turns < len(played.order) and played.knocker is None
        return self.options.friends and is_first_lap and not played.picked_up

    def _tell(self, kind: Kind, seat: int) -> None:
        self.events += (Event(kind, seat),)

    def _deal_next(self) -> None:
        number = self.game.number + 1
        # Someone who left while the showdown was on show is news in the new round too.
        left = [place for place, seat in enumerate(self.seats) if seat.left_in == number]
        self.recap, self.events = Recap.of(self.game), tuple(Event(Kind.LEFT, place) for place in left)
        self.game = self.game.next_round(_deck(self.secret, self.entry, number, self.game.rules))
        self.ready = frozenset()
        self._note_if_ended()

    def _play_bot_turn(self, kind: Kind) -> None:
        """Let a bot make what is left of the turn."""
        game, seat, rng = self.game, self.game.round.turn, luck_of_turn(self.secret, self.game)
        # Nobody should profit from letting an expert play for them, or lose by an easy bot's blunders.
        player = player_for(self.options.bots if kind is Kind.BOT_PLAYED else Level.NORMAL, seat)
        while not game.round.ending and game.round.turn == seat:
            self.play(player(game.view(seat), rng), kind)

    def _note_if_ended(self) -> None:
        if self.game.round.ending:
            self.ended.append(played := PlayedRound(self.game, self.events))
            self.seats.note(self.game)
            self.moments = with_round(self.moments, played, self.seats.people)
            if self.losses is not None:
                self.losses += (self.game.losses.get(0, 0),)


@dataclass(frozen=True, slots=True)
class Exchange:
    """Take a card from the middle, and put one of the hand's in its place."""

    take: Move
    discard: Move

    def check(self, rounds: Rounds, seat: int) -> None:
        rounds.check(seat, self.take)
        trial = Game(rounds.game.rules, rounds.game.log)
        trial.play(self.take)
        if self.take.card is None or trial.round.turn != seat or self.discard not in trial.round.legal:
            raise RefusedError(Reason.NOT_LEGAL)

    def play(self, rounds: Rounds) -> None:
        rounds.play(self.take, Kind.PLAYED)
        rounds.play(self.discard, Kind.PLAYED)


class DrawAgain:
    """End the turn, let the bots play, and draw if it is the same person's turn again."""

    def check(self, rounds: Rounds, seat: int) -> None:
        rounds.check(seat, PASS)

    def play(self, rounds: Rounds) -> None:
        seat = rounds.game.round.turn
        rounds.play(PASS, Kind.PLAYED)
        rounds.play_until_a_choice()
        if rounds.game.round.turn == seat and DRAW in rounds.game.round.legal:
            rounds.play(DRAW, Kind.PLAYED)


# The presses that make more than one move. Each is checked as a whole before its first move is made.
Combination = Exchange | DrawAgain
