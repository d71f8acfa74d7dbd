"""How often a round of quick ends before a person has had a turn. People play as `threshold=21` does."""

import typer

from bot.engine import QUICK, Game
from bot.players.arena import Match, interval, play_game

PERSON = "threshold=21"
TABLES = {
    "alone against normal bots": (QUICK, (PERSON, "normal", "normal", "normal")),
    "alone against experts": (QUICK, (PERSON, "expert", "expert", "expert")),
    "among five friends": (QUICK.with_house({"seats": 5, "chips": 3, "knock_after": 1}), (PERSON,) * 5),
}


def had_a_turn(game: Game, seat: int) -> bool:
    """Whether the seat moved before anyone else knocked or made thirty-one."""
    played = game.round
    movers = [mover for mover, _ in played.history]
    return seat in (movers if played.knocker is None else movers[: -len(played.order)])


def main(games: int = 300, seed: int = 1225) -> None:
    for name, (rules, seats) in TABLES.items():
        rounds = [game for index in range(games) for game in play_game(Match(rules, seats, seed), index)]
        hands = [(game, seat) for game in rounds for seat in game.round.order if seats[seat] == PERSON]
        missed = [game for game, seat in hands if not had_a_turn(game, seat)]
        low, high = interval(len(missed), len(hands))
        knocks = sum(game.round.knocker is not None for game in missed)
        share = f"{len(missed) / len(hands):.1%} ({low:.1%} to {high:.1%})"
        print(f"{name}: {share} of {len(hands)} hands, {knocks} of them ended by a knock", flush=True)


if __name__ == "__main__":
    typer.run(main)
