"""What a table's screen says."""

import re

import pytest

from bot.engine import Move
from bot.model.people import Person
from bot.model.table.viewing import view_of
from bot.screens.ids import ButtonId, Verb
from bot.screens.screen import Button, Screen
from bot.screens.table.remarks import remark
from bot.screens.table.table import table_screen
from tests.support.screens import as_read, said
from tests.support.tables import JO, MARA, SAM, play, seated, step


def labels(row):
    return [as_read(button.label) for button in row]


def live(screen):
    return [as_read(button.label) for row in screen.rows for button in row if not button.disabled]


@pytest.fixture
def schwimmen(stack):
    """Mara leads, and Jo deals."""

    def deal(hers, his, spare):
        stack(hers, his, then=spare)
        return seated(MARA, JO, seats=2, rules="schwimmen")

    return deal


def test_posted_verbs_keep_their_spelling():
    released = "move again next replay join leave deal hand hint review board quit forget reset cancel"
    since = "remove rules own afresh pickquit end verify daily share enter close"
    assert {verb.value for verb in Verb} >= {*released.split(), *since.split()}
    assert ButtonId.parse("31:move:7:15:discard TH") == (Verb.MOVE, 7, 15, "discard TH")
    names = [Verb(each).name for each in ("again", "next", "replay", "hand")]
    assert names == ["DRAW_AGAIN", "NEXT_ROUND", "PLAY_AGAIN", "MY_HAND"]


def test_a_look_follows_what_the_buttons_do():
    def look(verb, version=1, *, disabled=False):
        return Screen("", rows=[[Button("Go", ButtonId(verb, 1, version), disabled=disabled)]]).look

    assert look(Verb.MOVE) != look(Verb.MOVE, 2)
    assert look(Verb.HINT) != look(Verb.HINT, disabled=True)


@pytest.mark.parametrize(
    ("hands", "then", "choices", "move", "explained"),
    [
        (("KD QD 9D", "2S 3H 4C"), "5D", {}, "draw", "Over 31 is simply a high score"),
        (("AS KS 2H", "2D 3H 4C"), "5C QS", {}, "knock", "Mara got 31, but after the knock."),
        (("2S 3H 4D", "KH QH 9H"), "2C 3S", {"chips": 2, "free_ride": True}, "knock", "until you lose again"),
        (("2S 3H 4D", "KH QH 9H"), "2C 3S", {}, "knock", "You lose 2 chips with 5."),
        (("2S 3H 4D", "KH QH 9H"), "2C 3S", {}, "knock", "You knocked, so you pay double."),
        (
            ("2S 3H 4D", "KH QH 9H"),
            "2C 3S",
            {"chips": 1, "free_ride": True},
            "knock",
            "You are out.\nThe knock cost a chip and the free ride.",
        ),
        (("KS 2H 3D", "KH 2D 3C"), "4C 5C", {"chips": 1}, "knock", "would have put everyone out."),
        (("KS 2H 3D", "KH 2D 3C"), "2C 2S", {"rules": "classic"}, "knock", "knocked, and is safe in a tie"),
        (("7S 7H 7D", "KH 2D 3C"), "2C 2S", {"rules": "classic", "three_of_a_kind": True}, "knock", "of a kind: 30½"),
    ],
)
def test_a_surprise_is_explained_when_it_happens(stack, hands, then, choices, move, explained):
    stack(*hands, then=then)
    assert explained in said(play(seated(MARA, seats=2, **choices), move))


def test_a_knock_before_your_turn_is_told_with_the_card_that_you_got(stack):
    stack("KH QH 9H", "2S 3H 4D", then="5C 6C")
    table = play(seated(MARA, JO, seats=2, knock_after=0), "knock")
    assert "knocked first" not in said(table, MARA.id)
    told = said(play(table, "next", "draw", "knock"), MARA.id)  # the same cards, from Jo on
    assert "Jo knocked! You got 6♣.\nYou lose 1 chip with 6." in told


def test_thirty_one_on_the_deal_is_told_and_the_next_round_tells_it_again(stack):
    stack("2S 3H 4D", "AH KH QH", "2D 3C 4S", "KC 9C 4H")
    table = seated(MARA)
    assert said(table).startswith("✨ Dash was dealt 31!\nEveryone else loses a chip.")
    stack("2S 3H 4D", "2H 3D 4C", "2D 3C 4S", "2C 3S 4H", then="5C 5S 5H")
    assert said(play(table, "next")).startswith("Dash won round 1.")


def test_thirty_one_before_your_turn_says_that_you_had_none(stack):
    stack("AH KH 2C", "2S 3H 4D", then="QH")
    told = said(play(seated(MARA, seats=2), "draw", "next"))
    assert told.startswith("✨ Dash made 31!\nEveryone else loses a chip.")
    assert "The round ended before your turn." in told


def test_a_reader_who_ties_for_lowest_is_told_of_their_own_loss(stack):
    stack("KS 2H 3D", "KH 2D 3C", "AD KD 2C", then="4S 6C 5C")
    table = play(seated(MARA, JO, SAM, seats=3), "knock")
    assert "You lose a chip, tied on 10." in said(table, JO.id)
    assert "Mara and Jo lose with 10." in said(table, SAM.id)


