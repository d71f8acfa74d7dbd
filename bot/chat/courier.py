"""Every call to Discord that answers no interaction: by a token, or paced through a channel."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from weakref import WeakValueDictionary

import discord

from bot.chat.pacing import Pacer
from bot.chat.sending import CALL_FAILED, Refusals, Sender, Sent
from bot.screens.screen import Screen
from bot.tables import Copy

_CLOCKS_DIFFER_BY = 60  # seconds at most, between ours and Discord's
_MESSAGE_GONE = 10008
_CHANNEL_SHUT = {10003, 50001, 50013, 160005}  # gone, no access, no permission, a locked thread


class UndeliveredError(Exception):
    """The call may work if it is made again."""


class WayShutError(UndeliveredError):
    """This token or channel will not do it."""


class MessageGoneError(WayShutError):
    """Someone deleted it."""


class Courier:
    def __init__(self, client: discord.Client, sender: Sender, share: float) -> None:
        self.pacer = Pacer(share)
        self.shut_channels = Refusals(5 * 60)
        self._client = client
        self._sender = sender
        self._lines: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def edit_by_token(self, copy: Copy, channel_id: int, screen: Screen, has: int | None) -> int | None:
        webhook, message = self._webhook(copy.token), _as_the_token_knows_it(copy)
        with _sorted():
            sent = await self._sender.send(
                lambda parts: webhook.edit_message(message, **parts.to_edit()),
                screen,
                channel_id,
                pictures=copy.pictures,
                has=has,
            )
        return sent.picture

    async def follow_up(self, token: str, channel_id: int, screen: Screen) -> Sent[discord.WebhookMessage]:
        webhook = self._webhook(token)
        with _sorted():
            return await self._sender.send(
                lambda parts: webhook.send(**parts.to_send(), wait=True), screen, channel_id, pictures=True, has=None
            )

    async def delete_by_token(self, copy: Copy) -> None:
        with _sorted():
            await self._webhook(copy.token).delete_message(_as_the_token_knows_it(copy))

    @asynccontextmanager
    async def channel(self, channel_id: int) -> AsyncIterator["ChannelTurn"]:
        """A turn for one call. What to send is decided inside, so it is as new as can be."""
        # One at a time for each channel, so that waiting out its own limit takes only one of the pacer's places.
        async with self._lines.setdefault(channel_id, asyncio.Lock()):
            if channel_id in self.shut_channels:
                raise WayShutError
            async with self.pacer.turn():
                try:
                    with _sorted():
                        channel, bot = self._client.get_partial_messageable(channel_id), self._client.user
                        yield ChannelTurn(channel, self._sender, bot.id if bot else 0)
                except WayShutError as error:
                    if getattr(error.__cause__, "code", None) in _CHANNEL_SHUT:
                        self.shut_channels.add(channel_id)
                    raise

    def _webhook(self, token: str | None) -> discord.Webhook:
        return discord.Webhook.partial(self._client.application_id or 0, token or "", client=self._client)


class ChannelTurn:
    def __init__(self, channel: discord.PartialMessageable, sender: Sender, bot_id: int) -> None:
        self._channel = channel
        self._bot_id = bot_id
        self._sender = sender
        self._way = channel.id, "as a member"  # which may be refused files that a response may have

    async def edit(self, copy: Copy, screen: Screen, has: int | None) -> int | None:
        message = self._channel.get_partial_message(copy.message_id)
        sent = await self._sender.send(
            lambda parts: message.edit(**parts.to_edit()), screen, self._way, pictures=copy.pictures, has=has
        )
        return sent.picture

    async def post(self, screen: Screen, occasion: object) -> Sent[discord.Message]:
        """Discord makes one message of sends for the same occasion."""
        nonce = hashlib.sha256(repr((self._channel.id, occasion)).encode()).hexdigest()[:24]
        return await self._sender.send(
            lambda parts: self._channel.send(**parts.to_send(), nonce=nonce), screen, self._way, pictures=True, has=None
        )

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


class _Original(int):
    """A message's id that is written `@original` in a URL. A webhook takes only ids, and escapes a string's `@`."""

    def __format__(self, _: str) -> str:
        return "@original"


def _as_the_token_knows_it(copy: Copy) -> int:
    """Whether a token reaches its own response by id is unconfirmed."""
    return _Original(copy.message_id) if copy.original else copy.message_id


@contextmanager
def _sorted() -> Iterator[None]:
    """Tell a refusal from a failure that may pass."""
    try:
        yield
    except CALL_FAILED as error:
        if not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500:
            raise UndeliveredError(str(error)) from error
        raise (MessageGoneError if error.code == _MESSAGE_GONE else WayShutError)(str(error)) from error
