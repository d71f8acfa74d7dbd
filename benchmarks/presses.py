"""What a press costs: the real `thirtyone run` beside the floor. Linux only, for the memory figures."""

import asyncio
import os
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from benchmarks.filled import LARGE_SERVER, fill
from benchmarks.load import Run, busy, processor_seconds, run_parts, running, seat
from bot.engine import RULE_SETS
from bot.model.boards.pages import Tab
from bot.model.calendar import DAY
from bot.model.people import Person, Venue
from bot.service import Service
from bot.storage.contests import contests
from bot.storage.database.address import Address
from bot.storage.database.migrate import open_database
from tests.loopback.limits import Network
from tests.loopback.players import Player
from tests.loopback.process import BotProcess
from tests.support.postgres import Postgres, find_programs

TURNS = 5  # the things compared take turns, so that a slow spell of the machine falls on all of them
RUSH_SECONDS = 8


def megabytes(bot: BotProcess) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{bot.process.pid}/status").read_text())[0]) * 1024 / 1e6


async def against_floor(folder: Path, *, pictures: bool, **settings: str) -> None:
    """Presses a second at 200 tables, with no delay. The floor sends a picture of the same size, if any."""
    async with running(folder, **settings) as (discord, bot):
        players = await seat(discord, 200, pictures=pictures)
        size = int(median((await busy(players[:10], 400)).uploads))  # few, so that no answer is deferred
        (folder / "floor.png").write_bytes(os.urandom(size))
        async with running(folder, command=("benchmarks.floor",)) as (bare, floor):
            bystanders = await seat(bare, 200)
            await busy(bystanders, 400)
            ours, theirs, used = Run(), Run(), (processor_seconds(bot), processor_seconds(floor))
            for _ in range(TURNS):
                await busy(players, 800, ours)
                await busy(bystanders, 2400, theirs)
            our_ms = 1000 * (processor_seconds(bot) - used[0]) / len(ours.times)
            their_ms = 1000 * (processor_seconds(floor) - used[1]) / len(theirs.times)
    print(f"200 tables: {ours.rate:.0f} a second, floor {theirs.rate:.0f}, ratio {ours.rate / theirs.rate:.2f}")
    print(f"  processor time a press: {our_ms:.2f} ms, floor {their_ms:.2f} ms")
    print(f"  slowest {max(ours.times):.2f} s, {ours.lost} lost, {ours.refused} refused, {ours.deferred} deferred")
    print(f"  {ours.calls / len(ours.times):.3f} calls a press")
    if pictures:
        print(f"  picture: median {size / 1000:.1f} KB, largest {max(ours.uploads) / 1000:.1f} KB")


class SteadyNetwork(Network):
    """40 ms each way, at 20 Mbit/s. Delays drawn by chance would move a median by more than a press costs."""

    def trip(self, size: int = 0) -> tuple[float, float]:
        return 0.04 + 8 * size / 20e6, 0.04


async def behind_a_network(folder: Path) -> None:
    """From press to answer at one table, behind 80 ms and 20 Mbit/s. The floor sends no picture."""
    (folder / "floor.png").touch()
    floor, runs = Run(), {"no picture": Run(), "picture table": Run()}
    async with (
        running(folder, SteadyNetwork()) as (discord, _),
        running(folder, SteadyNetwork(), command=("benchmarks.floor",)) as (bare, _),
    ):
        tables = [await seat(discord, 1, pictures=False), await seat(discord, 1, first=2), await seat(bare, 1)]
        for _ in range(TURNS):
            for players, run in zip(tables, [*runs.values(), floor], strict=True):
                await busy(players, 30, run)
    for name, run in runs.items():
        ratio = run.median_ms / floor.median_ms
        print(f"{name}: median {run.median_ms:.0f} ms, floor {floor.median_ms:.0f} ms, ratio {ratio:.2f}")


async def in_a_rush(folder: Path) -> None:
    async def moves_a_second(players: list[Player]) -> float:
        """Only moves that are answered within the rush count. The stragglers then finish, unmeasured."""
        ends_at, moves = time.perf_counter() + RUSH_SECONDS, 0

        async def keep_pressing(player: Player) -> None:
            nonlocal moves
            while time.perf_counter() < ends_at:
                exchange = await player.press()
                if time.perf_counter() < ends_at and not Player.was_refused(exchange):
                    moves += 1

        await asyncio.gather(*map(keep_pressing, players))
        return moves / RUSH_SECONDS

    async with running(folder) as (discord, _):
        players = await seat(discord, 600)
        await busy(players[:50], 1000)
        for _ in range(TURNS):
            few, many = await moves_a_second(players[:50]), await moves_a_second(players)
            print(f"600 people make {many:.0f} moves a second, and 50 make {few:.0f}: ratio {many / few:.2f}")


