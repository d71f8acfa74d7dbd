"""Starting, the lobby, and quitting, through the real client."""

import re

from tests.support.components import button
from tests.support.room import dealt_with_hands, labels, text, whole


async def test_unused_options_come_with_an_offer_that_names_the_loss(room, quiet_deal):
    table = await room.command(room.mara, "start")
    assert (await room.mara.slash(room.channel, "thirtyone start", rules="quick")).followups == []
    result = await room.mara.slash(room.channel, "thirtyone start", rules="classic", seats=6, knock_after=2)
    [offer] = result.followups
    assert "quits your solo game, which counts as a loss" in text(offer)
    [fresh] = (await room.press(room.mara, offer, "Deal afresh")).followups
    assert "Classic rules · normal bots · 6 seats · knock after 2 turns per player · unranked" in text(fresh)
    assert text(offer) == "Done. Your new table is in the next message."
    assert labels(offer) == []
    assert "given up" in text(table)
    assert "no place yet · 1 game" in text(await room.command(room.mara, "chips"))


async def test_quitting_asks_first_and_is_a_loss(room, quiet_deal):
    table = await room.command(room.mara, "start")
    await room.press(room.mara, await room.command(room.mara, "quit"), "Cancel")
    assert await room.stored()
    await room.press(room.mara, await room.command(room.mara, "quit"), "Quit")
    assert "given up" in text(table)
    assert "♠" not in whole(table)
    assert "Play again" in labels(table)
    board = text(await room.command(room.mara, "chips"))
    assert "no place yet · 1 game" in board
    assert not re.search("1st|🥇", board + text(table))


async def test_quit_asks_which_of_two_tables(room, quiet_deal):
    solo, lobby = await room.command(room.mara, "start"), await room.command(room.mara, "start", friends=True)
    question = await room.command(room.mara, "quit")
    await room.press(room.mara, question, "1. With friends")
    await room.press(room.mara, question, "Leave")
    assert "is closed" in text(lobby)
    assert "Round 1" in text(solo)


async def test_an_onlooker_is_offered_a_game_of_their_own(room, quiet_deal):
    hers = await room.command(room.mara, "start")
    offer = (await room.press(room.jo, hers, "Draw")).response
    assert offer.ephemeral
    assert "This is Mara's table" in text(offer)
    his = (await room.press(room.jo, offer, "Deal me a game")).response
    assert not his.ephemeral
    assert "Jo's table" in text(his)
    assert "You got" not in text(hers)


async def test_house_rules_that_clash_are_refused(room):
    assert "needs the classic rules" in text(await room.command(room.mara, "start", three_of_a_kind=True))
    assert "Leave `private` out" in text(await room.command(room.mara, "start", private=True, friends=True))


async def test_leaving_the_lobby_after_the_deal_is_no_loss(room, quiet_deal):
    table = await room.command(room.mara, "start", friends=True)
    await room.press(room.jo, table, "Join")
    question = await room.command(room.jo, "quit")
    await room.restart()  # which leaves the question its buttons
    await room.press(room.mara, table, "Deal")
    await room.press(room.jo, question, "Leave")
    assert "dealt in the meantime" in text(question)
    assert labels(question) == []
    assert len((await room.stored()).people) == 2


async def test_the_opener_removes_someone_and_a_fifth_friend_gets_a_seat(room):
    table = await room.command(room.mara, "start", friends=True)
    for member in (room.jo, *(room.member(f"P{number}") for number in range(4))):
        await room.press(member, table, "Join")
    assert "Only Mara" in text((await room.press(room.jo, table, "Remove")).response)
    await room.press(room.mara, (await room.press(room.mara, table, "Remove")).response, "Jo")
    assert "**Jo**" not in text(table)
    assert "room for 4 more" in text(table)
    assert "5 seats" in text(table)
    assert room.pings() == [f"<@{room.jo.id}>, Mara removed you from the lobby."]
    assert "You were removed" in text((await room.press(room.jo, table, "Join")).response)


async def test_the_opener_locks_and_unlocks_the_table(room):
    table = await room.command(room.mara, "start", friends=True)
    await room.press(room.mara, table, "Lock")
    assert "By invitation only" in text(table)
    assert "This table is locked" in text((await room.press(room.jo, table, "Join")).response)
    await room.press(room.mara, table, "Unlock")
    await room.press(room.jo, table, "Join")
    assert "**Jo**" in text(table)


async def test_someone_who_is_out_has_their_result_while_the_other_is_away_and_leaves_unasked(room, stack):
    stack("2S 3H 4D", "KH QH 9H", "KD QD 8D", "KC QC 7C", then="2H 2D 2C 3S")
    table, (hers, _) = await dealt_with_hands(room, room.mara, room.jo, chips=2, clock=15)
    await room.press(room.mara, hers, "Knock")
    stack("2S 3H 4D", "2H 3D 4C", "2D 3C 4S", then="5C 5S 5H 5D 6H 6D 6C 6S 7S 7H 7D 7C")
    await room.env.advance_time(120)
    assert "You are out" in text(hers)
    assert "Paused" in text(hers)
    assert "won 0 of 1" in text(await room.command(room.mara, "stats"))
    assert text(await room.command(room.mara, "quit")) == "You have left the table."
    assert labels(hers) == []
    assert "Mara left" in text(table)


async def test_quit_withdraws_from_a_contest(room):
    await room.command(room.mara, "daily")
    question = await room.command(room.mara, "quit")
    await room.press(room.mara, question, "Withdraw")
    assert text(question) == "You have withdrawn from the contest."
    assert "no game here" in text(await room.command(room.mara, "quit"))


async def test_tables_of_one_kind_are_told_apart_by_their_people(room, quiet_deal):
    for member in (room.mara, room.jo):
        await room.command(member, "start")
    assert labels(await room.command(room.member("Mod", manage_messages=True), "end"))[:2] == ["1. Jo", "2. Mara"]


async def test_a_swap_is_two_taps_and_one_move(room, stack):
    stack("7S 8H 9D", "7H 8D 9C", then="KS KH QC")
    table = await room.deal(room.mara, room.jo, rules="schwimmen", seats=2)
    hers, his = [await room.hand(member, table) for member in (room.mara, room.jo)]
    await room.press(room.jo, his, "Keep")
    version = (await room.stored()).version
    await room.press(room.mara, hers, "K♠")
    assert (await room.stored()).version == version
    assert button(hers.components, "8♥").endswith(":take KS.discard 8H")
    await room.press(room.mara, hers, "8♥")
    assert (await room.stored()).version == version + 1
    assert "8♥" in labels(his)
