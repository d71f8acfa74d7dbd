"""Ready-made deals, so that no test waits for decks to be chosen."""

import secrets
from random import Random

from bot.model.contests.contest import Deal
from bot.model.contests.standings import ContestScore
from bot.service.contests.stock import DAILY_SHELF, SHELVES
from bot.storage.contests import deals

DECKS = (2, 3, 5, 7, 11, 13, 17)
PAR = ContestScore(10, 8, (0,) * 7)


async def ready_made(_rule_set):
    """Stands in for `bot.service.contests.stock.choose_in_child`."""
    return Deal(secrets.token_bytes(32), DECKS, PAR)


async def stock_up(database):
    """Fill an empty stock with the same deals at every run, enough for a week of daily deals."""

    def write(connection):
        rng = Random(31)
        for shelf, size in (SHELVES | {shelf: 7 for shelf in SHELVES if shelf.startswith(DAILY_SHELF)}).items():
            for _ in range(size):
                deals.add(connection, shelf, Deal(rng.randbytes(32), DECKS, PAR))

    await database.write(write)
