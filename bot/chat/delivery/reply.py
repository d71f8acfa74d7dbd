"""The reply to one interaction: one call when it is ready in time, a deferral and an edit when it is not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.chat.delivery.response import Original, Response
from bot.chat.delivery.sending import CALL_FAILED, Call, Parts, Sender, Shown
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.screens import notices
from bot.screens.ids import ButtonId
from bot.screens.language import language_for, speaking
from bot.screens.screen import Screen
from bot.service import Press

log = logging.getLogger(__name__)

PATIENCE = 1.2  # of Discord's 3 seconds; the rest is for the network, and for a crowded event loop
APOLOGY_AFTER = 12


def picked_in(interaction: discord.Interaction) -> list[str]:
    """What was picked in a menu: values, or the ids of channels, roles or people."""
    data: dict[str, Any] = dict(interaction.data or ())
    return list(data.get("values", ()))


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name)


class Reply:
    """Who acted and where, and how to answer them.

    A failed call is logged, not raised: the action is committed, and the publisher mends the message.
    """

    def __init__(self, interaction: discord.Interaction, sender: Sender, *, private: bool) -> None:
        """Start the wait for a deferral. `private` says how a command is deferred, before its reply is known."""
        channel, user = interaction.channel, interaction.user
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        home = channel.parent if isinstance(channel, discord.Thread) else channel
        allowed = interaction.permissions
        may_send = allowed.send_messages_in_threads if isinstance(channel, discord.Thread) else allowed.send_messages
        self.interaction = interaction
        self.person = person_of(user)
        self.venue = Venue(
            interaction.channel_id or 0,
            interaction.guild_id,
            parent_id,
            interaction.context.private_channel,
            category_id=home.category_id if isinstance(home, discord.abc.GuildChannel) else None,
            read_only=interaction.guild_id is not None and not may_send,
        )
        self.discords_language = self.language = language_for(interaction.locale.value)
        self.pictures = True
        self.given = False  # the person has been answered, with more than an apology for the wait
        self.failed = False
        self._response = Response(interaction)
        self._sender = sender
        self._private = private or self.venue.read_only
        self._stalling: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._stall, self._defer)

    @property
    def on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def has_channel(self) -> bool:
        """Whether the bot may be able to post here. Where only people have installed the app, it has tokens alone."""
        interaction, guild_id = self.interaction, self.venue.guild_id
        if guild_id is None:
            return not self.venue.group
        return interaction.is_guild_integration() or interaction.client.get_guild(guild_id) is not None

    @property
    def moderates(self) -> bool:
        return self.venue.guild_id is not None and self.interaction.permissions.manage_messages

    def managed_server(self) -> int:
        """This server's id, if the person may manage it."""
        if self.venue.guild_id is None or not self.interaction.permissions.manage_guild:
            raise RefusedError(Reason.NOT_A_MANAGER)
        return self.venue.guild_id

    @property
    def picked(self) -> list[str]:
        return picked_in(self.interaction)

    def press(self, button: ButtonId) -> Press:
        return Press(self.person, self.venue, button.game_id, button.version)

    async def answer(self, screen: Screen) -> Shown | None:
        """Show a private screen in place of the pressed question, or else in a new message."""
        return await (self.update(screen) if self.on_private_message and not self.given else self.post(screen))

    async def acknowledge(self) -> bool:
        """Defer a press now. Returns whether its token then reaches the pressed message."""
        if self._stalling is None and self._response.original is Original.NOTHING:
            self._timer.cancel()
            self._stall(self._defer)
        if self._stalling:
            await self._stalling
        return self._response.original is Original.PRESSED_MESSAGE

    async def update(self, screen: Screen, *, pictures: bool | None = None) -> Shown | None:
        """Replace the pressed message. For a shared one, `pictures` overrules the presser's preference."""
        return await self._deliver(self._response.update, screen, pictures)

    async def post(self, screen: Screen, *, private: bool = True, pictures: bool | None = None) -> Shown | None:
        """Answer with a new message. It is never public for someone who may only read the channel."""
        private = private or self.venue.read_only
        return await self._deliver(partial(self._response.post, private=private), screen, pictures)

    async def post_meanwhile(self, screen: Screen) -> None:
        """Show a private message whose place a later answer will take."""
        shown = await self.post(screen)
        if shown and shown.original:
            self._response.original = Original.PRIVATE_PLACEHOLDER

    async def _deliver(self, call: Call, screen: Screen, pictures: bool | None) -> Shown | None:
        async def when_ready(parts: Parts) -> Shown:
            self._timer.cancel()  # only now, since a picture may have had to wait its turn
            if self._stalling:
                await self._stalling
            return await call(parts)

        caller, pictures = (self.venue.channel_id, self.person.id), self.pictures if pictures is None else pictures
        try:
            return await self._sender.send(when_ready, screen, caller, pictures=pictures)
        except CALL_FAILED as error:
            self._log(error)
            self.failed = True
            return None
        finally:
            self.given = True

    def _stall(self, work: Callable[[], Awaitable[None]]) -> None:
        async def after(earlier: asyncio.Task[None] | None) -> None:
            if earlier:
                await earlier
            await work()

        if self._stalling is None:
            self._timer = asyncio.get_running_loop().call_later(APOLOGY_AFTER - PATIENCE, self._stall, self._apologise)
        self._stalling = asyncio.create_task(after(self._stalling))

    async def _defer(self) -> None:
        try:
            await self._response.defer(private=self._private)
        except CALL_FAILED as error:
            self._log(error)

    async def _apologise(self) -> None:
        """Say that it is taking long. The work goes on, and still shows its outcome if it has one."""
        with speaking(self.language):
            apology = Parts(notices.notice(notices.SLOW))
        try:
            await self._response.post(apology, private=True)
        except CALL_FAILED as error:
            self._log(error)

    def _log(self, error: Exception) -> None:
        log.warning("Could not answer in channel %d: %s", self.venue.channel_id, error)
