"""Whether the coach's numbers come true, and the fit of the expert that it imitates.

Seat 0 plays as the expert. In half of the rounds it also knocks at random, so that bad knocks are seen too. Each
knock's stated risk is set against what happened, and so is the stated cost of the expert's choices to play on.
"""

import math
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
import typer

from bot.engine import DRAW, KNOCK, RULE_SETS, Game, Level, Move, Rules, TurnKind, View
from bot.players import player_for
from bot.players.expert import weigh
from bot.players.expert.styles import BANDS, band_of
from bot.players.levels import waits_for_others

RISKS = ((0, 0.05), (0.05, 0.15), (0.15, 0.25), (0.25, 0.4), (0.4, 0.6), (0.6, 1.01))
EXPERT = player_for(Level.EXPERT, 0)
app = typer.Typer()


class Played(NamedTuple):
    game: Game
    rash: bool  # seat 0 knocked at random in this round


class Forecast(NamedTuple):
    knock: bool
    said: float
    happened: float


def weighs_a_knock(view: View) -> bool:
    """With a growing hand, the question only arises after the draw."""
    return KNOCK in view.legal and not (view.rules.turn_kind is TurnKind.GROWING and DRAW in view.legal)


def lap_of(view: View) -> int:
    """Count the turns that the seat has finished in this round."""
    begun = sum(turn.seat == view.seat and not (turn.kept or turn.switched) for turn in view.turns)
    return begun - 1 if view.history[-1:] == ((view.seat, DRAW),) else begun


def rounds_of(rules: Rules, level: Level, seed: str) -> list[Played]:
    """Play one game until seat 0 has won or is out."""
    rng, rounds = Random(seed), []
    game = Game.begin(rules, tuple(rng.sample(rules.deck, len(rules.deck))), leader=rng.randrange(rules.seats))
    while True:
        rash = rng.random() < 0.5
        while not game.round.ending:
            view = game.view(game.round.turn)
            if view.seat:
                game.play(player_for(level, view.seat)(view, rng))
            else:
                game.play(KNOCK if rash and weighs_a_knock(view) and rng.random() < 0.4 else EXPERT(view, rng))
        rounds.append(Played(game, rash))
        if game.winner is not None or not game.lives[0]:
            return rounds
        game = game.next_round(tuple(rng.sample(rules.deck, len(rules.deck))))


def chances_to_knock(game: Game) -> Iterator[tuple[View, Move, Move | None]]:
    """Replay a round, and yield each view in which a knock was weighed, the move made, and the move after it."""
    replay, moves = Game(game.rules, replace(game.log, moves=())), game.log.moves
    for move, following in zip(moves, (*moves[1:], None), strict=False):
        if weighs_a_knock(view := replay.view(replay.round.turn)):
            yield view, move, following
        replay.play(move)


def forecasts(rounds: list[Played], level: Level) -> list[Forecast]:
    made, rng = [], Random(0)
    for game, rash in rounds:
        loss, bots = game.losses.get(0, 0), dict.fromkeys(game.round.order, level)
        bots.pop(0)
        for view, move, following in chances_to_knock(game):
            if view.seat == 0 and (move == KNOCK or not rash):
                said = next(each for each in weigh(view, [move], rng, bots=bots) if each.then in (None, following))
                knock = move == KNOCK
                made.append(Forecast(True, said.risk, loss > 0) if knock else Forecast(False, said.chips_lost, loss))
    return made


def game_forecasts(rules: Rules, level: Level, seed: str) -> list[Forecast]:
    return forecasts(rounds_of(rules, level, seed), level)


def compared(by_game: list[list[Forecast]]) -> str:
    """Set what was said beside what happened. The 95% interval is over games, since forecasts share rounds."""
    made = [each for game in by_game for each in game]
    if not made:
        return "none"
    said, happened = fmean(each.said for each in made), fmean(each.happened for each in made)
    errors = [sum(each.happened - each.said - (happened - said) for each in game) for game in by_game]
    return f"said {said:.3f}, was {happened:.3f} ± {1.96 * math.hypot(*errors) / len(made):.3f} ({len(made)})"


def report(by_game: list[list[Forecast]]) -> None:
    for low, high in RISKS:
        knocks = [[each for each in game if each.knock and low <= each.said < high] for game in by_game]
        print(f"  knocks {low:.0%} to {min(high, 1):.0%} likely to lose: {compared(knocks)}")
    print(f"  all knocks: {compared([[each for each in game if each.knock] for game in by_game])}")
    playing_on = [[each for each in game if not each.knock] for game in by_game]
    print(f"  chips lost by playing on: {compared(playing_on)}", flush=True)


@app.command()
def check(rule_sets: list[str], games: int = 400, seed: int = 1225, cores: int | None = None) -> None:
    """Set the coach's numbers against what happens, at each level of the bots."""
    with ProcessPoolExecutor(cores) as pool:
        for name, level in product(rule_sets, Level):
            seeds = [f"{seed}:{index}" for index in range(games)]
            by_game = list(pool.map(partial(game_forecasts, RULE_SETS[name], level), seeds, chunksize=10))
            print(f"{name}, against {level} bots")
            report(by_game)


def knock_tables(rounds: list[Played]) -> list[list[list[int]]]:
    """Count how often the opponents knocked. A cell with few cases leans on the lap before it."""
    chances, knocks = np.zeros((2, 2, 4, BANDS))
    for game, _ in rounds:
        for view, move, _ in chances_to_knock(game):
            if view.seat and not waits_for_others(view):
                cell = 1 if len(view.order) > 2 else 0, min(lap_of(view), 3), band_of(np.array(view.score))
                chances[cell] += 1
                knocks[cell] += move == KNOCK
    shares = knocks / np.maximum(chances, 1)
    for lap in range(1, 4):
        shares[:, lap] = (knocks[:, lap] + 2 * shares[:, lap - 1]) / (chances[:, lap] + 2)
    return np.rint(100 * shares).astype(int).tolist()


@app.command()
def fit(rule_sets: list[str], games: int = 150, seed: int = 7, cores: int | None = None) -> None:
    """Print the tables of bot/players/expert/styles.py, from games at tables of four and of two."""
    with ProcessPoolExecutor(cores) as pool:
        for name in rule_sets:
            rounds, seeds = [], [f"{seed}:{index}" for index in range(games)]
            for seats in (4, 2):
                play = partial(rounds_of, RULE_SETS[name].with_house({"seats": seats}), Level.EXPERT)
                rounds += [each for game in pool.map(play, seeds, chunksize=10) for each in game]
            print(name, knock_tables(rounds), flush=True)


if __name__ == "__main__":
    app()
