import re

import pytest

from bot.engine import DECK
from bot.screens import pictures
from tests.support.components import button, simple_press
from tests.support.room import labels, text, whole


def cards_named(said):
    return {card for card in DECK if re.search(rf"{card.label}|discard {card}", said)}


async def dealt_with_hands(room, *members, **options):
    table = await room.deal(*members, **options)
    return table, [await room.hand(member, table) for member in members]


@pytest.mark.parametrize(("rules", "people"), [("quick", 4), ("classic", 2)])
async def test_a_whole_game_from_private_hands_shows_no_hidden_card(room, rules, people, monkeypatch):
    drawn, draw = [], pictures.draw_table
    monkeypatch.setattr(pictures, "draw_table", lambda scene: drawn.append(scene) or draw(scene))
    members = [room.member(f"P{number}") for number in range(people)]
    table, hands = await dealt_with_hands(room, *members, rules=rules, chips=2)
    checked = 0
    while stored := await room.stored():
        if not (now := stored.dealt.round).ending:
            public, checked = {now.upcard, *(move.card for _, move in now.history)}, checked + 1
            assert cards_named(whole(table)) <= public
            assert not re.search(r"scores? \W*\d", whole(table))
            for seat, hand in enumerate(hands):
                own = set(now.hands.get(seat, ()))
                assert own <= cards_named(whole(hand)) <= public | own
        await room.step(*next(each for each in zip(members, hands, strict=True) if simple_press(each[1].components)))
    assert not any(seat.cards or seat.score or seat.new_card for scene in drawn for seat in scene.seats)
    assert min(checked, len(drawn)) > 4
    assert all("Game over" in text(message) for message in (table, *hands))
    assert [call.path for call in room.env.http_requests if call.path.startswith("/channels")] == []
    assert await room.database.read(lambda connection: connection.exec_driver_sql("SELECT * FROM copies").all()) == []


async def test_the_public_table_is_the_same_whatever_the_hands_are(room, stack):
    shown = []
    for mine, drawn in (("AS KS 2H", "9S"), ("2S 7H 9D", "3C")):
        stack(mine, "2D 3D 4C", then=f"5H {drawn}")
        room.channel = room.guild.create_text_channel("another")
        table = await room.deal(room.mara, room.jo, rules="classic", seats=2, practice=True)
        await room.press(room.mara, table, "Draw")
        shown.append((re.sub("fingerprint .*", "", text(table)), labels(table), await table.attachments[0].read()))
    assert shown[0] == shown[1]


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


async def test_the_clock_is_shown_and_survives_a_restart_with_four_cards_held(room, quiet_deal):
    table = await room.deal(room.mara, room.jo, rules="classic")
    assert f"<t:{int(room.env.now().timestamp()) + 60}:R>" in text(table)
    await room.press(room.mara, table, "Draw")
    await room.env.advance_time(30)
    room.env.backend.advance_clock(3600)
    await room.restart()
    await room.env.advance_time(25)
    assert 0 < int(re.search(r"<t:(\d+)", text(table))[1]) - room.env.now().timestamp() <= 15
    await room.env.advance_time(20)
    assert re.search(r"(?s)Time ran out for Mara. A bot drew and discarded.*It's \*\*Jo\*\*'s turn", text(table))


async def test_someone_who_is_away_is_told_how_to_come_back_and_the_review_says_who_chose(room, quiet_deal):
    table, (hers, his) = await dealt_with_hands(room, room.mara, room.jo, clock=15)
    await room.env.advance_time(16)
    await room.press(room.jo, his, "Draw & pass")
    await room.env.advance_time(16)
    assert "a win won't count for you. Press **I'm back**" in text(hers)
    await room.press(room.jo, his, "Knock")
    await room.press(room.mara, hers, "I'm back")
    review = text((await room.press(room.mara, hers, "Review")).response)
    assert ("You chose" in review, review.count("Time ran out, and a bot chose"), "rough" in review) == (False, 2, True)
    assert "Away" not in text(table)


