"""What a server's managers and moderators decide: its settings, and who is barred from ranked play."""

import asyncio
from collections.abc import Callable, Set
from dataclasses import replace
from typing import Any

from bot.model.boards.pages import best_matches
from bot.model.options import Choices, Options
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.servers import ServerSettings
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.service.store import Clock
from bot.storage import erasing, servers
from bot.storage.boards import boards
from bot.storage.database.connections import Database

MOST_CHANNELS = 50
_BETWEEN_CALLS = 30 * 60  # seconds, for all the lobbies of one server


class Servers:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def settings(self, guild_id: int | None) -> ServerSettings:
        return await self._database.read(servers.load, guild_id) if guild_id else ServerSettings()

    async def allows_public(self, venue: Venue) -> bool:
        """Whether the server lets the bot show a message to everyone there."""
        return (await self.settings(venue.guild_id)).allows(venue)

    async def is_barred(self, guild_id: int | None, user_id: int) -> bool:
        """Whether a moderator has barred the person from ranked play. Nobody is barred outside a server."""
        return guild_id is not None and await self._database.read(servers.is_barred, guild_id, user_id)

    async def call_players(self, lobby: Table, person: Person, venue: Venue) -> int | None:
        """Record a call of the players' role. If the last one was too recent, return when the next is allowed."""
        lobby.status.need_open()
        if lobby.status is not Status.LOBBY:
            raise RefusedError(Reason.DEALT_SINCE)
        if lobby.seat_of(person.id) is None or venue.read_only:
            raise RefusedError(Reason.MAY_NOT_CALL)
        (await self.settings(venue.guild_id)).need_allowed(venue)
        return await self._database.write(servers.claim_call, venue.board_id, self._clock(), _BETWEEN_CALLS)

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
        """Change some settings, and return all of them. A choice of `None` gives an option its own default again."""

        def edit(stored: ServerSettings) -> ServerSettings:
            old = replace(ServerSettings(created_roles=stored.created_roles) if reset else stored, **others)
            if old.players_role and old.players_role == old.champions_role:
                raise RefusedError(Reason.ROLE_USED_TWICE)
            channels = frozenset(channel for channel in (*old.channels, allow) if channel and channel != remove)
            if len(channels) > MOST_CHANNELS:
                raise RefusedError(Reason.TOO_MANY_CHANNELS)
            return replace(old, defaults=Options(old.defaults).changed(choices).chosen, channels=channels)

        return await self._edit(guild_id, edit)

    async def drop_deleted(self, guild_id: int, gone: Set[int]) -> None:
        """Take deleted channels and roles out of the settings. With no channel left, every channel is allowed.

        The champions' role stays, so that their announcement can say that it has been deleted.
        """

        def edit(old: ServerSettings) -> ServerSettings:
            return replace(
                old,
                channels=old.channels - gone,
                created_roles=old.created_roles - gone,
                daily_channel=None if old.daily_channel in gone else old.daily_channel,
                players_role=None if old.players_role in gone else old.players_role,
            )

        await self._edit(guild_id, edit)

    async def _edit(self, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]) -> ServerSettings:
        """Try the edit on a copy first, so that one that is refused or changes nothing needs no transaction."""
        old = await self.settings(guild_id)
        return old if edit(old) == old else await self._database.write(servers.change, guild_id, edit, self._clock())


class ModerationService:
    """What moderators do to a server's boards. The caller has checked their permission."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, guild_id: int, typed: str | None, at_most: int) -> list[Person]:
        """Find those with results or a bar by the name last seen. With no name typed, list those who are barred.

        They need not be in the server any more. A barred person who has asked to be forgotten has no name.
        """
        barred = await self._database.read(servers.barred, guild_id)
        if typed is None:
            return barred[:at_most]
        people = {person.id: person for person in barred + await self._database.read(boards.everyone, guild_id)}
        return await asyncio.to_thread(best_matches, people.values(), typed, at_most)  # can be many

    async def look_up(self, guild_id: int, user_id: int) -> tuple[Person, bool]:
        """Return a person with their name on the boards or in their bar, if any, and whether they are barred."""
        barred = {person.id: person.name for person in await self._database.read(servers.barred, guild_id)}
        name = await self._database.read(boards.name_of, guild_id, user_id) or barred.get(user_id, "")
        return Person(user_id, name), user_id in barred

    async def set_bar(self, guild_id: int, person: Person, *, barred: bool, by: int | None = None) -> None:
        """Bar a person from ranked play, or lift the bar. It unranks open games, so nobody may bar themselves."""
        if not barred:
            await self._database.write_one(servers.lift_bar, guild_id, person.id)
        elif person.id == by:
            raise RefusedError(Reason.OWN_BAR)
        else:
            await self._database.write(servers.bar, guild_id, person)

    async def erase_results(self, guild_id: int, user_id: int | None = None) -> None:
        """Delete one person's results in a server, or everyone's, those of contests included."""
        if user_id is None:
            await self._database.write(erasing.reset_board, guild_id)
        else:
            await self._database.write(erasing.remove_person, guild_id, user_id)
