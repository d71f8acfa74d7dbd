"""A game: the chips that carry from round to round."""

from dataclasses import dataclass

from bot.engine.cards import Hand
from bot.engine.moves import Move
from bot.engine.round import IllegalMoveError, Round
from bot.engine.rules import Rules
from bot.engine.view import Tell, View, tells_of

REMEMBERED_ROUNDS = 10


@dataclass(frozen=True, slots=True)
class RoundLog:
    """The stored form of a round, from which it can be replayed without the rounds before it."""

    number: int
    leader: int
    lives: tuple[int, ...]
    tells: tuple[tuple[Tell, ...], ...]
    deck: Hand
    moves: tuple[Move, ...] = ()


class Game:
    """A game during one of its rounds. `next_round` gives a new object and leaves this one as the round ended."""

    def __init__(self, rules: Rules, log: RoundLog) -> None:
        clockwise = [(log.leader + step) % rules.seats for step in range(rules.seats)]
        self.rules = rules
        self.number = log.number
        self.lives_before = self.lives = log.lives
        self.chips_before = self.chips = self._chips(log.lives)
        self.tells = log.tells
        self.round = Round(rules, log.deck, [seat for seat in clockwise if log.lives[seat]])
        self.losses: dict[int, int] = {}
        if self.round.ending:
            self._pay()
        for move in log.moves:
            self.play(move)

    @classmethod
    def begin(cls, rules: Rules, deck: Hand, leader: int = 0) -> "Game":
        lives = (rules.lives,) * rules.seats
        return cls(rules, RoundLog(1, leader, lives, ((),) * rules.seats, deck))

    @property
    def log(self) -> RoundLog:
        moves = tuple(move for _, move in self.round.history)
        return RoundLog(self.number, self.round.order[0], self.lives_before, self.tells, self.round.deck, moves)

    @property
    def winner(self) -> int | None:
        """The last live seat, once there is only one."""
        live = [seat for seat, lives in enumerate(self.lives) if lives]
        return live[0] if len(live) == 1 else None

    def play(self, move: Move) -> None:
        self.round.play(move)
        if self.round.ending:
            self._pay()

    def next_round(self, deck: Hand) -> "Game":
        """Deal again, led by the next live seat clockwise from the last leader."""
        if not self.round.ending or self.winner is not None:
            raise IllegalMoveError("the game is over" if self.round.ending else "the round is not over")
        order = self.round.order
        leader = next(seat for seat in order[1:] if self.lives[seat])
        seen = tells_of(self.round.history, self.round.scores, self.rules)
        tells = tuple(
            (*old[1 - REMEMBERED_ROUNDS :], seen[seat]) if self.lives[seat] else ()
            for seat, old in enumerate(self.tells)
        )
        return Game(self.rules, RoundLog(self.number + 1, leader, self.lives, tells, deck))

    def view(self, seat: int) -> View:
        played = self.round
        return View(
            seat,
            played.hands.get(seat, ()),
            played.legal if seat == played.turn else (),
            self.chips,
            played.knocker,
            played.history,
            self.rules,
            self.lives,
            played.order,
            played.upcard,
            played.pile,
            played.cards_left,
            self.tells,
            played.middles,
        )

    def _pay(self) -> None:
        """Take the round's losses. Chips never go below 0, and if every live seat would go out, nobody loses."""
        losses = {seat: min(loss, self.lives[seat]) for seat, loss in self.round.losses().items()}
        lives = tuple(held - losses.get(seat, 0) for seat, held in enumerate(self.lives))
        if any(lives):
            self.losses, self.lives, self.chips = losses, lives, self._chips(lives)

    def _chips(self, lives: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(max(held - 1, 0) for held in lives) if self.rules.free_ride else lives
