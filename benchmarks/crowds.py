"""Crowds on a Discord with its limits on: 40 to 300 ms of network, and every ration. Linux only."""

import asyncio
import math
import re
import sqlite3
import time
from collections import defaultdict
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Annotated

import typer

from benchmarks.load import Run, busy, processor_seconds, run_parts, running, seat
from tests.loopback.exchange import Exchange, PressRefusedError
from tests.loopback.friends import Friends
from tests.loopback.limits import Network, real_network
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player, version_of
from tests.loopback.process import ROOT, eventually
from tests.loopback.server import Discord
from tests.support.components import text_of

SECONDS = 25
_SEAT_LINE = re.compile(r"^.*\d(?:<:chip:\d+>|🪙) .*$", re.MULTILINE)
_READY = "Ready: "
_TITLE_AND_DEADLINE = re.compile(r"Round \d+|<t:\d+")


class PatientFriends(Friends):
    """They knock at one chance in four, so rounds last about as long as people's."""

    def choice(self, sitter: Sitter) -> str | None:
        choice = super().choice(sitter)
        if choice and choice.endswith(":knock") and Random(f"{sitter.user} {choice.split(':')[3]}").random() > 0.25:
            return choice.removesuffix("knock") + "pass"
        return choice

    async def play_on(self, presses: int) -> None:
        """Make so many presses, and go on to a draw. Other choices would time out while more tables are set up."""
        for made in count() if presses else ():
            mover = await eventually(lambda: next(filter(self.choice, self.sitters), None), every=0.02)
            if made >= presses and str(self.choice(mover)).endswith(":draw"):
                break
            with suppress(PressRefusedError):
                await (await self.press(mover))
        self.exchanges.clear()


async def parties(
    discord: Discord, tables: int, people: int, *, head_start: int = 0, **options: object
) -> list[Friends]:
    """Deal the tables with no delay or limit, and play each on by some presses, so that they are not in step."""

    async def party(number: int) -> Friends:
        friends = PatientFriends(discord, [Sitter(10 * number + each, number) for each in range(people)])
        await friends.deal(**options)
        await friends.play_on(Random(number).randint(0, head_start))
        return friends

    made, usual = [], (discord.network, discord.rations)
    discord.network, discord.rations = Network(), None
    for first in range(1, tables + 1, 20):
        made += await asyncio.gather(*map(party, range(first, min(first + 20, tables + 1))))
    discord.network, discord.rations = usual
    return made


def state_of(message: dict) -> frozenset[str]:
    """What every copy of a table shows alike: the round, the seats and the deadline."""
    text = text_of(message["components"])
    return frozenset([message["channel_id"], *_SEAT_LINE.findall(text), *_TITLE_AND_DEADLINE.findall(text)])


class Sightings:
    """What each message showed, and when."""

    def __init__(self) -> None:
        self._seen: list[tuple[dict, float]] = []

    def note(self, message: dict) -> None:
        self._seen.append((message, time.perf_counter()))

    def behind(self, tables: list[Friends]) -> list[float]:
        """The seconds from each press until each other copy of its table showed its outcome, or a later one.

        A hand does not show who is ready until its reader is, so there a Next round has no outcome to wait for.
        """
        presses = [(table, each) for table in tables for each in table.exchanges if each.message]
        made_at = {}  # states are put in order by the press that made them, or else by their first sighting
        for _, press in sorted(presses, key=lambda each: each[1].dispatched_at):
            made_at.setdefault(state_of(press.message), press.dispatched_at)
        shown = defaultdict(list)  # by channel and reader
        for message, at in self._seen:
            if message["components"]:
                shown[int(message["channel_id"]), message["reader"]].append(
                    (made_at.setdefault(state_of(message), at), at)
                )
        lags = []
        for table, press in presses:
            wanted, presser = made_at[state_of(press.message)], press.token.sitter
            readers = {each.user for each in table.sitters}
            if _READY in press.text:
                readers = _ready_before(press, table)
            for reader in {None, *readers} - {presser.user}:
                at = next((at for made, at in shown[presser.channel, reader] if made >= wanted), math.inf)
                lags.append(at - press.token.given_at)
        return lags


def _ready_before(press: Exchange, table: Friends) -> set[int]:
    """The people who pressed Next round at the same showdown, before this press."""
    showdown = _TITLE_AND_DEADLINE.findall(press.text)
    earlier = table.exchanges[: table.exchanges.index(press)]
    ready = (each for each in earlier if each.message and _READY in each.text)
    return {each.token.sitter.user for each in ready if _TITLE_AND_DEADLINE.findall(each.text) == showdown}


