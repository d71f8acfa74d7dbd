"""The players of Schwimmen."""

from itertools import combinations
from random import Random
from statistics import mean

import pytest

from bot.engine import KEEP, KNOCK, PASS, SCHWIMMEN, SWAP, SWITCH, Level, Move
from bot.players import player_for
from bot.players.expert import expert, weigh
from bot.players.simple import Threshold
from tests.support import cards as decks
from tests.support.cards import played

AT_27 = Threshold(27, 27, 27)


def dealt(*hands, then, **house):
    return decks.dealt(*hands, then=then, rules=SCHWIMMEN, **house)


def turn_of(player, game):
    seat, before = game.round.turn, len(game.round.history)
    while game.round.turn == seat and not game.round.ending:
        game.play(player(game.view(seat), Random(1)))
    return ", ".join(str(move) for _, move in game.round.history[before:])


def risk(view, move, **known):
    return weigh(view, [move], Random(1), **known)[0].risk


@pytest.mark.parametrize(
    ("hand", "middle", "turn"),
    [
        ("KS QS 7H", "7S 9S AD", "take 9S, discard 7H"),
        ("KS QS 7H", "7D 8D 9D", "swap"),
        ("KS QS 7H", "7D 8D AC", "pass"),
        ("7S 7H AC", "7D KC 8H", "take 7D, discard AC"),
        ("KS QS 7S", "9S 8D 9D", "knock"),
        ("KS QS 7S", "AS 8D 9D", "take AS, discard 7S"),
        ("KS QS 7S", "AD KD QD", "swap"),
    ],
)
def test_a_threshold_player_knocks_at_its_mark_and_otherwise_makes_the_best_exchange(hand, middle, turn):
    assert turn_of(AT_27, played(dealt(hand, "8C 9H TD", then=middle), "keep")) == turn


@pytest.mark.parametrize("player", [AT_27, expert], ids=["threshold", "expert"])
@pytest.mark.parametrize(("hand", "choice"), [("KS QS 9S", KEEP), ("7S 8H 9D", SWITCH)])
def test_a_dealer_keeps_only_a_good_hand(player, hand, choice):
    assert player(dealt("8C 9H TD", hand, then="").view(1), Random(1)) == choice


@pytest.mark.parametrize("seat", [1, 2, 3])
@pytest.mark.parametrize(("middle", "turn"), [("AD KD QD", "swap"), ("AS 8D 7C", "take AS, discard 9S")])
def test_a_normal_bot_makes_thirty_one_rather_than_knock(seat, middle, turn):
    game = played(dealt("KS QS 9S", "8C 9H TD", then=middle), "keep")
    assert turn_of(player_for(Level.NORMAL, seat), game) == turn


def test_the_expert_takes_three_aces():
    game = played(dealt("AS AH 7D", "8C 9H TD", then="AD KH 7C"), "keep")
    assert turn_of(expert, game) == "take AD, discard 7D"


@pytest.mark.parametrize(("collected", "thrown"), [("H", "TD"), ("D", "TH")])
def test_the_expert_does_not_leave_the_next_seat_the_suit_that_it_took(collected, thrown):
    game = dealt("7C KS 8C", "TH TD AS", then=f"Q{collected} K{collected} 8S")
    played(game, "keep", "swap")
    assert str(weigh(game.view(1), [Move.parse("take KS")], Random(1))[0].then) == f"discard {thrown}"
    assert turn_of(expert, game) == f"take KS, discard {thrown}"


def test_the_expert_remembers_a_hand_that_was_taken_from_the_middle():
    view = played(dealt("7C 9S 8D", "KS QS 8S", then="7H 8H 9H"), "keep", "swap").view(1)
    assert risk(view, KNOCK) == 0
    view = played(dealt("7C 9S 8D", "KS QS 8S", then="KH QH 9H"), "keep", "swap").view(1)
    assert risk(view, KNOCK) == 1


def test_the_expert_sees_that_a_swap_would_hand_over_three_good_cards():
    view = played(dealt("KS QS 9S", "7C 8D 9H", then="7H 8H TH"), "keep").view(0)
    assert risk(view, SWAP) > risk(view, PASS) + 0.3


def test_the_expert_knows_that_a_lap_of_passes_brings_a_new_middle():
    """Its 28 beats the 24 that the other seat swapped for, and nothing in the present middle can change that."""
    game = played(dealt("7C 8C 9D", "KS QS 8S", then="7H 8H 9H", knock_after=3), "keep", "swap")
    assert risk(game.view(1), PASS, bots={0: Level.NORMAL}) > 0.05


def test_the_risk_of_a_knock_is_the_share_of_the_deals_that_fit_a_normal_bots_play():
    known, bot, lost = "7S KC 8C 7D 7H 8D 7C", player_for(Level.NORMAL, 0), []
    for one, other in combinations([card for card in SCHWIMMEN.deck if str(card) not in known], 2):
        game = played(dealt(f"7S {one} {other}", "KC 8C 7D", then="7H 8D 7C"), "keep")
        if turn_of(bot, game) == "take 7H, discard 7S" and not game.round.ending:
            view = game.view(1)
            turn_of(bot, played(game, "knock"))
            lost.append(1 in game.losses)
    assert risk(view, KNOCK, effort=5, bots={0: Level.NORMAL}) == pytest.approx(mean(lost), abs=0.05)
