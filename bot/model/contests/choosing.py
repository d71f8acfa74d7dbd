"""Choosing a contest's decks by playing them out, so that in every round an entrant's choices matter."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache, partial
from random import Random

from bot.engine import Game, Hand, Level, Move, TurnKind, View
from bot.engine.shuffle import deck_for
from bot.model.contests.contest import Deal, contest_options
from bot.model.contests.standings import ROUNDS, ContestScore
from bot.model.table.rounds import luck_of_turn
from bot.players import player_for
from bot.players.levels import Player
from bot.players.simple import Threshold

ENTRANT = 0  # the seat
# A mark is the score from which an entrant knocks.
AT_ONCE, NEVER = 0, 99
SENSIBLE = range(17, 28, 2)
_MOST_DECKS = 1_000_000  # far more than any deal takes: a search that gets here will never end


class Trap(Enum):
    """Which mistake a round punishes: knocking too early, or too late."""

    HASTE = auto()
    PATIENCE = auto()


# The marks that a trap may be asked to catch. The two traps' ranges lie close, so that no mark escapes both, and
# each stops where such decks become too rare to find in a second or so.
_CAUGHT = {
    TurnKind.GROWING: {Trap.HASTE: range(17, 18), Trap.PATIENCE: range(19, 21)},
    TurnKind.PILE: {Trap.HASTE: range(18, 24), Trap.PATIENCE: range(19, 25)},
    TurnKind.MIDDLE: {Trap.HASTE: range(19, 21), Trap.PATIENCE: range(21, 23)},
}


def knocking_at(mark: int) -> Threshold:
    """Give a player who raises their score and knocks once it reaches the mark."""
    return Threshold(mark, mark, mark)


def steady_expert(view: View, _: Random) -> Move:
    """Give the expert's move with fixed randomness, so that a deal's par can be reproduced."""
    return player_for(Level.EXPERT, ENTRANT)(view, Random(0))


def traps_of(secret: bytes, kind: TurnKind) -> list[tuple[Trap, int]]:
    """List each round's trap and a mark that it must catch. There are three of one trap and four of the other."""
    rng, traps = Random(secret), [*Trap] * (ROUNDS // 2 + 1)
    rng.shuffle(traps)
    return [(trap, rng.choice(_CAUGHT[kind][trap])) for trap in traps[:ROUNDS]]


def choose_deal(secret: bytes, rule_set: str) -> Deal:
    """Try deck numbers in order, and keep for each round the first deck that sets its trap and spares the expert."""
    rules, numbers = contest_options(rule_set).rules, iter(range(1, _MOST_DECKS))
    # The expert's own game carries on from round to round, since its chips and what it has seen guide its moves.
    deal: Callable[[Hand], Game] = partial(Game.begin, rules)
    rounds: dict[int, Game] = {}
    for trap, mark in traps_of(secret, rules.turn_kind):
        for number in numbers:
            deck = deck_for(secret, number, rules)
            if _sets_trap(partial(deal, deck), secret, trap, mark):
                game = played_out(deal(deck), secret, steady_expert)
                if ENTRANT not in game.losses:
                    break
        else:
            raise LookupError(f"no deck suits round {len(rounds) + 1} under the {rule_set} rules")
        rounds[number], deal = game, game.next_round
    return Deal(secret, tuple(rounds), ContestScore.of(list(rounds.values())))


def _sets_trap(deal: Callable[[], Game], secret: bytes, trap: Trap, caught: int) -> bool:
    """Whether a deck punishes the trap's mistake and not the opposite one, and separates sensible players.

    It must cost a chip to the mark `caught`, and to some sensible marks but not to all.
    """

    @cache
    def at(mark: int) -> Game:
        return played_out(deal(), secret, knocking_at(mark))

    loser, keeper = (AT_ONCE, NEVER) if trap is Trap.HASTE else (NEVER, AT_ONCE)
    if ENTRANT not in at(caught).losses or ENTRANT in at(keeper).losses or ENTRANT not in at(loser).losses:
        return False
    if {ENTRANT in at(mark).losses for mark in SENSIBLE} != {True, False}:
        return False
    # With a middle, haste mostly just moves one chip from a bot to the entrant, and the tie-break would then only
    # repeat the entrant's chips. So there the number of chips lost in all has to differ too.
    if trap is Trap.HASTE and at(caught).rules.turn_kind is TurnKind.MIDDLE:
        return len({sum(at(mark).losses.values()) for mark in SENSIBLE}) > 1
    return True


def played_out(game: Game, secret: bytes, entrant: Player) -> Game:
    """Play a round to its end, with the replies that the bots make at an entrant's table."""
    played = game.round
    while not played.ending:
        seat, luck = played.turn, luck_of_turn(secret, game)
        player = entrant if seat == ENTRANT else player_for(Level.NORMAL, seat)
        while not played.ending and played.turn == seat:
            game.play(played.legal[0] if len(played.legal) == 1 else player(game.view(seat), luck))
    return game
