"""The reply to one interaction: one call when it is ready in time, a deferral and an edit when it is not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord

from bot.chat.sending import CALL_FAILED, Parts, Sender
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.screens import notices
from bot.screens.ids import ButtonId
from bot.screens.language import language_for, speaking
from bot.screens.screen import Screen
from bot.tables import Press

log = logging.getLogger(__name__)

PATIENCE = 1.2  # of Discord's 3 seconds; the rest is for the way here and back, and for a crowded event loop
APOLOGY_AFTER = 12
_ANSWERED_ALREADY = 40060


class Shown(NamedTuple):
    message_id: int
    private: bool
    original: bool  # it is the interaction's own response, not a follow-up
    picture: int | None = None


class Reply:
    """A failed call is logged, not raised: the action is committed, and the publisher mends the message."""

    def __init__(self, interaction: discord.Interaction, sender: Sender, *, private: bool) -> None:
        """`private` is how a command is deferred, which has to be chosen before its reply is known."""
        channel, user = interaction.channel, interaction.user
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        home = channel.parent if isinstance(channel, discord.Thread) else channel
        self.interaction = interaction
        self.person = Person(user.id, user.display_name, user.name)
        self.venue = Venue(
            interaction.channel_id or 0,
            interaction.guild_id,
            parent_id,
            interaction.context.private_channel,
            category_id=home.category_id if isinstance(home, discord.abc.GuildChannel) else None,
        )
        self.language = language_for(interaction.locale.value)
        self.pictures = True
        self.given = False
        self.failed = False
        self._sender = sender
        self._private = private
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
        """What was picked in a menu: values, or the ids of channels, roles or people."""
        data: dict[str, Any] = dict(self.interaction.data or ())
        return list(data.get("values", ()))

    def press(self, button: ButtonId) -> Press:
        return Press(self.person, self.venue, button.game_id, button.version)

    async def answer(self, screen: Screen) -> None:
        """Show a private screen in place of the pressed question, or as a new message if there was none."""
        await (self.update(screen) if self.on_private_message else self.post(screen))

    async def update(self, screen: Screen, *, has: int | None = None, pictures: bool | None = None) -> Shown | None:
        """Replace the pressed message, which `has` a picture. A shared one overrules the person's `pictures`."""
        interaction = self.interaction

        async def call(parts: Parts) -> Shown:
            if interaction.response.is_done():
                await interaction.edit_original_response(**parts.to_edit())
            else:
                await interaction.response.edit_message(**parts.to_edit())
            return Shown(interaction.message.id if interaction.message else 0, self.on_private_message, original=True)

        await self._stop_stalling()
        return await self._deliver(call, screen, has, pictures)

    async def post(self, screen: Screen, *, private: bool = True, pictures: bool | None = None) -> Shown | None:
        await self._stop_stalling()
        return await self._post(screen, private=private, pictures=pictures)

    async def _post(self, screen: Screen, *, private: bool, pictures: bool | None = None) -> Shown | None:
        interaction = self.interaction
        placeholder = not self.given and interaction.message is None

        async def call(parts: Parts) -> Shown:
            nonlocal placeholder
            if not interaction.response.is_done():
                made = await interaction.response.send_message(**parts.to_send(), ephemeral=private)
                return Shown(made.message_id or 0, private or made.is_ephemeral(), original=True)
            if placeholder and private == self._private:
                edited = await interaction.edit_original_response(**parts.to_edit())
                return Shown(edited.id, private or edited.flags.ephemeral, original=True)
            if placeholder:  # a deferral's privacy cannot be changed
                await interaction.delete_original_response()
                placeholder = False
            sent = await interaction.followup.send(**parts.to_send(), ephemeral=private, wait=True)
            return Shown(sent.id, private or sent.flags.ephemeral, original=False)

        return await self._deliver(call, screen, None, pictures)

    async def _deliver(
        self, call: Callable[[Parts], Awaitable[Shown]], screen: Screen, has: int | None, pictures: bool | None
    ) -> Shown | None:
        pictures = self.pictures if pictures is None else pictures
        try:
            shown, picture = await self._sender.send(call, screen, self.venue.channel_id, pictures=pictures, has=has)
        except CALL_FAILED as error:
            self._log(error)
            self.failed = True
            return None
        finally:
            self.given = True
        return shown._replace(picture=picture)

    def _stall(self, work: Callable[[], Awaitable[None]]) -> None:
        async def after(earlier: asyncio.Task[None] | None) -> None:
            if earlier:
                await earlier
            await work()

        if self._stalling is None:
            self._timer = asyncio.get_running_loop().call_later(APOLOGY_AFTER - PATIENCE, self._stall, self._apologise)
        self._stalling = asyncio.create_task(after(self._stalling))

    async def _stop_stalling(self) -> None:
        self._timer.cancel()
        if self._stalling:
            await self._stalling

    async def _defer(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=self._private)
        except CALL_FAILED as error:
            self._log(error)

    async def _apologise(self) -> None:
        """The work goes on, and still shows its outcome if it has one."""
        with speaking(self.language):
            await self._post(notices.notice(notices.SLOW), private=True)

    def _log(self, error: Exception) -> None:
        log.warning("Could not answer in channel %d: %s", self.venue.channel_id, error)
        if isinstance(error, discord.HTTPException) and error.code == _ANSWERED_ALREADY:
            log.error(
                "Something else answered that first. Most likely a second copy of this bot is running with the same "
                "token, on another database. Stop one of them."
            )
