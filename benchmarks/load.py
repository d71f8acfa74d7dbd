"""Ways to load a bot through the loopback server."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

from tests.loopback.payloads import Sitter
from tests.loopback.players import Player
from tests.loopback.server import Discord, Exchange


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
        self.deferred += exchange.calls > 1
        self.refused += exchange.private
        self.slowest_acknowledgement = max(self.slowest_acknowledgement, exchange.acknowledged_after)

    async def press(self, player: Player) -> None:
        try:
            self.note(await player.press())
        except TimeoutError:
            self.lost += 1


async def seat(discord: Discord, tables: int, first: int = 1, **options: str) -> list[Player]:
    """One person at each table, ten tables to a server."""
    sitters = [Sitter(number, number, (1 + number // 10) << 22) for number in range(first, first + tables)]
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


async def steady(players: Sequence[Player], rate: float, seconds: float) -> Run:
    """Presses arrive at a fixed rate, whether or not the earlier ones are answered."""
    run, started = Run(seconds), time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for number in range(int(rate * seconds)):
            await asyncio.sleep(started + number / rate - time.perf_counter())
            group.create_task(run.press(players[number % len(players)]))
    return run
