from functools import cache

from bot.model.people import Person
from bot.model.table.viewing import view_of
from bot.screens.table.table import table_screen
from tests.support.playouts import table_playout

NINE = [Person(n, f"{n % 8}" + "_" * 31, f"{n}" + "_" * 31, novice=True) for n in range(1, 10)]
GAMES = [
    (NINE, {"chips": 2, "free_ride": True, "clock": 30}),
    (NINE, {"rules": "classic", "chips": 1, "three_of_a_kind": True, "knock_after": 1}),
    (NINE[:2], {}),
    (NINE[:1], {"rules": "classic", "practice": True, "private": True, "chips": 2}),
]


@cache
def _played():
    shown, tables = [], []
    for seed, (people, choices) in enumerate(GAMES):
        for number, table in enumerate(table_playout(people, choices, seed)):
            if table.status.closed:
                table.outcome.results = [
                    new.result._replace(rank=22, streak=3, rating_before=25, rating=26, rated_games=3)
                    for new in table.outcome.new_results
                ]
            if number % 16 == 0 or table.status.closed or (table.dealt.round.ending and number % 3 == 0):
                readers = {None, table.seats[table.dealt.round.turn].user_id, table.seats[table.people[0]].user_id}
                shown += [(table_screen, view_of(table, reader)) for reader in readers]
        tables.append(table)
    return shown, tables


def finished():
    """A table for each of `GAMES`."""
    return _played()[1]


def screens():
    return _played()[0]
