"""Sees to it that a clock does not count the time for which its turn could not be seen."""

import logging

from bot.chat.publishing.audience import PUBLIC, Audience, Unseen
from bot.chat.publishing.keeping import Keeper
from bot.service import Role, Service

log = logging.getLogger(__name__)

LATE = 3  # seconds; a turn that could not be seen for so long gets them back


def is_seen(audience: Audience) -> bool:
    """Whether the person whose clock is running, or between rounds anyone, has the newest state before them."""
    awaited = audience.facts.countdown.awaited if audience.facts and audience.facts.countdown else None
    slots = [PUBLIC, (Role.PRIVATE, awaited)] if awaited else [each.copy.slot for each in audience.messages]
    messages = (audience.in_slot(slot) for slot in slots)
    return any(each and each.shows_subject and not audience.is_behind(each) for each in messages)


class UnseenTime:
    """Each change that it makes is a commit, which the publisher hears of as of any other."""

    def __init__(self, service: Service, keeper: Keeper) -> None:
        self._service = service
        self._keeper = keeper

    def review(self, audience: Audience, now: int, *, still_trying: bool) -> None:
        """Give the time back once the turn is seen, or stop the clock if there is no way left to show it."""
        unseen = audience.unseen
        if unseen is None:
            return
        if is_seen(audience):
            audience.unseen = None
            if now - unseen.since >= LATE:
                self._keeper.start(audience, self._give_back(audience, unseen, now))
        elif not still_trying:
            self._keeper.start(audience, self._stop_clock(audience))

    async def give_back_so_far(self, audience: Audience) -> None:
        """Put the deadline off before a call that has had to queue, so that no second call is needed to show it."""
        unseen, now = audience.unseen, self._service.clock()
        if unseen and now - unseen.since >= LATE:
            audience.unseen = unseen._replace(since=now)
            await self._give_back(audience, unseen, now)

    async def _give_back(self, audience: Audience, unseen: Unseen, now: int) -> None:
        await self._service.deadlines.allow(audience.subject.id, unseen.version, now - unseen.since)

    async def _stop_clock(self, audience: Audience) -> None:
        game_id, unseen = audience.subject.id, audience.unseen
        log.warning("Game %d cannot be shown in channel %d, so its clock stops", game_id, audience.channel_id)
        await self._service.deadlines.stall(game_id)
        if audience.unseen is unseen:
            audience.unseen = None
