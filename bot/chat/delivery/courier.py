"""Every call to Discord that answers no interaction: by a token, or paced through a channel."""

import asyncio
import hashlib
from collections import UserString
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from typing import cast
from weakref import WeakValueDictionary

import discord

from bot.chat.delivery.codes import Code
from bot.chat.delivery.pacing import Pacer
from bot.chat.delivery.sending import CONNECTION_LOST, Parts, Refusals, Sender, Shown, Upload
from bot.screens.screen import Screen
from bot.service import Copy

_CLOCKS_DIFFER_BY = 60  # seconds at most, between ours and Discord's
_CHANNEL_SHUT = {Code.UNKNOWN_CHANNEL, Code.MISSING_ACCESS, Code.MISSING_PERMISSIONS, Code.THREAD_LOCKED}


class UndeliveredError(Exception):
    """The call may work if it is made again."""


class WayShutError(UndeliveredError):
    """This token or channel will not do it."""


class MessageGoneError(WayShutError):
    """The message has been deleted."""


class Courier:
    def __init__(self, client: discord.Client, sender: Sender, share: float) -> None:
        self.pacer = Pacer(share)
        self.shut_channels = Refusals(5 * 60)
        self._client = client
        self._sender = sender
        self._lines: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def edit_by_token(self, copy: Copy, screen: Screen, has: Upload | None, *, channel_id: int) -> Shown:
        webhook = self._webhook(copy.token)

        async def call(parts: Parts) -> Shown:
            return parts.shown_in(await webhook.edit_message(_name_for_token(copy), **parts.to_edit()))

        with _classified():
            return await self._sender.send(call, screen, channel_id, pictures=copy.pictures, has=has)

    async def follow_up(self, token: str, channel_id: int, screen: Screen) -> Shown:
        webhook = self._webhook(token)

        async def call(parts: Parts) -> Shown:
            return parts.shown_in(await webhook.send(**parts.to_send(), wait=True))

        with _classified():
            return await self._sender.send(call, screen, channel_id, pictures=True, has=None)

    async def delete_by_token(self, copy: Copy) -> None:
        with _classified():
            await self._webhook(copy.token).delete_message(_name_for_token(copy))

    @asynccontextmanager
    async def channel(self, channel_id: int) -> AsyncIterator["ChannelTurn"]:
        """Wait for a turn to make one call. Decide what to send inside it, so that it is the newest."""
        # One at a time for each channel, so that waiting out its own limit takes only one of the pacer's places.
        async with self._lines.setdefault(channel_id, asyncio.Lock()):
            if channel_id in self.shut_channels:
                raise WayShutError
            async with self.pacer.turn():
                try:
                    with _classified():
                        channel, bot = self._client.get_partial_messageable(channel_id), self._client.user
                        yield ChannelTurn(channel, self._sender, bot.id if bot else 0)
                except WayShutError as error:
                    if getattr(error.__cause__, "code", None) in _CHANNEL_SHUT:
                        self.shut_channels.add(channel_id)
                    raise

    def _webhook(self, token: str | None) -> discord.Webhook:
        return discord.Webhook.partial(self._client.application_id or 0, token or "", client=self._client)


class ChannelTurn:
    """The calls that the bot can make as a member of a channel."""

    def __init__(self, channel: discord.PartialMessageable, sender: Sender, bot_id: int) -> None:
        self._channel = channel
        self._bot_id = bot_id
        self._sender = sender
        self._route = channel.id, "as a member"  # which may be refused files that a response may have

    async def edit(self, copy: Copy, screen: Screen, has: Upload | None) -> Shown:
        message = self._channel.get_partial_message(copy.message_id)

        async def call(parts: Parts) -> Shown:
            return parts.shown_in(await message.edit(**parts.to_edit()))

        with _classified():
            return await self._sender.send(call, screen, self._route, pictures=copy.pictures, has=has)

    async def post(self, screen: Screen, occasion: object) -> Shown:
        """Send a new message. For a few minutes, Discord answers a repeat for the same occasion with the first."""
        nonce = hashlib.sha256(repr((self._channel.id, occasion)).encode()).hexdigest()[:24]

        async def call(parts: Parts) -> Shown:
            return parts.shown_in(await self._channel.send(**parts.to_send(), nonce=nonce))

        return await self._sender.send(call, screen, self._route, pictures=True, has=None)

    async def delete(self, copy: Copy) -> None:
        await self._channel.get_partial_message(copy.message_id).delete()

    async def has_posted(self, custom_id: str, since: int) -> bool:
        """Whether a message from about that time on has a button with this id. False if the history may not be read."""
        after = datetime.fromtimestamp(since - _CLOCKS_DIFFER_BY, UTC)
        try:
            messages = [message async for message in self._channel.history(after=after, limit=100)]
        except discord.Forbidden:
            return False
        return any(custom_id in _custom_ids(each.components) for each in messages if each.author.id == self._bot_id)


def _custom_ids(components: Sequence[object]) -> Iterator[object]:
    for component in components:
        yield getattr(component, "custom_id", None)
        yield from _custom_ids(getattr(component, "children", ()))


def _name_for_token(copy: Copy) -> int:
    """The message's id, or `@original` for the token's own response, which it is not promised to reach by id."""
    # discord.py escapes the `@` of a plain `str`. aiohttp would undo that, but SimCord, and so the demo, does not.
    return cast(int, UserString("@original")) if copy.original else copy.message_id


@contextmanager
def _classified() -> Iterator[None]:
    """Raise a failed call's error as one of ours, which tell a refusal from a failure that may pass."""
    try:
        yield
    except CONNECTION_LOST as error:
        raise UndeliveredError(str(error)) from error
    except discord.HTTPException as error:
        if error.code == Code.UNKNOWN_MESSAGE:
            raise MessageGoneError(str(error)) from error
        may_pass = error.status >= 500 or (error.status == 429 and error.code != Code.TOO_MANY_OLD_EDITS)
        raise (UndeliveredError if may_pass else WayShutError)(str(error)) from error
