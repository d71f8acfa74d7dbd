"""The commands and buttons that explain a game: its rules, a hint, a review, and the proof of its shuffle."""

from collections.abc import Mapping

from discord import Interaction

from bot.chat.admission import HEAVY
from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature, number_in
from bot.chat.registering import RuleSet
from bot.model.options import options_for
from bot.model.table.table import Table
from bot.model.table.viewing import view_of
from bot.screens.ids import ButtonId, Verb
from bot.screens.screen import Screen
from bot.screens.table.coach import PAGE, hint_screen, review_screen
from bot.screens.table.record import proof_screen
from bot.screens.table.rules import LIST_OF_COMMANDS, commands_screen, look_switched, rules_screen
from bot.service import Press


class Explaining(Feature):
    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.HINT: self._hint,
            Verb.REVIEW: self._review,
            Verb.RULES: self._rules_of_table,
            Verb.PICTURES: self._switch_look,
            Verb.VERIFY: self._proof,
        }

    async def rules(self, interaction: Interaction, rules: RuleSet | None = None) -> None:
        """Show the rules that are named, or else those of the person's table, or else those of a new game here."""

        async def work(reply: Reply) -> None:
            tables = [table for table in await self.own_tables(reply) if rules in (None, table.options.rules.name)]
            if tables:
                await reply.post(await self._rules_of(tables[0], reply))
                return
            settings = await self.service.servers.settings(reply.venue.guild_id)
            options = options_for(settings.defaults, {"rules": rules} if rules else {})
            banks = options.ranked and not await self._is_barred(reply)
            await reply.post(rules_screen(options.rules, banks=banks, pictures=reply.pictures))

        await self.admission.serve(interaction, work)

    async def verify(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            newest, *others = await self.service.records.verifiable(reply.venue, reply.person)
            proof = await self.service.records.proof(Press(reply.person, reply.venue, newest.id))
            await reply.post(proof_screen(proof, [view_of(table) for table in others]))

        await self.admission.serve(interaction, work, cost=HEAVY)

    async def _hint(self, reply: Reply, button: ButtonId) -> None:
        coaching = await self.service.coach.hint(reply.press(button))
        await self.publisher.show_popup(reply, button.game_id, hint_screen(coaching))

    async def _review(self, reply: Reply, button: ButtonId) -> None:
        """A table's button opens a review, and a review's own buttons turn its page."""
        page = number_in(button.detail.removeprefix(PAGE)) if button.detail.startswith(PAGE) else None
        review = await self.service.coach.review(reply.press(button), page)
        screen = review_screen(review, self.avatars.seen_in(reply.venue.guild_id))
        await (self.publisher.show_popup(reply, button.game_id, screen) if page is None else reply.answer(screen))

    async def _rules_of_table(self, reply: Reply, button: ButtonId) -> None:
        if button.detail == LIST_OF_COMMANDS:
            await reply.answer(commands_screen(self.registration.command_id, self.host))
        else:
            table = await self.service.store.load(reply.press(button))
            await self.publisher.show_popup(reply, table.id, await self._rules_of(table, reply))

    async def _switch_look(self, reply: Reply, button: ButtonId) -> None:
        """Change the person's preference, which redraws their open tables."""
        preferences = await self.service.people.prefer(reply.person.id, pictures=button.detail == "on")
        await reply.answer(look_switched(pictures=preferences.pictures))

    async def _proof(self, reply: Reply, button: ButtonId) -> None:
        await reply.post(proof_screen(await self.service.records.proof(reply.press(button))))

    async def _rules_of(self, table: Table, reply: Reply) -> Screen:
        view, friends = view_of(table, reply.person.id), table.options.friends
        banks = view.options.ranked and not (view.unranked or view.reader_waits or await self._is_barred(reply))
        return rules_screen(view.rules, banks=banks, friends=friends, contest=bool(view.entry), pictures=reply.pictures)

    async def _is_barred(self, reply: Reply) -> bool:
        return await self.service.servers.is_barred(reply.venue.guild_id, reply.person.id)
