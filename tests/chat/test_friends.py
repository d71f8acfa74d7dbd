import json
import re

import pytest

from bot.chat.screens import scenes
from bot.engine import DECK
from tests.support.components import simple_choice, walk
from tests.support.room import labels, text, whole


def cards_named(said):
    return {card for card in DECK if re.search(rf"{card.label}|discard {card}", said)}


async def play_from_hands(room, table, hands, after_press):
    while "Play again" not in labels(table):
        member, hand = next((member, hand) for member, hand in hands.items() if simple_choice(hand.components))
        await room.press(member, hand, simple_choice(hand.components))
        await after_press()


@pytest.mark.parametrize("people", [2, 4])
@pytest.mark.parametrize("rules", ["quick", "classic"])
async def test_a_whole_game_from_private_hands_shows_no_hidden_card(room, rules, people, monkeypatch):
    drawn, draw = [], scenes.draw_table
    monkeypatch.setattr(scenes, "draw_table", lambda scene: drawn.append(scene) or draw(scene))
    members = [room.member(f"P{number}") for number in range(people)]
    table = await room.deal(*members, rules=rules, chips=2)
    hands = {member: await room.hand(member, table) for member in members}
    calls, checked = len(room.env.http_requests), 0

    async def look_for_leaks():
        nonlocal calls, checked
        sent, calls, stored = room.sent_since(calls), len(room.env.http_requests), await room.stored()
        if not stored or stored.dealt.round.ending:
            return
        now, checked = stored.dealt.round, checked + 1
        public = {now.upcard, *(move.card for _, move in now.history)}
        in_channel = json.dumps([call.json for call in sent if call.path.startswith("/channels")], ensure_ascii=False)
        assert "Round" in in_channel
        assert cards_named(in_channel) <= public
        assert not re.search(r"scores? \W*\d", in_channel)
        for seat, hand in enumerate(hands.values()):
            assert set(now.hands.get(seat, ())) <= cards_named(whole(hand)) <= public | set(now.hands.get(seat, ()))

    await play_from_hands(room, table, hands, look_for_leaks)
    in_play = [scene for scene in drawn if not scene.round_over]
    for scene in in_play:
        others = [seat for seat in scene.seats if seat.number != scene.reader]
        assert not any(seat.cards or seat.score or seat.new_card for seat in others)
    assert (checked > 5, len(in_play) > 5, "wins" in text(table), room.pings()) == (True, True, True, [])
    lobby = (await room.press(members[1], table, "Play again")).response
    assert (labels(lobby), "2 starting chips" in text(lobby)) == (["Join", "Leave", "Deal"], True)


async def test_the_public_table_is_the_same_whatever_the_hands_are(room, stack):
    shown = []
    for mine, drawn in (("AS KS 2H", "9S"), ("2S 7H 9D", "3C")):
        stack(mine, "2D 3D 4C", then=f"5H {drawn}")
        room.channel = room.guild.create_text_channel("another")
        table = await room.deal(room.mara, room.jo, rules="classic", seats=2, practice=True)
        await room.press(room.mara, table, "Draw")
        words = re.sub("fingerprint .*", "", text(table))
        shown.append((words, labels(table), await table.attachments[0].read()))
    assert shown[0] == shown[1]


async def test_a_move_from_either_place_updates_both(room, quiet_deal):
    table = await room.command(room.mara, "start", friends=True)
    await room.press(room.jo, table, "Join")
    [hers] = (await room.press(room.mara, table, "Deal")).followups
    his = await room.hand(room.jo, table)
    assert (hers.ephemeral, his.ephemeral, labels(his)) == (True, True, ["My hand"])
    assert "It's Mara's turn" in text((await room.press(room.jo, table, "Draw")).response)
    assert (await room.press(room.mara, table, "Draw")).followups == []
    assert "You drew `5♣`" in text(hers)
    await room.press(room.mara, hers, "End turn")
    assert ("It's **Jo**'s turn" in text(table), labels(his)) == (True, ["Draw", "Knock", "My hand"])


