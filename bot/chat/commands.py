"""The `/thirtyone` commands."""

from contextlib import suppress
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.admission import Admission
from bot.chat.conversations import Conversations
from bot.chat.flood import HEAVY
from bot.chat.publisher import Publisher
from bot.chat.registering import FOLLOW_DISCORD, command
from bot.chat.reply import Reply
from bot.engine import RULE_SETS
from bot.model.contest import MINUTES, USUAL_MINUTES
from bot.model.options import OPTIONS, Choices, Options
from bot.model.people import Person
from bot.model.refusals import Reason, RefusedError
from bot.model.table import Table
from bot.model.viewing import view_of
from bot.screens import notices, questions
from bot.screens.board import board_screen
from bot.screens.ids import Verb
from bot.screens.language import language_for, speaking
from bot.screens.rules import GROUP, rules_screen
from bot.screens.settings import preferences_screen, settings_screen
from bot.screens.stats import stats_screen
from bot.tables import Service, UnreadableGameError

Channel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel
_RULES = [option for option in OPTIONS if option.name == "rules"]


class Commands(app_commands.Group, name="thirtyone", description=GROUP):
    def __init__(self, service: Service, admission: Admission, publisher: Publisher, talk: Conversations) -> None:
        super().__init__()
        self._service = service
        self._serve = admission.serve
        self._publisher = publisher
        self._talk = talk

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        """Only one process registers the commands, and the others learn their id here."""
        self._talk.command_id = int(str(dict(interaction.data or ()).get("id", 0)))
        return True

    @command(OPTIONS)
    async def start(self, interaction: Interaction, **options: Any) -> None:
        await self._serve(
            interaction, lambda reply: self._talk.start(reply, _given(options)), private=bool(options["private"])
        )

    @command()
    async def daily(self, interaction: Interaction) -> None:
        await self._serve(interaction, self._talk.daily)

    @command(_RULES)
    async def tournament(
        self,
        interaction: Interaction,
        minutes: Range[int, MINUTES[0], MINUTES[-1]] = USUAL_MINUTES,
        **options: Any,
    ) -> None:
        async def work(reply: Reply) -> None:
            contests = self._service.contests
            standings = await contests.open_tournament(
                reply.venue, reply.person, options["rules"], minutes, reply.language
            )
            shown = await self._publisher.show_anew(reply, standings, private=False)
            if shown and shown.private:
                await reply.post(notices.notice(notices.HIDDEN_LOBBY))

        await self._serve(interaction, work, private=False, cost=HEAVY)

    @command()
    async def chips(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            tables = [view_of(table) for table in await self._own_tables(reply) if table.game]
            await reply.post(
                board_screen(await self._service.boards.page(reply.venue, reply.person), tables), private=False
            )

        await self._serve(interaction, work, private=False)

    @command()
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async def work(reply: Reply) -> None:
            person = Person(player.id, player.display_name) if player else reply.person
            await reply.post(
                stats_screen(person.name, await self._service.boards.stats(reply.venue, person)), private=False
            )

        await self._serve(interaction, work, private=False, cost=HEAVY)

    @command(_RULES)
    async def rules(self, interaction: Interaction, **options: Any) -> None:
        async def work(reply: Reply) -> None:
            if options["rules"]:
                rules = RULE_SETS[options["rules"]]
            elif tables := await self._own_tables(reply):
                rules = tables[0].options.rules
            else:
                rules = Options((await self._service.servers.settings(reply.venue.guild_id)).defaults).rules
            await reply.post(rules_screen(rules, self._talk.command_id, self._talk.host))

        await self._serve(interaction, work)

    @command()
    async def preferences(
        self,
        interaction: Interaction,
        language: str | None = None,
        pings: bool | None = None,
        pictures: bool | None = None,
    ) -> None:
        async def work(reply: Reply) -> None:
            changes = {**_given({"pings": pings, "pictures": pictures}), **_language(language)}
            preferences = await self._service.people.prefer(reply.person.id, **changes)
            with speaking(preferences.language or interaction.locale.value):
                await reply.post(preferences_screen(preferences))

        await self._serve(interaction, work)

    @command()
    async def quit(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            match await self._service.store.open_in(reply.venue, reply.person.id):
                case []:
                    raise RefusedError(Reason.NO_GAME_HERE)
                case [table]:
                    await self._talk.ask_to_quit(reply, table)
                case tables:
                    await reply.post(questions.which_table([view_of(table) for table in tables], Verb.PICK_QUIT))

        await self._serve(interaction, work)

    @command()
    async def verify(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            match await self._service.records.verifiable(reply.venue, reply.person):
                case [table]:
                    await self._talk.verify(reply, table.id)
                case tables:
                    await reply.post(questions.which_table([view_of(table) for table in tables], Verb.VERIFY))

        await self._serve(interaction, work, cost=HEAVY)

    @command()
    async def forget(self, interaction: Interaction) -> None:
        await self._serve(interaction, lambda reply: reply.post(questions.forget_question()))

    @command()
    async def end(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async def work(reply: Reply) -> None:
            if await self._service.leaving.end_unreadable(reply.venue):
                await reply.post(notices.notice(notices.CLOSED))
                return
            if not reply.moderates:
                raise RefusedError(Reason.NOT_A_MODERATOR)
            tables = await self._service.store.open_in(reply.venue, player.id if player else None)
            match sorted(tables, key=lambda table: table.seat_of(reply.person.id) is None):
                case []:
                    raise RefusedError(Reason.NOTHING_TO_END)
                case [table]:
                    await self._talk.end(reply, table.id)
                case several:
                    await reply.post(questions.which_table([view_of(table) for table in several], Verb.END))

        await self._serve(interaction, work, cost=HEAVY)

    @command()
    async def reset(self, interaction: Interaction) -> None:
        async def work(reply: Reply) -> None:
            reply.managed_server()
            await reply.post(questions.reset_question())

        await self._serve(interaction, work)

    @command([option for option in OPTIONS if option.for_servers])
    async def settings(
        self,
        interaction: Interaction,
        allow_channel: Channel | None = None,
        remove_channel: Channel | None = None,
        restore_defaults: bool = False,
        language: str | None = None,
        daily_channel: discord.TextChannel | None = None,
        daily_off: bool = False,
        **options: Any,
    ) -> None:
        async def work(reply: Reply) -> None:
            daily = {"daily_channel": daily_channel.id, "daily_language": reply.language} if daily_channel else {}
            settings = await self._service.servers.change(
                reply.managed_server(),
                _given(options),
                allow=allow_channel.id if allow_channel else None,
                remove=remove_channel.id if remove_channel else None,
                reset=restore_defaults,
                **_language(language),
                **({"daily_channel": None} if daily_off else daily),
            )
            await reply.post(settings_screen(settings, can_post=daily_channel is None or _can_post(daily_channel)))

        await self._serve(interaction, work)

    async def _own_tables(self, reply: Reply) -> list[Table]:
        with suppress(UnreadableGameError):
            return await self._service.store.open_in(reply.venue, reply.person.id)
        return []


def _given(options: dict[str, Any]) -> Choices:
    return {name: value for name, value in options.items() if value is not None}


def _language(choice: str | None) -> dict[str, Any]:
    return {} if choice is None else {"language": None if choice == FOLLOW_DISCORD else language_for(choice)}


def _can_post(channel: discord.TextChannel) -> bool:
    me = channel.guild.me
    return me is not None and channel.permissions_for(me).send_messages
