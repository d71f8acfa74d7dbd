"""The real client in the test's own process, on a loopback Discord and a clock that the test moves."""

import asyncio
import time

import discord.gateway
import discord.http
import yarl

from bot.chat import ThirtyOneBot
from bot.service import Service, Shards
from tests.loopback.process import eventually
from tests.loopback.server import TOKEN
from tests.support.components import buttons_of, ids_of, simple_press, text_of, walk
from tests.support.deals import ready_made
from tests.support.tables import AT_ONCE


class _Client(ThirtyOneBot):
    """It looks at its deadlines only when the test lets time pass."""

    async def setup_hook(self):
        pass

    def is_connected(self):
        return True

    async def settle(self):
        await asyncio.sleep(0)
        await self._tasks.finish(20)


class InProcess:
    def __init__(self, server, database, monkeypatch):
        self.discord = server
        self.database = database
        self._began = int(time.time())
        address = f"127.0.0.1:{server.port}"
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://{address}/api")
        monkeypatch.setattr(discord.Asset, "BASE", f"http://{address}/cdn")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{address}/gateway"))
        monkeypatch.setattr("bot.service.contests.stock.choose_in_child", ready_made)

    def now(self):
        """Only the test moves it, so a slow machine is not taken for an outage."""
        return self._began + int(self.discord.snowflakes.ahead)

    async def __aenter__(self):
        self.service, sessions = Service(self.database, self.now, Shards(1)), self.discord.sessions
        self.client = _Client(self.service)
        self._running = asyncio.create_task(self.client.start(TOKEN))
        await eventually(lambda: self.discord.sessions > sessions or self._running.done())
        await self.wait(0)
        return self

    async def __aexit__(self, *_):
        await self.client.close()
        await self._running

    async def restart(self):
        await self.__aexit__()
        await self.__aenter__()

    async def wait(self, seconds, step=5):
        """Let time pass with the bot up, and let it finish what becomes due."""
        for passing in [step] * (seconds // step) + [seconds % step, 0]:
            self.discord.snowflakes.ahead += passing
            await self.client.timer.look()
            await self.client.settle()

    async def command(self, sitter, name, **options):
        """Run a command to its end, and return the first message that it showed."""
        return await self._settled(await self.discord.command(sitter, name, **options))

    async def press(self, sitter, message, label=None, *, custom_id=None):
        current = self.discord.messages[message["id"]]
        return await self._settled(await self.discord.press(sitter, current, label, custom_id=custom_id))

    async def deal(self, *sitters, **options):
        """Deal a table of friends, of whom the first then has a private hand."""
        table = await self.command(sitters[0], "start", friends=True, **AT_ONCE | options)
        for sitter in sitters[1:]:
            await self.press(sitter, table, "Join")
        await self.press(sitters[0], table, "Deal")
        return table

    async def play_out(self, *players):
        """Knock at every chance. Each player is a sitter with the message that they press."""
        while moves := [(*each, move) for each in players if (move := self._quickest_move(each[1]))]:
            sitter, message, move = moves[0]
            await self.press(sitter, message, custom_id=move)

    def says(self, message):
        return text_of(self._components(message))

    def labels(self, message):
        return list(buttons_of(self._components(message)))

    def has_picture(self, message):
        return any("items" in each for each in walk(self._components(message)))

    def public(self, channel=1):
        return [each for each in self.discord.messages.in_channel(channel) if not (each["reader"] or each["content"])]

    def pings(self, channel=1):
        return [each["content"] for each in self.discord.messages.in_channel(channel) if each["content"]]

    def newest_of(self, sitter):
        """A person's newest private message."""
        return [each for each in self.discord.messages.in_channel(sitter.channel) if each["reader"] == sitter.user][-1]

    def _components(self, message):
        return self.discord.messages[message["id"]]["components"]

    def _quickest_move(self, message):
        components = self._components(message)
        return next((each for each in ids_of(components) if each.endswith(":knock")), simple_press(components))

    async def until(self, condition):
        await eventually(condition, 10)
        await self.client.settle()

    async def _settled(self, exchange):
        await exchange
        await self.client.settle()
        return exchange.message
