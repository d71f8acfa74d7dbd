"""The leaderboards, and a person's stats."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import discord
from discord import Interaction

from bot.chat.features.feature import ButtonHandler, Feature, parsed
from bot.chat.flood import HEAVY
from bot.chat.reply import Reply
from bot.model.boards import Tab
from bot.model.people import Person
from bot.model.viewing import view_of
from bot.screens.board import board_screen
from bot.screens.ids import ButtonId, Verb
from bot.screens.stats import stats_screen

_PAGE = re.compile(rf"({'|'.join(Tab)})\.([0-9]{{1,9}})\.[a-z]+")


class Boards(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return self.chips, self.stats

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {Verb.BOARD: self._turn_page}

    async def chips(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            tables = [view_of(table) for table in await self.own_tables(reply) if table.game]
            page = await self.service.boards.page(reply.venue, reply.person)
            await reply.post(board_screen(page, tables), private=False)

        await self.admission.serve(interaction, work, private=False)

    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async def work(reply: Reply) -> None:
            person = Person(player.id, player.display_name) if player else reply.person
            stats = await self.service.boards.stats(reply.venue, person)
            await reply.post(stats_screen(person.name, stats), private=False)

        await self.admission.serve(interaction, work, private=False, cost=HEAVY)

    async def _turn_page(self, reply: Reply, button: ButtonId) -> None:
        """The public board stays as it is: each reader turns the pages of a private copy."""
        page = await self.service.boards.page(reply.venue, reply.person, *parsed(_page, button.detail))
        await reply.answer(board_screen(page))


def _page(detail: str) -> tuple[Tab, int]:
    if not (found := _PAGE.fullmatch(detail)):
        raise ValueError(detail)
    return Tab(found[1]), int(found[2])
