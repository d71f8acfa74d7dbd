"""The command and buttons of tournaments."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from discord import Interaction
from discord.app_commands import Range

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature, number_in
from bot.chat.flood import HEAVY
from bot.chat.option_types import RuleSet
from bot.chat.publishing.contents import TournamentContent
from bot.model.contests.tournaments import FEWEST_MINUTES, MOST_DAYS, MOST_HOURS, MOST_MINUTES, length_in_minutes
from bot.screens import notices
from bot.screens.contests import tournaments as screens
from bot.screens.ids import ButtonId, Verb
from bot.service import Subject
from bot.service.contests.tournaments import TournamentCard


class TournamentCommands(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return (self.tournament,)

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {Verb.ENTER: self._enter, Verb.CLOSE: self._close}

    async def tournament(
        self,
        interaction: Interaction,
        rules: RuleSet | None = None,
        minutes: Range[int, FEWEST_MINUTES, MOST_MINUTES] = 0,
        hours: Range[int, 1, MOST_HOURS] = 0,
        days: Range[int, 1, MOST_DAYS] = 0,
    ) -> None:
        async def work(reply: Reply) -> None:
            tournaments, venue = self.service.tournaments, reply.venue
            if standings := await tournaments.opened_by(venue, reply.person):
                link = self.publisher.link_if_just_posted(reply, Subject.contest(standings.id))
                if link is None:
                    await self._show(reply, TournamentCard(standings, venue.guild_id))
                await reply.post(screens.open_already(link or ""))
            else:
                length = length_in_minutes(days, hours, minutes)
                standings = await tournaments.open(venue, reply.person, rules, length, reply.language)
                await self._show(reply, TournamentCard(standings, venue.guild_id))

        await self.admission.serve(interaction, work, private=False, cost=HEAVY)

    async def _show(self, reply: Reply, card: TournamentCard) -> None:
        shown = await self.publisher.show_anew(reply, TournamentContent(card), private=False)
        if shown and shown.private:
            await reply.post(notices.notice(notices.HIDDEN_LOBBY))

    async def _enter(self, reply: Reply, button: ButtonId) -> None:
        tournaments = self.service.tournaments
        contest_id = button.game_id or await tournaments.id_of_weekend(reply.venue, number_in(button.detail))
        await self._mend_card(reply, contest_id)
        await self.publisher.show_anew(
            reply, await tournaments.enter(contest_id, reply.venue, reply.person), private=True
        )

    async def _close(self, reply: Reply, button: ButtonId) -> None:
        await self._mend_card(reply, button.game_id)
        if button.detail == screens.ASKED:
            await self.service.tournaments.close(button.game_id, reply.venue, reply.person)
            await reply.answer(screens.closed_notice())
        else:
            standings = await self.service.tournaments.before_closing(button.game_id, reply.venue, reply.person)
            await reply.answer(screens.close_question(standings))

    async def _mend_card(self, reply: Reply, contest_id: int) -> None:
        """Redraw a pressed card with the press's token. Nothing else may have been able to reach it for days."""
        if not reply.on_private_message:
            await self.publisher.renew_token(reply, Subject.contest(contest_id))
            self.publisher.refresh(Subject.contest(contest_id))
