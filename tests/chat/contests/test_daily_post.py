"""The daily post as it follows the day, and the day's end, against the loopback Discord."""

import logging
import re

import pytest

from bot.model.calendar import DAY, first_of_month
from tests.loopback.in_process import InProcess
from tests.loopback.payloads import Sitter

MARA, JO = Sitter(1, 1, nickname="Mara"), Sitter(2, 1, nickname="Jo")
HOUR, ROLE = 3600, 70


async def jump(live, seconds):
    live.discord.snowflakes.ahead += seconds
    await live.wait(0)


@pytest.fixture
async def live(discord, database, monkeypatch, caplog):
    """A server with its daily post, at 01:00 UTC on a day far from a month's end."""
    async with InProcess(discord, database, monkeypatch) as live:
        await live.service.servers.change(MARA.guild, {}, daily_channel=1, players_role=ROLE)
        await jump(live, (first_of_month(live.now() // DAY) + 40) * DAY + HOUR - live.now())
        yield live
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture
def post(live):
    [post] = live.public()
    return post


async def finish(live, sitter):
    table = await live.command(sitter, "daily")
    await live.play_out((sitter, table))
    return table


def edits(live):
    return sum(count for route, count in live.discord.calls.items() if route.startswith("PATCH /api/channels"))


async def test_the_post_follows_the_day_with_one_edit_a_minute(live, post):
    assert live.says(post).count(f"<@&{ROLE}>") == 1
    assert live.labels(post) == ["Play", "🔔 Notify me"]
    assert edits(live) == 0
    await finish(live, MARA)
    await finish(live, JO)
    await live.wait(55)
    assert edits(live) == 1
    await live.wait(5)
    assert edits(live) == 2
    assert len(re.findall(r"\*\*(Mara|Jo)\*\* · \d+ chips?.*\n-# [🟩🟨🟥]+\n", live.says(post))) == 2
    assert not re.search("[♠♥♦♣]", live.says(post))


async def test_an_edit_that_was_waiting_at_a_restart_is_made_after_it(live, post):
    await finish(live, MARA)
    assert "Mara" not in live.says(post)
    await live.restart()
    assert "Mara" in live.says(post)


async def test_an_edit_that_is_refused_for_the_posts_age_is_made_later_and_nothing_is_posted(live, discord, post):
    await jump(live, 2 * HOUR)
    await finish(live, MARA)
    discord.fail("PATCH /api/channels", 429, 30046, times=5)  # as often as discord.py tries
    await live.wait(60)
    assert "Mara" not in live.says(post)
    await live.wait(60)
    assert "Mara" in live.says(post)
    assert len(live.public()) == 1


async def test_a_press_on_an_old_post_lets_it_be_edited_outside_the_ration(live, post):
    await jump(live, 2 * HOUR)
    await live.press(MARA, post, "Play")
    await live.play_out((MARA, live.newest_of(MARA)))
    await live.wait(60)
    assert "Mara" in live.says(post)
    assert edits(live) == 0


async def test_yesterdays_post_keeps_its_players_and_both_posts_forget_one_who_asks(live, post):
    await finish(live, MARA)
    await jump(live, DAY)
    await finish(live, JO)
    await live.wait(60)
    _, todays = live.public()
    assert ["Mara" in live.says(post), "Jo" in live.says(post)] == [True, False]
    assert "played for 2 days in a row" in live.says(todays)
    assert "Yesterday's winner is **Mara**" in live.says(todays)
    await live.service.leaving.erase(MARA.user)
    await live.wait(60)
    assert "Mara" not in live.says(post) + live.says(todays)


async def test_a_post_that_was_deleted_is_not_made_again(live, discord, post):
    discord.fail("PATCH /api/channels", 404, 10008)
    await finish(live, MARA)
    await live.wait(120, step=30)
    assert len(live.public()) == edits(live) == 1


async def test_entrants_are_told_at_their_own_midnight(live):
    await live.service.servers.change(MARA.guild, {}, time_zone="Asia/Kolkata")
    await jump(live, 17 * HOUR + 25 * 60)  # 23:55 there
    hers, his = await finish(live, MARA), await live.command(JO, "daily")
    assert "So far you are" in live.says(hers)
    await live.wait(310, step=10)
    assert "You finished **1st** of 1." in live.says(hers)
    assert "The contest closed before you finished" in live.says(his)


async def test_someone_who_waits_for_a_shuffle_is_told_of_a_restart(live):
    await live.database.write(lambda connection: connection.exec_driver_sql("DELETE FROM deals"))
    waiting = await live.command(MARA, "daily")
    assert "shuffling" in live.says(waiting)
    await live.restart()
    assert "restarting" in live.says(waiting)
