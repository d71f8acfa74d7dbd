"""The commands and buttons of the daily deal, and the Standings button of any contest."""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from typing import Any

from discord import Interaction

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature, number_in
from bot.screens.contests.daily import shared_screen
from bot.screens.contests.standings import results_screen
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import speaking
from bot.service import Subject
from bot.service.contests.daily import Share

_EDITS_RATIONED_AFTER = timedelta(hours=1)


class DailyCommands(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return (self.daily,)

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
