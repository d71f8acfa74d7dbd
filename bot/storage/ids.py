"""Ids for games and contests that are never used twice."""

import time

_last = 0


def new_id(now: int) -> int:
    """Return the time in microseconds, or one more than this process's last id if that is higher.

    The seconds are the checked clock's. The machine's clock gives only the fraction, which tells processes apart.

    Posted buttons carry these ids. A counter in the database would go back whenever an old copy of the database is
    put back, and an old button would then play a new game. The ids have 16 digits, and a button's id allows 18.
    """
    global _last
    _last = max(now * 10**6 + time.time_ns() // 1000 % 10**6, _last + 1)
    return _last
