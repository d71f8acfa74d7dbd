"""Calls the person who keeps a table waiting, once in a turn, and takes the call away when the turn is over."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from bot.chat.delivery.courier import Courier, UndeliveredError, WayShutError
from bot.chat.delivery.sending import Shown
from bot.chat.publishing.audience import PING, Audience
from bot.chat.publishing.audiences import Audiences
from bot.chat.publishing.facts import Countdown
from bot.chat.publishing.message import CHANNEL, Way
from bot.screens import notices
from bot.screens.language import speaking
from bot.screens.screen import Screen
from bot.service import Copy, Service

_TOO_LATE = 2  # seconds before the deadline
_TOKENS_TRIED = 2

Turn = tuple[int, int]


class Pings:
    def __init__(self, service: Service, courier: Courier, audiences: Audiences) -> None:
        self._service = service
        self._courier = courier
        self._audiences = audiences
        self._pinged: WeakKeyDictionary[Audience, Turn] = WeakKeyDictionary()

    def review(self, audience: Audience, now: int) -> None:
        countdown = _callable_turn(audience)
        if countdown and self._pinged.get(audience) == countdown.turn:
            return
        if audience.facts and audience.in_slot(PING):
            audience.dismiss(PING)
        if countdown and self._is_due(audience, countdown, now):
            self._pinged[audience] = countdown.turn
            self._audiences.start(audience, self._ping(audience, countdown))

    def _is_due(self, audience: Audience, countdown: Countdown, now: int) -> bool:
        if not (countdown.ping_at or now) < now < countdown.due_at - _TOO_LATE:
            return False
        deadline_may_move = audience.unseen or audience.storage.stale or audience.storage.busy
        must_queue = self._courier.pacer.crowded and not audience.tokens(now)  # tables come before pings
        return not (deadline_may_move or must_queue)

    async def _ping(self, audience: Audience, countdown: Countdown) -> None:
        assert countdown.awaited and audience.facts
        with speaking(audience.facts.language):
            screen = notices.ping(countdown.awaited)
        if not (await self._service.people.preferences(countdown.awaited)).pings:
            return
        tokens = [way for way in audience.ways_to_post(self._service.clock()) if way != CHANNEL]
        with suppress(UndeliveredError):  # not tried again: a late ping is worse than none
            for way in (*tokens[:_TOKENS_TRIED], CHANNEL):
                with suppress(WayShutError):
                    shown = await self._post(audience, way, screen, countdown.turn)
                    if shown is None:
                        return
                    if not shown.private:
                        audience.add(Copy(*PING, shown.message_id, way.token, way.expires_at or None))
                        return
                audience.routes.refused |= {way} - {CHANNEL}

    async def _post(self, audience: Audience, way: Way, screen: Screen, turn: Turn) -> Shown | None:
        """Send the ping, unless its turn is over before the call can leave."""

        def is_wanted() -> bool:
            countdown = _callable_turn(audience)
            return countdown is not None and countdown.turn == turn

        if way.token:
            return await self._courier.follow_up(way.token, audience.channel_id, screen) if is_wanted() else None
        async with self._courier.channel(audience.channel_id) as channel:
            return await channel.post(screen, (audience.subject, turn)) if is_wanted() else None


def _callable_turn(audience: Audience) -> Countdown | None:
    """The running clock, if it is on a turn that its person has not begun."""
    countdown = audience.facts.countdown if audience.facts else None
    return countdown if countdown and countdown.ping_at else None
