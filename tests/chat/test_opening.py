import re

from tests.support.room import dealt_with_hands, labels, text, whole

"""Too much at once."""


async def test_unused_options_come_with_an_offer_that_names_the_loss(room, quiet_deal):
    await room.command(room.mara, "start")
    assert (await room.mara.slash(room.channel, "thirtyone start", rules="quick")).followups == []
    result = await room.mara.slash(room.channel, "thirtyone start", rules="classic", seats=6, knock_after=2)
    [offer] = result.followups
    assert "quits your solo game, which counts as a loss" in text(offer)
    for _ in range(2):
        fresh = (await room.press(room.mara, offer, "Deal afresh")).response
        assert "Classic rules · normal bots · 6 seats · knock after 2 laps · unranked" in text(fresh)
    assert "given up" in text(result.response)
    assert "0 wins · 1 game" in text(await room.command(room.mara, "chips"))


async def test_quitting_asks_first_and_is_a_loss(room, quiet_deal):
    table = await room.command(room.mara, "start")
    await room.press(room.mara, await room.command(room.mara, "quit"), "Cancel")
    assert await room.stored()
    await room.press(room.mara, await room.command(room.mara, "quit"), "Quit")
    assert ("given up" in text(table), "♠" in whole(table), "Play again" in labels(table)) == (True, False, True)
    board = text(await room.command(room.mara, "chips"))
    assert "0 chips · 0 wins · 1 game" in board
    assert not re.search("1st|🥇", board + text(table))


async def test_quit_asks_which_of_two_tables(room, quiet_deal):
    solo, lobby = await room.command(room.mara, "start"), await room.command(room.mara, "start", friends=True)
    question = await room.command(room.mara, "quit")
    await room.press(room.mara, question, "1. With friends")
    await room.press(room.mara, question, "Leave")
    assert ("is closed" in text(lobby), "Round 1" in text(solo)) == (True, True)


async def test_an_onlooker_is_offered_a_game_of_their_own(room, quiet_deal):
    hers = await room.command(room.mara, "start")
    offer = (await room.press(room.jo, hers, "Draw")).response
    assert (offer.ephemeral, "This is Mara's table" in text(offer)) == (True, True)
    his = (await room.press(room.jo, offer, "Deal me a game")).response
    assert (his.ephemeral, "Jo's table" in text(his)) == (False, True)
    assert "You drew" not in text(hers)


async def test_house_rules_that_clash_are_refused(room):
    assert "needs the classic rules" in text(await room.command(room.mara, "start", three_of_a_kind=True))
    assert "Leave `private` out" in text(await room.command(room.mara, "start", private=True, friends=True))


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
