"""Every call to Discord that answers no interaction: by a token, or paced through a channel."""

import asyncio
import hashlib
import time
from collections import UserString, deque
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, datetime
from typing import cast
from weakref import WeakValueDictionary

import discord

from bot.chat.delivery.sending import CONNECTION_LOST, Code, Parts, Refusals, Sender, Shown
from bot.screens.screen import Screen
from bot.service import Token

_CLOCKS_DIFFER_BY = 60  # seconds at most, between ours and Discord's
_CHANNEL_SHUT = {Code.UNKNOWN_CHANNEL, Code.MISSING_ACCESS, Code.MISSING_PERMISSIONS, Code.THREAD_LOCKED}
LONGEST_SILENCE = 30  # seconds until a call by a token counts as lost; discord.py would wait for five minutes
PER_SECOND = 46  # of Discord's 50, which are the bot's and not one process's; logins and registering need a few


class UndeliveredError(Exception):
    """A call failed, and may work if it is made again."""


class UnreachableError(UndeliveredError):
    """Discord refused a call through this token or channel, and would refuse it again."""


class MessageGoneError(UnreachableError):
    """The message has been deleted."""


class RationedError(UnreachableError):
    """The channel takes no more edits of old messages for now."""


class OvertakenError(Exception):
    """An edit was not sent, since a newer one began while its picture was being drawn."""


class Pacer:
    """Keeps calls through channels under Discord's global limit.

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


class Courier:
    def __init__(self, client: discord.Client, sender: Sender, share: float) -> None:
        self.pacer = Pacer(share)
        self.shut_channels = Refusals(5 * 60)
        self._client = client
        self._sender = sender
        self._lines: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def route(self, channel_id: int, token: Token | None) -> AsyncIterator["TokenRoute | ChannelRoute"]:
        """Get ready to make one call with a token, or with none through the channel."""
        if token is None:
            async with self.channel(channel_id) as route:
                yield route
            return
        webhook = discord.Webhook.partial(self._client.application_id or 0, token.value, client=self._client)
        with _classified():
            async with asyncio.timeout(LONGEST_SILENCE):
                yield TokenRoute(webhook, self._sender, channel_id, original=token.original)

    @asynccontextmanager
    async def channel(self, channel_id: int) -> AsyncIterator["ChannelRoute"]:
        """Wait for a turn to make one call through a channel. Draw the screen only then, so that it is the newest."""
        # One at a time for each channel, so that waiting out its own limit takes only one of the pacer's places.
        async with self._lines.setdefault(channel_id, asyncio.Lock()):
            if channel_id in self.shut_channels:
                raise UnreachableError
            async with self.pacer.turn():
                try:
                    with _classified():
                        channel, bot = self._client.get_partial_messageable(channel_id), self._client.user
                        yield ChannelRoute(channel, self._sender, bot.id if bot else 0)
                except UnreachableError as error:
                    if getattr(error.__cause__, "code", None) in _CHANNEL_SHUT:
                        self.shut_channels.add(channel_id)
                    raise


class TokenRoute:
    """The calls that an interaction's token allows, which are outside the global limit."""

    def __init__(self, webhook: discord.Webhook, sender: Sender, channel_id: int, *, original: bool) -> None:
        self._webhook = webhook
        self._sender = sender
        self._caller = channel_id, "with a token"
        self._original = original

    async def edit(self, message_id: int, screen: Screen, *, pictures: bool, overtaken: Callable[[], bool]) -> None:
        async def call(parts: Parts) -> Shown:
            if overtaken():
                raise OvertakenError
            return Shown.of(await self._webhook.edit_message(self._name_of(message_id), **parts.to_edit()))

        await self._sender.send(call, screen, self._caller, pictures=pictures)

    async def post(self, screen: Screen, _occasion: object) -> Shown:
        """Send a follow-up. It has no nonce, so a repeat makes a second message."""

        async def call(parts: Parts) -> Shown:
            return Shown.of(await self._webhook.send(**parts.to_send(), wait=True))

        return await self._sender.send(call, screen, self._caller, pictures=True)

    async def delete(self, message_id: int) -> None:
        await self._webhook.delete_message(self._name_of(message_id))

    def _name_of(self, message_id: int) -> int:
        """Return the message's id, or `@original` for the token's own response, which Discord may not find by id."""
        # discord.py escapes the `@` of a plain `str`. aiohttp would undo that, but SimCord, and so the demo, does not.
        return cast(int, UserString("@original")) if self._original else message_id


class ChannelRoute:
    """The calls that the bot can make as a member of a channel."""

    def __init__(self, channel: discord.PartialMessageable, sender: Sender, bot_id: int) -> None:
        self._channel = channel
        self._bot_id = bot_id
        self._sender = sender
        self._caller = channel.id, "as a member"  # Discord may refuse a member's files, and take a response's

    async def edit(self, message_id: int, screen: Screen, *, pictures: bool, overtaken: Callable[[], bool]) -> None:
        async def call(parts: Parts) -> Shown:
            if overtaken():
                raise OvertakenError
            return Shown.of(await self._channel.get_partial_message(message_id).edit(**parts.to_edit()))

        await self._sender.send(call, screen, self._caller, pictures=pictures)

    async def post(self, screen: Screen, occasion: object) -> Shown:
        """Send a new message. For a few minutes, Discord answers a repeat for the same occasion with the first."""
        nonce = hashlib.sha256(repr((self._channel.id, occasion)).encode()).hexdigest()[:24]

        async def call(parts: Parts) -> Shown:
            return Shown.of(await self._channel.send(**parts.to_send(), nonce=nonce))

        return await self._sender.send(call, screen, self._caller, pictures=True)

    async def delete(self, message_id: int) -> None:
        await self._channel.get_partial_message(message_id).delete()

    async def find_post(self, custom_id: str, since: int) -> int | None:
        """The id of the bot's message, from about that time on, that has this button. The history may be hidden."""
        after = datetime.fromtimestamp(since - _CLOCKS_DIFFER_BY, UTC)
        with suppress(discord.Forbidden):
            async for message in self._channel.history(after=after, limit=500):
                if message.author.id == self._bot_id and custom_id in _custom_ids(message.components):
                    return message.id
        return None


def _custom_ids(components: Sequence[object]) -> Iterator[object]:
    for component in components:
        yield getattr(component, "custom_id", None)
        yield from _custom_ids(getattr(component, "children", ()))


@contextmanager
def _classified() -> Iterator[None]:
    """Raise a failed call's error as one of ours, which tell a refusal from a failure that may pass."""
    try:
        yield
    except CONNECTION_LOST as error:
        raise UndeliveredError(repr(error)) from error
    except discord.HTTPException as error:
        if error.code == Code.UNKNOWN_MESSAGE:
            raise MessageGoneError(str(error)) from error
        if error.code == Code.TOO_MANY_OLD_EDITS:
            raise RationedError(str(error)) from error
        may_pass = error.status >= 500 or error.status == 429
        raise (UndeliveredError if may_pass else UnreachableError)(str(error)) from error
