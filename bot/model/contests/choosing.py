"""Choosing a contest's decks by playing them out, so that in every round an entrant's choices matter."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from random import Random

from bot.engine import Game, Hand, Level, Move, TurnKind, View
from bot.engine.shuffle import deck_for
from bot.model.contests.contest import Deal, contest_options
from bot.model.contests.standings import ROUNDS, ContestScore
from bot.model.table.rounds import whims
from bot.players import player_for
from bot.players.levels import Player
from bot.players.simple import Threshold

ENTRANT = 0  # the seat
_NO_LUCK = Random(0)  # for players who knock at a mark, and never ask it
_MOST_DECKS = 1_000_000  # far more than any deal takes: a search that gets here will never end


class Trap(Enum):
    """The extreme that loses a chip in a round."""

    HASTE = auto()
    PATIENCE = auto()


def knocking_at(mark: int) -> Threshold:
    """A player who raises their score and knocks once it reaches the mark."""
    return Threshold(mark, mark, mark)


AT_ONCE, NEVER = knocking_at(0), knocking_at(99)
SENSIBLE = tuple(map(knocking_at, range(17, 28, 2)))
_SENSIBLE_LOSERS = range(1, 6)  # with the one extreme that loses, two to six of the eight


def traps_of(secret: bytes) -> list[Trap]:
    """Each round's trap: three of one and four of the other, in an order that follows from the secret."""
    traps = [*Trap] * (ROUNDS // 2 + 1)
    Random(secret).shuffle(traps)
    return traps[:ROUNDS]


def choose_deal(secret: bytes, rule_set: str) -> Deal:
    """Try deck numbers in order, and keep for each round the first deck that sets its trap and spares the expert."""
    rules, numbers = contest_options(rule_set).rules, iter(range(1, _MOST_DECKS))
    expert, rng = player_for(Level.EXPERT, ENTRANT), Random(0)
    # The expert's own game carries on from round to round, since its chips and what it has seen guide its moves.
    deal: Callable[[Hand], Game] = partial(Game.begin, rules)
    rounds: dict[int, Game] = {}
    for trap in traps_of(secret):
        for number in numbers:
            deck = deck_for(secret, number, rules)
            if sets_trap(partial(deal, deck), secret, trap):
                game = played_out(deal(deck), secret, expert, rng)
                if ENTRANT not in game.losses:
                    break
        else:
            raise LookupError(f"no deck suits round {len(rounds) + 1} under the {rule_set} rules")
        rounds[number], deal = game, game.next_round
    return Deal(secret, tuple(rounds), ContestScore.of(list(rounds.values())))


def sets_trap(deal: Callable[[], Game], secret: bytes, trap: Trap) -> bool:
    """Whether only this extreme loses a chip, with some of the sensible players and not all.

    The extreme that has to lose is played first, since most decks fail there.
    """
    if trap is Trap.HASTE and ENTRANT not in played_out(deal(), secret, AT_ONCE).losses:
        return False
    choices: list[tuple[View, Move]] = []

    def patient(view: View, rng: Random) -> Move:
        choices.append((view, NEVER(view, rng)))
        return choices[-1][1]

    unknocked = played_out(deal(), secret, patient)
    if (ENTRANT in unknocked.losses) != (trap is Trap.PATIENCE):
        return False
    # Players who first depart from the patient one at the same choice all knock there, and so share one playout.
    by_knock: dict[int | None, Game] = {None: unknocked}

    def losses(player: Player) -> dict[int, int]:
        knock = next((n for n, (view, move) in enumerate(choices) if player(view, _NO_LUCK) != move), None)
        if knock not in by_knock:
            by_knock[knock] = played_out(deal(), secret, player)
        return by_knock[knock].losses

    if trap is Trap.PATIENCE and ENTRANT in losses(AT_ONCE):
        return False
    outcomes = list(map(losses, SENSIBLE))
    # With a middle, haste mostly just moves one chip from a bot to the entrant, and the tie-break would then only
    # repeat the entrant's chips. So there the number of chips lost in all has to differ too.
    needs_more = trap is Trap.HASTE and unknocked.rules.turn_kind is TurnKind.MIDDLE
    if needs_more and len({sum(each.values()) for each in outcomes}) == 1:
        return False
    return sum(ENTRANT in each for each in outcomes) in _SENSIBLE_LOSERS


def played_out(game: Game, secret: bytes, entrant: Player, rng: Random = _NO_LUCK) -> Game:
    """Play a round to its end, with the replies that the bots make at an entrant's table."""
    played = game.round
    while not played.ending:
        seat = played.turn
        if seat == ENTRANT:  # a move that is no choice is made for an entrant, as at a table
            game.play(played.legal[0] if len(played.legal) == 1 else entrant(game.view(seat), rng))
            continue
        bot, luck = player_for(Level.NORMAL, seat), whims(secret, game)
        while not played.ending and played.turn == seat:
            game.play(bot(game.view(seat), luck))
    return game