async def on_postgres(folder: Path) -> None:
    server = Postgres(find_programs())
    server.start(settings="")
    try:
        await against_floor(folder, pictures=False, DATABASE_URL=server.empty_database())
    finally:
        server.remove()


async def at_size(folder: Path) -> None:
    sizes = {folder / "tenth": (10_000, 100_000), folder / "whole": (100_000, 1_000_000)}
    starts, runs = {place: [] for place in sizes}, {place: Run() for place in sizes}
    for place, size in sizes.items():
        place.mkdir()
        await fill(place / "thirtyone.db", *size)
    for turn in range(TURNS):
        for place in sizes:
            started = time.perf_counter()
            async with running(place, BACKUP_KEEP="0") as (discord, _):
                starts[place].append(time.perf_counter() - started)
                players = await seat(discord, 1, first=100 + turn)
                await busy(players, 200)
                await busy(players, 400, runs[place])
    for place, (tables, games) in sizes.items():
        print(f"{tables:,} open, {games:,} finished: press {runs[place].median_ms:.2f} ms, ", end="")
        print(f"start {median(starts[place]):.2f} s, file {(place / 'thirtyone.db').stat().st_size / 1e6:.0f} MB")
    await _boards(folder / "whole/thirtyone.db")
    async with running(folder / "whole") as (discord, bot):
        players, during = await seat(discord, 1, first=200), Run()
        while "today's backup" not in bot.log.lower():
            await busy(players, 50, during)
    print(f"during its daily backup: median {during.median_ms:.1f} ms, slowest {1000 * max(during.times):.0f} ms")


async def _boards(path: Path) -> None:
    async def timed(work: Callable[[int], Awaitable[object]]) -> str:
        times = []
        for number in range(40):
            started = time.perf_counter()
            await work(number)
            times.append(1000 * (time.perf_counter() - started))
        return f"median {median(times):.1f} ms, slowest {max(times):.1f}"

    async with aclosing(await open_database(Address(path))) as database:
        service, venue = Service(database, lambda: int(time.time())), Venue(1, LARGE_SERVER)
        page = await service.boards.page(venue, Person(1, "Reader"), number=10**6)
        last = Person(page.lines[-1].user_id, page.lines[-1].name)

        today = await database.read(contests.of_day, int(time.time()) // DAY, "quick")

        async def day(_: int) -> None:
            await service.contests.results(today.id, venue, last)

        print(
            f"a page of {page.players:,} players:",
            await timed(lambda n: service.boards.page(venue, last, Tab.ALL, n * page.last // 40)),
        )
        print("their daily standings, with the week's:", await timed(day))


async def memory(folder: Path) -> None:
    async with running(folder) as (discord, bot):
        experts = [
            each
            for n, rules in enumerate(RULE_SETS, start=1)
            for each in await seat(discord, 5, 10_000 * n, rules=rules, bots="expert")
        ]
        players = await seat(discord, 5000)
        for batch in range(50):
            await busy(experts + players[batch % 25 * 200 :][:200], 1000)
            if batch + 1 in (10, 25, 40, 50):
                print(f"after {batch + 1},000 presses: {megabytes(bot):.1f} MB", flush=True)
        print(f"{sum(count for route, count in discord.calls.items() if '/cdn/' in route):,} avatars fetched")
        print(f"the database grew by {(folder / 'thirtyone.db').stat().st_size / 50_000:.0f} bytes a press")


async def beside_experts(folder: Path) -> None:
    async with running(folder) as (discord, _):
        experts, players = await seat(discord, 400, rules="classic", bots="expert"), await seat(discord, 1, first=1000)
        thinking = asyncio.create_task(busy(experts, 10**6))
        run = await busy(players, 200)
        thinking.cancel()
    print(f"beside 400 expert tables: median {run.median_ms:.1f} ms, slowest {max(run.times):.2f} s")
    print(f"  {run.refused} refused")


PARTS = {
    "floor": partial(against_floor, pictures=False),
    "pictures": partial(against_floor, pictures=True),
    "network": behind_a_network,
    "rush": in_a_rush,
    "size": at_size,
    "memory": memory,
    "experts": beside_experts,
    "postgres": on_postgres,
}


def main(parts: Annotated[list[str] | None, typer.Argument(help=f"Any of: {', '.join(PARTS)}")] = None) -> None:
    run_parts(PARTS, parts)


if __name__ == "__main__":
    typer.run(main)
