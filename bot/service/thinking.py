"""Slow work, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.model.refusals import Reason, RefusedError

T = TypeVar("T")


class Thinker:
    """Runs slow work on one thread. With only one, the event loop keeps its share of the processor."""

    def __init__(self, most_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._most_waiting = most_waiting
        self._waiting = 0

    def admit(self) -> None:
        """Refuse new work while the line is long, so that it cannot take the places of plain presses."""
        if self._waiting >= self._most_waiting:
            raise RefusedError(Reason.BUSY)

    async def run(self, work: Callable[[], T]) -> T:
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1
