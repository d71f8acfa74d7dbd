"""The search for the simple player that does best against three experts.

A rival plays its cards by the normal bots' rule of thumb. It knocks from a score that depends on the lap, its chips and
its place in the turn order, up to a ceiling. To search cheaply, each round is played with the rival holding back, and
also with a knock at each of its chances, so that any rival can be scored on the same rounds. The one that scores best
then plays fresh games, and only those are reported.
"""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
import typer

from benchmarks.calibration import EXPERT, lap_of, weighs_a_knock
from bot.engine import KNOCK, RULE_SETS, Game, Hand, Move, Rules, View
from bot.players.arena import interval
from bot.players.expert.outcomes import WEIGHTS
from bot.players.simple import STEADY

HOLDING_BACK = replace(STEADY, quick=99, classic=99, schwimmen=99)
# The settings: a mark for laps 1, 2, 3 and later; what is added when behind, level and ahead on chips; what is added in
# each place from the leader's on; and the ceiling.
LAP, CHIPS, PLACE, CEILING = 0, 4, 7, 11
RANGES = [range(8, 34)] * 4 + [range(-6, 7)] * 7 + [[*range(18, 34), 99]]


class Chance(NamedTuple):
    """A chance to knock: the score, and the three settings whose sum is the mark."""

    score: float
    lap: int
    chips: int
    place: int

    @classmethod
    def of(cls, view: View) -> "Chance":
        most = max(lives for seat, lives in enumerate(view.lives) if seat != view.seat)
        standing = 1 + int(np.sign(view.lives[view.seat] - most))
        return cls(view.score, LAP + min(lap_of(view), 3), CHIPS + standing, PLACE + view.order.index(view.seat))


@dataclass(frozen=True, slots=True)
class Rival:
    settings: tuple[int, ...] = (20, 22, 24, 26, 0, 0, 0, 0, 0, 0, 0, 99)

    def knocks(self, chance: Chance) -> bool:
        mark = self.settings[chance.lap] + self.settings[chance.chips] + self.settings[chance.place]
        return mark <= chance.score <= self.settings[CEILING]

    def __call__(self, view: View, rng: Random) -> Move:
        return KNOCK if weighs_a_knock(view) and self.knocks(Chance.of(view)) else HOLDING_BACK(view, rng)

    def __str__(self) -> str:
        laps, chips, places = self.settings[:CHIPS], self.settings[CHIPS:PLACE], self.settings[PLACE:CEILING]
        return f"marks by lap {laps}, by chips {chips}, by place {places}, up to {self.settings[CEILING]}"


class Branches(NamedTuple):
    """One round: seat 0's chance of winning the game after each knock that it could have made, and after none."""

    knocks: list[tuple[Chance, float]]
    no_knock: float

    def worth(self, rival: Rival) -> float:
        return next((worth for chance, worth in self.knocks if rival.knocks(chance)), self.no_knock)


def shuffled(rules: Rules, rng: Random) -> Hand:
    return tuple(rng.sample(rules.deck, len(rules.deck)))


def finished(game: Game, rival: Rival, rng: Random) -> Game:
    while not game.round.ending:
        view = game.view(game.round.turn)
        game.play(EXPERT(view, rng) if view.seat else rival(view, rng))
    return game


def win_chance(game: Game) -> float:
    return float(WEIGHTS[game.lives[0]] / WEIGHTS.take(game.lives).sum())


def explored(rules: Rules, rival: Rival, seed: str) -> list[Branches]:
    """Play a game as this rival would, and branch at each of its chances to knock."""
    rng, rounds = Random(seed), []
    game = Game.begin(rules, shuffled(rules, rng), leader=rng.randrange(rules.seats))
    while True:
        knocked = []
        while not game.round.ending:
            view = game.view(game.round.turn)
            if view.seat == 0 and weighs_a_knock(view):
                branch = Game(rules, replace(game.log, moves=(*game.log.moves, KNOCK)))
                knocked.append((Chance.of(view), finished(branch, rival, rng)))
            game.play(EXPERT(view, rng) if view.seat else HOLDING_BACK(view, rng))
        rounds.append(Branches([(chance, win_chance(end)) for chance, end in knocked], win_chance(game)))
        game = next((end for chance, end in knocked if rival.knocks(chance)), game)
        if game.winner is not None or not game.lives[0]:
            return rounds
        game = game.next_round(shuffled(rules, rng))


def improved(rival: Rival, rounds: list[Branches]) -> Rival:
    """Change one setting at a time for as long as that does better on these rounds."""

    def worth(each: Rival) -> float:
        return sum(branches.worth(each) for branches in rounds)

    while True:
        before = rival
        for index, values in enumerate(RANGES):
            others = [Rival((*rival.settings[:index], value, *rival.settings[index + 1 :])) for value in values]
            rival = max([rival, *others], key=worth)
        if rival == before:
            return rival


def wins(rules: Rules, rival: Rival, seed: str) -> bool:
    rng = Random(seed)
    game = finished(Game.begin(rules, shuffled(rules, rng), leader=rng.randrange(rules.seats)), rival, rng)
    while game.winner is None and game.lives[0]:
        game = finished(game.next_round(shuffled(rules, rng)), rival, rng)
    return game.winner == 0


def main(rules: str, search: int = 400, games: int = 2000, seed: int = 1225, cores: int | None = None) -> None:
    """Search in three passes over `search` games in all, since the experts adapt to a rival, and then play `games`."""
    rival, rounds = Rival(), list[Branches]()
    with ProcessPoolExecutor(cores) as pool:
        for number in range(3):
            seeds = [f"{seed}:search {number}:{index}" for index in range(search // 3)]
            rounds += [each for game in pool.map(partial(explored, RULE_SETS[rules], rival), seeds) for each in game]
            rival = improved(rival, rounds)
            print(f"{rules}, from {len(rounds)} rounds: {rival}", flush=True)
        seeds = [f"{seed}:{index}" for index in range(games)]
        won = sum(pool.map(partial(wins, RULE_SETS[rules], rival), seeds, chunksize=10))
    low, high = interval(won, games)
    print(f"{rules}: it wins {won / games:.1%} ({low:.1%} to {high:.1%}) of {games} games against three experts")


if __name__ == "__main__":
    typer.run(main)
