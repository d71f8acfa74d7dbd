from bot.storage import results
from bot.storage.schema.boards import names
from bot.storage.schema.boards import results as results_table
from tests.support.room import labels, text

"""Too much at once."""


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
