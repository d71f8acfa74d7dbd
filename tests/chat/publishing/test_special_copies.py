"""Copies that differ from the usual hand: one with a card marked, and those of people who are not playing."""

import pytest

from bot.tables import Subject
from tests.loopback.payloads import Sitter
from tests.loopback.players import version_of
from tests.loopback.process import eventually
from tests.support.components import ids_of

MARA, JO, SAM = Sitter(1, 1), Sitter(2, 1), Sitter(3, 1)


def buttons(live, message):
    return ids_of(live.discord.messages[message["id"]]["components"])


def first_pick(live, message):
    return next(each for each in buttons(live, message) if ":pick:" in each)


async def maras_turn_at_schwimmen(live):
    table = await live.deal(MARA, JO, rules="schwimmen", seats=2, clock=300)
    await live.press(JO, table, custom_id=next(each for each in buttons(live, table) if each.endswith(":keep")))
    return table


async def test_a_marked_card_stays_until_there_is_something_new_to_show(live):
    table = await maras_turn_at_schwimmen(live)
    hand = live.newest_of(MARA)
    unmarked, public = buttons(live, hand), buttons(live, table)
    await live.press(MARA, hand, custom_id=first_pick(live, hand))
    live.client.publisher.refresh(Subject.game(version_of(table)[0]))
    await live.wait(10)
    assert buttons(live, hand) != unmarked
    assert buttons(live, table) == public
    await live.press(MARA, table, "Pass")
    assert "**user2**'s turn" in live.says(hand)


async def test_a_card_is_not_marked_on_a_table_that_has_moved_on(live, monkeypatch):
    table = await maras_turn_at_schwimmen(live)
    hand, look, edits = live.newest_of(MARA), live.service.play.look, []
    live.client.publisher.observer = edits.append

    async def overtaken(press):
        seen = await look(press)
        await live.discord.press(MARA, live.discord.messages[table["id"]], "Pass")
        await eventually(lambda: len(edits) == 2)  # of the two hands
        return seen

    monkeypatch.setattr(live.service.play, "look", overtaken)
    await live.press(MARA, hand, custom_id=first_pick(live, hand))
    assert "**user2**'s turn" in live.says(hand)


async def test_the_hand_of_someone_who_is_out_follows_the_table_without_its_cards(live, stack):
    stack("KH QH 9H", "KD QD 8D", "2S 3H 4D", then="2H 2D 2C 3S")
    table = await live.deal(MARA, JO, SAM, chips=1, seats=3)
    hers, his, out = live.newest_of(MARA), *[await live.press(each, table, "My hand") for each in (JO, SAM)]
    await live.press(MARA, hers, "Knock")
    await live.press(MARA, hers, "Next round")
    await live.press(JO, his, "Next round")
    assert "Round 2" in live.says(out)
    assert "Your hand" not in live.says(out)


async def test_the_copy_of_someone_who_is_promised_a_seat_follows_the_table(live, quiet_deal):
    table = await live.deal(MARA, JO, seats=2)
    await live.press(SAM, table, custom_id=f"31:join:{version_of(table)[0]}:0:")
    promised = live.newest_of(SAM)
    await live.restart()
    await live.press(MARA, live.newest_of(MARA), "Knock")
    assert "knock" in live.says(promised)
    assert "Your hand" not in live.says(promised)


@pytest.mark.parametrize("restarted", [False, True])
async def test_going_on_to_the_result_after_someone_else_does_not_post_the_ending_again(
    live, seat_0_always_wins, restarted
):
    table = await live.deal(MARA, JO, chips=1)
    hers, his = [await live.press(each, table, "My hand") for each in (MARA, JO)]
    await live.press(MARA, hers, "Next round")
    await (live.restart() if restarted else live.wait(60))
    await live.press(JO, his, "Next round")
    assert "Game over" in live.says(his)
    assert [each["id"] for each in live.public()] == [table["id"]]