async def friends(folder: Path, tables: int, people: int, *, tokens: bool = True, checkout: Path = ROOT) -> float:
    """Friends who think for 1 to 3 seconds. Returns the milliseconds of processor time that a press took."""
    rng, sightings = Random(1), Sightings()
    async with running(folder, real_network(), checkout=checkout) as (discord, bot):
        all_tables = await parties(discord, tables, people, head_start=4 * people, clock=300)
        if not tokens:  # as a quarter of an hour into a game
            discord.expire_tokens(of=[each.public["id"] for each in all_tables])
        await asyncio.sleep(1)
        discord.refused_presses.clear()
        discord.messages.watcher, used, calls = sightings.note, processor_seconds(bot), discord.calls.copy()
        with suppress(TimeoutError):
            playing = (each.play(lambda: rng.uniform(1, 3)) for each in all_tables)
            await asyncio.wait_for(asyncio.gather(*playing), SECONDS)
        await asyncio.sleep(3)
        used, calls = processor_seconds(bot) - used, discord.calls - calls
    presses = [each for table in all_tables for each in table.exchanges if each.dispatched_at]
    answered = [each for each in presses if each.message]
    late = [each for each in presses if each.acknowledged_after is None]
    refused = len(discord.refused_presses) + len([each for each in answered if Player.was_refused(each)])
    print(f"{tables} tables of {people}: {len(presses)} presses, {calls.total() / len(presses):.2f} calls each")
    print(f"  {refused} refused, {len(late)} late, {discord.refused[429]} answers of 429", end="")
    print(f"; slowest answer {max(each.shown_after for each in answered):.2f} s")
    if checkout == ROOT:  # another checkout's messages may read otherwise
        lags = sightings.behind(all_tables)
        print(f"  any copy behind: {median(lags):.2f} s at the median, {quantiles(lags, n=100)[98]:.2f} s at the 99th")
    print(f"  processor time: {1000 * used / len(presses):.1f} ms a press, {used / SECONDS:.0%} of a core")
    print(f"  at that cost, {0.8 * tables * SECONDS / used:.0f} such tables would keep 80% of a core busy")
    return 1000 * used / len(presses)


async def compared(folder: Path, tables: int, people: int, against: Path | None) -> None:
    ours = await friends(folder / "ours", tables, people)
    if against:
        print(f"in {against}:")
        theirs = await friends(folder / "theirs", tables, people, checkout=against.resolve())
        print(f"ratio of processor time a press: {ours / theirs:.2f}")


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
            before = [version_of(each.public) for each in tables]
            discord.refused.clear()
            calls, started = discord.channel_calls(), time.perf_counter()
            await bot.start()

            def all_right() -> bool:
                return all(version_of(each.public) > old for each, old in zip(tables, before, strict=True))

            await eventually(all_right, 120, every=0.5)
    doubled = sum(len(each.copies(None)) - 1 for each in tables)
    print(f"500 deadlines: every table right {time.perf_counter() - started:.1f} s after the launch, ", end="")
    print(f"with {discord.channel_calls() - calls} channel calls, {discord.refused[429]} of 429, {doubled} doubled")


async def tournament(folder: Path) -> None:
    rng, finished, shown = Random(3), [], []

    def watch(message: dict) -> None:
        if not message["reader"] and (count := re.search(r"Finished: (\d+)", text_of(message["components"]))):
            shown.append((int(count[1]), time.perf_counter()))

    def private_messages(number: int) -> list[dict]:
        return [each for each in discord.messages.in_channel(1) if each["reader"] == number]

    async def enter(number: int) -> None:
        await asyncio.sleep(rng.uniform(0, 20))
        player = Player(discord, Sitter(number, 1))
        await discord.press(player.sitter, board, "Play")  # whose token may edit the card before the table comes
        [player.message] = await eventually(partial(private_messages, number), every=0.1)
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


def main(
    parts: Annotated[
        list[str] | None, typer.Argument(help="Any of: friends, old, overload, deadlines, tournament")
    ] = None,
    tables: Annotated[int, typer.Option(help="For friends and old")] = 60,
    people: Annotated[int, typer.Option(help="At each table")] = 6,
    against: Annotated[Path | None, typer.Option(help="A checkout to compare with. Install its dependencies.")] = None,
) -> None:
    known = {
        "friends": partial(compared, tables=tables, people=people, against=against),
        "old": partial(friends, tables=tables, people=people, tokens=False),
        "overload": overload,
        "deadlines": deadlines,
        "tournament": tournament,
    }
    run_parts(known, parts)


if __name__ == "__main__":
    typer.run(main)
