"""A limit on how fast one person may ask for things."""

import time
from collections import OrderedDict

BURST = 30
PER_SECOND = 3
HEAVY = 3  # the cost of a review, a chart or a record, where a press is 1


class FloodGate:
    """A token bucket a person. Full buckets are dropped, so memory follows the last few seconds only."""

    def __init__(self) -> None:
        self._full_at: OrderedDict[int, float] = OrderedDict()

    def admit(self, user_id: int, cost: int = 1) -> bool:
        now = time.perf_counter()
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        full_at = max(self._full_at.get(user_id, now), now) + cost / PER_SECOND
        if full_at - now > BURST / PER_SECOND + 1e-6:
            return False
        self._full_at[user_id] = full_at
        self._full_at.move_to_end(user_id)
        return True

    def refund(self, user_id: int) -> None:
        if user_id in self._full_at:
            self._full_at[user_id] -= 1 / PER_SECOND
