"""Giving and taking the champions' role. It needs no privileged intent, and no member but the bot in the cache."""

import logging

import discord

from bot.chat.delivery.codes import Code
from bot.chat.delivery.pacing import Pacer
from bot.chat.delivery.sending import CALL_FAILED
from bot.chat.servers.roles import obstacle_to
from bot.model.boards.seasons import Wearer, Worn
from bot.model.servers import Obstacle
from bot.service.boards.seasons import Seasons

log = logging.getLogger(__name__)

# Seconds until the next try. Discord bans a host for many refusals, so those are repeated seldom.
_AFTER_A_FAILURE, _AFTER_A_REFUSAL, _WHILE_ABSENT = 60, 15 * 60, 6 * 60 * 60
_REASON = "Thirty-One: the month's champions"  # for the server's audit log


class ChampionRole:
    def __init__(self, client: discord.Client, seasons: Seasons, pacer: Pacer) -> None:
        self._client = client
        self._seasons = seasons
        self._pacer = pacer
        self._is_watching = False
        self._watched: dict[tuple[int, int], int] = {}  # each champion's role, by server and person

    async def start_watching(self) -> None:
        """Read who the champions are, once. From then on `is_missing` needs neither the database nor Discord."""
        if not self._is_watching:
            self._watched, self._is_watching = await self._seasons.settled_wearers(), True

    def is_missing(self, member: discord.Member) -> bool:
        """Whether this is a champion who lacks the role."""
        role_id = self._watched.get((member.guild.id, member.id))
        return role_id is not None and member.get_role(role_id) is None

    async def make_due(self, member: discord.Member) -> None:
        """Have a champion's role given again. The champion is not watched until that has been done."""
        if role_id := self._watched.pop((member.guild.id, member.id), None):
            await self._seasons.doubt_wearer(member.guild.id, role_id, member.id)

    async def change(self, wearer: Wearer) -> None:
        """Give one person the role or take it off, and record how that went."""
        guild = self._client.get_guild(wearer.guild_id)
        if guild and guild.unavailable:
            return
        obstacle = obstacle_to(guild, wearer.role_id, taking=not wearer.deserves, created=wearer.role_created)
        updated = wearer._replace(obstacle=obstacle)
        if guild and not obstacle and not updated.is_free_to_go:
            await self._try(guild, updated)
        elif updated != wearer or updated.is_free_to_go:
            await self._note(updated)

    async def _try(self, guild: discord.Guild, wearer: Wearer) -> None:
        # Recorded first, so that a role given just before a kill is still taken off later.
        await self._note(wearer._replace(worn=Worn.PERHAPS), _AFTER_A_FAILURE)
        try:
            await self._call(guild, wearer)
        except CALL_FAILED as error:
            if getattr(error, "code", None) in (Code.UNKNOWN_MEMBER, Code.UNKNOWN_USER):
                await self._note(wearer._replace(worn=Worn.NO), _WHILE_ABSENT)
                return
            log.warning("Could not give or take role %d in server %d: %s", wearer.role_id, guild.id, error)
            if isinstance(error, discord.Forbidden | discord.NotFound):
                await self._note(wearer._replace(obstacle=Obstacle.REFUSED), _AFTER_A_REFUSAL)
        else:
            await self._note(wearer._replace(worn=Worn.YES if wearer.deserves else Worn.NO))

    async def _note(self, wearer: Wearer, wait: int = 0) -> None:
        await self._seasons.note_wearer(wearer, wait)
        key = wearer.guild_id, wearer.user_id
        if wearer.deserves and wearer.obstacle is None and wearer.worn is not Worn.PERHAPS:
            self._watched[key] = wearer.role_id
        elif self._watched.get(key) == wearer.role_id:
            del self._watched[key]

    async def _call(self, guild: discord.Guild, wearer: Wearer) -> None:
        async with self._pacer.turn():
            member = await guild.fetch_member(wearer.user_id)
        async with self._pacer.turn():
            change = member.add_roles if wearer.deserves else member.remove_roles
            await change(discord.Object(wearer.role_id), reason=_REASON)
