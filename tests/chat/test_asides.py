import json
import re

from bot.engine.record import check_record, record_digest
from tests.support.room import text

"""Too much at once."""


async def test_the_record_matches_the_fingerprint_of_the_first_deal(room):
    table = await room.command(room.mara, "start", chips=2)
    first = text(table)
    assert "No game has ended" in text(await room.command(room.jo, "verify"))
    await room.play_out(room.mara, table)
    answer = await room.command(room.jo, "verify")
    record = json.loads(await answer.attachments[0].read())
    assert check_record(record).winner is not None
    assert (record["fingerprint"] in first, record["secret"] in text(answer)) == (True, True)
    assert f"Record digest {record_digest(record)}" in text(table)


async def test_verify_asks_when_you_have_finished_both_kinds_of_game(room, seat_0_always_wins):
    await room.command(room.mara, "start", chips=1)
    await room.deal(room.mara, room.jo, chips=1)
    question = await room.command(room.mara, "verify")
    await room.press(room.mara, question, "1. With friends")
    assert "0 Mara · 1 Jo · 2 Sage" in text(question)


async def test_the_rules_are_private_those_of_the_table_and_list_the_commands(room):
    quick = await room.command(room.mara, "rules")
    table = await room.command(room.mara, "start", rules="classic", three_of_a_kind=True)
    classic = [await room.command(room.mara, "rules"), (await room.press(room.jo, table, "Rules")).response]
    assert ["30½" in text(rules) for rules in (quick, *classic)] == [False, True, True]
    assert all(rules.ephemeral and re.search(r"</thirtyone daily:\d+>", text(rules)) for rules in (quick, *classic))
