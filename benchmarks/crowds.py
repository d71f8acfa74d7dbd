"""Crowds on a Discord with its limits on: 40 to 300 ms of network, and every ration. Linux only."""

import asyncio
import os
import re
import sqlite3
import time
from collections import defaultdict
from collections.abc import Coroutine
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Annotated

import typer

from benchmarks.load import Run, busy, run_parts, running, seat
from tests.loopback.friends import Friends
from tests.loopback.limits import Network, real_network
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player, version_of
from tests.loopback.process import BotProcess, eventually
from tests.loopback.server import Discord
from tests.support.components import ids_of, text_of, walk

SECONDS = 40


def processor_seconds(bot: BotProcess) -> float:
    user, system = Path(f"/proc/{bot.process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def for_a_while(*plays: Coroutine[None, None, object], seconds: float = SECONDS) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*plays), seconds)


class PatientFriends(Friends):
    """They knock from 24 points, as the steady normal bot does, and not at their first chance."""

    def choice(self, sitter: Sitter) -> str | None:
        choice = super().choice(sitter)
        if not (choice and choice.endswith(":knock")):
            return choice
        [picture] = [item for part in walk(self.hand(sitter)["components"]) for item in part.get("items", ())]
        score = int(re.findall(r"= (\d+)", picture["description"])[0])
        return choice if score >= 24 else choice.removesuffix("knock") + "pass"


async def parties(
    discord: Discord, tables: int, people: int = 3, kind: type[Friends] = Friends, **options: object
) -> list[Friends]:
    made, network = [], discord.network
    discord.network = Network()
    for first in range(1, tables + 1, 20):
        some = [
            kind(discord, [Sitter(10 * n + i, n) for i in range(people)])
            for n in range(first, min(first + 20, tables + 1))
        ]
        made += await asyncio.gather(*(each.deal(**options) for each in some))
    discord.network = network
    return made


class Sightings:
    """When each message of each table was first seen to show each version."""

    def __init__(self) -> None:
        self._seen: dict[tuple[int, int | None], list[tuple[int, float]]] = defaultdict(list)  # by game and reader
        self._to_move: dict[tuple[int, int], float] = {}  # by game and version

    def note(self, message: dict) -> None:
        if ids := ids_of(message["components"]):
            game, version = version_of(message)
            self._seen[game, message["reader"]].append((version, time.perf_counter()))
            if message["reader"] and any(":move:" in each for each in ids):
                self._to_move.setdefault((game, version), time.perf_counter())

    def behind(self, tables: list[Friends]) -> dict[str, list[float]]:
        """The seconds from each press until each other message of its table showed it."""
        lags = defaultdict(list)
        for table in tables:
            for press in (each for each in table.exchanges if each.message and not Player.was_refused(each)):
                (game, version), pressed_at = version_of(press.message), press.token.given_at
                lags["public table"].append(self._caught_up(game, None, version) - pressed_at)
                if at := self._to_move.get((game, version)):
                    lags["hand to move"].append(at - pressed_at)
                others = (each.user for each in table.sitters if each != press.token.sitter)
                lags["other hands"] += [self._caught_up(game, user, version) - pressed_at for user in others]
        return lags

    def _caught_up(self, game: int, reader: int | None, version: int) -> float:
        return next((at for seen, at in self._seen[game, reader] if seen >= version), time.perf_counter())


async def friends(
    folder: Path, tables: int = 60, people: int = 3, kind: type[Friends] = Friends, *, tokens: bool = True
) -> None:
    rng, sightings = Random(1), Sightings()
    async with running(folder, real_network()) as (discord, bot):
        all_tables = await parties(discord, tables, people, kind)
        if not tokens:  # as a quarter of an hour into a game
            discord.expire_tokens(of=[each.public["id"] for each in all_tables])
        discord.messages.watcher, cpu, calls = sightings.note, processor_seconds(bot), discord.calls.copy()
        await for_a_while(*(each.play(lambda: rng.uniform(1, 3)) for each in all_tables))
        await asyncio.sleep(3)
        cpu, calls = processor_seconds(bot) - cpu, discord.calls - calls
        pings = sum(count for route, count in calls.items() if route.startswith("POST") and "callback" not in route)
        in_channel = sum(count for route, count in calls.items() if "/channels/" in route)
        answers = [each.shown_after for table in all_tables for each in table.exchanges if each.message]
        presses = len(answers)
        print(f"{tables} tables of {people}, {presses} presses: {in_channel / presses:.3f} channel calls, ", end="")
        print(f"{pings / presses:.3f} pings and {calls.total() / presses:.2f} calls in all a press")
        print(f"  {discord.refused[429]} answers of 429; slowest answer {max(answers):.2f} s")
        for name, lags in sightings.behind(all_tables).items():
            print(
                f"  {name}: {median(lags):.2f} s behind at the median, {quantiles(lags, n=100)[98]:.2f} s at the 99th"
            )
        print(f"  the bot kept {cpu / SECONDS:.0%} of a core busy")
        if tables == 60 and people == 3 and tokens:
            await _solo_beside(discord, bot, 1000 * cpu / presses)


async def _solo_beside(discord: Discord, bot: BotProcess, with_friends: float) -> None:
    rng, run = Random(2), Run()

    async def play(player: Player) -> None:
        while True:
            await asyncio.sleep(rng.uniform(1, 3))
            await run.press(player)

    with closing(sqlite3.connect(bot.folder / "thirtyone.db")) as database, database:
        database.execute("UPDATE games SET due_at = due_at + 600")  # no turn of the friends' runs out meanwhile
    await asyncio.sleep(12)  # their pings are sent
    network, discord.network = discord.network, Network()
    players = await seat(discord, 60, first=5000)
    discord.network, cpu = network, processor_seconds(bot)
    await for_a_while(*map(play, players))
    alone = 1000 * (processor_seconds(bot) - cpu) / len(run.times)
    print(f"  processor time a press: {with_friends:.1f} ms, alone {alone:.1f} ms, ratio {with_friends / alone:.2f}")


async def overload(folder: Path) -> None:
    async with running(folder, Network()) as (discord, _):
        players = await seat(discord, 600)
        for name, network in (("at once", Network()), ("over the network", real_network())):
            discord.network = network
            few, many = await busy(players[:50], 2000), await busy(players, 4000)
            print(f"{name}: 600 people make {many.rate:.0f} moves a second, and 50 make {few.rate:.0f}")
            print(f"  {many.refused} refused, {many.lost} lost, slowest response {many.slowest_acknowledgement:.2f} s")


async def deadlines(folder: Path) -> None:
    async with running(folder, real_network()) as (discord, bot):
        tables = await parties(discord, 500, people=2, clock=300, rules="classic")
        await asyncio.sleep(1)
        await bot.kill()
        discord.expire_tokens()
        with closing(sqlite3.connect(folder / "thirtyone.db")) as database:
            with database:  # due, with no downtime to add
                database.execute("UPDATE games SET due_at = unixepoch(), timed_from = unixepoch() + 5")
                database.execute("UPDATE copies SET expires_at = 1")
            before = dict(database.execute("SELECT id, version FROM games"))
            discord.refused.clear()
            calls, started = discord.channel_calls(), time.perf_counter()
            await bot.start()

            def all_right() -> bool:
                stored = dict(database.execute("SELECT id, version FROM games"))
                return all(version_of(each.public)[1] == stored[each.game] > before[each.game] for each in tables)

            await eventually(all_right, 120, every=0.5)
    doubled = sum(len(each.copies(None)) - 1 for each in tables)
    print(f"500 deadlines: every table right {time.perf_counter() - started:.1f} s after the launch, ", end="")
    print(f"with {discord.channel_calls() - calls} channel calls, {discord.refused[429]} of 429, {doubled} doubled")


async def tournament(folder: Path) -> None:
    rng, finished, shown = Random(3), [], []

    def watch(message: dict) -> None:
        if not message["reader"] and (count := re.search(r"Finished: (\d+)", text_of(message["components"]))):
            shown.append((int(count[1]), time.perf_counter()))

    async def enter(number: int) -> None:
        await asyncio.sleep(rng.uniform(0, 20))
        player = Player(discord, Sitter(number, 1))
        player.message = (await (await discord.press(player.sitter, board, "Play"))).message
        while player.choice != "Play again":
            shown_at = time.perf_counter()  # the last press only leads from the last showdown to the result
            await asyncio.sleep(rng.uniform(1, 3))
            await run.press(player)
        finished.append(shown_at)

    async with running(folder, real_network()) as (discord, _):
        board, run = (await (await discord.command(Sitter(1, 1), "tournament"))).message, Run()
        discord.messages.watcher, started = watch, time.perf_counter()
        await asyncio.gather(*map(enter, range(1, 201)))
        await eventually(lambda: shown[-1][0] == 200)
    finished.sort()
    lags = [next(at for count, at in shown if count > done) - when for done, when in enumerate(finished)]
    print(
        f"200 entrants finish in {finished[-1] - started:.0f} s: standings at most {max(lags):.1f} s behind, ", end=""
    )
    print(
        f"{discord.refused[429]} answers of 429, {run.refused} presses refused, slowest answer {max(run.times):.2f} s"
    )


PARTS = {
    "friends": friends,
    "six": partial(friends, people=6, kind=PatientFriends),
    "hundred": partial(friends, tables=100),
    "old": partial(friends, tokens=False),
    "overload": overload,
    "deadlines": deadlines,
    "tournament": tournament,
}


def main(parts: Annotated[list[str] | None, typer.Argument(help=f"Any of: {', '.join(PARTS)}")] = None) -> None:
    run_parts(PARTS, parts)


if __name__ == "__main__":
    typer.run(main)
