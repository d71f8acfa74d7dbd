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
