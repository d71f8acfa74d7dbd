"""Results in a chosen month, stored without playing the games."""

from itertools import count

from bot.model.boards.results import NewResult, Result
from bot.storage.boards import results
from tests.support.tables import NOW

JANUARY = NOW  # the 15th
FEBRUARY, MARCH = 1_801_440_000, 1_803_859_200  # their first seconds
_GAME_IDS = count(10**6)


def result_of(person, time=NOW, banked=None, **facts):
    """A ranked game against bots: a win that banked these chips, or with none a loss."""
    won = banked is not None
    result = Result(person.id, time, "quick", "normal", 4, True, won, banked or 0, 0, 0, 0)._replace(**facts)
    return NewResult(person.name, result, () if won else (None,) * 3, (None,) * 3 if won else (), person.username)


async def bank(database, board_id, time, banked_by_person, **facts):
    for person, banked in banked_by_person.items():
        await database.write(results.record, next(_GAME_IDS), board_id, [result_of(person, time, banked, **facts)])
