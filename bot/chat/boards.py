"""The leaderboards, the hall of fame and a person's stats, and the champions' role."""

import logging
import re
from collections.abc import Mapping

import discord
from discord import Interaction

from bot.chat.admission import HEAVY
from bot.chat.delivery.courier import Courier
from bot.chat.delivery.reply import Reply, person_of
from bot.chat.delivery.sending import CALL_FAILED, Code
from bot.chat.feature import ButtonHandler, Feature, number_in, parsed
from bot.chat.posting import Poster
from bot.chat.servers.roles import obstacle_to
from bot.model.boards.pages import Tab
from bot.model.boards.seasons import Wearer, Worn
from bot.model.servers import Obstacle
from bot.model.table.viewing import view_of
from bot.screens.boards.board import board_screen
from bot.screens.boards.seasons import hall_screen
from bot.screens.boards.stats import stats_screen
from bot.screens.ids import ButtonId, Verb
from bot.service import Service

log = logging.getLogger(__name__)

_PAGE = re.compile(rf"({'|'.join(Tab)})\.([0-9]{{1,9}})\.[a-z]+")

# Seconds until the next try. Discord bans a host for many refusals, so those are repeated seldom.
_AFTER_A_FAILURE, _AFTER_A_REFUSAL, _WHILE_ABSENT = 60, 15 * 60, 6 * 60 * 60
_REASON = "Thirty-One: the month's champions"  # for the server's audit log


class BoardCommands(Feature):
    """`chips` and `stats` answer in public where the server allows public messages, and privately elsewhere."""

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {Verb.BOARD: self._turn_page, Verb.HALL_OF_FAME: self._show_hall}

    async def chips(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            public = await self.service.servers.allows_public(reply.venue)
            dealt = [view_of(table) for table in await self.own_tables(reply) if table.game]
            tables = [view for view in dealt if not (public and view.options.private)]
            page = await self.service.boards.page(reply.venue, reply.person)
            await reply.post(board_screen(page, tables), private=not public)

        await self.admission.serve(interaction, work, private=False)

    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async def work(reply: Reply) -> None:
            public = await self.service.servers.allows_public(reply.venue)
            person = person_of(player) if player else reply.person
            stats = await self.service.boards.stats(reply.venue, person)
            screen = stats_screen(person.name, stats, in_server=reply.venue.guild_id is not None)
            await reply.post(screen, private=not public)

        await self.admission.serve(interaction, work, private=False, cost=HEAVY)

    async def _turn_page(self, reply: Reply, button: ButtonId) -> None:
        """Show a page in a private copy, so that the public board stays as it is."""
        page = await self.service.boards.page(reply.venue, reply.person, *parsed(_tab_and_page, button.detail))
        await reply.answer(board_screen(page))

    async def _show_hall(self, reply: Reply, button: ButtonId) -> None:
        number = number_in(button.detail.partition(".")[0])
        await reply.answer(hall_screen(await self.service.seasons.hall_of_fame(reply.venue.board_id, number)))


def _tab_and_page(detail: str) -> tuple[Tab, int]:
    if not (found := _PAGE.fullmatch(detail)):
        raise ValueError(detail)
    return Tab(found[1]), int(found[2])


class Champions:
    """Gives and takes the champions' role. It needs no privileged intent."""

    def __init__(self, client: discord.Client, service: Service, courier: Courier, poster: Poster) -> None:
        self._client = client
        self._seasons = service.seasons
        self._courier = courier
        self._poster = poster

    async def tend(self) -> None:
        await self._seasons.tend(self._change_role, self._poster.announce_champions)

    def lacks_role(self, member: discord.Member) -> bool:
        """Whether this is a champion without the role. It asks neither the database nor Discord."""
        role_id = self._seasons.role_of(member.guild.id, member.id)
        return role_id is not None and member.get_role(role_id) is None

    async def restore_role(self, champion: discord.Member) -> None:
        await self._seasons.note_missing_role(champion.guild.id, champion.id)
        await self.tend()

    async def _change_role(self, wearer: Wearer) -> None:
        """Give one person the role or take it off, and record how that went."""
        guild = self._client.get_guild(wearer.guild_id)
        if guild and guild.unavailable:
            return
        obstacle = obstacle_to(guild, wearer.role_id, taking=not wearer.deserves, created=wearer.role_created)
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
        async with self._courier.pacer.turn():
            member = await guild.fetch_member(wearer.user_id)
        async with self._courier.pacer.turn():
            change = member.add_roles if wearer.deserves else member.remove_roles
            await change(discord.Object(wearer.role_id), reason=_REASON)
