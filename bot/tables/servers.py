"""A server's settings."""

from dataclasses import replace
from typing import Any

from bot.model.options import Choices, Options, merged
from bot.model.people import ServerSettings, Venue
from bot.model.refusals import Reason, RefusedError
from bot.storage import bars, servers
from bot.storage.database import Database

MOST_CHANNELS = 50


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild_id: int | None) -> ServerSettings:
        return await self._database.read(servers.load, guild_id) if guild_id else ServerSettings()

    async def allows_public(self, venue: Venue) -> bool:
        """Whether the server lets the bot show a message to everyone there."""
        return (await self.settings(venue.guild_id)).allows(venue)

    async def is_barred(self, guild_id: int | None, user_id: int) -> bool:
        """Whether a moderator has barred the person from ranked play. Nobody is barred outside a server."""
        return guild_id is not None and await self._database.read(bars.is_barred, guild_id, user_id)

    @staticmethod
    def check_channel(settings: ServerSettings, venue: Venue) -> None:
        if not settings.allows(venue):
            raise RefusedError(Reason.CHANNEL_NOT_ALLOWED, channels=settings.channels)

    async def change(
        self,
        guild_id: int,
        choices: Choices,
        *,
        allow: int | None = None,
        remove: int | None = None,
        reset: bool = False,
        **others: Any,  # noqa: ANN401
    ) -> ServerSettings:
        old = ServerSettings() if reset else await self.settings(guild_id)
        channels = frozenset(channel for channel in (*old.channels, allow) if channel and channel != remove)
        if len(channels) > MOST_CHANNELS:
            raise RefusedError(Reason.TOO_MANY_CHANNELS)
        new = replace(old, defaults=Options(merged(old.defaults, choices)).chosen, channels=channels, **others)
        if reset or new != old:
            await self._database.write(servers.save, guild_id, new)
        return new
