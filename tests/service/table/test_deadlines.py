"""The clocks, and the time that they do not count."""

import asyncio

import pytest

from bot.engine import KNOCK
from bot.model.people import Venue
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.service import Shards
from tests.support.service import press
from tests.support.tables import DAY, HERE, JO, MARA, MINUTE, SAM


async def test_a_game_left_for_seven_days_is_a_loss(club):
    await club.start()
    assert await club.wait(7 * DAY - 1) == []
    assert [update.table.status for update in await club.wait(1)] == [Status.EXPIRED]
    assert await club.board() == [(1, "Mara", 0, 0, 1)]


async def test_downtime_is_added_to_the_clock_and_the_buttons_still_count(club, quiet_deal):
    table = await club.with_friends(MARA, JO)
    await club.wait(20)
    await club.service.deadlines.beat()
    club.now += 60 * MINUTE
    assert (await club.service.deadlines.beat()).moved_deadlines
    [update] = await club.wait(0)
    assert update.table.clock.due_at == club.now + 40
    assert update.table.version == table.version
    assert await club.wait(39) == []
    assert [update.table.seats[0].missed for update in await club.wait(1)] == [1]


async def test_a_clock_that_is_set_back_takes_the_deadlines_with_it(club, quiet_deal):
    await club.with_friends(MARA, JO)
    club.now += 20
    await club.service.deadlines.beat()
    club.now -= 60 * MINUTE
    await club.service.deadlines.beat()
    assert [len(await club.wait(seconds)) for seconds in (39, 1)] == [0, 1]


@pytest.mark.race
async def test_a_press_that_is_in_hand_beats_the_clock(club, quiet_deal):
    table = await club.with_friends(MARA, JO)
    club.now += MINUTE
    moved, fired = await asyncio.gather(
        club.service.play.move(press(table), KNOCK), club.service.deadlines.fire(table.id)
    )
    assert moved.changed
    assert fired is None


@pytest.mark.race
async def test_two_processes_fire_a_deadline_once(club, quiet_deal):
    table = await club.with_friends(MARA, JO)
    club.now += MINUTE
    updates = await asyncio.gather(*(club.process().deadlines.fire(table.id) for _ in range(2)))
    assert sum(map(bool, updates)) == 1
    assert (await club.current(table)).dealt.round.turns == 1


async def test_a_deadline_that_fails_holds_up_no_other_and_is_tried_again(club, quiet_deal, monkeypatch):
    faulty, lobby = await club.with_friends(MARA, JO), await club.start(SAM, friends=True)
    with monkeypatch.context() as fault:
        time_out = Table.time_out
        fault.setattr(Table, "time_out", lambda table, *rest: 1 / 0 if table.game else time_out(table, *rest))
        assert [update.table.id for update in await club.wait(10 * MINUTE)] == [lobby.id]
    assert await club.service.deadlines.upcoming() == []
    assert [update.table.id for update in await club.wait(MINUTE)] == [faulty.id]


async def test_a_process_times_only_its_own_shards(club):
    places = [Venue(1, 2**62 + (4 << 22) + 9), Venue(2, 2**62 + (5 << 22) + 9), Venue(3)]
    tables = [await club.start(venue=venue) for venue in places]
    club.now += 7 * DAY
    due = [await club.process(Shards(2, (shard,))).deadlines.upcoming() for shard in (0, 1)]
    assert [sorted(game_id for game_id, _ in each) for each in due] == [[tables[0].id, tables[2].id], [tables[1].id]]


async def test_a_start_shows_again_what_has_a_clock_or_changed_lately(club, quiet_deal):
    await club.start(SAM, Venue(1, HERE.guild_id))
    club.now += 100
    recent, clocked, closed = (
        await club.start(SAM),
        await club.with_friends(MARA, JO),
        await club.start(JO, friends=False),
    )
    await club.service.leaving.quit(press(closed, JO))
    assert sorted(await club.service.deadlines.unsettled(club.now - 10)) == [recent.id, clocked.id, closed.id]


async def test_what_a_run_did_before_its_first_beat_is_shown_again_by_the_next(club):
    table = await club.start()
    club.now += 5
    restarted = club.process().deadlines
    assert await restarted.unsettled(await restarted.shown_until()) == [table.id]


async def test_logins_in_one_bucket_take_turns(club):
    assert [await club.process().deadlines.book_login(bucket) for bucket in (0, 0, 1, 0)] == [0, 6, 0, 12]
