"""From what a player and their server chose to the options of a game."""

from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from bot.engine import RULE_SETS, Level, Rules
from bot.storage import games, servers
from bot.storage.database import Database
from bot.storage.rows import UnreadableGameError
from bot.storage.servers import Choices, ServerSettings
from bot.storage.table import Options
from bot.tables.actions import Place
from bot.tables.refusals import Reason, RefusedError

MOST_CHANNELS = 50


def merged(defaults: Choices, choices: Choices) -> Choices:
    """The choices over the defaults. Three of a kind, if it is only a default, gives way to rules that lack it."""
    both = replace(defaults, **_made(choices))
    if choices.three_of_a_kind is None and choices.rules and not RULE_SETS[choices.rules].discards:
        return replace(both, three_of_a_kind=None)
    return both


def options_for(choices: Choices, *, friends: bool = False, practice: bool = False) -> Options:
    """Raises `RulesError` for house rules that do not go together."""
    usual = Options()
    rules = RULE_SETS[choices.rules or usual.rules.name].with_house(_made(choices))
    return Options(rules, Level(choices.bots or usual.bots), choices.clock or usual.clock, friends, practice)


def _made(choices: Choices) -> dict[str, Any]:
    return {name: value for name, value in asdict(choices).items() if value is not None}


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild_id: int | None) -> ServerSettings:
        return await self._database.read(servers.load, guild_id) if guild_id else ServerSettings()

    async def rules_in(self, place: Place) -> Rules:
        """Those of the channel's table, or else those that a game there would start with."""
        with suppress(UnreadableGameError):
            if table := await self._database.read(games.in_channel, place.channel_id):
                return table.options.rules
        return options_for((await self.settings(place.guild_id)).defaults).rules

    async def change(
        self,
        guild_id: int,
        choices: Choices,
        *,
        allow: int | None = None,
        remove: int | None = None,
        reset: bool = False,
    ) -> tuple[Options, frozenset[int]]:
        """Return what a game with friends now starts with, and the channels where it may."""
        old = ServerSettings() if reset else await self.settings(guild_id)
        channels = frozenset(channel for channel in (*old.channels, allow) if channel and channel != remove)
        if len(channels) > MOST_CHANNELS:
            raise RefusedError(Reason.TOO_MANY_CHANNELS)
        new = ServerSettings(merged(old.defaults, choices), channels)
        options = options_for(new.defaults, friends=True)
        if reset or new != old:
            await self._database.write(servers.save, guild_id, new)
        return options, channels
