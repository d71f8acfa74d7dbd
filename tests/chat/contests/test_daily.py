import re

import pytest
from discord import ChannelType

from bot.chat import discord_clock
from bot.service import Service
from bot.storage import posts
from tests.chat.table.test_friends import cards_named
from tests.support.components import button
from tests.support.deals import stock_up
from tests.support.room import labels, text, whole

DAY = 24 * 60 * 60


def text_in_channel(message):
    return "\n".join(child.content for child in message.components[0].children if hasattr(child, "content"))


async def finished_daily(room, member):
    table = await room.command(member, "daily")
    await room.play_out(member, table)
    return table


async def let_pass(room, seconds):
    """Move the clock, and let the timer make one round of its chores."""
    room.env.backend.advance_clock(seconds)
    await room.env.advance_time(2)


async def name_the_daily_channel(room):
    return await room.command(room.member("Host", manage_guild=True), "settings", daily_channel=room.channel)


async def test_the_daily_deal_is_played_privately_and_shared_once_without_a_card(room):
    table = await finished_daily(room, room.mara)
    assert table.ephemeral
    assert re.search(
        r"You kept \d+ of 10 chips.\*\*\n[🟩🟨🟥]{7}\n.*\*\*1st\*\* of 1 here.\n.*1 day. .*<t:", text(table)
    )
    shared = (await room.press(room.mara, table, "Share")).response
    assert not shared.ephemeral
    assert cards_named(whole(shared)) == set()
    assert "already shared" in text((await room.press(room.mara, table, "Share")).response)
    his = (await room.press(room.jo, shared, "Play")).response
    assert his.ephemeral
    assert "Round 1 of 7" in text(his)
    assert re.search(r"🥇 \*\*Mara\*\* · \d+ chips?\s\(\d+\)", text(await room.command(room.mara, "daily")))


async def test_a_finished_daily_deal_keeps_its_title_and_counts_on_the_months_board(room):
    assert "Daily deal" in text(await finished_daily(room, room.mara))
    board = await room.command(room.mara, "chips")
    assert "🥇 Mara" in text((await room.press(room.mara, board, "Daily")).response)


@pytest.mark.logs_errors
async def test_a_share_that_did_not_arrive_can_be_made_again(room):
    table = await finished_daily(room, room.mara)
    room.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await room.mara.click(table, custom_id=button(table.components, "Share"))
    assert not (await room.press(room.mara, table, "Share")).response.ephemeral


async def test_standings_on_yesterdays_result_shows_yesterdays_and_deals_nothing(room):
    table = await finished_daily(room, room.mara)
    await let_pass(room, DAY)
    shown = (await room.press(room.mara, table, "Standings")).response
    assert "You finished **1st** of 1." in text(shown)
    assert labels(shown) == ["Share"]


async def test_the_daily_post_comes_at_once_and_then_once_a_day_whether_or_not_anyone_played(room):
    await name_the_daily_channel(room)
    assert len(room.public()) == 1
    await finished_daily(room, room.mara)
    for _ in range(2):
        await let_pass(room, DAY)
        await room.restart()
        await let_pass(room, 600)
    _, after_play, after_none = map(text_in_channel, room.public())
    assert "Yesterday's winner is **Mara**" in after_play
    assert "Yesterday" not in after_none


@pytest.mark.logs_errors
async def test_a_channel_that_refused_the_post_gets_it_as_soon_as_it_is_named_again(room):
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert "⚠️" in text(await name_the_daily_channel(room))
    assert "⚠️" not in text(await name_the_daily_channel(room))
    assert len(room.public()) == 1


@pytest.mark.logs_errors
async def test_a_daily_post_that_meets_an_outage_comes_afterwards(room):
    await name_the_daily_channel(room)
    room.env.inject_error("POST", "/channels/*/messages", status=503, code=0)
    await let_pass(room, DAY)
    assert len(room.public()) == 1
    await room.restart()
    await let_pass(room, 120)
    assert len(room.public()) == 2


@pytest.mark.logs_errors
async def test_a_daily_post_that_was_sent_but_not_recorded_is_not_sent_again(room, monkeypatch):
    def die(*_):
        raise ConnectionError("the database has gone")

    await name_the_daily_channel(room)
    with monkeypatch.context() as patch:
        patch.setattr(posts, "mark_made", die)
        await let_pass(room, DAY)
    assert len(room.public()) == 2
    await room.restart()
    calls = len(room.env.http_requests)
    await let_pass(room, 3600)
    assert [call.method for call in room.env.http_requests[calls:] if "/messages" in call.path] == ["GET"]


async def test_a_restored_database_that_knows_nothing_of_todays_post_finds_it_and_keeps_it_current(room):
    await name_the_daily_channel(room)
    await let_pass(room, 3600)
    await room.database.write(lambda connection: connection.exec_driver_sql("DELETE FROM posts"))
    await room.restart()
    await let_pass(room, 120)
    await finished_daily(room, room.mara)
    await let_pass(room, 60)
    [post] = room.public()
    assert "**Mara**" in text_in_channel(post)


async def test_a_daily_deal_ends_on_the_days_podium_and_standings(room):
    await finished_daily(room, room.jo)
    table = await finished_daily(room, room.mara)
    assert "The podium. 1st" in whole(table)
    assert len(re.findall(r"\*\*(Jo|Mara)\*\* · \d+ chips?", text(table))) == 2
    assert labels(table) == ["Share", "Standings", "Review", "Rules"]


async def forget(room, member):
    question = await room.command(member, "forget")
    await room.press(member, question, labels(question)[0])


async def test_what_a_forgotten_entrant_still_has_on_screen_says_what_happened(room):
    finished, begun = await finished_daily(room, room.mara), await room.command(room.jo, "daily")
    for member in (room.mara, room.jo):
        await forget(room, member)
    assert "closed before" not in text(begun) + text(finished)
    assert labels(begun) == []
    assert "no longer stored" in text((await room.press(room.mara, finished, "Standings")).response)


@pytest.fixture
async def no_stock(room):
    await room.database.write(lambda connection: connection.exec_driver_sql("DELETE FROM deals"))


async def test_a_daily_deal_with_no_deal_in_stock_says_so_and_then_takes_that_messages_place(room, no_stock):
    table = await room.command(room.mara, "daily")
    await room.env.advance_time(20)
    assert "shuffling" in text(table)
    await stock_up(room.database)
    await room.env.advance_time(10)
    assert "Round 1 of 7" in text(table)
    assert await room.step(room.mara, table)


async def test_a_tournament_with_no_deal_in_stock_says_so_privately_and_then_shows_its_card(room, no_stock):
    waiting = await room.command(room.mara, "tournament")
    assert "shuffling" in text(waiting)
    assert room.public() == []
    await stock_up(room.database)
    await room.env.advance_time(10)
    [card] = room.channel.history()
    assert "Mara's tournament" in text_in_channel(card)


async def test_shuffling_that_never_ends_is_given_up_aloud(room, no_stock):
    table = await room.command(room.mara, "daily")
    await let_pass(room, 10 * 60)
    assert "couldn't shuffle" in text(table)


async def test_a_thread_keeps_its_daily_post_across_a_restart_though_it_is_archived(room):
    thread = await room.env.bot.get_channel(room.channel.id).create_thread(name="daily", type=ChannelType.public_thread)
    await Service(room.database, discord_clock).servers.change(room.guild.id, {}, daily_channel=thread.id)
    await let_pass(room, 70)
    await thread.edit(archived=True)
    await room.restart()
    await let_pass(room, DAY)
    assert len([each async for each in room.env.bot.get_partial_messageable(thread.id).history()]) == 2
