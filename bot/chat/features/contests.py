"""The daily deal and tournaments."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from discord import Interaction
from discord.app_commands import Range

from bot.chat.features.feature import ButtonHandler, Feature
from bot.chat.flood import HEAVY
from bot.chat.option_types import RuleSet
from bot.chat.reply import Reply
from bot.model.contest import MINUTES, USUAL_MINUTES
from bot.screens import notices
from bot.screens.contests import daily_screen, shared_screen
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import speaking


class Contests(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return self.daily, self.tournament

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.DAILY: lambda reply, _button: self._daily(reply),
            Verb.SHARE: self._share,
            Verb.ENTER: self._enter,
            Verb.CLOSE: self._close,
        }

    async def daily(self, interaction: Interaction) -> None:
        await self.admission.serve(interaction, self._daily)

    async def tournament(
        self,
        interaction: Interaction,
        rules: RuleSet | None = None,
        minutes: Range[int, MINUTES[0], MINUTES[-1]] = USUAL_MINUTES,
    ) -> None:
        async def work(reply: Reply) -> None:
            contests = self.service.contests
            standings = await contests.open_tournament(reply.venue, reply.person, rules, minutes, reply.language)
            shown = await self.publisher.show_anew(reply, standings, private=False)
            if shown and shown.private:
                await reply.post(notices.notice(notices.HIDDEN_LOBBY))

        await self.admission.serve(interaction, work, private=False, cost=HEAVY)

    async def _daily(self, reply: Reply) -> None:
        table = await self.service.contests.daily(reply.venue, reply.person)
        if table.standings:
            await reply.post(daily_screen(table.id, table.standings, await self.service.contests.news(reply.venue)))
        else:
            await self.publisher.show_anew(reply, table, private=True)

    async def _share(self, reply: Reply, button: ButtonId) -> None:
        standings, language = await self.service.contests.to_share(reply.press(button))
        with speaking(language or reply.language):
            await reply.post(shared_screen(standings), private=False)

    async def _enter(self, reply: Reply, button: ButtonId) -> None:
        table = await self.service.contests.enter(button.game_id, reply.venue, reply.person)
        await self.publisher.show_anew(reply, table, private=True)

    async def _close(self, reply: Reply, button: ButtonId) -> None:
        standings = await self.service.contests.close(button.game_id, reply.venue, reply.person)
        await self.publisher.show_pressed(reply, standings)
