"""People at the loopback server's tables."""

from tests.support.components import buttons_of, simple_choice


def version_of(message):
    """The game and version that a table's buttons carry."""
    _, _, game, version, _ = next(iter(buttons_of(message["components"]).values())).split(":")
    return int(game), int(version)


class Player:
    """Plays solo games in one channel, one after another."""

    def __init__(self, discord, sitter):
        self.discord = discord
        self.sitter = sitter
        self.message = None

    @property
    def choice(self):
        return simple_choice(self.message["components"]) or "Play again"

    async def start(self, **options):
        exchange = await (await self.discord.command(self.sitter, "start", **options))
        assert not exchange.private, exchange.text
        self.message = exchange.message
        return self

    async def send(self, label=None, **options):
        return await self.discord.press(self.sitter, self.message, label or self.choice, **options)

    async def press(self, label=None):
        exchange = await (await self.send(label))
        if not exchange.private:
            self.message = exchange.message
        return exchange

    async def play_out(self):
        while self.choice != "Play again":
            assert not (exchange := await self.press()).private, exchange.text
