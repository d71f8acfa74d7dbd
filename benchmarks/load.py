"""Ways to load a bot through the loopback server."""

import asyncio
import io
import os
import platform
import re
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from PIL import Image

from tests.loopback.exchange import Exchange, PressRefusedError
from tests.loopback.limits import Network
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord

_file = io.BytesIO()
Image.effect_mandelbrot((128, 128), (-2, -1.5, 1, 1.5), 30).convert("RGB").save(_file, "PNG")
AVATAR = _file.getvalue()


@dataclass
class Run:
    seconds: float = 0
    times: list[float] = field(default_factory=list)
    uploads: list[int] = field(default_factory=list)
    calls: int = 0
    deferred: int = 0
    refused: int = 0
    lost: int = 0
    slowest_acknowledgement: float = 0

    @property
    def median_ms(self) -> float:
        return 1000 * median(self.times)

    @property
    def rate(self) -> float:
        """Presses that counted, a second."""
        return (len(self.times) - self.refused) / self.seconds

    def note(self, exchange: Exchange) -> None:
        self.times.append(exchange.shown_after)
        self.uploads.append(exchange.upload)
        self.calls += exchange.calls
        if exchange.calls > 1:
            self.deferred += 1
        if Player.was_refused(exchange):
            self.refused += 1
        self.slowest_acknowledgement = max(self.slowest_acknowledgement, exchange.acknowledged_after)

    async def press(self, player: Player) -> None:
        try:
            self.note(await player.press())
        except (TimeoutError, PressRefusedError):
            self.lost += 1


async def seat(discord: Discord, tables: int, first: int = 1, *, pictures: bool = True, **options: str) -> list[Player]:
    """One person at each table, ten tables to a server."""
    discord.avatar = AVATAR
    sitters = [
        Sitter(number, number, (1 + number // 10) << 22, avatar=f"a{number}") for number in range(first, first + tables)
    ]
    for sitter in () if pictures else sitters:
        await (await discord.command(sitter, "preferences", pictures=False))
    return [await Player(discord, sitter).start(**options) for sitter in sitters]


async def busy(players: Sequence[Player], presses: int, run: Run | None = None) -> Run:
    """Each person presses again as soon as they are answered. The figures are added to `run`."""
    run, remaining, started = run or Run(), iter(range(presses)), time.perf_counter()

    async def keep_pressing(player: Player) -> None:
        for _ in remaining:
            await run.press(player)

    await asyncio.gather(*map(keep_pressing, players))
    run.seconds += time.perf_counter() - started
    return run


@asynccontextmanager
async def running(
    folder: Path, network: Network | None = None, **options: object
) -> AsyncIterator[tuple[Discord, BotProcess]]:
    folder.mkdir(exist_ok=True)
    async with Discord(network) as discord, BotProcess(discord, folder, **options) as bot:
        yield discord, await bot.start()


def processor_seconds(bot: BotProcess) -> float:
    user, system = Path(f"/proc/{bot.process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def run_parts(parts: dict[str, Callable[[Path], Coroutine[None, None, None]]], chosen: list[str] | None) -> None:
    processor = re.findall(r"model name\s*: (.*)|$", Path("/proc/cpuinfo").read_text())[0] or platform.machine()
    print(f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}")
    for part in chosen or parts:
        print(f"\n[{part}]", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(parts[part](Path(folder)))
