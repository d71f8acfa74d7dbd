"""Holds back the edits that can wait, so that a busy process first serves the people who have a move to make."""

import asyncio
import time

from bot.chat.publishing.audience import Audience
from bot.chat.publishing.audiences import Audiences
from bot.chat.tasks import Tasks

_PAUSE = 0.002  # seconds
_MOST_PAUSES = 25  # before one turn, so that the line moves under any load


class Backlog:
    """A line of tables, first come first served, which an idle process empties at once.

    A table's onlookers are served together, because their pictures are made of the same pieces.
    """

    def __init__(self, audiences: Audiences, tasks: Tasks) -> None:
        self._audiences = audiences
        self._tasks = tasks
        self._line: dict[Audience, None] = {}
        self._called: Audience | None = None

    def admits(self, audience: Audience) -> bool:
        """Whether it is this audience's turn. If not, it joins the line, and is reviewed again when it is."""
        if audience is self._called:
            return True
        if not self._line:
            self._tasks.start(self._call_each())
        self._line[audience] = None
        return False

    async def _call_each(self) -> None:
        while self._line:
            await _give_way()
            self._called = audience = next(iter(self._line))
            self._audiences.wake(audience)
            await asyncio.sleep(0)  # in which it is reviewed
            self._called = None
            del self._line[audience]


async def _give_way() -> None:
    """Pause until a pause goes mostly unused, by the event loop and by the database's threads alike."""
    for _ in range(_MOST_PAUSES):
        used = time.process_time()
        await asyncio.sleep(_PAUSE)
        if time.process_time() - used < _PAUSE / 2:
            return
