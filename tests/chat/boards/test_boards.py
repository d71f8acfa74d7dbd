import pytest

from bot.chat import discord_clock
from bot.model.people import Person
from bot.service import Service
from bot.storage.boards import results
from bot.storage.schema import names
from bot.storage.schema import results as results_table
from tests.support.components import button
from tests.support.room import labels, text
from tests.support.seasons import bank

TABS = ["Overall", "Month", "Week", "Rating", "Daily deal", "Hall of fame"]


async def crowd(room, own_place):
    def fill(connection):
        for place in range(1, 501):
            person = {"board_id": room.guild.id, "user_id": room.mara.id if place == own_place else place}
            facts = {"rules": "quick", "bots": "normal", "seats": 4, "thirty_ones": 0, "knocks": 0, "backfires": 0}
            outcome = {"ranked": True, "won": True, "banked": 1000 - place, "finished_at": 10**9}
            connection.execute(names.insert(), person | {"name": f"{place:*<32}"})
            connection.execute(results_table.insert(), person | facts | outcome | {"game_id": place})
        results.rebuild(connection)

    await room.database.write(fill)


async def allow_only_another_channel(room):
    elsewhere = room.guild.create_text_channel("games")
    await Service(room.database, discord_clock).servers.change(room.guild.id, {}, allow=elsewhere.id)
    return elsewhere


async def test_the_board_shows_the_table_the_top_ten_and_your_own_place(room):
    await crowd(room, own_place=412)
    await room.command(room.jo, "start")
    await room.command(room.mara, "start")
    board = text(await room.command(room.mara, "chips"))
    assert board.count(" · 1 win") == 11
    assert "`412` Mara · **588** · 1 win\nMara is **412th** of 500 · 1 game" in board
    assert "Mara\u00a0**" in board
    assert "Jo" not in board
    assert "Ranked games only, not daily deals or tournaments." in board


async def test_a_private_table_is_shown_only_in_a_private_answer(room):
    await room.command(room.mara, "start", private=True)
    assert "Mara's table" not in text(await room.command(room.mara, "chips"))
    await allow_only_another_channel(room)
    assert "Mara's table" in text(await room.command(room.mara, "chips"))


@pytest.mark.parametrize("command", ["chips", "stats"])
async def test_outside_the_allowed_channels_the_answer_is_private(room, command):
    allowed = await allow_only_another_channel(room)
    assert (await room.command(room.mara, command)).ephemeral
    assert not (await room.command(room.mara, command, allowed)).ephemeral


async def test_each_reader_turns_their_own_pages_even_after_a_restart(room):
    await crowd(room, own_place=412)
    board = await room.command(room.mara, "chips")
    assert button(board.components, "Next") == "31:board:0:0:all.1.on"  # as earlier releases posted it
    assert button(board.components, "Week") == "31:board:0:0:week.0.tab"
    await room.restart()
    hers, his = [(await room.press(member, board, "Next")).response for member in (room.mara, room.jo)]
    await room.press(room.mara, hers, "Next")
    assert "Page 1 of 50" in text(board)
    assert "Page 2 of 50" in text(his)
    assert "Page 3 of 50" in text(hers)
    await room.press(room.jo, his, "Week")
    assert "to get on this leaderboard" in text(his)
    assert labels(his) == TABS


async def test_someone_who_plays_only_the_daily_deal_has_stats_and_a_board(room):
    await room.play_out(room.mara, await room.command(room.mara, "daily"))
    stats = text(await room.command(room.jo, "stats", player=room.mara))
    assert "**Daily deals**\nFinished: 1\n" in stats
    assert "No finished games" not in stats
    daily = (await room.press(room.jo, await room.command(room.jo, "chips"), "Daily")).response
    assert "Mara · **" in text(daily)
    assert "`/thirtyone daily`" in text(daily)


async def test_the_stats_of_someone_with_an_invisible_name_bear_their_username(room):
    assert "Stats · luna" in text(await room.command(room.jo, "stats", player=room.member("\u3164", "luna")))


async def test_stats_keep_ranked_games_apart_and_name_schwimmen(room):
    mara = Person(room.mara.id, "Mara")
    await bank(room.database, room.guild.id, discord_clock(), {mara: 0}, rules="schwimmen")
    await bank(room.database, room.guild.id, discord_clock(), {mara: None}, ranked=False)
    stats = text(await room.command(room.mara, "stats"))
    assert "**Ranked games**\n1 game · 1 win" in stats
    assert "Schwimmen\n-# Against normal bots: won 1 of 1\nQuick rules\n-# Against normal bots: won 0 of 1" in stats
    assert "🥇 Mara · **0** · 1 win" in text(await room.command(room.mara, "chips"))


async def test_stats_follow_a_game_with_a_chart_and_a_provisional_rating(room, seat_0_always_wins):
    assert "No finished games" in text(await room.command(room.mara, "stats"))
    await room.play_out(room.mara, await room.command(room.mara, "start"))
    stats = await room.command(room.jo, "stats", player=room.mara)
    assert "1 game · 1 win\n📈 provisional rating" in text(stats)
    assert "Thirty-ones: 5" in text(stats)
    assert len(stats.attachments) == 1
    ratings = (await room.press(room.jo, await room.command(room.jo, "chips"), "Rating")).response
    assert "`–` Mara · **1" in text(ratings)
