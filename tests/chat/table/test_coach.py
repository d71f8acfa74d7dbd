"""Hint and Review, pressed as a player presses them."""

import re

from tests.support.room import labels, text


async def test_hints_and_reviews_are_private_and_do_not_pile_up(room, quiet_deal):
    def popups():
        return [message for message in room.channel.history(viewer=room.mara) if message.flags.ephemeral]

    assert "Hint" not in labels(await room.command(room.jo, "start"))
    table = await room.command(room.mara, "start", practice=True)
    await room.press(room.mara, table, "Draw")
    await room.press(room.mara, table, "Hint")
    hint = (await room.press(room.mara, table, "Hint")).response
    assert "Holding `5♣ 2♠ 3♥ 4♦` · score **5**\nThe expert would choose **Draw**." in text(hint)
    assert len(popups()) == 1
    await room.press(room.mara, table, "Knock")
    assert popups() == []
    review = (await room.press(room.mara, table, "Review")).response
    assert re.search(
        r"You chose \*\*Knock\*\*.*\n.*\n-# \d\.\d\d · \*\*Draw\*\*\n-# \d\.\d\d · \*\*Knock", text(review)
    )
    assert "rough" not in text(review)


async def test_a_schwimmen_hint_shows_the_middle_and_a_review_follows_the_round(room, stack):
    stack("AH KH 7D", "7S 8D 9C", "7H 8C 9D", "KS QS 7C", then="QH 8S TD")
    table = await room.command(room.mara, "start", rules="schwimmen", practice=True)
    hint = (await room.press(room.mara, table, "Hint")).response
    assert "Middle: `Q♥ 8♠ 10♦`" in text(hint)
    assert "The expert would choose **Take `Q♥`, discard `7♦`**." in text(hint)
    await room.press(room.mara, table, "Knock")
    review = (await room.press(room.mara, table, "Review")).response
    assert "You chose **Knock**." in text(review)


async def test_a_review_pages_back_in_its_own_message_with_the_picture_of_each_showdown(room, quiet_deal):
    table = await room.command(room.mara, "start")
    while "Round 3" not in text(table):
        await room.step(room.mara, table)
    review = (await room.press(room.mara, table, "Review")).response
    assert "Review · Round 2" in text(review)
    assert (labels(review), len(review.attachments)) == (["Previous"], 1)
    await room.press(room.mara, review, "Previous")
    assert "Review · Round 1" in text(review)
    assert "You chose" in text(review)
    assert (labels(review), len(review.attachments)) == (["Next"], 1)
    assert "Round 3" in text(table)


async def test_with_friends_or_pictures_off_a_review_writes_the_showdown_out(room, quiet_deal):
    table = await room.deal(room.mara, room.jo)
    await room.press(room.mara, table, "Knock")
    alone = await room.command(sam := room.member("Sam"), "start")
    await room.press(sam, (await room.press(sam, alone, "Rules")).response, "Use the instant table")
    await room.press(sam, alone, "Knock")
    for person, message in ((room.mara, table), (sam, alone)):
        review = (await room.press(person, message, "Review")).response
        assert not review.attachments
        assert re.search(r"🦊.*Blaze.*You chose \*\*Knock", text(review), re.DOTALL)
