"""What a server's moderators can do."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import discord
from discord import Interaction

from bot.chat.features.feature import ButtonHandler, Feature
from bot.chat.flood import HEAVY
from bot.chat.reply import Reply
from bot.model.refusals import Reason, RefusedError
from bot.model.viewing import view_of
from bot.screens import notices, questions
from bot.screens.ids import ButtonId, Verb


class Moderation(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return self.end, self.reset

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {Verb.END: self._end, Verb.RESET: self._reset}

    async def end(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async def work(reply: Reply) -> None:
            if await self.service.leaving.end_unreadable(reply.venue):
                await reply.post(notices.notice(notices.CLOSED))
                return
            if not reply.moderates:
                raise RefusedError(Reason.NOT_A_MODERATOR)
            tables = await self.service.store.open_in(reply.venue, player.id if player else None)
            match sorted(tables, key=lambda table: table.seat_of(reply.person.id) is None):
                case []:
                    raise RefusedError(Reason.NOTHING_TO_END)
                case [table]:
                    await self._end(reply, ButtonId(Verb.END, table.id))
                case several:
                    await reply.post(questions.which_table([view_of(table) for table in several], Verb.END))

        await self.admission.serve(interaction, work, cost=HEAVY)

    async def reset(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            reply.managed_server()
            await reply.post(questions.reset_question())

        await self.admission.serve(interaction, work)

    async def _end(self, reply: Reply, button: ButtonId) -> None:
        await self.service.leaving.end(reply.press(button), moderator=reply.moderates)
        await reply.answer(notices.notice(notices.CLOSED))

    async def _reset(self, reply: Reply, _button: ButtonId) -> None:
        await self.service.boards.reset(reply.managed_server())
        await reply.update(notices.notice(notices.WAS_RESET))