async def test_a_private_hand_works_after_a_restart_and_twenty_minutes(room, quiet_deal):
    table = await room.deal(room.mara, room.jo, clock=300)
    his = await room.hand(room.jo, table)
    await room.restart()
    await room.env.advance_time(301)
    assert "Draw" in labels(his)
    await room.env.advance_time(20 * 60)
    assert "the table rests" in text(table)
    await room.press(room.jo, his, "My hand")
    await room.press(room.jo, his, "Draw")
    assert (len((await room.stored()).dealt.round.hands[1]), "the table rests" in text(table)) == (6, False)


async def test_the_person_to_move_is_pinged_by_one_new_message(room, quiet_deal):
    table = await room.deal(room.mara, room.jo)
    assert room.pings() == [f"{room.mara.mention}, it's your turn."]
    await room.press(room.mara, table, "Knock")
    assert room.pings() == [f"{room.jo.mention}, it's your turn."]
    sends = [call.json for call in room.env.http_requests if call.method == "POST" and call.path.endswith("/messages")]
    assert [send["allowed_mentions"]["users"] for send in sends] == [[room.mara.id], [room.jo.id]]


async def test_the_clock_is_shown_and_survives_a_restart_with_four_cards_held(room, quiet_deal):
    table = await room.deal(room.mara, room.jo, rules="classic")
    assert f"<t:{int(room.env.now().timestamp()) + 60}:R>" in text(table)
    await room.press(room.mara, table, "Draw")
    await room.env.advance_time(30)
    room.env.backend.advance_clock(3600)
    await room.restart()
    await room.env.advance_time(25)
    assert "It's **Mara**'s turn" in text(table)
    await room.env.advance_time(20)
    assert re.search(r"Mara drew and threw(.|\n)*It's \*\*Jo\*\*'s turn", text(table))


async def test_a_timer_whose_edit_is_refused_posts_the_table(room, quiet_deal):
    table = await room.deal(room.mara, room.jo)
    room.env.inject_error("PATCH", "/channels/*", status=400, code=30046)
    await room.env.advance_time(61)
    public = [message for message in room.channel.history() if message.attachments and not message.flags.ephemeral]
    assert len(public) == 2
    assert (await room.stored()).message_id == public[1].id != table.id


@pytest.mark.logs_errors
@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50001), (400, 50083), (403, 160005)])
async def test_a_channel_that_refuses_everything_is_not_hammered(room, quiet_deal, status, code):
    table = await room.deal(room.mara, room.jo, clock=15)
    room.env.inject_error("*", "/channels/*", status=status, code=code, times=None)
    calls = len(room.env.http_requests)
    await room.env.advance_time(200)
    assert 4 <= sum(call.path.startswith("/channels") for call in room.env.http_requests[calls:]) <= 12
    await room.press(room.mara, table, "Draw")
    assert "Jo **5** (away)" in text(table)
    assert (await room.stored()).dealt.round.turns == 8


async def test_nine_long_names_fit_discords_limits(room):
    members = [room.member(f"{number}" + "_" * 31) for number in range(9)]
    table = await room.deal(*members, rules="classic", chips=1, seats=9)
    hands = {member: await room.hand(member, table) for member in members}

    async def measure():
        for message in (table, *hands.values()):
            assert len(text(message)) <= 4000
            assert len(list(walk(message.components))) <= 40
            assert all(len(label) <= 34 for label in labels(message))

    while "Review" not in labels(table):
        member = members[(await room.stored()).dealt.round.turn]
        await room.press(
            member,
            hands[member],
            "Knock" if "Knock" in labels(hands[member]) else simple_choice(hands[member].components),
        )
        await measure()
    assert all(text(table).count(f"{number}\\_") >= 2 for number in range(9)), text(table)
