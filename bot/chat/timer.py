"""Everything that happens by itself: deadlines, contests that close, the bot's own posts, and sweeping."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta

import discord
from discord.ext import tasks

from bot.chat.posting import Poster
from bot.chat.publishing import Publisher
from bot.chat.tasks import Tasks
from bot.chat.turns import TurnWatch
from bot.service import Service, Subject
from bot.service.table.deadlines import BEAT

log = logging.getLogger(__name__)

_DRIFT = timedelta(seconds=2)
_FRESH, _SWEEP_EVERY = 2, 60  # seconds
Chore = Callable[[], Awaitable[object]]


class Timer:
    """Runs deadlines and chores. It holds only the next few seconds' deadlines, and checks each in the database."""

    def __init__(
        self,
        service: Service,
        publisher: Publisher,
        poster: Poster,
        work: Tasks,
        connected: Callable[[], bool],
        *at_each_beat: Chore,
    ) -> None:
        self._service = service
        self._publisher = publisher
        self.turns = TurnWatch(service, publisher, work)
        self._tasks = work
        self._connected = connected
        self._was_down = True
        self._has_resumed = False
        self._beat_at = self._swept_at = 0
        self._upcoming: list[tuple[int, int]] = []
        self._poster = poster
        self._at_each_beat = *at_each_beat, poster.send_weekend_cards, poster.send_tournament_results
        self._chores: dict[Chore, asyncio.Task[object]] = {}

    @tasks.loop(seconds=1)
    async def tick(self) -> None:
        await asyncio.shield(self._tasks.start(self.look()))  # so that a stop lets it commit, and show what it did
        # discord.py plans by the system's clock: set back, it would sleep that long; set on, race to catch up.
        planned = self.tick.next_iteration
        if planned and abs(planned - discord.utils.utcnow()) > _DRIFT:
            self.tick.restart()

    async def look(self) -> None:
        if not self._connected():
            self._was_down = True
            return
        last_beat = self._beat_at
        try:
            await self._beat(unless_within=BEAT)
            await self.turns.look()
            await self._fire()
        except Exception as error:
            log.error("The clocks wait for the database: %r", error)
            self._was_down = True
            return
        self._publisher.tick()
        now, has_beaten = self._service.clock(), self._beat_at != last_beat
        if has_beaten or now >= self._service.contests.work_at:
            self._begin(self._service.contests.tend)
        if has_beaten:
            for chore in self._at_each_beat:
                self._begin(chore)
        if has_beaten and abs(now - self._swept_at) >= _SWEEP_EVERY:
            self._swept_at = now
            self._begin(self._service.housekeeping.sweep)
            self._begin(self._poster.send_daily_posts)

    async def _beat(self, unless_within: int) -> None:
        service = self._service
        if not self._was_down and 0 <= service.clock() - self._beat_at < unless_within:
            return
        since = self._publisher.shown_until() if self._has_resumed else await service.deadlines.shown_until()
        moved, changed_elsewhere = await service.deadlines.beat(after_outage=self._was_down, shown_until=since)
        self._beat_at = service.clock()
        for subject in changed_elsewhere:
            await self._refresh(subject)
        if moved or self._was_down:
            since = self._beat_at if self._has_resumed else since
            for game_id in await service.deadlines.unsettled(since):
                await self._refresh(Subject.game(game_id))
            for subject in await service.contests.unsettled(since, restarted=not self._has_resumed):
                self._publisher.refresh(subject)
        self._was_down, self._has_resumed = False, True
        self._upcoming = await service.deadlines.upcoming()

    async def _refresh(self, subject: Subject) -> None:
        """Read and show a subject that may have changed without this process hearing of it."""
        if subject.is_game and (table := await self._service.deadlines.resume(subject.id)):
            self.turns.follow(table)
        self._publisher.refresh(subject)

    async def _fire(self) -> None:
        due = [game_id for game_id, due_at in self._upcoming if due_at <= self._service.clock()]
        for game_id in due:
            await self._beat(unless_within=_FRESH)  # which shows that a press could have been heard
            if not self.turns.is_unseen(game_id):
                await self._service.deadlines.fire(game_id)
        if due:
            self._upcoming = await self._service.deadlines.upcoming()

    def _begin(self, chore: Chore) -> None:
        """Start a chore in a task of its own, unless it is still running, so that a slow one delays no deadline."""
        if chore not in self._chores or self._chores[chore].done():
            self._chores[chore] = self._tasks.start(_patiently(chore))


async def _patiently(chore: Chore) -> None:
    try:
        await chore()
    except Exception as error:
        log.warning("%s failed, and is tried again: %r", chore.__qualname__, error)
