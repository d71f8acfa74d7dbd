"""Each rule, and the worked cases."""

import pytest

from bot.engine import CLASSIC, DECK, DRAW, KNOCK, PASS, QUICK, TAKE, Card, Ending, Game, IllegalMoveError, RulesError
from bot.engine.cards import Suit, best_suit, score_label
from bot.engine.endings import showdown_losses
from tests.support.cards import cards, dealt, played, stacked

both_rule_sets = pytest.mark.parametrize("rules", [QUICK, CLASSIC], ids=["quick", "classic"])


@pytest.mark.parametrize(
    ("hand", "score"),
    [("AS KS QS", 31), ("AS KH QD", 11), ("2C 3C AH", 11), ("9H 8H 7H 7S 5H 2H", 31), ("KD QD 9D 5D", 34)],
)
def test_a_hand_scores_its_strongest_suit(hand, score):
    assert QUICK.score(cards(hand)) == score


def test_the_suit_that_scores_and_a_half_point_are_named():
    assert [best_suit(cards(hand)) for hand in ("2C 3C AH", "9C 3C AH")] == [Suit.HEARTS, Suit.CLUBS]
    assert [score_label(score) for score in (31.0, 30.5)] == ["31", "30½"]


def test_cards_are_spelled_and_read():
    assert [(str(card), card.label, card.value) for card in cards("TH 7D JC AS")] == [
        ("TH", "10♥", 10),
        ("7D", "7♦", 7),
        ("JC", "J♣", 10),
        ("AS", "A♠", 11),
    ]
    with pytest.raises(ValueError, match="'1H' is not a card"):
        Card.parse("1H")


@pytest.mark.parametrize(
    ("scores", "quick", "classic"),
    [
        ((27, 20, 25, 30), {1: 1}, {1: 1}),
        ((19, 20, 25, 30), {0: 2}, {0: 2}),
        ((20, 20, 25, 30), {0: 1, 1: 1}, {1: 1}),
        ((27, 20, 20, 30), {1: 1, 2: 1}, {1: 1, 2: 1}),
    ],
)
def test_showdowns_after_seat_0_knocks(scores, quick, classic):
    assert showdown_losses(dict(enumerate(scores)), 0, QUICK) == quick
    assert showdown_losses(dict(enumerate(scores)), 0, CLASSIC) == classic


def test_the_deal_goes_one_card_at_a_time_from_the_leader():
    game = Game.begin(QUICK, DECK, leader=2)
    assert game.round.hands[2] == (DECK[0], DECK[4], DECK[8])
    assert game.round.hands[1] == (DECK[3], DECK[7], DECK[11])
    assert game.round.turn == 2
    assert game.chips == (5, 5, 5, 5)


def test_a_seat_that_is_out_gets_no_cards_no_turn_and_no_lead():
    game = dealt("AS KS 2H", "9D 8D 3C", lives=(2, 0, 2))
    assert 1 not in game.round.hands
    assert played(game, "knock").round.turn == 2
    assert played(game, "draw", "draw").next_round(DECK).round.turn == 2


@both_rule_sets
def test_all_who_are_dealt_thirty_one_are_safe(rules):
    game = dealt("AS KS QS", "2D 3D 4C", "AH KH QH", rules=rules)
    assert game.round.ending is Ending.THIRTY_ONE
    assert game.chips == (5, 4, 5)


def test_chips_stop_at_nothing_and_the_last_live_seat_wins():
    game = played(dealt("2S 3H 4D", "AD KD 3C", then="2C 2H", chips=1), "knock", "draw", "draw")
    assert game.chips == (0, 1)
    assert game.losses == {0: 1}
    assert game.winner == 1
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.next_round(DECK)


def test_nobody_loses_a_round_that_would_put_everyone_out():
    game = played(dealt("KS QS 2H", "KD QD 3C", then="2C 3H", chips=1), "knock", "draw", "draw")
    assert game.chips == (1, 1)
    assert game.losses == {}
    assert game.winner is None
    assert game.next_round(DECK).number == 2


@both_rule_sets
def test_the_last_card_of_the_deck_brings_the_showdown(rules):
    game = Game.begin(
        rules.with_house({"seats": 2}), stacked("AS KS 2H", "9D 8D 3C", then="4C 5C")[: 7 + (rules is CLASSIC)]
    )
    played(game, "draw", *["discard 5C"] * (rules is CLASSIC))
    assert game.round.ending is Ending.EMPTY_DECK
    assert game.losses == {1: 1}


def test_the_last_card_of_the_deck_can_still_make_thirty_one():
    game = Game.begin(QUICK.with_house({"seats": 2}), stacked("AS KS 2H", "9D 8D 3C", then="QS")[:7])
    assert played(game, "draw").round.ending is Ending.THIRTY_ONE


def test_a_quick_turn_is_a_draw_then_a_pass_with_a_knock_at_either_point():
    game = dealt("AS KS 2H", "9D 8D 3C", then="4C")
    assert game.round.legal == (DRAW, KNOCK)
    assert played(game, "draw").round.legal == (PASS, KNOCK)
    with pytest.raises(IllegalMoveError, match="draw is not legal: the legal moves are pass, knock"):
        game.play(DRAW)
    assert played(game, "pass").round.turn == 1


