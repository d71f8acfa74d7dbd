import json
import re

from bot.engine.record import check_record, record_digest
from tests.support.room import text


async def test_the_record_matches_the_fingerprint_that_was_given_during_play(room):
    table = await room.command(room.mara, "start", chips=2)
    during = await room.command(room.jo, "verify")
    assert "Mara's table · Quick rules · in play" in text(during)
    assert during.attachments == []
    await room.play_out(room.mara, table)
    afterwards = await room.command(room.jo, "verify")
    record = json.loads(await afterwards.attachments[0].read())
    assert check_record(record).winner is not None
    assert record["fingerprint"] in text(during)
    assert record["secret"] not in text(during)
    assert record["secret"] in text(afterwards)
    assert record_digest(record) in text(afterwards)
    assert not re.search("[0-9a-f]{16}", text(table))


async def test_verify_shows_the_newest_game_and_offers_the_others(room, seat_0_always_wins):
    await room.deal(room.mara, room.jo, chips=1)
    await room.command(room.mara, "start", friends=False)
    newest = await room.command(room.mara, "verify")
    assert "Secret:" not in text(newest)
    other = (await room.press(room.mara, newest, "With friends · finished")).response
    assert "0 Mara · 1 Jo · 2 Sage" in text(other)


async def test_the_rules_are_private_and_true_of_the_table(room):
    usual = await room.command(room.mara, "rules")
    assert usual.ephemeral
    assert "go on the leaderboard" in text(usual)
    assert "30½" not in text(usual)
    table = await room.command(room.mara, "start", rules="classic", three_of_a_kind=True, free_ride=True, knock_after=2)
    for rules in (await room.command(room.mara, "rules"), (await room.press(room.jo, table, "Rules")).response):
        assert "30½" in text(rules)
        assert "until every player has had 2 turns" in text(rules)
        assert "uses up the free ride too" in text(rules)
        assert "does not count on the leaderboard" in text(rules)


async def test_the_commands_are_one_press_from_the_rules(room):
    rules = await room.command(room.mara, "rules", rules="schwimmen")
    assert "thirtyone" not in text(rules)
    await room.press(room.mara, rules, "Commands")
    assert re.search(r"</thirtyone daily:\d+>", text(rules))
