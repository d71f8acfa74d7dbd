"""The instant table: what its lines say, and who gets it."""

import re

import pytest

from bot.chat.delivery.layout import layout
from bot.engine import RULE_SETS
from bot.model.people import Person
from bot.model.table.viewing import view_of
from bot.model.table.views import Phase
from bot.screens.table.instant import instant_table
from bot.screens.table.table import table_screen
from tests.support.components import text_of
from tests.support.playouts import table_playout
from tests.support.screens import as_read, said
from tests.support.tables import JO, MARA, SAM, play, seated


def shown(table, reader=None):
    return [" ".join(line.split()) for line in as_read(instant_table(view_of(table, reader))).splitlines()]


def test_each_seat_has_a_line_and_the_readers_is_just_above_their_hand(stack):
    stack("2S 3H 4D", "2H 3D 4C", "KD 9D 2C", then="5C")
    table = play(seated(MARA, JO, SAM, seats=3, rules="classic"), "knock", "take")
    assert shown(table, JO.id) == [
        "👤 ▮▮▮ 5🪙 Sam",
        "✊ ▮▮▮ 5🪙 Mara",
        "👉 ▮▮▮▮ 5🪙 Jo",
        "Pile: – · Deck: 42",
        "Your hand: 9",
        "### 4♣ 2♥ 3♦ 5♣",
    ]


def test_the_other_seats_lines_keep_still_while_a_card_is_picked_up(quiet_deal):
    table = seated(MARA, rules="classic")
    before = instant_table(view_of(table)).splitlines()[:3]
    assert instant_table(view_of(play(table, "draw"))).splitlines()[:3] == before


def test_a_showdown_has_the_best_hand_first_and_only_the_cards_that_score(stack):
    stack("2S 3H 4D", "9H 8H 2C", "KD QD 8D", "KC 2D 3S", then="4S 5S 6S 7S")
    assert shown(play(seated(MARA), "knock"))[:4] == [
        "🦉 28 K♦ Q♦ 8♦ 5🪙 Sage",
        "🐰 17 9♥ 8♥ 5🪙 Dash",
        "🦊 10 K♣ 5🪙 Blaze",
        "✊ 9 7♠ 2♠ 3🪙 Mara −2",
    ]


def test_a_swimmer_has_the_ring_which_the_words_explain(stack):
    stack("7S 8H 9D", "KH QH 9H", then="7C 8C 7D")
    table = play(seated(MARA, JO, seats=2, rules="schwimmen", chips=1), "keep", "knock", "pass")
    assert "✊ 9 9♦ 7♠ 8♥ 0🛟 Mara −1" in shown(table)
    assert "🛟 You have no chips, so you swim." in said(table, MARA.id)
    assert "🛟 Mara has no chips, and swims." in said(table, JO.id)


def test_everyone_sees_what_was_taken_from_the_middle(stack):
    stack("AS 9S 7D", "KH 8H 8C", then="TS 7H 9C")
    table = play(seated(MARA, JO, seats=2, rules="schwimmen"), "keep", "take TS", "discard 7D")
    assert shown(table)[:3] == ["👤 10♠▮▮ 3🪙 Mara", "👉 ▮▮▮ 3🪙 Jo", "Middle: 7♦ 7♥ 9♣ · Deck: 23"]
    assert said(table).startswith("Mara took 10♠ for 7♦.")
    assert [as_read(name) for name in table_screen(view_of(table, JO.id)).row_names] == ["The middle", "Your cards"]


def test_schwimmens_news_names_every_bot_that_swapped_since_the_readers_turn():
    told = 0
    for seed in range(5):
        for view in map(view_of, table_playout([MARA], {"rules": "schwimmen"}, seed)):
            if view.phase is not Phase.PICK_UP or view.dealt.knocker is not None or view.reader not in view.dealt.moved:
                continue
            turns = [each.turn for each in view.dealt.recent if each.turn.seat != view.reader]
            if not any(each.turn.renewed for each in view.dealt.recent):
                movers = [turn for turn in turns if not turn.passed] or turns
                news, told = table_screen(view).text.partition("\n")[0], told + 1
                assert re.findall("Mara|Dash|Sage|Blaze", news) == [view.seats[turn.seat].name.text for turn in movers]
    assert told > 10


def test_a_card_that_ended_the_turn_by_itself_is_still_told(stack):
    stack("2S 3H 4D", "2H 3D 4C", then="5C")
    assert said(play(seated(MARA, JO, seats=2, knock_after=1), "draw"), MARA.id).startswith("You got 5♣.")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_full_table_with_friends_has_no_picture_before_the_podium_and_is_never_cut(rules, with_emojis):
    people = [Person(n, f"{n}" + "_" * 31) for n in range(1, 9 if rules == "schwimmen" else 10)]
    for table in table_playout(people, {"rules": rules, "chips": 1}, 1):
        for view in (view_of(table, reader) for reader in (None, 1)):
            screen = table_screen(view)
            assert (screen.picture is None) == (view.phase is not Phase.FINISHED)
            sent = text_of(layout(screen, picture=False, file=False).to_components())
            assert screen.text in sent
            assert len(sent) <= 4000


def test_the_longest_round_fits_a_message(with_emojis):
    """Nine players draw the whole deck."""
    for seed in range(40):
        table = seated(*(Person(n, "_" * 32) for n in range(1, 10)), secret=bytes([seed]) * 32)
        while not table.dealt.round.ending:
            play(table, "pass" if table.dealt.round.picked_up else "draw")
        if not table.dealt.round.cards_left:
            break
    assert not table.dealt.round.cards_left
    assert len(table_screen(view_of(table, 1)).text) < 3500
