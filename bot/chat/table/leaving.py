"""Getting away from a table: leaving, quitting, and being forgotten."""

from collections.abc import Mapping

from discord import Interaction

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature, in_place
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.model.table.viewing import view_of
from bot.screens import notices
from bot.screens.ids import ButtonId, Verb
from bot.screens.table import questions
from bot.service import Press


class Leaving(Feature):
    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.LEAVE: self._leave,
            Verb.QUIT: in_place(self._quit),
            Verb.PICK_QUIT: in_place(self._pick_table),
            Verb.FORGET: self._forget,
            Verb.CANCEL: self._cancel,
        }

    async def quit(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            if await self.service.leaving.end_unreadable(reply.venue):
                await reply.post(notices.notice(notices.CLOSED))
                return
            match await self.service.leaving.to_leave(reply.venue, reply.person):
                case []:
                    raise RefusedError(Reason.NO_GAME_HERE)
                case [table]:
                    await self._ask_to_quit(reply, table)
                case tables:
                    await reply.post(questions.which_table([view_of(table) for table in tables], Verb.PICK_QUIT))

        await self.admission.serve(interaction, work)

    async def forget(self, interaction: Interaction) -> None:
        await self.admission.serve(interaction, lambda reply: reply.post(questions.forget_question()))

    async def _ask_to_quit(self, reply: Reply, table: Table) -> None:
        """Ask first, unless there is nothing to lose: the person is out, or is only waiting for a seat."""
        if table.status.closed:
            raise RefusedError(Reason.GAME_OVER)
        if table.game and not table.roster.is_playing(reply.person.id):
            await self.service.leaving.leave(Press(reply.person, reply.venue, table.id))
            await reply.answer(notices.notice(notices.LEFT))
        else:
            await reply.answer(questions.quit_question(view_of(table)))

    async def _pick_table(self, reply: Reply, button: ButtonId) -> None:
        await self._ask_to_quit(reply, await self.service.store.load(reply.press(button)))

    async def _leave(self, reply: Reply, button: ButtonId) -> None:
        if button.detail:
            await in_place(self._leave_as_asked)(reply, button)
        else:
            await self.publisher.show_pressed(reply, (await self.service.leaving.leave(reply.press(button))).table)

    async def _leave_as_asked(self, reply: Reply, button: ButtonId) -> None:
        await self.service.leaving.leave(reply.press(button))
        await reply.answer(notices.notice(notices.LEFT))

    async def _quit(self, reply: Reply, button: ButtonId) -> None:
        table = (await self.service.leaving.quit(reply.press(button))).table
        await reply.answer(notices.notice(notices.WITHDRAWN if table.entry else notices.LEFT))

    async def _forget(self, reply: Reply, _button: ButtonId) -> None:
        for table in await self.service.leaving.leave_everywhere(reply.person.id):
            await self.publisher.load_copies(table.id)
        barred = await self.service.leaving.erase(reply.person.id)
        self.avatars.forget(reply.person.id)
        await reply.update(notices.notice(notices.FORGOTTEN_BUT_BARRED if barred else notices.FORGOTTEN))

    async def _cancel(self, reply: Reply, _button: ButtonId) -> None:
        await reply.update(notices.notice(notices.CANCELLED))
