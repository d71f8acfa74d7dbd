"""Hint and Review, pressed as a player presses them."""

import re

from tests.support.room import labels, text


async def test_hints_and_reviews_are_private_and_do_not_pile_up(room, quiet_deal):
    def asides():
        return [message for message in room.channel.history(viewer=room.mara) if message.flags.ephemeral]

    assert "Hint" not in labels(await room.command(room.jo, "start"))
    table = await room.command(room.mara, "start", practice=True)
    await room.press(room.mara, table, "Draw")
    await room.press(room.mara, table, "Hint")
    hint = (await room.press(room.mara, table, "Hint")).response
    assert "Holding `5♣ 2♠ 3♥ 4♦` · score **5**\nThe expert would choose **Draw**." in text(hint)
    assert len(asides()) == 1
    await room.press(room.mara, table, "Knock")
    assert asides() == []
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
