"""Too much at once."""

import pytest

from bot.chat.admission import BURST
from tests.support.room import text


@pytest.mark.parametrize("most", [0, 1])
async def test_past_the_limit_people_are_told_and_nothing_is_done(room, monkeypatch, most):
    monkeypatch.setattr("bot.chat.admission.MOST_AT_ONCE", most)
    for _ in range(2):  # a place is free again afterwards
        assert ("busy" in text(await room.command(room.mara, "start", rules="classic"))) == (not most)
    assert bool(await room.stored()) == bool(most)


@pytest.mark.logs_errors
async def test_a_full_disk_gets_an_apology_and_the_game_goes_on_afterwards(room, quiet_deal, caplog):
    def pragma(statement):
        return room.database.write_one(lambda connection: connection.exec_driver_sql(f"PRAGMA {statement}").all())

    table = await room.command(room.mara, "start")
    grow = (
        "CREATE TRIGGER grow AFTER INSERT ON rounds BEGIN INSERT INTO outages VALUES (hex(zeroblob(99999)), 1, 1); END"
    )
    await room.database.write(lambda connection: connection.exec_driver_sql(grow))
    await pragma("max_page_count = 1")  # SQLite's own "disk is full", for this connection
    apology = (await room.press(room.mara, table, "Knock")).response
    assert apology.ephemeral
    assert "Sorry" in text(apology)
    assert "disk is full" in caplog.text
    assert (await room.stored()).version == 1
    await room.press(room.mara, table, "Knock")
    assert (await room.stored()).version == 2


async def test_a_flood_is_refused_and_others_are_not(room, monkeypatch):
    monkeypatch.setattr("bot.chat.admission.PER_SECOND", 0.001)
    answers = [text(await room.command(room.mara, "rules")) for _ in range(BURST + 2)]
    assert ["too fast" in answer for answer in answers] == [False] * BURST + [True] * 2
    assert "Round 1" in text(await room.command(room.jo, "start"))
