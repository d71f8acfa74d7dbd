from dataclasses import replace
from itertools import islice
from random import Random
from statistics import mean, median

import pytest
from hypothesis import given, settings

from bot.engine import CLASSIC, DRAW, KNOCK, PASS, QUICK, SCHWIMMEN, TAKE, Game, IllegalMoveError, Level, Tell
from bot.players import player_for
from bot.players.arena import Match, play_game, play_match
from bot.players.expert import expert, weigh
from bot.players.simple import Threshold
from tests.support.cards import dealt, played, stacked
from tests.support.playouts import any_rules, hidden_from, playout, seeds


@settings(max_examples=20)
@given(any_rules, seeds)
def test_every_level_makes_legal_moves_under_every_house_rule(rules, seed):
    for game in islice(playout(rules, seed), 0, 120, 5):
        if not game.round.ending:
            view = game.view(game.round.turn)
            assert all(player_for(level, seed)(view, Random(seed)) in view.legal for level in Level)


@pytest.mark.parametrize("rules", [QUICK, CLASSIC, SCHWIMMEN], ids=lambda rules: rules.name)
def test_changing_the_hidden_cards_changes_no_decision(rules):
    compared = 0
    for game in islice(playout(rules, 4), 100):
        if game.round.ending:
            continue
        seat, hidden = game.round.turn, sorted(hidden_from(game, game.round.turn))
        swapped = dict(zip(hidden, Random(compared).sample(hidden, len(hidden)), strict=True))
        try:
            twin = Game(rules, replace(game.log, deck=tuple(swapped.get(card, card) for card in game.round.deck)))
        except IllegalMoveError:  # the new cards made thirty-one
            continue
        if not twin.round.ending:
            compared += twin.round.hands != game.round.hands
            for player in (player_for(level, seat) for level in Level):
                assert player(twin.view(seat), Random(1)) == player(game.view(seat), Random(1))
    assert compared > 50


@settings(max_examples=20)
@given(any_rules, seeds)
def test_every_move_can_be_weighed_against_every_level_under_every_house_rule(rules, seed):
    for game, level in zip(islice(playout(rules, seed), 0, 60, 20), Level, strict=False):
        if len(game.round.legal) > 1:
            view = game.view(game.round.turn)
            bots = {seat: level for seat in view.order[: 1 + seed % 9] if seat != view.seat}
            outlooks = weigh(view, view.legal, Random(seed), bots=bots)
            assert {each.move for each in outlooks} == set(view.legal)
            assert all(0 <= each.win_chance <= 1 and 0 <= each.chips_lost <= 2 for each in outlooks)


def test_the_normal_characters_knock_at_different_scores():
    def knocks(hand):
        view = played(dealt("2D 3D 4C", hand, then="3C 2C"), "draw", "pass", "draw").view(1)
        return [player_for(Level.NORMAL, seat)(view, Random()) == KNOCK for seat in (1, 2, 3)]

    assert knocks("AS KS 2H") == [True, False, False]
    assert knocks("KS QS 5S") == [True, True, False]
    assert knocks("KS QS JS") == [True, True, True]


@pytest.mark.parametrize("level", Level)
def test_in_quick_a_bot_knocks_only_once_every_live_seat_has_had_a_turn(level):
    match = Match(QUICK.with_house({"chips": 2}), (level,) * 4, 1)
    knocks = [
        (game.round.history[: game.round.history.index((game.round.knocker, KNOCK))], game.round.order)
        for index in range(12)
        for game in play_game(match, index)
        if game.round.knocker is not None
    ]
    assert all({seat for seat, _ in before} == set(order) for before, order in knocks)
    assert any(len(before) == 2 * len(order) - 1 for before, order in knocks), "the last seat need not wait a lap"


def test_in_classic_a_bot_may_knock_at_once():
    view = dealt("KS QS JS", "2D 3D 4C", then="2C", rules=CLASSIC).view(0)
    assert player_for(Level.NORMAL, 0)(view, Random()) == KNOCK


def test_a_person_gets_two_or_three_turns_in_a_usual_round():
    match = Match(QUICK, ("normal",) * 4, 1)
    rounds = [game for index in range(100) for game in play_game(match, index) if len(game.round.order) == 4]
    assert 2 <= median(game.round.history.count((0, DRAW)) for game in rounds) <= 3


def test_a_threshold_player_takes_any_gain_and_keeps_its_best_three():
    game, player = dealt("KS 2S 4H", "9D 8D 3C", then="3S", rules=CLASSIC), Threshold(24, 24, 24)
    assert player(game.view(0), Random()) == TAKE
    assert str(player(played(game, "take").view(0), Random())) == "discard 4H"


