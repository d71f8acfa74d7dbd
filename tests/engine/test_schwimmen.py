"""The rules of Schwimmen, one story each. The cards after the hands are the spare hand and then the deck."""

import copy

import pytest

from bot.engine import CLASSIC, KEEP, QUICK, SCHWIMMEN, SWITCH, Ending, IllegalMoveError, RulesError, TurnKind
from bot.engine.endings import showdown_losses
from tests.support import cards as decks
from tests.support.cards import cards, played

WEAK = "7S 8H 9D", "7H 8D TC"
SPARE = "KS QH JD"


def dealt(*hands, then=SPARE, **house):
    return decks.dealt(*hands, then=then, rules=SCHWIMMEN, **house)


def legal(game):
    return [str(move) for move in game.round.legal]


def test_each_rule_set_names_its_kind_of_turn():
    assert [rules.turn_kind for rules in (QUICK, CLASSIC, SCHWIMMEN)] == list(TurnKind)


def test_the_deck_is_sevens_to_aces():
    assert len(set(SCHWIMMEN.deck)) == 32
    assert {card.rank for card in SCHWIMMEN.deck} == set("789TJQKA")


@pytest.mark.parametrize(
    ("house", "told"), [({"seats": 9}, "2 to 8 seats, not 9"), ({"three_of_a_kind": False}, "always counts")]
)
def test_impossible_house_rules_are_refused(house, told):
    with pytest.raises(RulesError, match=told):
        SCHWIMMEN.with_house(house)


def test_three_of_a_kind_scores_30_and_a_half_and_three_aces_32():
    assert SCHWIMMEN.score(cards("7S 7H 7D")) == 30.5
    assert SCHWIMMEN.score(cards("AS AH AD")) == 32
    assert CLASSIC.with_house({"three_of_a_kind": True}).score(cards("AS AH AD")) == 30.5


def test_the_live_seat_before_the_leader_chooses_first_and_sees_no_middle():
    game = dealt(*WEAK, lives=(4, 4, 0))
    assert game.round.turn == 1
    assert game.round.legal == (KEEP, SWITCH)
    assert game.view(1).middle == ()


@pytest.mark.parametrize(("choice", "hand", "middle"), [("keep", WEAK[1], SPARE), ("switch", SPARE, WEAK[1])])
def test_the_hand_that_the_dealer_does_not_play_is_the_middle(choice, hand, middle):
    game = played(dealt(*WEAK), choice)
    assert game.round.hands[1] == cards(hand)
    assert game.view(0).middle == cards(middle)
    assert game.round.turn == 0


def test_a_take_is_followed_by_a_discard_of_another_card_into_its_place():
    game = played(dealt(*WEAK), "keep")
    assert legal(game) == ["pass", "swap", "take KS", "take QH", "take JD", "knock"]
    assert legal(played(game, "take QH")) == ["discard 7S", "discard 8H", "discard 9D"]
    played(game, "discard 7S")
    assert game.round.middle == cards("KS 7S JD")
    assert game.round.scores[0] == 18


def test_a_card_that_is_not_in_the_middle_cannot_be_taken():
    with pytest.raises(IllegalMoveError):
        played(dealt(*WEAK), "keep", "take AS")


def test_a_swap_exchanges_all_three():
    game = played(dealt(*WEAK), "keep", "swap")
    assert game.round.hands[0] == cards(SPARE)
    assert game.round.middle == cards(WEAK[0])


def test_a_lap_of_passes_brings_a_new_middle_and_starts_the_count_again():
    game = played(dealt(*WEAK, then=f"{SPARE} AS AH 7C 8C 9C JC"), "keep", "pass", "pass")
    assert game.round.middle == cards("AS AH 7C")
    assert played(game, "pass").round.middle == cards("AS AH 7C")
    assert played(game, "pass").round.middle == cards("8C 9C JC")


@pytest.mark.parametrize("between", [["swap"], ["take KS", "discard 7H"], ["knock"]])
def test_passes_that_are_not_in_a_row_leave_the_middle(between):
    game = played(dealt(*WEAK), "keep", "pass", *between, "pass")
    assert game.round.cards_left == 23


