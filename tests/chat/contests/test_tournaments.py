import re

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
