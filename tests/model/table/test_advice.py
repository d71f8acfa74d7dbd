"""Which choices the coach weighs, and what it makes of them."""

import numpy as np
import pytest

from bot.engine import CLASSIC, DRAW, KEEP, KNOCK, PASS, SCHWIMMEN, Level, Move
from bot.model.table import advice as coach
from bot.model.table.advice import Choice, advise, choices_in
from bot.model.table.events import Event, Kind, PlayedRound
from bot.players.expert.outcomes import Outlook
from tests.support.cards import dealt, played

WEAK = "2S 3H 4D", "2H 3D 4C"


def as_played(game, *kinds):
    history = game.round.history
    kinds = kinds or [Kind.PLAYED] * len(history)
    return PlayedRound(game, tuple(Event(kind, seat) for kind, (seat, _) in zip(kinds, history, strict=True)))


def test_drawing_first_is_no_choice_with_a_growing_hand_and_each_choice_names_who_made_it():
    game = played(dealt(*WEAK, then="5C 5S 6C"), "draw", "pass", "draw", "pass", "draw", "knock")
    choices = choices_in(as_played(game, Kind.PLAYED, Kind.TIMED_OUT, *[Kind.PLAYED] * 4), 0)
    assert [each.played for each in choices] == [PASS, KNOCK]
    assert [each.by for each in choices] == [Kind.TIMED_OUT, Kind.PLAYED]
    assert [len(each.view.hand) for each in choices] == [4, 5]


def test_a_draw_and_its_discard_are_two_choices_with_a_pile():
    game = played(dealt(*WEAK, then="5C 5S", rules=CLASSIC), "draw", "discard 3H")
    assert [each.played for each in choices_in(as_played(game), 0)] == [DRAW, Move.parse("discard 3H")]


def test_a_take_from_the_middle_and_its_discard_are_one_choice():
    game = dealt("7S 8H 9D", "7H 8D TC", then="KS QH JD", rules=SCHWIMMEN)
    played(game, "keep", "pass", "take JD", "discard 7H")
    kept, exchanged = choices_in(as_played(game), 1)
    assert kept.played == KEEP
    assert exchanged.played == Move.parse("take JD")
    assert exchanged.then == Move.parse("discard 7H")


def test_a_move_that_was_no_choice_is_not_reviewed():
    game = played(dealt(*WEAK, then="5C 5S", knock_after=1), "draw", "pass")
    assert choices_in(as_played(game), 0) == []


@pytest.mark.parametrize(("lead", "close"), [(0.019, True), (0.021, False)])
def test_a_lead_within_two_standard_errors_is_too_close_to_call(monkeypatch, lead, close):
    even, scatter = np.full(100, 0.5), np.array([0.1, -0.1] * 50)  # a standard error of 0.01
    outlooks = [Outlook(KNOCK, even + lead + scatter, np.zeros(100)), Outlook(PASS, even, np.ones(100))]
    monkeypatch.setattr(coach, "weigh", lambda *_: outlooks)
    assert advise(Choice(dealt(*WEAK).view(0))).too_close_to_call is close


@pytest.mark.parametrize(("cost", "mistaken"), [(0.02, False), (0.03, True)])
def test_figures_that_look_the_same_are_never_called_a_mistake(monkeypatch, cost, mistaken):
    outlooks = [Outlook(KNOCK, np.ones(9), np.zeros(9)), Outlook(PASS, np.zeros(9), np.full(9, cost))]
    monkeypatch.setattr(coach, "weigh", lambda *_: outlooks)
    assert advise(Choice(dealt(*WEAK).view(0), PASS)).mistaken is mistaken


def test_advice_sets_the_move_played_beside_the_best_and_is_the_same_each_time():
    view = played(dealt("KS QS 2H", "2D 3D 4C", then="9H 9S", rules=CLASSIC), "draw").view(0)
    worst = min(view.legal, key=view.score_after)
    advice = advise(Choice(view, worst))
    assert str(advice.best.move) == "discard 2H"
    assert advice.other.move == worst
    assert advice.mistaken
    assert 0 < advice.best.risk <= advice.best.chips_lost < advice.other.chips_lost
    assert advise(Choice(view)).best == advice.best


def test_a_pass_means_a_weaker_hand_from_a_bot_that_is_known_to_knock_early():
    game = dealt("KS 9S 2D", WEAK[1], then="5C 5H 6C 6H 2C 7H")
    view = played(game, *["draw", "pass"] * 6).view(0)

    def risk(level):
        advice = advise(Choice(view, KNOCK), {1: level})
        return next(each.risk for each in (advice.best, advice.other) if each.move == KNOCK)

    assert risk(Level.NORMAL) < risk(Level.EASY) - 0.1


def test_where_chips_are_the_aim_the_best_move_is_the_one_that_keeps_most(monkeypatch):
    outlooks = [Outlook(KNOCK, np.full(9, 0.6), np.full(9, 0.5)), Outlook(PASS, np.full(9, 0.5), np.full(9, 0.2))]
    monkeypatch.setattr(coach, "weigh", lambda *_: outlooks)
    choice = Choice(dealt(*WEAK).view(0), KNOCK)
    assert not advise(choice).mistaken
    assert advise(choice, for_chips=True).mistaken
    assert advise(choice, for_chips=True).stake == pytest.approx(0.3)
