"""Nobody loses a turn to the machine: to a database that hangs, or to a clock that is set back."""

import asyncio
import datetime
import sqlite3
import threading
from contextlib import aclosing, closing
from types import SimpleNamespace

import pytest

from bot.service import Service, Shards
from bot.storage.database.connections import Database
from bot.storage.table import games
from tests.loopback.payloads import Sitter
from tests.loopback.players import version_of
from tests.loopback.process import eventually

MARA, JO = Sitter(1, 1), Sitter(2, 1)


async def test_a_hung_database_costs_nobody_their_turn(live, quiet_deal, tmp_path):
    table = await live.deal(MARA, JO, clock=15)
    with closing(sqlite3.connect(tmp_path / "thirtyone.db", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        live.discord.snowflakes.ahead += 8
        looking = asyncio.create_task(live.client.timer.look())
        await asyncio.sleep(0)
        live.discord.snowflakes.ahead += 60
    await looking
    await live.wait(0)
    stored = await live.service.store.find(version_of(table)[0])
    assert stored.dealt.round.turns == 0
    assert stored.clock.due_at > live.now()
    assert f"<t:{stored.clock.due_at}" in live.says(table)


async def test_a_deadline_that_is_being_committed_at_a_stop_is_still_shown(live, quiet_deal, monkeypatch):
    table = await live.deal(MARA, JO, clock=15, rules="classic")
    await live.wait(14)
    save, saving, stopping = games.save, threading.Event(), threading.Event()

    def slowly(*arguments):
        saving.set()
        stopping.wait(20)
        save(*arguments)

    monkeypatch.setattr(games, "save", slowly)
    live.discord.snowflakes.ahead += 2
    ticking = live.client.timer.tick.start()
    await eventually(saving.is_set)
    closing_client = asyncio.create_task(live.client.close())
    await asyncio.wait([ticking])
    stopping.set()
    await closing_client
    assert "Time ran out" in live.says(table)


async def test_a_clock_that_is_set_back_an_hour_stops_no_table(live, quiet_deal):
    table = await live.deal(MARA, JO, clock=15)
    live.discord.snowflakes.ahead -= 3600
    await live.wait(0)
    await live.wait(20)
    assert "Time ran out" in live.says(table)


async def test_the_timer_goes_on_when_the_systems_clock_is_set_back(live, monkeypatch):
    """The timer's loop plans its first turn by a clock that is an hour ahead, and then put right."""
    timer, looks = live.client.timer, []

    class Ahead(datetime.datetime):
        @classmethod
        def now(cls, tz=None):
            return super().now(tz) + datetime.timedelta(hours=0 if looks else 1)

    async def look():
        looks.append(None)

    monkeypatch.setattr("discord.ext.tasks.datetime", SimpleNamespace(**vars(datetime) | {"datetime": Ahead}))
    monkeypatch.setattr(timer, "look", look)
    timer.tick.start()
    await eventually(lambda: len(looks) > 1, 5)


async def test_a_ping_that_a_restart_left_behind_is_deleted_when_its_turn_is_begun(live, quiet_deal):
    table = await live.deal(MARA, JO)
    await live.wait(15)
    assert len(live.pings()) == 1
    await live.restart()
    await live.press(MARA, table, "Draw")
    assert live.pings() == []


async def test_a_table_that_another_process_has_changed_is_redrawn_and_pings_the_right_person(
    live, prepared, quiet_deal
):
    table = await live.deal(MARA, JO, Sitter(3, 1), rules="classic")
    async with aclosing(Database(prepared)) as database:
        other = Service(database, live.now, Shards(2, (1 - (MARA.guild >> 22) % 2,)))
        other.copies.listen(pytest.fail)
        await other.leaving.erase(MARA.user)
    await live.wait(25)
    assert "user1" not in live.says(table)
    assert [ping.partition(",")[0] for ping in live.pings()] == ["<@2>"]
