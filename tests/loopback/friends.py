"""Friends at one of the loopback server's tables. They know only what their messages show."""

import asyncio
from contextlib import suppress

from tests.loopback.exchange import PressRefusedError
from tests.loopback.players import version_of
from tests.loopback.process import eventually
from tests.support.components import ids_of, simple_press


class Friends:
    def __init__(self, discord, sitters):
        self.discord = discord
        self.sitters = sitters
        self.game = None
        self.exchanges = []

    async def deal(self, **options):
        opener, *others = self.sitters
        lobby = (await (await self.discord.command(opener, "start", friends=True, **options))).message
        self.game = version_of(lobby)[0]
        await asyncio.gather(*[await self.discord.press(sitter, lobby, "Join") for sitter in others])
        await (await self.discord.press(opener, self.discord.messages[lobby["id"]], "Deal"))
        for sitter in others:
            await (await self.discord.press(sitter, self.public, "My hand"))
        await eventually(lambda: all(map(self.hand, self.sitters)))
        return self

    def copies(self, reader):
        """The messages that show this table with its buttons, oldest first."""
        shown = [each for each in self.discord.messages.in_channel(self.sitters[0].channel) if each["reader"] == reader]
        return [
            each for each in shown if any(f"31:rules:{self.game}:" in button for button in ids_of(each["components"]))
        ]

    @property
    def public(self):
        return self.copies(None)[-1]

    def hand(self, sitter):
        return next(reversed(self.copies(sitter.user)), None)

    @property
    def over(self):
        return any(":replay:" in button for button in ids_of(self.public["components"]))

    def choice(self, sitter):
        return simple_press(self.hand(sitter)["components"])

    async def press(self, sitter, label=None, *, custom_id=None, seen=None):
        """Press the person's hand as it is, or as they have `seen` it a moment ago."""
        custom_id = custom_id or (None if label else self.choice(sitter))
        exchange = await self.discord.press(sitter, seen or self.hand(sitter), label, custom_id=custom_id)
        self.exchanges.append(exchange)
        return exchange

    async def play(self, think=lambda: 0, patience=30):
        """Play to the end. Each picks a button, thinks before pressing it, and tries again if unanswered."""

        async def keep_playing(sitter):
            while not self.over:
                seen, choice = self.hand(sitter), self.choice(sitter)
                if choice is None:
                    await self.discord.messages.next_change_in(sitter.channel)
                    continue
                await asyncio.sleep(think())
                with suppress(TimeoutError, ConnectionError, PressRefusedError):
                    exchange = await self.press(sitter, custom_id=choice, seen=seen)
                    await asyncio.wait_for(asyncio.shield(exchange.shown), patience)
                    continue
                await asyncio.sleep(0.05)

        await asyncio.gather(*map(keep_playing, self.sitters))
