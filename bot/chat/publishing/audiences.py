"""The audiences that are in memory, and which of them are to be reviewed."""

import asyncio
import time
from collections.abc import Callable, Container, Coroutine
from typing import Any

from bot.chat.publishing.audience import Audience
from bot.chat.publishing.facts import State, facts_of, subject_of
from bot.chat.tasks import Tasks
from bot.model.table.table import Table
from bot.service import Subject

REMEMBERED = 45  # seconds after which an idle audience is dropped


class Audiences:
    def __init__(self, clock: Callable[[], int], tasks: Tasks, review: Callable[[Audience], None]) -> None:
        self._clock = clock
        self._tasks = tasks
        self._review = review
        self._known: dict[Subject, Audience] = {}
        self._woken: set[Audience] = set()

    def find(self, subject: Subject) -> Audience | None:
        return self._known.get(subject)

    def get(self, subject: Subject) -> Audience:
        audience = self._known.get(subject) or self._known.setdefault(subject, Audience(subject))
        audience.keep_until = max(audience.keep_until, self._clock() + REMEMBERED)
        return audience

    def hear(self, state: State, *, changed: bool) -> Audience:
        """Tell a state to its audience."""
        audience = self.get(subject_of(state))
        edition = audience.edition
        audience.learn(state, facts_of(state), self._clock(), changed=changed)
        if audience.edition != edition:
            audience.changed_at = time.monotonic()
        if isinstance(audience.state, Table):
            audience.guild_id = audience.state.guild_id
        self.wake(audience)
        return audience

    def refresh(self, subject: Subject) -> None:
        """Have the subject read again, and shown if anything is new."""
        audience = self.get(subject)
        audience.storage.stale = True
        self.wake(audience)

    def wake(self, audience: Audience) -> None:
        """Review it at the event loop's next turn.

        By then the press that made a commit has begun its answer, so the pressed message gets no edit besides.
        """
        if audience not in self._woken:
            self._woken.add(audience)
            asyncio.get_running_loop().call_soon(self._review_woken, audience)

    def start(self, audience: Audience, work: Coroutine[Any, Any, object]) -> None:
        """Do work in the background, and review the audience after it."""

        async def run() -> None:
            await work
            self.wake(audience)

        self._tasks.start(run())

    def forget_idle(self, active: Container[Audience]) -> None:
        now = self._clock()
        for audience in [each for each in self._known.values() if each.keep_until < now and each not in active]:
            del self._known[audience.subject]

    def _review_woken(self, audience: Audience) -> None:
        self._woken.discard(audience)
        self._review(audience)
