import pytest

from tests.support.room import text

"""Too much at once."""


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


async def test_manage_messages_ends_a_table_by_name_or_from_a_list(room):
    tables = [await room.command(member, "start") for member in (room.mara, room.jo, room.member("Sam"))]
    mod = room.member("Mod", manage_messages=True)
    assert "Manage Messages" in text(await room.command(room.jo, "end"))
    await room.command(mod, "end", player=room.jo)
    question = await room.command(mod, "end")
    assert "1. Solo · Sam\n2. Solo · Mara" in text(question)
    await room.press(mod, question, "2.")
    assert ["Mod closed this table" in text(table) for table in tables] == [True, True, False]
    assert "Mara" not in text(await room.command(room.mara, "chips"))


@pytest.mark.logs_errors
async def test_an_unreadable_table_says_so_and_can_be_ended(room):
    table = await room.command(room.mara, "start")
    await room.database.write(lambda connection: connection.exec_driver_sql("UPDATE games SET deck = 'x'"))
    assert "can't be read" in text((await room.press(room.mara, table, "Draw")).response)
    assert "Leaderboard" in text(await room.command(room.mara, "chips"))
    await room.command(room.mara, "end")
    assert "Round 1" in text(await room.command(room.mara, "start"))