async def test_someone_who_is_out_has_their_result_while_the_other_is_away_and_leaves_unasked(room, stack):
    stack("2S 3H 4D", "KH QH 9H", "KD QD 8D", "KC QC 7C", then="2H 2D 2C 3S")
    table, (hers, _) = await dealt_with_hands(room, room.mara, room.jo, chips=2, clock=15)
    await room.press(room.mara, hers, "Knock")
    stack("2S 3H 4D", "2H 3D 4C", "2D 3C 4S", then="5C 5S 5H 5D 6H 6D 6C 6S 7S 7H 7D 7C")
    await room.env.advance_time(120)
    assert "**You are out of chips**, and finish 4th" in text(hers)
    assert "rests until one of these is back: Jo" in text(hers)
    assert "1 game" in text(await room.command(room.mara, "stats"))
    assert text(await room.command(room.mara, "quit")) == "You have left the table."
    assert (labels(hers), "**Mara left.**" in text(table)) == ([], True)


@pytest.mark.parametrize(("command", "label", "told"), [("quit", "Quit", "Mara"), ("forget", "Forget me", "Someone")])
async def test_a_leaver_is_announced_keeps_their_moves_and_exposes_no_hand(room, quiet_deal, command, label, told):
    table, (hers, his) = await dealt_with_hands(room, room.mara, room.jo)
    await room.press(room.mara, hers, "Draw & pass")
    await room.press(room.mara, await room.command(room.mara, command), label)
    assert all(f"**{told} left.** A bot takes the seat.\n{told} drew." in text(each) for each in (table, his))
    assert (cards_named(whole(table)), labels(hers)) == (set(), [])
    await room.press(room.jo, his, "Draw")
    assert (cards_named(whole(table)), "Draw again" in labels(his)) == (set(), True)


async def test_leaving_the_lobby_after_the_deal_is_no_loss(room, quiet_deal):
    table = await room.command(room.mara, "start", friends=True)
    await room.press(room.jo, table, "Join")
    question = await room.command(room.jo, "quit")
    await room.press(room.mara, table, "Deal")
    assert "dealt since" in text((await room.press(room.jo, question, "Leave")).response)
    assert len((await room.stored()).people) == 2


async def test_the_opener_removes_someone_and_a_fifth_friend_gets_a_seat(room):
    table = await room.command(room.mara, "start", friends=True)
    for member in (room.jo, *(room.member(f"P{number}") for number in range(4))):
        await room.press(member, table, "Join")
    assert "Only Mara" in text((await room.press(room.jo, table, "Remove")).response)
    await room.press(room.mara, (await room.press(room.mara, table, "Remove")).response, "Jo")
    assert ("- Jo" in text(table), "room for 4 more" in text(table), "5 seats" in text(table)) == (False, True, True)


async def test_a_rematch_calls_the_same_people_to_one_lobby(room, seat_0_always_wins):
    table = await room.deal(room.mara, room.jo, chips=1)
    result = await room.press(room.jo, table, "Play again")
    assert room.pings() == [f"{room.mara.mention}: Jo wants a rematch. Press **Join**."]
    lobby = (await room.press(room.mara, table, "Play again")).response
    assert ("- Jo\n- Mara" in text(lobby), "1 starting chip" in text(lobby)) == (True, True)
    assert (labels(result.response), "Mara wins" in text(table)) == ([], True)


async def test_people_who_share_a_name_with_each_other_or_a_bot_are_told_apart(room, quiet_deal):
    members = [room.member(nick, username) for nick, username in (("Alex", "alex1"), ("alex", "al_2"), ("Blaze", "b"))]
    table = await room.deal(*members)
    assert r"Chips: Alex (alex1)~**5** · alex (al\_2)~**5** · Blaze (b)~**5** · Blaze~**5**".replace(
        "~", "\u00a0"
    ) in text(table)
    assert "alex1: 5 chips; al_2: 5 chips; b: 5 chips; Blaze: 5 chips" in whole(table)


async def test_a_table_whose_edit_is_refused_is_posted_once(room, quiet_deal):
    table = await room.deal(room.mara, room.jo)
    room.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=401, code=50027)
    room.env.inject_error("PATCH", "/channels/*", status=400, code=30046)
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
