"""Giving and taking the champions' role. It needs no privileged intent, and no member but the bot in the cache."""

import logging

import discord

from bot.chat.delivery.codes import Code
from bot.chat.delivery.pacing import Pacer
from bot.chat.delivery.sending import CALL_FAILED
from bot.model.boards.seasons import Obstacle, Wearer, Worn
from bot.service.boards.seasons import Seasons

log = logging.getLogger(__name__)

# Seconds until the next try. Discord bans a host for many refusals, so those are repeated seldom.
_AFTER_A_FAILURE, _AFTER_A_REFUSAL, _WHILE_ABSENT = 60, 15 * 60, 6 * 60 * 60
_REASON = "Thirty-One: the month's champions"  # for the server's audit log


def adds_permissions(role: discord.Role) -> bool:
    """Whether a role lets its wearer do anything that @everyone cannot, in the server or in one of its channels."""
    everyone = role.guild.default_role
    return not role.permissions.is_subset(everyone.permissions) or any(
        _opens(channel, role) for channel in role.guild.channels
    )


def _opens(channel: discord.abc.GuildChannel, role: discord.Role) -> bool:
    everyone = role.guild.default_role
    allowed, denied = channel.overwrites_for(everyone).pair()
    return not channel.overwrites_for(role).pair()[0].is_subset(everyone.permissions & ~denied | allowed)


def obstacle_to(guild: discord.Guild | None, role_id: int, *, taking: bool = False) -> Obstacle | None:
    """Say what keeps the bot from giving a role, or from taking it off. The cache knows, so this makes no call."""
    if guild is None or guild.me is None:
        return Obstacle.NOT_IN_SERVER
    role = guild.get_role(role_id)
    if role is None:
        return Obstacle.ROLE_DELETED
    if not guild.me.guild_permissions.manage_roles:
        return Obstacle.NO_PERMISSION
    if role >= guild.me.top_role:
        return Obstacle.ROLE_TOO_HIGH
    # A role may have gained permissions since it was chosen.
    return Obstacle.ROLE_TOO_STRONG if not taking and adds_permissions(role) else None


class ChampionRole:
    def __init__(self, client: discord.Client, seasons: Seasons, pacer: Pacer) -> None:
        self._client = client
        self._seasons = seasons
        self._pacer = pacer

    async def change(self, wearer: Wearer) -> None:
        """Give one person the role or take it off, and record how that went."""
        guild = self._client.get_guild(wearer.guild_id)
        if guild and guild.unavailable:
            return
        obstacle = obstacle_to(guild, wearer.role_id, taking=not wearer.deserves)
        updated = wearer._replace(obstacle=obstacle)
        if guild and not obstacle and not updated.is_free_to_go:
            await self._try(guild, updated)
        elif updated != wearer or updated.is_free_to_go:
            await self._seasons.note_wearer(updated)

    async def _try(self, guild: discord.Guild, wearer: Wearer) -> None:
        # Recorded first, so that a role given just before a kill is still taken off later.
        await self._seasons.note_wearer(wearer._replace(worn=Worn.PERHAPS), _AFTER_A_FAILURE)
        try:
            await self._call(guild, wearer)
        except CALL_FAILED as error:
            if getattr(error, "code", None) in (Code.UNKNOWN_MEMBER, Code.UNKNOWN_USER):
                await self._seasons.note_wearer(wearer._replace(worn=Worn.NO), _WHILE_ABSENT)
                return
            log.warning("Could not give or take role %d in server %d: %s", wearer.role_id, guild.id, error)
            if isinstance(error, discord.Forbidden | discord.NotFound):
                await self._seasons.note_wearer(wearer._replace(obstacle=Obstacle.REFUSED), _AFTER_A_REFUSAL)
        else:
            await self._seasons.note_wearer(wearer._replace(worn=Worn.YES if wearer.deserves else Worn.NO))

    async def _call(self, guild: discord.Guild, wearer: Wearer) -> None:
        async with self._pacer.turn():
            member = await guild.fetch_member(wearer.user_id)
        async with self._pacer.turn():
            change = member.add_roles if wearer.deserves else member.remove_roles
            await change(discord.Object(wearer.role_id), reason=_REASON)
