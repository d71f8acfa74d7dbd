"""Getting away from a table: leaving, quitting, and being forgotten."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from discord import Interaction

from bot.chat.features.feature import ButtonHandler, Feature
from bot.chat.reply import Reply
from bot.model.refusals import Reason, RefusedError
from bot.model.status import Status
from bot.model.table import Table
from bot.model.viewing import view_of
from bot.screens import notices, questions
from bot.screens.ids import ButtonId, Verb
from bot.tables import Press


class Leaving(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return self.quit, self.forget

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.LEAVE: self._leave,
            Verb.QUIT: self._quit,
            Verb.PICK_QUIT: self._pick_table,
            Verb.FORGET: self._forget,
            Verb.CANCEL: self._cancel,
        }

    async def quit(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            match await self.service.store.open_in(reply.venue, reply.person.id):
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
        """Someone who is out has nothing to lose, and leaves without being asked."""
        if table.game and not table.game.lives[table.seat_for(reply.person)]:
            await self.service.leaving.leave(Press(reply.person, reply.venue, table.id))
            await reply.answer(notices.notice(notices.LEFT))
        else:
            await reply.answer(questions.quit_question(view_of(table)))

    async def _pick_table(self, reply: Reply, button: ButtonId) -> None:
        await self._ask_to_quit(reply, await self.service.store.load(reply.press(button)))

    async def _leave(self, reply: Reply, button: ButtonId) -> None:
        update = await self.service.leaving.leave(reply.press(button))
        if button.detail:
            await reply.answer(notices.notice(notices.LEFT))
        else:
            await self.publisher.show_pressed(reply, update.table)

    async def _quit(self, reply: Reply, button: ButtonId) -> None:
        # Format 0001's button does not say what it asked, and with friends that may have been about the lobby.
        if not button.detail:
            table = await self.service.store.load(reply.press(button))
            if table.options.friends and table.status is Status.PLAYING:
                await self._ask_to_quit(reply, table)
                return
        await self.service.leaving.quit(reply.press(button))
        await reply.answer(notices.notice(notices.LEFT))

    async def _forget(self, reply: Reply, _button: ButtonId) -> None:
        for table in await self.service.leaving.leave_everywhere(reply.person.id):
            await self.publisher.recall_before_erasing(table.id)
        await self.service.leaving.erase(reply.person.id)
        self.avatars.forget(reply.person.id)
        barred = await self.service.servers.is_barred_anywhere(reply.person.id)
        await reply.update(notices.notice(notices.FORGOTTEN_BUT_BARRED if barred else notices.FORGOTTEN))

    async def _cancel(self, reply: Reply, _button: ButtonId) -> None:
        await reply.update(notices.notice(notices.CANCELLED))
