import re

import pytest

from tests.chat.contests.test_daily import let_pass
from tests.chat.table.test_friends import cards_named
from tests.support.room import labels, text, whole


async def answer(room, member, card, label):
    """The private answer to a press on a tournament's card, which is a follow-up if the press renewed its token."""
    result = await room.press(member, card, label)
    return result.followups[-1] if result.followups else result.response


async def test_a_tournament_shows_live_standings_asks_before_closing_and_ends_with_a_podium(room):
    card = await room.command(room.mara, "tournament", minutes=5)
    assert not re.search("[0-9a-f]{16}", text(card))
    idler = room.member("Idler")
    hers, his, _ = [await answer(room, member, card, "Play") for member in (room.mara, room.jo, idler)]
    assert cards_named(text(hers)) == cards_named(text(his))
    await room.play_out(room.mara, hers)
    await room.env.advance_time(3)
    assert re.search(r"🥇 \*\*Mara\*\*.*\n\nEntered: 3 · Finished: 1", text(card))
    assert "playing right now" in text(await answer(room, room.mara, card, "Close"))
    await room.play_out(room.jo, his)
    await let_pass(room, 60)
    assert "Only Mara" in text(await answer(room, room.jo, card, "Close"))
    question = await answer(room, room.mara, card, "Close")
    assert "1 entrant has not finished" in text(question)
    assert labels(card) == ["Play", "Close early"]
    await room.press(room.mara, question, "Close")
    await room.env.advance_time(3)
    assert labels(question) == []
    assert re.search(r"The winners are \*\*Mara\*\* and \*\*Jo\*\*|\*\*Jo\*\* and \*\*Mara\*\*", text(card))
    assert cards_named(whole(card)) == set()
    assert len(card.attachments) == 1
    assert "You finished **1st** of 2." in text(await answer(room, room.jo, card, "Standings"))
    assert "no ranked result" in text(await answer(room, idler, card, "Standings"))


async def test_a_tournament_closes_on_its_deadline_after_a_restart(room):
    card = await room.command(room.mara, "tournament", minutes=2)
    await room.press(room.jo, card, "Play")
    await room.restart()
    await room.env.advance_time(125)
    assert "nobody is ranked" in text(card)


@pytest.mark.parametrize(
    ("options", "minutes"), [({}, 10), ({"minutes": 120}, 120), ({"hours": 3}, 180), ({"days": 2, "hours": 12}, 3600)]
)
async def test_a_tournaments_length_is_the_sum_of_its_days_hours_and_minutes(room, options, minutes):
    card = await room.command(room.mara, "tournament", **options)
    shortest = await room.command(room.jo, "tournament", minutes=2)
    closes, shortest_closes = (int(re.search(r"<t:(\d+):R>", text(each))[1]) for each in (card, shortest))
    assert round((closes - shortest_closes) / 60) == minutes - 2


async def test_a_tournament_of_more_than_a_week_is_refused(room):
    assert "more than a week" in text(await room.command(room.mara, "tournament", days=7, minutes=2))
    assert room.public() == []


async def test_standings_turn_their_pages_in_one_private_message(room):
    card = await room.command(room.mara, "tournament")
    hers = await answer(room, room.mara, card, "Play")
    guests = (
        "INSERT INTO scores (contest_id, user_id, board_id, name, chips, taken)"
        " SELECT id, {0}, guild_id, 'Guest {0}', 10, {0} FROM contests"
    )
    for number in range(20, 41):
        await room.database.write(lambda connection, n=number: connection.exec_driver_sql(guests.format(n)))
    await room.play_out(room.mara, hers)
    await room.env.advance_time(3)
    page, seen = await answer(room, room.mara, card, "Standings"), []
    for number in (1, 2, 3):
        if number > 1:
            await room.press(room.mara, page, "Next")
        assert f"Page {number} of 3" in text(page)
        assert text(page).count("**Mara**") == 1
        seen += re.findall(r"Guest (\d+)", text(page))
    assert seen == [str(number) for number in range(40, 19, -1)]
    assert page.ephemeral
