"""The leaderboards, the hall of fame, and a person's stats."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import discord
from discord import Interaction

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature, number_in, parsed
from bot.chat.flood import HEAVY
from bot.model.boards.pages import Tab
from bot.model.people import Person
from bot.model.table.viewing import view_of
from bot.screens.boards.board import board_screen
from bot.screens.boards.seasons import hall_screen
from bot.screens.boards.stats import stats_screen
from bot.screens.ids import ButtonId, Verb

_PAGE = re.compile(rf"({'|'.join(Tab)})\.([0-9]{{1,9}})\.[a-z]+")


class BoardCommands(Feature):
    """`chips` and `stats` answer in public where the server allows public messages, and privately elsewhere."""

    def commands(self) -> Sequence[Callable[..., Any]]:
        return self.chips, self.stats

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
            person = Person(player.id, player.display_name, player.name) if player else reply.person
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
