"""People at the loopback server's tables."""

from tests.support.components import ids_of, simple_press


def version_of(message):
    """The game that a table's buttons name, and the version on its moves, which is 0 while none can be made."""
    carried = (map(int, button_id.split(":")[2:4]) for button_id in ids_of(message["components"]))
    return max((game, version) for game, version in carried)


class Player:
    """Plays solo games in one channel, one after another."""

    def __init__(self, discord, sitter):
        self.discord = discord
        self.sitter = sitter
        self.message = self.game = None

    @property
    def choice(self):
        return simple_press(self.message["components"]) or "Play again"

    async def start(self, **options):
        exchange = await (await self.discord.command(self.sitter, "start", **options))
        assert exchange.private == bool(options.get("private")), exchange.text
        self.message, self.game = exchange.message, version_of(exchange.message)[0]
        return self

    async def send(self, label=None, **options):
        if not label and self.choice != "Play again":
            options.setdefault("custom_id", self.choice)
        return await self.discord.press(self.sitter, self.message, label or "Play again", **options)

    async def press(self, label=None):
        exchange = await (await self.send(label))
        if not self.was_refused(exchange):
            self.message = exchange.message
        return exchange

    @staticmethod
    def was_refused(exchange):
        return not any(":rules:" in button for button in ids_of(exchange.message["components"]))

    async def play_out(self):
        while self.choice != "Play again":
            assert not self.was_refused(exchange := await self.press()), exchange.text