def test_the_showdown_comes_when_fewer_than_three_cards_are_left_for_a_new_middle():
    game = played(dealt(*WEAK), "keep", *["pass"] * 15)
    assert game.round.cards_left == 2
    assert game.round.ending is None
    assert played(game, "pass").round.ending is Ending.EMPTY_DECK


def test_after_a_knock_every_other_seat_has_one_turn_without_a_knock():
    game = played(dealt(*WEAK, "7D 8C TS"), "keep", "pass", "knock")
    assert "knock" not in legal(game)
    assert played(game, "pass").round.ending is None
    assert played(game, "pass").round.ending is Ending.KNOCK


def test_the_dealers_choice_is_no_turn_of_the_laps_before_a_knock():
    game = played(dealt(*WEAK, knock_after=1), "keep", "pass")
    assert "knock" not in legal(game)
    assert "knock" in legal(played(game, "pass"))


def test_a_dealt_thirty_one_waits_for_the_dealer_and_only_brings_the_showdown():
    game = dealt("AC KC QC", *WEAK)
    assert game.round.ending is None
    played(game, "keep")
    assert game.round.ending is Ending.THIRTY_ONE_SHOWDOWN
    assert game.round.makers == (0,)
    assert game.losses == {1: 1}


def test_a_dealer_who_switches_a_thirty_one_away_has_not_made_it():
    assert played(dealt(WEAK[0], "AC KC QC"), "switch").round.ending is None


def test_thirty_one_after_a_knock_ends_the_round_before_the_other_last_turns():
    game = played(dealt(WEAK[0], "AS QS 7C", WEAK[1]), "keep", "knock", "take KS", "discard 7C")
    assert game.round.ending is Ending.THIRTY_ONE_SHOWDOWN
    assert game.losses == {0: 1}


def test_three_aces_cost_everyone_else_even_a_thirty_one():
    game = played(dealt("AC KC QC", *WEAK, then="AS AH AD"), "switch")
    assert game.round.ending is Ending.THREE_ACES
    assert game.losses == {0: 1, 1: 1}


@pytest.mark.parametrize(
    ("scores", "losses"),
    [((19, 20, 25, 30.5), {0: 1}), ((20, 20, 25, 30), {0: 1, 1: 1}), ((27, 31, 25, 30), {2: 1})],
)
def test_the_knocker_is_treated_like_anyone_else(scores, losses):
    assert showdown_losses(dict(enumerate(scores)), 0, SCHWIMMEN) == losses


def test_a_seat_with_no_chips_swims_until_its_next_loss():
    assert dealt(*WEAK).lives == (4, 4)
    swimming = played(dealt(*WEAK, lives=(2, 4)), "keep", "knock", "pass")
    assert swimming.chips == (0, 3)
    assert swimming.winner is None
    assert played(dealt(*WEAK, lives=(1, 4)), "keep", "knock", "pass").winner == 1


def test_swapping_for_ever_ends_after_200_turns():
    game = played(dealt(*WEAK), "keep", *["swap"] * 199)
    assert game.round.ending is None
    assert played(game, "swap").round.ending is Ending.TURN_LIMIT


def test_every_turn_is_told_as_the_table_saw_it():
    game = dealt(*WEAK, then=f"{SPARE} AS AH 7C")
    played(game, "keep", "take QH", "discard 7S", "swap", "pass", "pass", "knock")
    kept, exchanged, swapped, passed, renewed, knocked = turns = game.view(0).turns
    assert [turn.seat for turn in turns] == [1, 0, 1, 0, 1, 0]
    assert [turn for turn in turns if turn.kept] == [kept]
    assert str(exchanged.took) == "QH"
    assert str(exchanged.threw) == "7S"
    assert [turn for turn in turns if turn.swapped] == [swapped]
    assert swapped.middle == cards("KS 7S JD")
    assert [turn for turn in turns if turn.passed] == [passed, renewed]
    assert [turn for turn in turns if turn.renewed] == [renewed]
    assert renewed.middle_after == cards("AS AH 7C")
    assert knocked.knocked
    assert played(dealt(*WEAK), "switch").view(0).turns[0].switched


def test_a_copy_of_a_game_can_be_played_on_by_itself():
    game = dealt(*WEAK)
    played(copy.deepcopy(game), "keep")
    assert game.round.history == ()
