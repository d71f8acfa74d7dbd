import re

import pytest

from bot.engine import DECK
from bot.screens import pictures
from tests.support.components import simple_press
from tests.support.room import dealt_with_hands, labels, text, whole

"""Too much at once."""


def cards_named(said):
    return {card for card in DECK if re.search(rf"{card.label}|discard {card}", said)}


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


@pytest.mark.parametrize(("command", "label", "told"), [("quit", "Quit", "Mara"), ("forget", "Forget me", "Someone")])
async def test_a_leaver_is_announced_keeps_their_moves_and_exposes_no_hand(room, quiet_deal, command, label, told):
    table, (hers, his) = await dealt_with_hands(room, room.mara, room.jo)
    await room.press(room.mara, hers, "Draw & pass")
    await room.press(room.mara, await room.command(room.mara, command), label)
    assert all(f"**{told} left.** A bot takes the seat.\n{told} drew." in text(each) for each in (table, his))
    assert (cards_named(whole(table)), labels(hers)) == (set(), [])
    await room.press(room.jo, his, "Draw")
    assert (cards_named(whole(table)), "Draw again" in labels(his)) == (set(), True)


async def test_people_who_share_a_name_with_each_other_or_a_bot_are_told_apart(room, quiet_deal):
    members = [room.member(nick, username) for nick, username in (("Alex", "alex1"), ("alex", "al_2"), ("Blaze", "b"))]
    table = await room.deal(*members)
    assert r"Chips: Alex (alex1)~**5** · alex (al\_2)~**5** · Blaze (b)~**5** · Blaze~**5**".replace(
        "~", "\u00a0"
    ) in text(table)
    assert "alex1: 5 chips; al_2: 5 chips; b: 5 chips; Blaze: 5 chips" in whole(table)
