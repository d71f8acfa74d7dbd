"""The `/thirtyone` commands."""

from contextlib import suppress
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.answer import Answer
from bot.chat.desk import Desk
from bot.chat.flood import HEAVY
from bot.chat.ids import Verb
from bot.chat.screens import notices
from bot.chat.screens.board import board_screen, stats_screen
from bot.chat.screens.rules import rules_screen
from bot.chat.stage import Stage
from bot.engine import RULE_SETS
from bot.tables import Choices, Person, Service, Status, UnreadableGameError

RuleSet = Literal["quick", "classic"]
Bots = Literal["easy", "normal", "expert"]
Channel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel

_HOUSE_RULES = {
    "rules": "quick: hands grow. classic: draw and discard",
    "bots": "How well the bots play. Games against easy bots are unranked",
    "seats": "Seats at the table, 4 unless changed. Fewer is unranked",
    "chips": "Starting chips, 5 unless changed. Any other number is unranked",
    "three_of_a_kind": "Classic only: three cards of one rank score 30½",
    "free_ride": "Play on with no chips until your next loss. Unranked",
    "clock": "With friends: seconds for a turn, 60 unless changed",
}


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class Commands(app_commands.Group, name="thirtyone", description="Play the card game Thirty-One"):
    def __init__(self, service: Service, desk: Desk, stage: Stage) -> None:
        super().__init__()
        self._service = service
        self._serve = desk.serve
        self._stage = stage

    @app_commands.command(description="Deal a game against bots, or show the one you have going")
    @app_commands.describe(
        friends="Open a lobby that others can join", practice="An unranked game, with hints", **_HOUSE_RULES
    )
    async def start(
        self,
        interaction: Interaction,
        friends: bool = False,
        rules: RuleSet | None = None,
        bots: Bots | None = None,
        practice: bool = False,
        seats: Range[int, 2, 9] | None = None,
        chips: Range[int, 1, 10] | None = None,
        three_of_a_kind: bool | None = None,
        free_ride: bool | None = None,
        clock: Range[int, 15, 300] | None = None,
    ) -> None:
        choices = Choices(rules, bots, seats, chips, three_of_a_kind, free_ride, clock)

        async def work(answer: Answer) -> None:
            update = await self._service.opening.start(
                answer.place, answer.person, choices, friends=friends, practice=practice
            )
            await self._stage.post(answer, update)
            if update.resumed and (choices != Choices() or friends or practice):
                await answer.post(notices.notice(notices.OPTIONS_UNUSED))

        await self._serve(interaction, work, private=False)

    @app_commands.command(description="The leaderboard, and the chips at this table")
    async def chips(self, interaction: Interaction) -> None:
        async def work(answer: Answer) -> None:
            table = None
            with suppress(UnreadableGameError):
                table = await self._service.boards.table_in(answer.place)
            page = await self._service.boards.page(answer.place, answer.person)
            await answer.post(board_screen(page, table), private=False)

        await self._serve(interaction, work, private=False)

    @app_commands.command(description="How to play")
    @app_commands.describe(rules="Leave it out for the rules in use here")
    async def rules(self, interaction: Interaction, rules: RuleSet | None = None) -> None:
        async def work(answer: Answer) -> None:
            await answer.post(
                rules_screen(RULE_SETS[rules] if rules else await self._service.servers.rules_in(answer.place))
            )

        await self._serve(interaction, work)

    @app_commands.command(description="Give up your game here. It counts as a loss")
    async def quit(self, interaction: Interaction) -> None:
        async def work(answer: Answer) -> None:
            table = await self._service.leaving.own_table(answer.place, answer.person)
            text = "Leave the lobby?" if table.status is Status.LOBBY else "Quit this game? It counts as a loss."
            await answer.post(notices.question(text, "Quit", Verb.QUIT, table.id))

        await self._serve(interaction, work)

    @app_commands.command(description="Games, wins, streaks and knocks")
    @app_commands.describe(player="Leave it out for your own")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async def work(answer: Answer) -> None:
            person = Person(player.id, player.display_name) if player else answer.person
            stats = await self._service.boards.stats(answer.place, person)
            await answer.post(stats_screen(person.name, stats), private=False)

        await self._serve(interaction, work, private=False, cost=HEAVY)

    @app_commands.command(description="The secret and record of the last finished game here, to check its shuffle")
    async def verify(self, interaction: Interaction) -> None:
        async def work(answer: Answer) -> None:
            await answer.post(notices.record_screen(await self._service.boards.last_record(answer.place)))

        await self._serve(interaction, work, cost=HEAVY)

    @app_commands.command(description="Remove your id, name and results from every server")
    async def forget(self, interaction: Interaction) -> None:
        text = "Remove your id, name and results from **every** server, and leave your games? This can't be undone."
        await self._serve(interaction, lambda answer: answer.post(notices.question(text, "Forget me", Verb.FORGET)))

    @app_commands.command(description="Manage Messages: end this channel's table, with no loss to anyone")
    async def end(self, interaction: Interaction) -> None:
        async def work(answer: Answer) -> None:
            update = await self._service.leaving.end(answer.place, moderator=interaction.permissions.manage_messages)
            await answer.post(notices.notice("The table is closed, with no loss to anyone. The channel is free."))
            if update:
                await self._stage.announce(update)

        await self._serve(interaction, work)

    @app_commands.command(description="Manage Server: start this server's leaderboard afresh")
    async def reset(self, interaction: Interaction) -> None:
        async def work(answer: Answer) -> None:
            answer.managed_server()
            text = "Delete **everyone's** results and stats in this server? This can't be undone."
            await answer.post(notices.question(text, "Reset the leaderboard", Verb.RESET))

        await self._serve(interaction, work)

    @app_commands.command(description="Manage Server: see or set this server's default rules and channels")
    @app_commands.describe(
        allow_channel="Let games start here. Once any channel is listed, they start only in those",
        remove_channel="Take a channel off that list",
        restore_defaults="Clear all of this server's settings",
        **_HOUSE_RULES,
    )
    async def settings(
        self,
        interaction: Interaction,
        rules: RuleSet | None = None,
        bots: Bots | None = None,
        seats: Range[int, 2, 9] | None = None,
        chips: Range[int, 1, 10] | None = None,
        three_of_a_kind: bool | None = None,
        free_ride: bool | None = None,
        clock: Range[int, 15, 300] | None = None,
        allow_channel: Channel | None = None,
        remove_channel: Channel | None = None,
        restore_defaults: bool = False,
    ) -> None:
        async def work(answer: Answer) -> None:
            options, channels = await self._service.servers.change(
                answer.managed_server(),
                Choices(rules, bots, seats, chips, three_of_a_kind, free_ride, clock),
                allow=allow_channel.id if allow_channel else None,
                remove=remove_channel.id if remove_channel else None,
                reset=restore_defaults,
            )
            await answer.post(notices.settings_screen(options, channels))

        await self._serve(interaction, work)
