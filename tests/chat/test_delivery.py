import pytest

from bot.art import table as table_art
from bot.screens import pictures
from tests.support.components import button, simple_press
from tests.support.room import dealt_with_hands, labels, text

"""Too much at once."""


@pytest.mark.logs_errors
@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 50035), (413, 40005)])
async def test_a_picture_that_is_refused_leaves_the_text_and_is_not_tried_at_every_move(room, quiet_deal, status, code):
    table = await room.command(room.mara, "start")
    room.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await room.press(room.mara, table, "Draw")
    assert (table.attachments, "You drew" in text(table)) == ([], True)
    await room.press(room.mara, table, "Knock")
    assert table.attachments == []


@pytest.mark.logs_errors
async def test_a_picture_that_fails_leaves_the_text(room, quiet_deal, monkeypatch):
    monkeypatch.setattr(pictures, "draw_table", lambda scene: table_art.draw_table(scene._replace(reader=99)))
    table = await room.command(room.mara, "start")
    assert (table.attachments, "Your hand" in text(table)) == ([], True)


@pytest.mark.logs_errors
@pytest.mark.parametrize(("status", "code"), [(500, 0), (429, 0), (404, 10062)])
async def test_an_answer_that_fails_is_mended_without_another_press(room, quiet_deal, status, code):
    table = await room.command(room.mara, "start")
    room.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await room.mara.click(table, custom_id=simple_press(table.components))
    assert "You drew" in text(table)


async def test_a_table_that_is_posted_again_retires_the_older_copy(room, quiet_deal):
    old = await room.command(room.mara, "start")
    shown = text(old)
    await room.restart()
    assert text(await room.command(room.mara, "start")) == shown
    assert ("older copy" in text(old), labels(old), old.attachments) == (True, [], [])


async def test_a_deleted_table_is_posted_again_by_start(room, quiet_deal):
    table = await room.command(room.mara, "start")
    shown = text(table)
    await room.member("Mod", manage_messages=True).delete(table)
    assert text(await room.command(room.mara, "start")) == shown


async def test_a_table_whose_edit_is_refused_is_posted_once(room, quiet_deal):
    table = await room.deal(room.mara, room.jo)
    room.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=401, code=50027)
    room.env.inject_error("PATCH", "/channels/*", status=429, code=30046)
    await room.env.advance_time(62)
    older, newer = [message for message in room.public() if not message.content]
    assert (older.id, "It's **Jo**'s turn" in text(await room.command(room.jo, "start"))) == (table.id, True)
    assert newer.id != table.id


@pytest.mark.logs_errors
@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50001), (400, 50083), (403, 160005)])
async def test_a_table_that_cannot_be_reached_stops_its_clock_and_the_next_press_says_so(
    room, quiet_deal, status, code
):
    table = await room.deal(room.mara, room.jo, clock=15)
    draw = button(table.components, "Draw")
    room.env.inject_error("*", "/channels/*", status=status, code=code, times=None)
    room.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=5)
    await room.env.advance_time(70)
    assert sum(call.path.startswith("/channels") for call in room.env.http_requests) <= 4
    assert (await room.stored()).dealt.round.turns == 1
    await room.jo.click(table, custom_id=draw)
    assert "I couldn't show this table for a while, so its clock was stopped" in text(table)
    assert (await room.stored()).clocked


async def test_only_someone_who_keeps_the_table_waiting_is_pinged_and_only_during_their_turn(room, quiet_deal):
    table = await room.deal(room.mara, room.jo, room.member("Sam"))
    await room.env.advance_time(9)
    await room.press(room.mara, table, "Draw")
    await room.env.advance_time(20)
    await room.press(room.mara, table, "End turn")
    await room.env.advance_time(10)
    assert room.pings() == []
    await room.env.advance_time(20)
    assert room.pings() == [f"{room.jo.mention}, it's your turn."]
    [ping] = [call.json for call in room.env.http_requests if ", it's your turn." in str(call.json)]
    assert ping["allowed_mentions"]["users"] == [room.jo.id]
    await room.press(room.jo, table, "Draw & pass")
    assert room.pings() == []


@pytest.mark.parametrize(("pings", "sent"), [(True, 1), (False, 0)])
async def test_a_short_clock_pings_sooner_unless_they_are_turned_off(room, quiet_deal, pings, sent):
    await room.command(room.mara, "preferences", pings=pings)
    await room.deal(room.mara, room.jo, clock=15)
    await room.env.advance_time(7)
    assert len(room.pings()) == sent


async def test_a_second_hand_retires_the_first(room, quiet_deal):
    table, (_, first) = await dealt_with_hands(room, room.mara, room.jo)
    second = await room.hand(room.jo, table)
    assert (labels(first), "Your hand" in text(second)) == ([], True)


async def test_a_hand_follows_after_a_restart_and_the_table_after_its_token_has_expired(room, quiet_deal):
    table, (_, his) = await dealt_with_hands(room, room.mara, room.jo)
    await room.restart()
    await room.env.advance_time(65)
    assert "Draw" in labels(his)
    room.env.backend.advance_clock(20 * 60)
    await room.env.advance_time(190)
    assert "The table rests until one of these is back: Mara and Jo" in text(table)
    await room.press(room.jo, table, "My hand")
    assert ("Jo is back" in text(table), "rests" in text(table)) == (True, False)


async def test_a_move_from_either_place_updates_both_and_only_what_is_new(room, quiet_deal):
    table = await room.command(room.mara, "start", friends=True)
    await room.press(room.jo, table, "Join")
    [hers] = (await room.press(room.mara, table, "Deal")).followups
    his = await room.hand(room.jo, table)
    assert (hers.ephemeral, his.ephemeral) == (True, True)
    assert "It's Mara's turn" in text((await room.press(room.jo, table, "Draw")).response)
    calls, picture = len(room.env.http_requests), his.attachments[0].id
    await room.press(room.mara, table, "Draw")
    assert ("You drew `5♣`" in text(hers), len(room.sent_since(calls))) == (True, 2)
    await room.press(room.mara, hers, "End turn")
    assert ("It's **Jo**'s turn" in text(table), labels(his)[-3:]) == (True, ["Draw", "Draw & pass", "Knock"])
    assert [attachment.id for attachment in his.attachments] == [picture]
    await room.press(room.jo, his, "Draw & pass")
    assert "Mara, Jo, Sage, and Blaze drew." in text(table)
