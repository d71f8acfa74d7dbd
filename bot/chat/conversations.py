"""The exchanges that both a command and a button can begin."""

from bot.chat.publisher import Publisher
from bot.chat.reply import Reply
from bot.model.options import Choices
from bot.model.table import Table
from bot.model.viewing import view_of
from bot.screens import notices, questions
from bot.screens.contests import daily_screen
from bot.screens.record import record_screen
from bot.screens.rules import Host
from bot.screens.screen import Screen
from bot.tables import Press, Service, Update
from bot.tables.opening import Opened


class Conversations:
    def __init__(self, service: Service, publisher: Publisher, host: Host) -> None:
        self.host = host
        self.command_id: int | None = None  # makes the commands clickable
        self._service = service
        self._publisher = publisher

    async def start(self, reply: Reply, choices: Choices) -> None:
        opened = await self._service.opening.start(reply.venue, reply.person, choices, reply.language)
        await self.show(reply, opened)
        if opened.unused:
            await reply.post(questions.afresh_offer(choices, view_of(opened.in_the_way) if opened.in_the_way else None))

    async def show(self, reply: Reply, opened: Opened) -> None:
        table = opened.table
        shown = await self._publisher.show_anew(reply, table, private=table.options.private, changed=opened.changed)
        if shown and shown.private and table.options.friends:
            await reply.post(notices.notice(notices.HIDDEN_LOBBY))

    async def daily(self, reply: Reply) -> None:
        table = await self._service.contests.daily(reply.venue, reply.person)
        if table.standings:
            await reply.post(daily_screen(table.id, table.standings, await self._service.contests.news(reply.venue)))
        else:
            await self._publisher.show_anew(reply, table, private=True)

    async def ask_to_quit(self, reply: Reply, table: Table) -> None:
        """Someone who is out has nothing to lose, and is not asked."""
        if table.game and not table.game.lives[table.seat_for(reply.person)]:
            await self.tell(reply, notices.LEFT, await self._service.leaving.leave(self.press(reply, table.id)))
        else:
            await self.answer(reply, questions.quit_question(view_of(table)))

    async def end(self, reply: Reply, game_id: int) -> None:
        await self.tell(
            reply,
            notices.CLOSED,
            await self._service.leaving.end(self.press(reply, game_id), moderator=reply.moderates),
        )

    async def verify(self, reply: Reply, game_id: int) -> None:
        table, record = await self._service.records.record(self.press(reply, game_id))
        await self.answer(reply, record_screen(view_of(table), record))

    async def tell(self, reply: Reply, sentence: str, update: Update) -> None:
        self._publisher.publish(update.table)
        await self.answer(reply, notices.notice(sentence))

    @staticmethod
    async def answer(reply: Reply, screen: Screen) -> None:
        """In place of the question, if there was one."""
        await (reply.update(screen) if reply.on_private_message else reply.post(screen))

    @staticmethod
    def press(reply: Reply, game_id: int) -> Press:
        return Press(reply.person, reply.venue, game_id)
