"""Getting to a table: `start`, the lobby and the rematch."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from discord import Interaction

from bot.chat.features.feature import ButtonHandler, Feature, parsed
from bot.chat.option_types import BotLevel, Chips, ClockSeconds, Laps, RuleSet, Seats, choices_in
from bot.chat.reply import Reply
from bot.model.options import Choices, unpacked
from bot.model.viewing import view_of
from bot.screens import notices, questions
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import speaking
from bot.tables.opening import Opened


class Opening(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return (self.start,)

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.JOIN: self._join,
            Verb.REMOVE: self._remove,
            Verb.PLAY_AGAIN: self._play_again,
            Verb.OWN_GAME: self._new_game,
            Verb.AFRESH: self._afresh,
        }

    async def start(
        self,
        interaction: Interaction,
        friends: bool | None = None,
        rules: RuleSet | None = None,
        bots: BotLevel | None = None,
        practice: bool | None = None,
        seats: Seats | None = None,
        chips: Chips | None = None,
        three_of_a_kind: bool | None = None,
        free_ride: bool | None = None,
        clock: ClockSeconds | None = None,
        private: bool | None = None,
        knock_after: Laps | None = None,
    ) -> None:
        choices = choices_in(interaction)
        await self.admission.serve(interaction, lambda reply: self._start(reply, choices), private=bool(private))

    async def _start(self, reply: Reply, choices: Choices) -> None:
        opened = await self.service.opening.start(reply.venue, reply.person, choices, reply.language)
        await self._show(reply, opened)
        if opened.unused:
            await reply.post(questions.afresh_offer(choices, view_of(opened.in_the_way) if opened.in_the_way else None))

    async def _show(self, reply: Reply, opened: Opened) -> None:
        table = opened.table
        shown = await self.publisher.show_anew(reply, table, private=table.options.private)
        if shown and shown.private and table.options.friends:
            await reply.post(notices.notice(notices.HIDDEN_LOBBY))

    async def _new_game(self, reply: Reply, button: ButtonId) -> None:
        await self._start(reply, {"friends": False, **parsed(unpacked, button.detail)})

    async def _afresh(self, reply: Reply, button: ButtonId) -> None:
        way, _dot, packed = button.detail.partition(".")
        choices = parsed(unpacked, packed)
        await self.service.opening.give_up_for(reply.press(button), choices, at_a_loss=way == "quit")
        await self._start(reply, {"friends": False, **choices})

    async def _join(self, reply: Reply, button: ButtonId) -> None:
        await self.publisher.show_pressed(reply, (await self.service.opening.join(reply.press(button))).table)

    async def _remove(self, reply: Reply, button: ButtonId) -> None:
        opening, press = self.service.opening, reply.press(button)
        if button.detail:
            await opening.remove(press, parsed(int, button.detail))
            await reply.answer(notices.notice(notices.REMOVED))
        else:
            await reply.post(questions.whom_to_remove(view_of(await opening.lobby_of_opener(press))))

    async def _play_again(self, reply: Reply, button: ButtonId) -> None:
        """Start a rematch in a new message, so that the result stays in the channel."""
        opened = await self.service.opening.play_again(reply.press(button), reply.language)
        await self._show(reply, opened)
        if opened.called and not reply.failed:
            willing = [each for each in opened.called if (await self.service.people.preferences(each)).pings]
            with speaking(opened.table.language):
                await reply.post(notices.rematch_call(reply.person.name, opened.called, tuple(willing)), private=False)
