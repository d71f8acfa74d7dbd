"""The command and buttons of tournaments."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from discord import Interaction
from discord.app_commands import Range

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature
from bot.chat.flood import HEAVY
from bot.chat.option_types import RuleSet
from bot.chat.publishing.contents import TournamentContent
from bot.model.contests.contest import MINUTES, USUAL_MINUTES
from bot.screens import notices
from bot.screens.contests import tournaments as screens
from bot.screens.ids import ButtonId, Verb


class TournamentCommands(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return (self.tournament,)

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {Verb.ENTER: self._enter, Verb.CLOSE: self._close}

    async def tournament(
        self,
        interaction: Interaction,
        rules: RuleSet | None = None,
        minutes: Range[int, MINUTES[0], MINUTES[-1]] = USUAL_MINUTES,
    ) -> None:
        async def work(reply: Reply) -> None:
            standings = await self.service.tournaments.open(reply.venue, reply.person, rules, minutes, reply.language)
            shown = await self.publisher.show_anew(
                reply, TournamentContent(standings, reply.venue.guild_id), private=False
            )
            if shown and shown.private:
                await reply.post(notices.notice(notices.HIDDEN_LOBBY))

        await self.admission.serve(interaction, work, private=False, cost=HEAVY)

    async def _enter(self, reply: Reply, button: ButtonId) -> None:
        table = await self.service.tournaments.enter(button.game_id, reply.venue, reply.person)
        await self.publisher.show_anew(reply, table, private=True)

    async def _close(self, reply: Reply, button: ButtonId) -> None:
        if button.detail == screens.ASKED:
            await self.service.tournaments.close(button.game_id, reply.venue, reply.person)
            await reply.answer(screens.closed_notice())
        else:
            standings = await self.service.tournaments.before_closing(button.game_id, reply.venue, reply.person)
            await reply.answer(screens.close_question(standings))
