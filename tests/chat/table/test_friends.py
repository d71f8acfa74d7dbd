import re

import pytest

from bot.engine import DECK
from bot.model.people import Person
from tests.support.components import simple_press
from tests.support.room import dealt_with_hands, labels, text, whole
from tests.support.service import Club
from tests.support.staff import menus_of, pick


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
        await room.press(member, hand, "Result")
    assert all("Game over" in text(message) for message in (table, *hands))
    assert [call.path for call in room.env.http_requests if call.path.startswith("/channels")] == []


async def test_the_public_table_is_the_same_whatever_the_hands_are(room, stack):
    shown = []
    for mine, drawn in (("AS KS 2H", "9S"), ("2S 7H 9D", "3C")):
        stack(mine, "2D 3D 4C", then=f"5H {drawn}")
        room.channel = room.guild.create_text_channel("another")
        table = await room.deal(room.mara, room.jo, rules="classic", seats=2, practice=True)
        await room.press(room.mara, table, "Draw")
        shown.append((text(table), labels(table)))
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
    await room.press(room.jo, his, "Draw")
    await room.press(room.jo, his, "End turn")
    await room.env.advance_time(16)
    assert "can't win for you.\n-# Press **I'm here**" in text(hers)
    await room.press(room.jo, his, "Knock")
    await room.press(room.mara, hers, "I'm here")
    review = text((await room.press(room.mara, hers, "Review")).response)
    assert "You chose" not in review
    assert "a bot chose" in review
    assert "away" not in text(table)


@pytest.mark.parametrize(("command", "label", "told"), [("quit", "Quit", "Mara"), ("forget", "Forget me", "Someone")])
async def test_a_leaver_is_announced_keeps_their_moves_and_exposes_no_hand(room, quiet_deal, command, label, told):
    table, (hers, his) = await dealt_with_hands(room, room.mara, room.jo)
    await room.press(room.mara, hers, "Draw")
    await room.press(room.mara, hers, "End turn")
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
    assert re.findall(r"5🪙 \**(\w+)", text(table).replace("\\", "")) == ["alex1", "al_2", "b", "Blaze"]


async def test_a_table_that_rests_says_so_on_every_screen(room, stack):
    stack("2S 3H 4D", "2H 3D 4C", then="5C 5S 5H 5D 6H 6D 6C 6S")
    table, hands = await dealt_with_hands(room, room.mara, room.jo, seats=2, clock=15)
    await room.env.advance_time(65)
    assert all("Paused: everyone is away." in text(each) for each in (table, *hands))
    await room.press(room.mara, hands[0], "I'm here")
    assert not any("Paused" in text(each) for each in (table, *hands))


async def test_a_seat_that_a_moderator_handed_to_a_bot_is_told_as_that(room, quiet_deal):
    table, (hers, his) = await dealt_with_hands(room, room.mara, room.jo)
    moderator = room.member("Mod", manage_messages=True)
    question = await room.command(moderator, "moderate")
    await pick(moderator, question, "Pick a member", room.jo)
    await pick(moderator, question, list(menus_of(question))[-1], "Hand seat to a bot")
    await room.press(moderator, question, "Hand seat to a bot")
    assert "A moderator removed you from this table." in text(his)
    assert all("A moderator removed Jo." in text(each) for each in (table, hers))
    assert "A moderator removed you" in text((await room.press(room.jo, table, "Join")).response)


async def test_a_latecomer_who_never_got_a_seat_is_not_told_of_a_loss(room, quiet_deal):
    table = await room.deal(room.mara)
    [watching] = (await room.press(room.jo, table, "Join")).followups
    assert "does not count on the leaderboard" in text((await room.press(room.jo, watching, "Rules")).response)
    await room.press(room.mara, await room.command(room.mara, "quit"), "Quit")
    assert "counts as a loss" in text(table)
    assert "no loss for you" in text(watching)


async def test_a_barred_person_is_not_told_that_their_chips_go_on_the_leaderboard(room):
    await Club(room.database).service.moderation.set_bar(room.guild.id, Person(room.jo.id, "Jo"), barred=True)
    lobby = await room.command(room.mara, "start", friends=True)
    for member, banks in ((room.mara, True), (room.jo, False)):
        asked = await room.command(member, "rules"), (await room.press(member, lobby, "Rules")).response
        assert ["go on the leaderboard" in text(each) for each in asked] == [banks, banks]
