"""The presses that make more than one move. Each is checked as a whole before its first move is made."""

from dataclasses import dataclass

from bot.engine import DRAW, PASS, Game, Move
from bot.model.refusals import Reason, RefusedError
from bot.model.table.events import Kind
from bot.model.table.rounds import Rounds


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


Combination = Exchange | DrawAgain
