"""What is one press away from a table: the rules, the coach, an earlier round, and the proof of the shuffle."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from discord import Interaction

from bot.chat.features.feature import ButtonHandler, Feature, number_in
from bot.chat.flood import HEAVY
from bot.chat.option_types import RuleSet
from bot.chat.reply import Reply
from bot.engine import RULE_SETS, Rules
from bot.model.options import Options
from bot.model.viewing import view_of
from bot.screens import questions
from bot.screens.coach import hint_screen, review_screen
from bot.screens.ids import ButtonId, Verb
from bot.screens.record import record_screen
from bot.screens.rules import rules_screen
from bot.screens.table import ended_round_screen


class Asides(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return self.rules, self.verify

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.HINT: self._hint,
            Verb.REVIEW: self._review,
            Verb.LAST_ROUND: self._ended_round,
            Verb.RULES: self._rules_of_table,
            Verb.VERIFY: self._proof,
        }

    async def rules(self, interaction: Interaction, rules: RuleSet | None = None) -> None:
        async def work(reply: Reply) -> None:
            shown = RULE_SETS[rules] if rules else await self._rules_here(reply)
            await reply.post(rules_screen(shown, self.registration.command_id, self.host))

        await self.admission.serve(interaction, work)

    async def verify(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            match await self.service.records.verifiable(reply.venue, reply.person):
                case [table]:
                    await self._proof(reply, ButtonId(Verb.VERIFY, table.id))
                case tables:
                    await reply.post(questions.which_table([view_of(table) for table in tables], Verb.VERIFY))

        await self.admission.serve(interaction, work, cost=HEAVY)

    async def _rules_here(self, reply: Reply) -> Rules:
        if tables := await self.own_tables(reply):
            return tables[0].options.rules
        return Options((await self.service.servers.settings(reply.venue.guild_id)).defaults).rules

    async def _hint(self, reply: Reply, button: ButtonId) -> None:
        coaching = await self.service.coach.hint(reply.press(button))
        await self.publisher.show_aside(reply, button.game_id, hint_screen(coaching))

    async def _review(self, reply: Reply, button: ButtonId) -> None:
        coaching = await self.service.coach.review(reply.press(button), number_in(button.detail))
        await self.publisher.show_aside(reply, button.game_id, review_screen(coaching))

    async def _ended_round(self, reply: Reply, button: ButtonId) -> None:
        ended = await self.service.records.ended_round(reply.press(button), number_in(button.detail))
        await self.publisher.show_aside(reply, button.game_id, ended_round_screen(ended, self.avatars.get))

    async def _rules_of_table(self, reply: Reply, button: ButtonId) -> None:
        rules = (await self.service.store.load(reply.press(button))).options.rules
        screen = rules_screen(rules, self.registration.command_id, self.host)
        await self.publisher.show_aside(reply, button.game_id, screen)

    async def _proof(self, reply: Reply, button: ButtonId) -> None:
        table, record = await self.service.records.record(reply.press(button))
        await reply.answer(record_screen(view_of(table), record))
