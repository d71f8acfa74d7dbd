"""What a server's moderators can do. Each press checks the permission again, and each action is asked about first."""

import re
from collections.abc import Mapping
from contextlib import suppress

import discord
from discord import Interaction

from bot.chat.admission import HEAVY
from bot.chat.delivery.reply import Reply, person_of
from bot.chat.delivery.sending import CALL_FAILED
from bot.chat.feature import ButtonHandler, Feature, in_place, parsed
from bot.model.contests.standings import Standings
from bot.model.people import Person
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.model.table.viewing import view_of
from bot.screens import notices
from bot.screens.ids import ButtonId, MalformedButtonError, Verb
from bot.screens.screen import MOST_IN_A_MENU, Screen
from bot.screens.servers import moderation
from bot.screens.servers.moderation import CONFIRMED, Measure
from bot.screens.table import questions

_QUESTIONS = {
    Measure.REMOVE_RESULTS: moderation.removal_question,
    Measure.BAR: moderation.bar_question,
    Measure.LIFT_BAR: moderation.lift_question,
}


class Moderation(Feature):
    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        handlers = {Verb.END: self._end, Verb.MODERATE: self._moderate, Verb.RESET: self._reset}
        return {verb: in_place(handler) for verb, handler in handlers.items()}

    async def end(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async def work(reply: Reply) -> None:
            _moderated_server(reply)
            if await self.service.leaving.end_unreadable(reply.venue):
                await reply.post(notices.notice(notices.CLOSED))
                return
            tables = await self.service.store.open_in(reply.venue, player.id if player else None)
            match sorted(tables, key=lambda table: table.seat_of(reply.person.id) is None):
                case []:
                    raise RefusedError(Reason.NOTHING_TO_END)
                case [table]:
                    await self._end(reply, ButtonId(Verb.END, table.id))
                case several:
                    await reply.post(questions.which_table([view_of(table) for table in several], Verb.END))

        await self.admission.serve(interaction, work, cost=HEAVY)

    async def moderate(self, interaction: Interaction, name: str | None = None) -> None:
        async def work(reply: Reply) -> None:
            found = await self.service.moderation.find(_moderated_server(reply), name, MOST_IN_A_MENU + 1)
            if name is None:
                await reply.post(moderation.moderation_panel(found, await self._tournaments(reply)))
            elif len(found) == 1:
                await reply.post(await self._person_screen(reply, found[0]))
            else:
                await reply.post(moderation.matches_screen(found))

        await self.admission.serve(interaction, work, cost=HEAVY if name else 1)

    async def reset(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            reply.managed_server()
            await reply.post(questions.reset_question())

        await self.admission.serve(interaction, work)

    async def _reset(self, reply: Reply, _button: ButtonId) -> None:
        await self.service.moderation.erase_results(reply.managed_server())
        await reply.update(notices.notice(notices.WAS_RESET))

    async def _end(self, reply: Reply, button: ButtonId) -> None:
        _moderated_server(reply)
        table = await self._open_table(reply, button)
        if table.game and table.seat_of(reply.person.id) is not None:
            await reply.answer(moderation.own_game_question(view_of(table, reply.person.id)))
        elif button.detail != CONFIRMED:
            await reply.answer(moderation.end_question(view_of(table)))
        else:
            table = (await self.service.leaving.end(reply.press(button))).table
            was_closed = table.outcome.closer_id is not None  # or it was dealt just now, with the moderator in it
            await reply.answer(moderation.table_ended(view_of(table)) if was_closed else notices.notice(notices.LEFT))

    async def _moderate(self, reply: Reply, button: ButtonId) -> None:
        _moderated_server(reply)
        name, _dot, whom = button.detail.partition(".")
        measure, user_id, picked = parsed(Measure, name), _discord_id(whom), " ".join(reply.picked)
        match measure:
            case Measure.PICK_MEMBER | Measure.PICK_LISTED:
                await reply.update(await self._person_screen(reply, await self._person(reply, _discord_id(picked))))
            case Measure.PICK_MEASURE:
                await self._ask(reply, button, parsed(Measure, picked), user_id)
            case Measure.PICK_TOURNAMENT:
                standings = await self._tournament(reply, _discord_id(picked))
                await reply.answer(moderation.tournament_question(standings))
            case Measure.CLOSE_TOURNAMENT:
                standings = await self._tournament(reply, button.game_id)
                await self.service.tournaments.close_as_moderator(
                    standings.id, reply.venue.board_id, by=reply.person.id
                )
                await reply.update(moderation.tournament_closed(standings))
            case Measure.HAND_TO_BOT:
                person = _seated(await self._open_table(reply, button), user_id)
                update = await self.service.leaving.hand_to_bot(reply.press(button), user_id)
                await reply.update(moderation.seat_handed_over(person, view_of(update.table)))
            case _:
                await reply.update(await self._act_in_whole_server(reply, measure, user_id))

    async def _ask(self, reply: Reply, button: ButtonId, measure: Measure, user_id: int) -> None:
        if measure is Measure.HAND_TO_BOT:
            table = await self._open_table(reply, button)
            question = moderation.seat_question(_seated(table, user_id), table.id)
            await reply.answer(question)
        elif measure in _QUESTIONS:
            await reply.update(_QUESTIONS[measure](await self._person(reply, user_id)))
        else:
            raise MalformedButtonError(measure)

    async def _act_in_whole_server(self, reply: Reply, measure: Measure, user_id: int) -> Screen:
        """Remove a person's results, bar them or lift their bar. Return their screen, which says so."""
        if not _moderates_whole_server(reply):
            return notices.notice(moderation.NOT_IN_WHOLE_SERVER)
        guild_id, person = reply.venue.board_id, await self._person(reply, user_id)
        if measure is Measure.REMOVE_RESULTS:
            await self.service.moderation.erase_results(guild_id, user_id)
            done = moderation.results_removed(person)
        elif measure is Measure.BAR:
            await self.service.moderation.set_bar(guild_id, person, barred=True, by=reply.person.id)
            done = moderation.now_barred(person)
        else:
            await self.service.moderation.set_bar(guild_id, person, barred=False)
            done = moderation.bar_lifted(person)
        return await self._person_screen(reply, person, done)

    async def _open_table(self, reply: Reply, button: ButtonId) -> Table:
        table = await self.service.store.load(reply.press(button))
        if table.status.closed:
            raise RefusedError(Reason.OVERTAKEN)
        return table

    async def _tournaments(self, reply: Reply) -> list[Standings]:
        """List the open tournaments that the person may close: the server's, or only this channel's."""
        tournaments = await self.service.tournaments.open_in(reply.venue.board_id)
        everywhere = _moderates_whole_server(reply)
        return [each for each in tournaments if everywhere or each.channel_id == reply.venue.channel_id]

    async def _tournament(self, reply: Reply, contest_id: int) -> Standings:
        for standings in await self._tournaments(reply):
            if standings.id == contest_id:
                return standings
        raise RefusedError(Reason.OVERTAKEN)

    async def _person_screen(self, reply: Reply, person: Person, done: str = "") -> Screen:
        tables = await self.service.store.open_in(reply.venue, person.id)
        table_id = next((table.id for table in tables if _plays_with_others(table, person.id)), None)
        _named, barred = await self.service.moderation.look_up(reply.venue.board_id, person.id)
        return moderation.person_screen(
            person, table_id, barred=barred, whole_server=_moderates_whole_server(reply), done=done
        )

    async def _person(self, reply: Reply, user_id: int) -> Person:
        """Name the person whose id a button carries: as the boards or their bar do, or else as Discord does."""
        person, _barred = await self.service.moderation.look_up(reply.venue.board_id, user_id)
        return person if person.name else await _on_discord(reply.interaction, user_id)


def _moderated_server(reply: Reply) -> int:
    """Return this server's id, if the person may moderate this channel."""
    if reply.venue.guild_id is None or not (reply.moderates or reply.interaction.permissions.manage_guild):
        raise RefusedError(Reason.NOT_A_MODERATOR)
    return reply.venue.guild_id


def _moderates_whole_server(reply: Reply) -> bool:
    """Whether the person may act beyond this channel. Manage Messages in one channel is often given to its maker."""
    member = reply.interaction.user
    by_role = isinstance(member, discord.Member) and member.guild_permissions.manage_messages
    return by_role or reply.interaction.permissions.manage_guild


def _plays_with_others(table: Table, user_id: int) -> bool:
    return len(table.people) > 1 and table.roster.is_playing(user_id)


def _seated(table: Table, user_id: int) -> Person:
    if (seat := table.seat_of(user_id)) is None:
        raise RefusedError(Reason.OVERTAKEN)
    return Person(user_id, table.seats[seat].name, table.seats[seat].username)


async def _on_discord(interaction: Interaction, user_id: int) -> Person:
    if interaction.guild:
        with suppress(*CALL_FAILED):
            return person_of(await interaction.guild.fetch_member(user_id))
    with suppress(*CALL_FAILED):  # they have left, or the bot is not in the server
        return person_of(await interaction.client.fetch_user(user_id))
    return Person(user_id, "")


def _discord_id(text: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) >= 2**63:
        raise MalformedButtonError(text)
    return int(text)
