"""Too much at once."""

import pytest

from tests.support.room import text


@pytest.mark.parametrize("most", [0, 1])
async def test_past_the_limit_people_are_told_and_nothing_is_done(room, monkeypatch, most):
    monkeypatch.setattr("bot.chat.admission.MOST_AT_ONCE", most)
    for _ in range(2):  # a place is free again afterwards
        assert ("busy" in text(await room.command(room.mara, "start", rules="classic"))) == (not most)
    assert bool(await room.stored()) == bool(most)
