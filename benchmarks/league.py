"""The bots' fixed ratings, and what a rating can tell apart.

Both play real games in the arena and keep only how many of its three opponents seat 0 finished behind and ahead of.
A league then draws each player's games from those, so that many leagues cost little.
"""

import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from statistics import fmean, stdev

import typer

from bot.engine import RULE_SETS, Level
from bot.model.boards.rating import BOTS, MODEL, Rating, points, rated, rivals_in
from bot.model.boards.results import NewResult, Result
from bot.players.arena import Match, interval, play_game

Finish = tuple[int, int]  # opponents ahead, and behind
LEVELS = [level.value for level in Level]
RANKED = ("normal", "expert")
MARGIN = 0.5  # 2 points, as people see them
app = typer.Typer()


def finish(match: Match, index: int) -> Finish:
    rounds = []
    for game in play_game(match, index):
        rounds.append(game)
        if not game.lives[0]:  # the others' order no longer matters
            break
    own, *others = (sum(bool(game.lives[seat]) for game in rounds) for seat in range(4))
    return sum(each > own for each in others), sum(each < own for each in others)


def finishes(rules: str, player: str, bots: str, games: int, seed: int, cores: int | None = None) -> list[Finish]:
    with ProcessPoolExecutor(cores) as pool:
        match = Match(RULE_SETS[rules], (player, bots, bots, bots), seed)
        return list(pool.map(partial(finish, match), range(games), chunksize=20))


@app.command()
def fit(rule_sets: list[str], games: int = 4000, seed: int = 7, cores: int | None = None) -> None:
    """Find the gap at which the model expects what the arena gives, for one against three and three against one.

    The gaps are averaged. A person always faces three, so a level is rated at most a margin above what three of
    it cost a normal player: any more would be a reward for choosing it.
    """

    def gap(player: str, bots: str) -> float:
        played = finishes(rules, player, bots, games, seed, cores)
        ahead, behind = map(fmean, zip(*played, strict=True))
        scale, won = math.sqrt(2) * MODEL.beta, sum(not each for each, _ in played)
        margin = 1.96 * scale * stdev(below / behind - above / ahead for above, below in played) / math.sqrt(games)
        low, high = interval(won, games)
        found = scale * math.log(behind / ahead)
        share = f"{won / games:.1%} ({low:.1%} to {high:.1%})"
        print(f"  {player} against three {bots}: wins {share}, a gap of {found:.1f} ± {margin:.1f}")
        return found

    for rules, level in product(rule_sets, ("easy", "expert")):
        gaps = gap(level, "normal"), -gap("normal", level)
        fitted = MODEL.mu + min(fmean(gaps), gaps[1] + MARGIN)
        print(f"{rules}, {level}: {fitted:.1f}", flush=True)


def league(rules: str, games: int, leagues: int, seed: int) -> None:
    rng = Random(seed)
    pools = {pair: finishes(rules, *pair, games, seed) for pair in product(LEVELS, RANKED)}

    def career(player: str, length: int, against: tuple[str, ...] = RANKED) -> float:
        rating = Rating()
        for bots in rng.choices(against, k=length):
            ahead, behind = rng.choice(pools[player, bots])
            result = Result(0, 0, rules, bots, 4, True, not ahead, 0, 0, 0, 0)
            rating = rated(rating, rivals_in(NewResult("", result, (None,) * ahead, (None,) * behind), {}))
        return points(rating.mu)

    easy, normal, expert = ([career(level, 200) for _ in range(leagues)] for level in LEVELS)
    in_order = fmean(low < middle < high for low, middle, high in zip(easy, normal, expert, strict=True))
    print(f"{rules}: in order in {in_order:.0%} of {leagues} leagues of 200 games each")
    for level, ratings in zip(LEVELS, (easy, normal, expert), strict=True):
        print(f"  {level}: {fmean(ratings):.0f} ± {stdev(ratings):.1f}, the bot {points(BOTS[rules, level])}")
    for name, how in (("1,000 games", (1000,)), *((f"only {bots} bots", (200, (bots,))) for bots in RANKED)):
        lift = fmean(career("normal", *how) for _ in range(leagues // 2)) - fmean(normal)
        share = lift / (fmean(expert) - fmean(normal))
        print(f"  normal, with {name}: {share:+.0%} of the way to the expert", flush=True)


@app.command()
def play(rule_sets: list[str], games: int = 4000, leagues: int = 400, seed: int = 31) -> None:
    for rules in rule_sets:
        league(rules, games, leagues, seed)


if __name__ == "__main__":
    app()
