"""The commands and buttons of the daily deal and of tournaments."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from discord import Interaction
from discord.app_commands import Range

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature
from bot.chat.flood import HEAVY
from bot.chat.option_types import RuleSet
from bot.model.contests.contest import MINUTES, USUAL_MINUTES
from bot.screens import contests as screens
from bot.screens import notices
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import speaking


class Contests(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return self.daily, self.tournament

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.DAILY: self._play_daily,
            Verb.STANDINGS: self._standings,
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
        if table.status.closed and table.entry:
            results = await self.service.contests.results(table.entry.contest_id, reply.venue, reply.person)
            await reply.post(screens.results_screen(results, table.id))
        else:
            await self.publisher.show_anew(reply, table, private=True)

    async def _play_daily(self, reply: Reply, button: ButtonId) -> None:
        """Begin today's deal. A button with this verb that names a game is an earlier release's Standings."""
        await (self._standings(reply, button) if button.game_id else self._daily(reply))

    async def _standings(self, reply: Reply, button: ButtonId) -> None:
        contests = self.service.contests
        if button.detail == screens.OF_TOURNAMENT:
            screen = screens.results_screen(await contests.results(button.game_id, reply.venue, reply.person))
        else:
            screen = screens.results_screen(await contests.results_of_game(reply.press(button)), button.game_id)
        await reply.post(screen)

    async def _share(self, reply: Reply, button: ButtonId) -> None:
        standings, public, language = await self.service.contests.share(reply.press(button))
        with speaking(language if public and language else reply.language):
            shown = await reply.post(screens.shared_screen(standings, public=public), private=not public)
        if public and (shown is None or shown.private):
            await self.service.contests.unshare(standings.id, reply.venue, reply.person)

    async def _enter(self, reply: Reply, button: ButtonId) -> None:
        table = await self.service.contests.enter(button.game_id, reply.venue, reply.person)
        await self.publisher.show_anew(reply, table, private=True)

    async def _close(self, reply: Reply, button: ButtonId) -> None:
        contests = self.service.contests
        if button.detail == screens.ASKED:
            await contests.close(button.game_id, reply.venue, reply.person)
            await reply.answer(screens.closed_notice())
        else:
            standings = await contests.before_closing(button.game_id, reply.venue, reply.person)
            await self.publisher.show_question(reply, standings, screens.close_question(standings))
