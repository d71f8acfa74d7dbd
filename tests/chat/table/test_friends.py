import re

import pytest

from bot.engine import DECK
from tests.support.components import simple_press
from tests.support.room import dealt_with_hands, labels, text, whole


def cards_named(said):
    return {card for card in DECK if re.search(rf"{card.label}|discard {card}", said)}


@pytest.mark.parametrize(("rules", "people"), [("quick", 3), ("classic", 2), ("schwimmen", 2)])
async def test_a_whole_game_from_private_hands_shows_no_hidden_card(room, rules, people):
    members = [room.member(f"P{number}") for number in range(people)]
    table, hands = await dealt_with_hands(room, *members, rules=rules, chips=1)
    checked = 0
    while stored := await room.stored():
        if not (played := stored.dealt.round).ending:
            public, checked = {played.upcard, *played.middle, *(move.card for _, move in played.history)}, checked + 1
            assert cards_named(whole(table)) <= public
            assert "Your hand" not in whole(table)
            for seat, hand in enumerate(hands):
                own = set(played.hands.get(seat, ()))
                assert own <= cards_named(whole(hand)) <= public | own
        await room.step(*next(each for each in zip(members, hands, strict=True) if simple_press(each[1].components)))
    assert checked > 1
    for member, hand in zip(members, hands, strict=True):
        await room.press(member, hand, "Next round")
    assert all("Game over" in text(message) for message in (table, *hands))
    assert [call.path for call in room.env.http_requests if call.path.startswith("/channels")] == []


async def test_the_public_table_is_the_same_whatever_the_hands_are(room, stack):
    shown = []
    for mine, drawn in (("AS KS 2H", "9S"), ("2S 7H 9D", "3C")):
        stack(mine, "2D 3D 4C", then=f"5H {drawn}")
        room.channel = room.guild.create_text_channel("another")
        table = await room.deal(room.mara, room.jo, rules="classic", seats=2, practice=True)
        await room.press(room.mara, table, "Draw")
        shown.append((text(table), labels(table), await table.attachments[0].read()))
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
    assert re.search(r"(?s)Mara discarded.*It's \*\*Jo\*\*'s turn.*Time ran out for Mara", text(table))


async def test_someone_who_is_away_is_told_how_to_come_back_and_the_review_says_who_chose(room, quiet_deal):
    table, (hers, his) = await dealt_with_hands(room, room.mara, room.jo, clock=15)
    await room.env.advance_time(16)
    await room.press(room.jo, his, "Pass")
    await room.env.advance_time(16)
    assert "its win won't count.\n-# Press **I'm here**" in text(hers)
    await room.press(room.jo, his, "Knock")
    await room.press(room.mara, hers, "I'm here")
    review = text((await room.press(room.mara, hers, "Review")).response)
    assert "You chose" not in review
    assert "a bot chose" in review
    assert "away" not in text(table)


@pytest.mark.parametrize(("command", "label", "told"), [("quit", "Quit", "Mara"), ("forget", "Forget me", "Someone")])
async def test_a_leaver_is_announced_keeps_their_moves_and_exposes_no_hand(room, quiet_deal, command, label, told):
    table, (hers, his) = await dealt_with_hands(room, room.mara, room.jo)
    await room.press(room.mara, hers, "Pass")
    await room.press(room.mara, await room.command(room.mara, command), label)
    assert all(f"{told} left. A bot has the seat." in text(each) for each in (table, his))
    assert all(f"{told} drew a card." in text(each) for each in (table, his))
    assert cards_named(whole(hers)) == set()
    await room.press(room.jo, his, "Draw")
    assert cards_named(whole(table)) == set()
    assert "Draw" in labels(his)


async def test_people_who_share_a_name_with_each_other_or_a_bot_are_told_apart(room, quiet_deal):
    members = [room.member(nick, username) for nick, username in (("Alex", "alex1"), ("alex", "al_2"), ("Blaze", "b"))]
    table = await room.deal(*members)
    assert "It's **alex1**'s turn." in text(table)
    assert "alex1: 5 chips; al_2: 5 chips; b: 5 chips; Blaze: 5 chips" in whole(table)
