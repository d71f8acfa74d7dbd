"""The loop that reviews an audience: decide each message's step, hand it to a worker, and note how it ended."""

import time
from collections.abc import Callable

from bot.chat.avatars import Avatars
from bot.chat.delivery.courier import Courier
from bot.chat.publishing import outcomes
from bot.chat.publishing.audience import Audience
from bot.chat.publishing.audiences import Audiences
from bot.chat.publishing.backlog import Backlog
from bot.chat.publishing.entrants import Entrants
from bot.chat.publishing.keeping import Keeper
from bot.chat.publishing.message import Message
from bot.chat.publishing.outcomes import Outcome
from bot.chat.publishing.pings import Pings
from bot.chat.publishing.steps import FORGET, LOAD, REST, WAIT, Action, Step, can_wait, next_step
from bot.chat.publishing.unseen import UnseenTime
from bot.chat.publishing.workers import Workers
from bot.chat.tasks import Tasks
from bot.service import Service


class Upkeep:
    def __init__(self, service: Service, courier: Courier, avatars: Avatars, tasks: Tasks) -> None:
        self.observer: Callable[[float], None] | None = None
        self.audiences = Audiences(service.clock, tasks, self._review)
        self.keeper = Keeper(service, self.audiences)
        self.entrants = Entrants(service, self.audiences)
        self._backlog = Backlog(self.audiences, tasks)
        self._clock = service.clock
        self._courier = courier
        self._pings = Pings(service, courier, self.audiences)
        self._unseen = UnseenTime(service, self.keeper)
        self._workers = Workers(courier, avatars, self._unseen)
        # The audiences that each tick reviews: with the time since which they have had work left, or only a clock.
        self._active: dict[Audience, int | None] = {}

    def behind_since(self) -> int | None:
        """When the oldest work that is still left began."""
        return min((since for since in self._active.values() if since is not None), default=None)

    def tick(self) -> None:
        self.entrants.tick()
        for audience in self._active:
            self.audiences.wake(audience)
        self.audiences.forget_idle(self._active)

    def _review(self, audience: Audience) -> None:
        now = self._clock()
        audience.routes.channel_open = audience.channel_id not in self._courier.shut_channels
        audience.take_stock()
        self._pings.review(audience, now)
        self.entrants.review(audience, now)
        steps = [self._advance(message, audience, now) for message in audience.messages]
        keeping = self.keeper.review(audience, now, needs_state=LOAD in steps)
        working = keeping or audience.answers > 0 or any(step not in (REST, FORGET) for step in steps)
        self._unseen.review(audience, now, still_trying=working)
        if working or audience.storage.busy:
            self._active[audience] = self._active.get(audience) or now
        elif audience.facts and audience.facts.countdown:
            self._active[audience] = None
        else:
            self._active.pop(audience, None)
            audience.state = None

    def _advance(self, message: Message, audience: Audience, now: int) -> Step:
        step = next_step(message, audience, now)
        if can_wait(step, message, audience) and not self._backlog.admits(audience):
            return WAIT
        if step == FORGET:
            audience.forget(message)
        elif step not in (REST, WAIT, LOAD):
            message.busy = True
            self.audiences.start(audience, self._work(step, message, audience))
        return step

    async def _work(self, step: Step, message: Message, audience: Audience) -> None:
        changed_at = audience.changed_at
        outcome = await self._workers.carry_out(step, message, audience)
        outcomes.note(outcome, step, message, audience, self._clock())
        message.busy = False
        if self.observer and changed_at and outcome is Outcome.DONE and step.action is Action.EDIT:
            self.observer(time.monotonic() - changed_at)
