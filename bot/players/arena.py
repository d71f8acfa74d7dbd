"""Whole games between computer players, the same for a seed on any number of cores."""

import importlib
import json
import math
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import cast

from bot.engine import Game, Hand, InputError, Level, Move, Rules
from bot.engine.record import round_record
from bot.players.levels import Player, player_for
from bot.players.simple import Threshold

_BATCH = 20
_NOT_THEIRS = (f"{Path(__file__).parent.parent}{os.sep}", importlib.__file__, "<frozen ")  # this package, and imports


class SeatError(InputError):
    """A seat names no player, or its player failed."""


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    seats: tuple[str, ...]
    seed: int


def load_player(name: str, character: int = 0) -> Player:
    """Load a level, `threshold=T`, or `module:function` from the Python path or the working directory."""
    if name in tuple(Level):
        return player_for(Level(name), character)
    kind, _, mark = name.partition("=")
    if kind == "threshold" and mark.isdecimal() and len(mark) < 100:
        return Threshold(int(mark), int(mark), int(mark))
    module, _, function = name.partition(":")
    if not module or not function:
        raise SeatError(f"{name!r} is not a player. Use {', '.join(Level)}, threshold=T or module:function.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        return cast(Player, getattr(importlib.import_module(module), function))
    except (Exception, SystemExit) as error:
        raise SeatError(_described(f"Could not load {name}", error)) from None


def play_game(match: Match, index: int, before_move: Callable[[Game, Move], None] | None = None) -> Iterator[Game]:
    """Yield each round of one game as it ends."""
    # The normal characters change seats from game to game, as the lead does, so that no seat has an edge.
    players = [load_player(name, seat + index) for seat, name in enumerate(match.seats)]
    dealer = Random(f"{match.seed}:{index}")
    rngs = [Random(f"{match.seed}:{index}:{seat}") for seat in range(len(players))]
    game = Game.begin(match.rules, _shuffled(match.rules, dealer), leader=index % len(players))
    while True:
        while not game.round.ending:
            seat = game.round.turn
            view = game.view(seat)
            try:
                move = players[seat](view, rngs[seat])
                if not isinstance(move, Move):
                    move = Move.parse(str(move))
                game.round.check(move)
            except (Exception, SystemExit) as error:
                where = f"Seat {seat} ({match.seats[seat]}) failed in game {index}, round {game.number}"
                raise SeatError(_described(where, error)) from None
            if before_move:
                before_move(game, move)
            game.play(move)
        yield game
        if game.winner is not None:
            return
        game = game.next_round(_shuffled(match.rules, dealer))


def record_line(index: int, game: Game) -> str:
    return json.dumps({"game": index, **round_record(game)}) + "\n"


def play_match(match: Match, games: int, *, cores: int, record: bool = False) -> Iterator[tuple[int, str]]:
    """Yield, in order, each game's winner and (if asked) its lines of the record."""
    play = partial(_outcome, match, record)
    if cores == 1 or games <= _BATCH:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(cores)
    try:
        yield from pool.map(play, range(games), chunksize=_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Give Wilson's 95% interval for a share of wins."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(middle - half, 0), min(middle + half, 1)


def _described(where: str, error: BaseException) -> str:
    """Name an error in somebody's bot, and the lines of their code that led to it, the innermost last."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = {(each.filename, each.lineno): each for each in frames if not each.filename.startswith(_NOT_THEIRS)}
    if not theirs and not isinstance(error, SyntaxError):  # which carries its own file and line
        return f"{where}: {type(error).__name__}: {error}"
    told = traceback.format_exception_only(error)
    return "".join([f"{where}:\n", *traceback.format_list(list(theirs.values())), *told]).rstrip()


def _outcome(match: Match, record: bool, index: int) -> tuple[int, str]:
    rounds: Sequence[Game] = list(play_game(match, index))
    return cast(int, rounds[-1].winner), "".join(record_line(index, game) for game in rounds) if record else ""


def _shuffled(rules: Rules, dealer: Random) -> Hand:
    return tuple(sorted(rules.deck, key=lambda _: dealer.random()))