def test_the_expert_knocks_on_a_good_hand_and_not_on_a_weak_one():
    others = "2D 3D 4C", "5D 6D 7C", "8D 9D 9C"
    assert expert(played(dealt("KS 6S 2S", *others, then="2H"), "draw").view(0), Random(1)) == KNOCK
    assert expert(played(dealt("2S 3H 4D", *others, then="2C"), "draw").view(0), Random(1)) == PASS


def test_the_expert_does_not_throw_what_the_next_seat_is_collecting():
    def thrown_after(hand, taken):
        game = dealt(hand, "9S 8S TH", then=f"{taken} TD", rules=CLASSIC)
        return str(expert(played(game, "take", "discard 2C", "draw").view(1), Random(1)))

    assert thrown_after("AH 3C 2C", "KH") == "discard TD"
    assert thrown_after("AD 3C 2C", "KD") == "discard TH"


def test_the_expert_reads_a_pass_by_what_that_seat_has_knocked_on_before():
    view = played(dealt("2D 3D 4C", "KS 7S 2H", then="2C 3C"), "draw", "pass", "draw").view(1)

    def risk(tell):
        return weigh(view._replace(tells=((tell,) * 8, ())), [KNOCK], Random(1))[0].risk

    hasty, patient = Tell(None, 1, 2, 15, early=True), Tell(4, 5, 6, 30)
    assert risk(hasty) < risk(patient) - 0.1
    hasty_with_manners = Tell(None, 1, 2, 15)  # it has knocked in the first lap only as the last to play
    assert risk(hasty_with_manners) == pytest.approx(risk(patient), abs=0.02)


def test_the_expert_learns_that_a_seat_plays_on_with_its_best_hands():
    view = played(dealt("2D 3D 4C", "KS 7S 2H", then="2C 3C"), "draw", "pass", "draw").view(1)

    def risk(with_a_high_hand):
        tells = (Tell(None, 1, 2, 15, early=True),) * 6 + (with_a_high_hand,) * 3
        return weigh(view._replace(tells=(tells, ())), [KNOCK], Random(1))[0].risk

    knocked, played_on = Tell(None, 1, 2, 30, early=True), Tell(2, None, 3, 30, early=True)
    assert risk(played_on) > risk(knocked) + 0.2


def test_the_coach_knows_that_a_bot_had_to_pass_in_the_first_lap():
    """Dash knocks at 21, but it passes on any hand while the other seat has had no turn."""

    def risk(**house):
        rules = QUICK.with_house({"seats": 2, **house})
        game = Game.begin(rules, stacked("2D 3D 4C", "KS 9S 2H", then="2C 3C", rules=rules), leader=1)
        view = played(game, "draw", "pass", "draw").view(0)
        return weigh(view, [KNOCK], Random(1), bots={1: Level.NORMAL})[0].risk

    assert risk() == risk(knock_after=1)


@pytest.mark.parametrize(
    ("rules", "games"), [(QUICK, 600), (CLASSIC, 60), (SCHWIMMEN, 200)], ids=["quick", "classic", "schwimmen"]
)
@pytest.mark.slow
def test_normal_beats_easy(rules, games):
    winners = [winner for winner, _ in play_match(Match(rules, ("normal", "easy", "easy", "easy"), 1), games, cores=1)]
    assert winners.count(0) / games > 0.32


def test_the_stated_risk_of_a_knock_comes_true():
    said, lost = [], []
    for index in range(1500):
        game = Game.begin(QUICK, next(playout(QUICK, index)).round.deck)
        if game.round.ending or played(game, "draw").round.ending:
            continue
        if index % 5 == 0:
            said.append(weigh(game.view(0), [KNOCK], Random(index))[0].risk)
        lost.append(0 in played(game, "knock", "draw", "draw", "draw", "draw").losses)
    assert mean(said) == pytest.approx(mean(lost), abs=0.035)


def test_the_classic_expert_knocks_and_mostly_when_it_is_safe():
    match = Match(CLASSIC, ("expert", "normal", "normal", "normal"), 2)
    lost = [0 in game.losses for index in range(4) for game in play_game(match, index) if game.round.knocker == 0]
    assert len(lost) >= 3
    assert mean(lost) < 0.3


@pytest.mark.parametrize(
    ("rules", "games"), [(QUICK, 60), (CLASSIC, 12), (SCHWIMMEN, 12)], ids=["quick", "classic", "schwimmen"]
)
@pytest.mark.slow
def test_the_expert_level_beats_normal(rules, games):
    winners = [
        winner for winner, _ in play_match(Match(rules, ("expert", "normal", "normal", "normal"), 1), games, cores=1)
    ]
    assert winners.count(0) / games > 0.32