def test_a_showdown_has_every_hand_with_the_best_first(stack):
    stack("2S 3H 4D", "9H 8H 2C", "KD QD 8D", "KC 2D 3S", then="4S 5S 6S 7S")
    picture = table_screen(view_of(play(seated(MARA), "knock"))).picture
    assert [seat.name for seat in picture.subject.seats] == ["Sage", "Dash", "Blaze", "Mara"]
    assert [len(seat.cards) for seat in picture.subject.seats] == [4, 4, 4, 4]
    assert re.findall(r"= (\d+)", picture.alt) == ["28", "17", "10", "9"]


def test_the_cards_to_discard_are_in_the_order_of_the_hand(stack):
    stack("7D 9S AS", "KH 2H 2C", then="4S")
    screen = table_screen(view_of(play(seated(MARA, seats=2, rules="classic"), "take")))
    assert labels(screen.rows[0]) == ["A♠", "9♠", "7♦", "4♠"]
    assert as_read(screen.picture.caption) == "Your hand: 24\nA♠ 9♠ 7♦ 4♠"
    assert "Discard a card. Try 7♦." in as_read(screen.text)
    assert [card.label for card in screen.picture.subject.seats[0].cards] == labels(screen.rows[0])
    assert live(screen)[:4] == ["A♠", "9♠", "7♦", "Rules"]


def test_a_swap_is_a_tap_on_the_middle_and_then_on_the_hand(schwimmen):
    table = schwimmen("AS 9S 7D", "KH 8H 8C", "TS 7H 9C")
    assert live(table_screen(view_of(table, JO.id)))[:2] == ["Keep", "Switch"]
    view = view_of(play(table, "keep"), MARA.id)
    assert live(table_screen(view))[:6] == ["10♠", "7♥", "9♣", "Swap all", "Pass", "Knock"]
    screen = table_screen(view, picked=Move.parse("take TS"))
    assert "Give which card for 10♠?" in as_read(screen.text)
    assert screen.rows[1][2].id.detail == "take TS.discard 7D"
    assert not screen.rows[1][2].disabled


def test_the_picture_and_its_alt_text_have_the_cards_taken_from_the_middle(stack):
    stack("AS 9S 7D", "KH 8H 8C", then="QH 7S 9C")
    view = view_of(play(seated(MARA, seats=2, rules="schwimmen"), "pass"))
    picture = table_screen(view, picked=Move.parse(f"take {view.dealt.middle[0]}")).picture
    dash = picture.subject.seats[1]
    assert dash.cards
    assert picture.subject.picked == view.dealt.middle[0]
    drawn = {*picture.subject.open_cards, *(card for seat in picture.subject.seats for card in seat.cards)}
    assert set(re.findall(r"\w+[♠♥♣♦]", picture.alt)) == {card.label for card in drawn}


def test_three_aces_are_told_and_drawn(stack):
    stack("KH 8H 8C", "AS AH AD", then="TS 7H 9C")
    screen = table_screen(view_of(seated(MARA, seats=2, rules="schwimmen")))
    assert as_read(screen.text).startswith("✨ Dash has three aces!\nEveryone else loses a chip.")
    assert [seat.lit for seat in screen.picture.subject.seats] == [True, False]


def test_the_dealers_choice_is_not_a_turn(schwimmen):
    table = play(schwimmen("AS 9S 7D", "AH KH QH", "TS 7H 9C"), "keep")
    assert said(table, JO.id).startswith("✨ You were dealt 31!")
    table = play(schwimmen("AS KS 7D", "KH 8H 8C", "QS 7H 9C"), "keep", "take QS", "discard 7D")
    assert "The round ended before your turn." in said(table, JO.id)


def test_three_aces_are_not_called_simply_a_high_score_and_are_retold_as_a_win(schwimmen):
    table = schwimmen("KH 8H 8C", "AS AH AD", "TS 7H 9C")
    assert "high score" not in said(table, JO.id)
    assert said(play(table, "keep", "next"), MARA.id).startswith("Jo won round 1.")


def test_a_swimmer_is_not_said_to_lose_a_chip(stack):
    stack("2S 3H 4D", "AH KH QH")
    table = seated(MARA, seats=2, chips=1, free_ride=True)
    assert "Everyone else loses a chip." in said(table)
    stack("AH KH QH", "2S 3H 4D")
    assert "Everyone else loses.\n" in said(play(table, "next"))


def test_a_deck_that_cannot_replace_the_middle_is_not_called_empty(schwimmen):
    table = play(schwimmen("AS 9S 7D", "KH 8H 8C", "TS 7H 9C"), "keep", *["pass"] * 16)
    assert said(table).startswith("Too few cards for a new middle.")


def test_a_new_player_is_taught_one_thing_at_a_time(quiet_deal):
    table = seated(Person(1, "Mara", novice=True))
    assert "best suit" in said(table)
    assert "Knock" not in said(table)
    assert "Knock if you think" in said(play(table, "draw"))
    assert "best suit" not in said(table)


def test_no_bot_says_the_same_thing_twice_in_a_game():
    spoken = 0
    for seed in range(20):
        table, remarks = seated(MARA, secret=bytes([seed]) * 32, chips=10), []
        table.id = seed
        while not table.status.closed:
            if step(table).dealt.round.ending and (line := remark(view_of(table))):
                remarks.append(line)
        assert len(set(remarks)) == len(remarks)
        assert not [line for line in remarks if line.startswith("Mara")]
        spoken += len(remarks)
    assert spoken > 40
