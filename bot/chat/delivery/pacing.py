"""Keeps calls through channels under Discord's global limit."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

PER_SECOND = 46  # of Discord's 50, which are the bot's and not one process's; logins and registering need a few


class Pacer:
    """Lets so many calls through in a second.

    A call counts from when it leaves until a second after its answer, since it arrives at some time between.
    """

    def __init__(self, share: float) -> None:
        calls = PER_SECOND * share
        self._at_once = max(int(calls), 1)
        self._rest = max(1 / calls, 1)
        self._places = asyncio.Semaphore(self._at_once)
        self._free_at: deque[float] = deque([0] * self._at_once)

    @property
    def crowded(self) -> bool:
        return self._places.locked() or self._free_at[0] > time.monotonic()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._places:
            free_at = self._free_at.popleft()
            try:
                if (wait := free_at - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                yield
            finally:
                self._free_at.append(time.monotonic() + self._rest)