def test_after_a_quick_knock_everyone_draws_once_the_knocker_last():
    game = played(dealt("AS KS 2H", "9D 8D 3C", "5H 6H 7C"), "draw", "pass", "knock")
    assert game.round.legal == (DRAW,)
    played(game, "draw", "draw", "draw")
    assert [seat for seat, _ in game.round.history[-3:]] == [2, 0, 1]
    assert game.round.ending is Ending.KNOCK


def test_passing_thirty_one_is_no_bust():
    game = played(dealt("KD QD 9D", "2S 3H 4C", then="5D"), "draw")
    assert game.round.scores[0] == 34
    assert game.round.ending is None


def test_thirty_one_before_a_knock_costs_everyone_else():
    assert played(dealt("AS KS 2H", "9D 8D 3C", "5H 6H 7C", then="QS"), "draw").losses == {1: 1, 2: 1}


def test_thirty_one_after_a_quick_knock_is_only_a_score():
    game = dealt("KS QS 7S", "AH KH 2C", "KD QD 5D", "KC QC JC", then="QH 2H 3H 4H")
    assert played(game, "knock", "draw", "draw", "draw", "draw").losses == {2: 1}


def test_thirty_one_after_a_classic_knock_costs_the_knocker_too():
    game = dealt("KS QS 7S", "AH KH 2C", "KD QD 5D", "KC QC JC", then="QH", rules=CLASSIC)
    assert played(game, "knock", "take").round.ending is None
    assert played(game, "discard 2C").losses == {0: 1, 2: 1, 3: 1}


def test_a_classic_turn_ends_with_a_discard_but_not_of_the_card_taken():
    game = dealt("AS KS 2H", "9D 8D 3C", then="4C 5C", rules=CLASSIC)
    assert game.round.legal == (DRAW, TAKE, KNOCK)
    assert str(game.view(1).top_discard) == "4C"
    assert list(map(str, played(game, "take").round.legal)) == ["discard AS", "discard KS", "discard 2H"]
    played(game, "discard 2H", "draw", "discard 5C")
    assert game.round.pile == cards("2H 5C")


def test_after_a_classic_knock_only_the_others_play_and_cannot_knock():
    game = played(dealt("AS KS 2H", "9D 8D 3C", then="4C 5C", rules=CLASSIC), "knock")
    assert game.round.legal == (DRAW, TAKE)
    assert played(game, "draw", "discard 5C").round.ending is Ending.KNOCK


def test_passing_the_pile_round_ends_after_200_turns():
    game = dealt("2S 3H 4D", "5S 6H 7D", then="2C", rules=CLASSIC)
    while not game.round.ending:
        game.play(TAKE if TAKE in game.round.legal else game.round.legal[0])
    assert game.round.ending is Ending.TURN_LIMIT
    assert game.round.turns == 200


def test_three_of_a_kind_is_one_rank_not_one_value():
    rules = CLASSIC.with_house({"three_of_a_kind": True})
    assert [rules.score(cards(hand)) for hand in ("7S 7H 7D", "JS QH KD")] == [30.5, 10]
    assert CLASSIC.score(cards("7S 7H 7D")) == 7


def test_a_free_ride_lasts_until_the_next_loss():
    game = played(dealt("AS KS 2H", "9D 8D 3C", then="QS", chips=1, free_ride=True), "draw")
    assert game.chips == (1, 0)
    assert game.winner is None
    assert game.next_round(stacked("2D 3D 4C", "AS KS QS")).winner == 0


def test_a_double_loss_at_one_chip_uses_up_the_free_ride_too():
    game = dealt("2S 3H 4D", "AD KD 3C", then="2C 2H", chips=1, free_ride=True)
    assert played(game, "knock", "draw", "draw").winner == 1


@pytest.mark.parametrize(
    ("house", "told"),
    [
        ({"seats": 1}, "2 to 9 seats, not 1"),
        ({"seats": 10}, "2 to 9 seats, not 10"),
        ({"chips": 0}, "1 to 10 chips, not 0"),
        ({"chips": 11}, "1 to 10 chips, not 11"),
        ({"knock_after": 4}, "0 to 3 laps, not 4"),
        ({"three_of_a_kind": True}, "needs the classic rules"),
    ],
)
def test_impossible_house_rules_are_refused_with_what_is_allowed(house, told):
    with pytest.raises(RulesError, match=told):
        QUICK.with_house(house)


@both_rule_sets
@pytest.mark.parametrize("laps", [0, 1, 3])
def test_nobody_may_knock_until_the_laps_are_played_by_the_live_seats(rules, laps):
    game = dealt("2S 3H 4D", "2H 3D 4C", then="2C 3S 4H 2D 3C 4S 5S", rules=rules, lives=(5, 0, 5), knock_after=laps)
    while KNOCK not in game.round.legal:
        game.play(game.round.legal[0])
    assert game.round.turns == 2 * laps
    assert game.round.turn == 0
    assert game.round.picked_up is None


@pytest.mark.parametrize("hand", ["2S 7H 7D", "7S 2H 7D", "7S 7H 2D"])
def test_a_pair_is_not_three_of_a_kind(hand):
    assert CLASSIC.with_house({"three_of_a_kind": True}).score(cards(hand)) == 7
