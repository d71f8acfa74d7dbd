import re

from tests.chat.test_friends import cards_named
from tests.support.room import labels, text, whole

DAY = 24 * 60 * 60


async def test_the_daily_deal_is_played_privately_and_shared_without_a_card(room):
    table = await room.command(room.mara, "daily")
    assert (table.ephemeral, "Daily deal · Round 1 of 7" in text(table), "Hint" in labels(table)) == (True, True, False)
    await room.env.advance_time(3)
    await room.play_out(room.mara, table)
    assert re.search(
        r"You kept \d+ of 10 chips.\*\*\n[🟩🟨🟥]{7}\n.*\*\*1st\*\* of 1 here.\n.*1 day. .*<t:", text(table)
    )
    shared = (await room.press(room.mara, table, "Share")).response
    assert (shared.ephemeral, cards_named(whole(shared)), labels(shared)) == (False, set(), ["Play"])
    his = (await room.press(room.jo, shared, "Play")).response
    await room.play_out(room.jo, his)
    assert re.search(
        r"\*\*Today\*\*\n🥇 \*\*\w+\*\*.*\n🥇.*\n\n\*\*This week", text(await room.command(room.mara, "daily"))
    )
    assert "only after it has closed" in text(await room.command(room.mara, "verify"))
    assert "No finished games" in text(await room.command(room.mara, "stats"))


async def test_yesterdays_winners_are_posted_once_where_the_server_asks(room):
    await room.command(room.member("Host", manage_guild=True), "settings", daily_channel=room.channel)
    await room.play_out(room.mara, await room.command(room.mara, "daily"))
    await room.env.advance_time(10)
    assert room.public() == []
    for _ in range(2):  # the second day, nobody has played
        room.env.backend.advance_clock(DAY)
        await room.env.advance_time(10)
        await room.restart()
        await room.env.advance_time(10)
    [post] = room.public()
    assert "Yesterday's best: **Mara**" in whole_of(post)
    assert "Secret" in text(await room.command(room.mara, "verify"))


def whole_of(message):
    return "".join(child.content for child in message.components[0].children if hasattr(child, "content"))


async def test_a_tournament_shows_live_standings_and_closes_with_a_podium(room):
    board = await room.command(room.mara, "tournament", rules="classic", minutes=5)
    hers, his = [(await room.press(member, board, "Play")).response for member in (room.mara, room.jo)]
    assert (hers.ephemeral, cards_named(text(hers)) == cards_named(text(his))) == (True, True)
    await room.play_out(room.mara, hers)
    await room.env.advance_time(3)
    assert re.search(r"🥇 \*\*Mara\*\*.*\n\nEntered: 2 · Finished: 1", text(board))
    assert "still playing" in text((await room.press(room.mara, board, "Close")).response)
    while "Game over" not in text(his):
        await (room.press(room.jo, his, "Knock") if "Knock" in labels(his) else room.step(room.jo, his))
    assert "Only Mara" in text((await room.press(room.jo, board, "Close")).response)
    assert cards_named(whole(board)) == set()
    await room.press(room.mara, board, "Close")
    assert (labels(board), len(board.attachments)) == ([], 1)
    assert re.search(r"Par is \*\*\d+\*\*.*\nRound \d split the field most", text(board))
    stats = [text(await room.command(member, "stats")) for member in (room.mara, room.jo)]
    assert sum("Tournaments won: 1" in each for each in stats) == 1


async def test_a_tournament_closes_on_its_deadline_after_a_restart(room):
    board = await room.command(room.mara, "tournament", minutes=2)
    late = (await room.press(room.jo, board, "Play")).response
    await room.restart()
    await room.env.advance_time(125)
    assert "nobody finished" in text(board)
    await room.play_out(room.jo, late)
    assert "closed before you finished" in text(late)
