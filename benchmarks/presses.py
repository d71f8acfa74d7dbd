"""The real `thirtyone run` against the loopback server, beside the floor. Linux only, for the memory figures."""

import asyncio
import os
import platform
import re
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from benchmarks.filled import LARGE_SERVER, fill
from benchmarks.load import Run, busy, seat, steady
from bot.storage.database import parse_url
from bot.storage.migrate import open_database
from bot.tables import Period, Person, Place, Service
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.support.postgres import Postgres, find_programs

TURNS = 10  # the things compared take turns, so that a slow spell of the machine falls on all of them


@asynccontextmanager
async def running(folder: Path, **options: object) -> AsyncIterator[tuple[Discord, BotProcess]]:
    folder.mkdir(exist_ok=True)
    async with Discord() as discord, BotProcess(discord, folder, **options) as bot:
        yield discord, await bot.start()


def megabytes(bot: BotProcess, field: str = "VmRSS") -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{bot.process.pid}/status").read_text())[0]) / 1000


async def against_floor(folder: Path, **settings: str) -> None:
    async with running(folder, **settings) as (discord, _):
        players = await seat(discord, 200)
        size = int(median((await busy(players, 3000)).uploads))
        (folder / "floor.png").write_bytes(os.urandom(size))
        async with running(folder, command=("benchmarks.floor",)) as (bare, _):
            bystanders = await seat(bare, 200)
            await busy(bystanders, 1000)
            one, many, floor_one, floor_many = Run(), Run(), Run(), Run()
            for _ in range(TURNS):
                await busy(players[:1], 300, one)
                await busy(bystanders[:1], 300, floor_one)
                await busy(players, 2000, many)
                await busy(bystanders, 2000, floor_many)
    ratio = one.median_ms / floor_one.median_ms
    print(f"one table: median {one.median_ms:.2f} ms, floor {floor_one.median_ms:.2f} ms, ratio {ratio:.2f}")
    print(f"200 tables: {many.rate:.0f} a second, floor {floor_many.rate:.0f}, ratio {many.rate / floor_many.rate:.2f}")
    print(f"  slowest {max(many.times):.2f} s, {many.lost} lost, {many.refused} refused, {many.deferred} deferred")
    print(f"calls a press: {one.calls / len(one.times):.3f} at one table, {many.calls / len(many.times):.3f} at 200")
    print(f"picture: median {size / 1000:.1f} KB, largest {max(many.uploads) / 1000:.1f} KB")


async def on_postgres(folder: Path) -> None:
    server = Postgres(find_programs())
    server.start(settings="")
    try:
        await against_floor(folder, DATABASE_URL=server.empty_database())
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
            async with running(place) as (discord, _):
                starts[place].append(time.perf_counter() - started)
                players = await seat(discord, 1, first=100 + turn)
                await busy(players, 300)
                await busy(players, 700, runs[place])
    for place, (tables, games) in sizes.items():
        print(f"{tables:,} open, {games:,} finished: press {runs[place].median_ms:.2f} ms, ", end="")
        print(f"start {median(starts[place]):.2f} s, file {(place / 'thirtyone.db').stat().st_size / 1e6:.0f} MB")
    async with aclosing(await open_database(parse_url(f"sqlite:///{folder}/whole/thirtyone.db"))) as database:
        boards, times = Service(database, lambda: int(time.time())).boards, []
        first = await boards.page(Place(1, LARGE_SERVER), Person(1, "Reader"))
        bottom = (await boards.page(Place(1, LARGE_SERVER), Person(1, "Reader"), number=first.last)).standings[-1]
        for period in Period:
            for number in range(0, first.last + 1, first.last // 40):
                started = time.perf_counter()
                await boards.page(Place(1, LARGE_SERVER), Person(bottom.user_id, bottom.name), period, number)
                times.append(1000 * (time.perf_counter() - started))
    print(f"a page of {first.players:,} players, for the last: median {median(times):.1f} ms, slowest {max(times):.1f}")


async def memory(folder: Path) -> None:
    async with running(folder) as (discord, bot):
        players, done = await seat(discord, 200), 0
        for presses in (10_000, 25_000, 50_000, 75_000, 100_000):
            await busy(players, presses - done)
            done = presses
            print(f"after {presses:,} presses: {megabytes(bot):.1f} MB")
        print(f"the database grew by {(folder / 'thirtyone.db').stat().st_size / done:.0f} bytes a press")
        for number, rules in enumerate(("quick", "classic"), start=1):
            await busy(await seat(discord, 20, first=1000 * number, rules=rules, bots="expert"), 1000)
        print(f"with experts under both rule sets: {megabytes(bot):.1f} MB, peak {megabytes(bot, 'VmHWM'):.1f} MB")


async def beside_experts(folder: Path) -> None:
    async with running(folder) as (discord, _):
        experts, players = await seat(discord, 20, rules="classic", bots="expert"), await seat(discord, 1, first=100)
        await busy(experts, 200)
        thinking = asyncio.create_task(busy(experts, 10**6))
        run = await busy(players, 500)
        thinking.cancel()
    print(f"one table beside 20 busy expert tables: median {run.median_ms:.1f} ms, slowest {1000 * max(run.times):.0f}")


async def overload(folder: Path) -> None:
    async with running(folder) as (discord, bot):
        players = await seat(discord, 4000)
        capacity, before = (await busy(players[:200], 6000)).rate, megabytes(bot)
        run = await steady(players, 2 * capacity, 20)
        after = await busy(players[:1], 500)
        print(
            f"{2 * capacity:.0f} a second for 20 s: {run.rate:.0f} a second counted, {run.refused:,} told it is busy,"
        )
        print(
            f"  {run.deferred} deferred, {run.lost} lost, slowest acknowledgement {run.slowest_acknowledgement:.2f} s,"
        )
        print(
            f"  memory {before:.0f} MB to a peak of {megabytes(bot, 'VmHWM'):.0f}; then median {after.median_ms:.2f} ms"
        )


PARTS = {
    "floor": against_floor,
    "size": at_size,
    "memory": memory,
    "experts": beside_experts,
    "overload": overload,
    "postgres": on_postgres,
}


def main(parts: Annotated[list[str] | None, typer.Argument(help=f"Any of: {', '.join(PARTS)}")] = None) -> None:
    processor = re.findall(r"model name\s*: (.*)|$", Path("/proc/cpuinfo").read_text())[0] or platform.machine()
    print(f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}")
    for part in parts or [part for part in PARTS if part != "postgres" or find_programs()]:
        print(f"\n[{part}]", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(PARTS[part](Path(folder)))


if __name__ == "__main__":
    typer.run(main)
