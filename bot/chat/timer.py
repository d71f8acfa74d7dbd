"""The clock that fires deadlines."""

import logging
from collections.abc import Callable

from discord.ext import tasks

from bot.chat.desk import Desk
from bot.chat.stage import Stage
from bot.tables import Service, Status
from bot.tables.deadlines import BEAT

log = logging.getLogger(__name__)


class Timer:
    """Holds only the next few seconds' deadlines; the database has the last word on each."""

    def __init__(self, service: Service, desk: Desk, stage: Stage, connected: Callable[[], bool]) -> None:
        self._service = service
        self._desk = desk
        self._stage = stage
        self._connected = connected
        self._upcoming: list[tuple[int, int]] = []
        self._next_beat = 0
        self._was_down = True

    async def start(self) -> None:
        """Note the outage that has just ended, before any press can find a table idle."""
        try:
            await self._service.deadlines.beat(after_outage=True)
        except Exception as error:
            log.error("Could not write to the database: %r", error)
        self.tick.start()

    @tasks.loop(seconds=1)
    async def tick(self) -> bool:
        """Returns whether any deadline had come."""
        if not self._connected():
            self._was_down, self._next_beat = True, 0
            return False
        try:
            return await self._look()
        except Exception as error:
            log.error("The clocks wait for the database: %r", error)
            self._was_down, self._upcoming = True, []
            return False

    async def _look(self) -> bool:
        deadlines, now = self._service.deadlines, self._service.clock()
        if now >= self._next_beat:
            self._next_beat = now + BEAT
            await deadlines.beat(after_outage=self._was_down)
            self._was_down, self._upcoming = False, await deadlines.upcoming()
        due = [game_id for game_id, due_at in self._upcoming if due_at <= now]
        for game_id in due:
            update = await deadlines.fire(game_id)
            # Nobody is looking at a table that was left a week ago.
            if update and update.table.status is not Status.EXPIRED:
                self._desk.in_background(self._stage.announce(update))
        if due:
            self._upcoming = await deadlines.upcoming()
        return bool(due)
