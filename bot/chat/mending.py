"""Brings one message up to date, by the best way that is open."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.chat.audience import PING, PUBLIC, Audience, Message
from bot.chat.courier import Courier, MessageGoneError, WayShutError
from bot.chat.sending import Refusals
from bot.model.standings import Standings
from bot.model.status import Status
from bot.model.table import Table
from bot.model.viewing import view_of
from bot.screens import notices
from bot.screens.contests import tournament_screen
from bot.screens.language import speaking
from bot.screens.pictures import AvatarLookup
from bot.screens.screen import Screen
from bot.screens.table import table_screen
from bot.tables import Copy, Role, Service

log = logging.getLogger(__name__)

_LATE = 3  # seconds; a turn that could not be seen for so long gets them back
_LAST_CALL = 90  # with no channel, a table moves to a new message while the old one's token can still retire it


class Mender:
    """Each method makes at most one change on Discord. `UndeliveredError` means that it is worth another try."""

    def __init__(self, service: Service, courier: Courier, avatars: AvatarLookup) -> None:
        self._service = service
        self._courier = courier
        self._avatars = avatars
        self._spent = Refusals(15 * 60)  # tokens that take no more follow-ups

    def screen(self, state: Table | Standings | None, copy: Copy) -> Screen:
        assert state
        with speaking(copy.language):
            if isinstance(state, Standings):
                return tournament_screen(state, self._avatars)
            if copy.role is Role.PRIVATE and state.seat_of(copy.user_id) is None:
                return notices.notice(notices.LEFT)
            return table_screen(view_of(state, copy.user_id or None), self._avatars)

    async def mend(self, audience: Audience, message: Message) -> None:
        role, now = message.copy.role, self._service.clock()
        token = message.token(now)
        expiring = (
            message.copy.expires_at or 0
        ) - now < _LAST_CALL and audience.channel_id in self._courier.shut_channels
        if expiring and token and message is audience.in_slot(PUBLIC) and self.needs_public_copy(audience):
            with suppress(WayShutError):
                await self.post_again(audience, besides=token)
        try:
            if role in (Role.PING, Role.ASIDE):
                await self._delete(audience, message)
            elif token:
                await self._edit(audience, message, self._by_token(audience))
            elif role is Role.PUBLIC:
                await self._edit_in_channel(audience, message)
            else:
                audience.forget(message)
        except WayShutError as error:
            log.info("Could not reach a message of %s %d: %s", *audience.subject, error)
            if token and not isinstance(error, MessageGoneError):
                if message.copy.token == token:
                    message.copy = message.copy._replace(token=None, expires_at=None)
            elif isinstance(error, MessageGoneError) or not (message.writes or message.token(now)):
                audience.forget(message)

    @staticmethod
    def needs_public_copy(audience: Audience) -> bool:
        """Whether people are waiting on the channel's message, so that it is worth posting again."""
        table = audience.table
        if table is None:
            return audience.state is not None
        return table.shared and table.status in (Status.PLAYING, Status.FINISHED)

    async def post_again(self, audience: Audience, besides: str = "") -> None:
        def show() -> Screen:
            assert audience.state
            return self.screen(audience.state, Copy(*PUBLIC, 0, language=audience.state.language))

        audience.occasion = audience.occasion if audience.retry.failures else time.time_ns()
        occasion = audience.subject, audience.occasion
        copy, screen, edition, picture = await self._post(audience, PUBLIC[0], show, occasion, besides)
        message = audience.add(copy)
        if not audience.retry.failures:  # else Discord may have kept an earlier send
            with message.writing(screen, edition) as write:
                write.land(picture)

    async def ping(self, audience: Audience, table: Table) -> None:
        """Call the person whose turn it is, unless it is over before the call can leave."""
        turn, user_id = audience.pinged, table.awaited
        assert user_id

        def still_theirs() -> bool:
            latest = audience.table
            return bool(latest and latest.ping_at and (latest.dealt.number, latest.dealt.round.turns) == turn)

        def show() -> Screen:
            if not still_theirs():
                raise _TooLateError
            with speaking(table.language):
                return notices.ping(user_id)

        if (await self._service.people.preferences(user_id)).pings:
            with suppress(_TooLateError):
                copy, *_ = await self._post(audience, PING[0], show, (audience.subject, turn), tokens_first=True)
                audience.adopt(copy)
                if not still_theirs():
                    audience.dismiss(PING)

    async def give_back_unseen_time(self, audience: Audience, since: int | None) -> None:
        now, table = self._service.clock(), audience.table
        if table and since is not None and now - since >= _LATE:
            if audience.unseen_since is not None:
                audience.unseen_since = now
            audience.learn(await self._service.deadlines.allow(table.id, table.version, now - since), now, changed=True)

    def _by_token(self, audience: Audience) -> Callable[[Copy, Screen, int | None], Awaitable[int | None]]:
        return lambda copy, screen, has: self._courier.edit_by_token(copy, audience.channel_id, screen, has)

    async def _edit_in_channel(self, audience: Audience, message: Message) -> None:
        """The screen is built before the wait for the channel, to spare a call, and after it, to be the newest."""
        if self._wanted(audience, message).look == message.look:
            await self._edit(audience, message, self._by_token(audience))  # which makes no call
            return
        async with self._courier.channel(audience.channel_id) as channel:
            await self._edit(audience, message, channel.edit)

    async def _edit(
        self, audience: Audience, message: Message, call: Callable[[Copy, Screen, int | None], Awaitable[int | None]]
    ) -> None:
        if message.slot == PUBLIC:
            await self.give_back_unseen_time(audience, audience.unseen_since)
        if message.writes:  # an answer is on its way, and this is looked at again when it has landed
            return
        screen, retiring = self._wanted(audience, message), not audience.is_current(message)
        if screen.look == message.look:
            message.edition = audience.edition
        else:
            with message.writing(screen, -1 if retiring else audience.edition) as write:
                write.land(await call(message.copy, screen, write.picture))
        if retiring and message.look == screen.look and not audience.is_current(message):
            audience.forget(message)

    def _wanted(self, audience: Audience, message: Message) -> Screen:
        if audience.is_current(message):
            return self.screen(audience.state, message.copy)
        with speaking(message.copy.language):
            return notices.notice(notices.RETIRED)

    async def _delete(self, audience: Audience, message: Message) -> None:
        if message.token(self._service.clock()):
            await self._courier.delete_by_token(message.copy)
        elif message.copy.role is Role.PING:
            async with self._courier.channel(audience.channel_id) as channel:
                await channel.delete(message.copy)
        audience.forget(message)

    async def _post(
        self,
        audience: Audience,
        role: Role,
        show: Callable[[], Screen],
        occasion: object,
        besides: str = "",
        *,
        tokens_first: bool = False,
    ) -> tuple[Copy, Screen, int, int | None]:
        """A new message for everyone, with the screen, edition and picture that it shows.

        A table goes through the channel if it can, where a repeated send is harmless.
        """
        assert audience.state
        blank = Copy(role, 0, 0, language=audience.state.language)
        tokens = [
            each for each in audience.tokens(self._service.clock()) if each[0] not in self._spent and each[0] != besides
        ]
        ways = [*tokens[:2], None] if tokens_first else [None, *tokens[:2]]
        for way in ways:
            try:
                if way is None:
                    async with self._courier.channel(audience.channel_id) as channel:
                        screen, edition = show(), audience.edition
                        posted, picture = await channel.post(screen, occasion)
                    return blank._replace(message_id=posted.id), screen, edition, picture
                screen, edition = show(), audience.edition
                sent, picture = await self._courier.follow_up(way[0], audience.channel_id, screen)
                if not sent.flags.ephemeral:
                    return blank._replace(message_id=sent.id, token=way[0], expires_at=way[1]), screen, edition, picture
            except WayShutError as error:
                log.info("Could not post for %s %d: %s", *audience.subject, error)
            if way:
                self._spent.add(way[0])
        raise WayShutError


class _TooLateError(Exception):
    """The turn ended while its ping was waiting."""
