"""The commands and buttons of the daily deal and of tournaments."""

from collections.abc import Mapping
from datetime import timedelta

from discord import Interaction
from discord.app_commands import Range

from bot.chat.admission import HEAVY
from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature, number_in
from bot.chat.publishing.contents import TournamentContent
from bot.chat.registering import RuleSet
from bot.model.contests.tournaments import FEWEST_MINUTES, MOST_DAYS, MOST_HOURS, MOST_MINUTES, length_in_minutes
from bot.screens import notices
from bot.screens.contests import tournaments as screens
from bot.screens.contests.daily import shared_screen
from bot.screens.contests.standings import results_screen
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import speaking
from bot.service import Subject
from bot.service.contests.daily import Share
from bot.service.contests.tournaments import TournamentCard

_EDITS_RATIONED_AFTER = timedelta(hours=1)


class DailyCommands(Feature):
    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.DAILY: self._play,
            Verb.STANDINGS: self._standings,
            Verb.SHARE: self._share,
        }

    async def daily(self, interaction: Interaction) -> None:
        await self.admission.serve(interaction, self._daily)

    async def _daily(self, reply: Reply) -> None:
        table = await self.service.daily.enter(reply.venue, reply.person)
        if table.status.closed and table.entry:
            results = await self.service.contests.results(table.entry.contest_id, reply.venue, reply.person)
            await reply.post(results_screen(results, table.id))
        else:
            await self.publisher.show_anew(reply, table, private=True)

    async def _play(self, reply: Reply, button: ButtonId) -> None:
        """Begin today's deal. A press on an old daily post lends its token, whose edits Discord does not ration."""
        post = reply.interaction.message
        if button.detail and post and reply.interaction.created_at - post.created_at > _EDITS_RATIONED_AFTER:
            await self.publisher.renew_token(reply, Subject.daily_post(post.id))
        await self._daily(reply)

    async def _standings(self, reply: Reply, button: ButtonId) -> None:
        contests = self.service.contests
        match button.detail.split("."):
            case [""]:
                await reply.post(results_screen(await contests.results_of_game(reply.press(button)), button.game_id))
            case [_, page, "back" | "on"]:
                results = await contests.results(button.game_id, reply.venue, reply.person, number_in(page))
                await reply.answer(results_screen(results))
            case _:
                await reply.post(results_screen(await contests.results(button.game_id, reply.venue, reply.person)))

    async def _share(self, reply: Reply, button: ButtonId) -> None:
        async def show(share: Share) -> bool:
            with speaking(share.language if share.public and share.language else reply.language):
                shown = await reply.post(shared_screen(share.standings, public=share.public), private=not share.public)
            return shown is not None and not shown.private

        await self.service.daily.share(reply.press(button), show)


class TournamentCommands(Feature):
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
