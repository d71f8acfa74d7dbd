import json

from bot.engine.record import check_record, record_digest
from bot.storage import results
from bot.storage.schema.boards import names
from bot.storage.schema.boards import results as results_table
from tests.support.room import labels, text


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


async def test_the_board_shows_the_table_the_top_ten_and_your_own_place(room):
    await crowd(room, own_place=412)
    await room.command(room.jo, "start")
    await room.command(room.mara, "start")
    board = text(await room.command(room.mara, "chips"))
    assert (board.count(" · 1 win · 1 game"), len(board) < 2000) == (11, True)
    assert "Mara is **412th** of 500" in board
    assert ("Chips: Mara\u00a0**" in board, "Jo" in board) == (True, False)


async def test_each_reader_turns_their_own_pages_even_after_a_restart(room):
    await crowd(room, own_place=412)
    board = await room.command(room.mara, "chips")
    await room.restart()
    hers, his = [(await room.press(member, board, "Next")).response for member in (room.mara, room.jo)]
    await room.press(room.mara, hers, "Next")
    assert [f"Page {page} of 50" in text(shown) for page, shown in ((1, board), (2, his), (3, hers))] == [True] * 3
    await room.press(room.jo, his, "This week")
    assert ("to get on this board" in text(his), labels(his)) == (
        True,
        ["All time", "This month", "This week", "Rating"],
    )


async def test_the_end_of_a_game_and_the_stats_say_what_it_did(room, seat_0_always_wins):
    assert "No finished games" in text(await room.command(room.mara, "stats"))
    for _ in range(2):
        table = await room.command(room.mara, "start")
        await room.play_out(room.mara, table)
    assert "Mara: **+5 chips** banked · **1st** on the leaderboard · 2 wins in a row 🔥 · provisional rating" in text(
        table
    )
    stats = await room.command(room.jo, "stats", player=room.mara)
    assert all(part in text(stats) for part in ("2 games · **2 wins** · provisional rating", "Thirty-ones: 10"))
    assert len(stats.attachments) == 1
    ratings = (await room.press(room.jo, await room.command(room.jo, "chips"), "Rating")).response
    assert "`–` **Mara** · provisional rating" in text(ratings)
    await room.play_out(room.mara, await room.command(room.mara, "start", bots="easy"))
    stats = text(await room.command(room.mara, "stats"))
    assert all(part in stats for part in ("3 games", "normal bots** · 2 games", "easy bots** · 1 game"))


async def test_the_record_matches_the_fingerprint_of_the_first_deal(room):
    table = await room.command(room.mara, "start", chips=2)
    first = text(table)
    assert "No game has ended" in text(await room.command(room.jo, "verify"))
    await room.play_out(room.mara, table)
    answer = await room.command(room.jo, "verify")
    record = json.loads(await answer.attachments[0].read())
    assert check_record(record).winner is not None
    assert (record["fingerprint"] in first, record["secret"] in text(answer)) == (True, True)
    assert f"Record digest {record_digest(record)}" in text(table)


async def test_verify_asks_when_you_have_finished_both_kinds_of_game(room, seat_0_always_wins):
    await room.command(room.mara, "start", chips=1)
    await room.deal(room.mara, room.jo, chips=1)
    question = await room.command(room.mara, "verify")
    await room.press(room.mara, question, "1. With friends")
    assert "0 Mara · 1 Jo · 2 Sage" in text(question)


async def test_forget_and_reset_ask_first(room):
    for member in (room.mara, room.jo):
        await room.command(member, "start")
        await room.press(member, await room.command(member, "quit"), "Quit")
    question = await room.command(room.mara, "forget")
    assert "Mara" in text(await room.command(room.jo, "chips"))
    await room.press(room.mara, question, "Forget me")
    assert "Mara" not in text(await room.command(room.jo, "chips"))
    assert "Manage Server" in text(await room.command(room.jo, "reset"))
    host = room.member("Host", manage_guild=True)
    question = await room.command(host, "reset")
    assert "**Jo**" in text(await room.command(room.jo, "chips"))
    await room.press(host, question, "Reset")
    assert "**Jo**" not in text(await room.command(room.jo, "chips"))


async def test_settings_are_for_manage_server(room):
    assert "Manage Server" in text(await room.command(room.jo, "settings", rules="classic"))
    host = room.member("Host", manage_guild=True)
    assert "needs the classic rules" in text(await room.command(host, "settings", three_of_a_kind=True))
    assert "Classic rules · expert bots" in text(await room.command(host, "settings", rules="classic", bots="expert"))
    assert "Classic rules · expert bots" in text(await room.command(room.jo, "start"))
    assert "Quick rules · normal bots" in text(await room.command(host, "settings", restore_defaults=True))
