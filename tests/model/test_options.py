"""A game's options, their defaults, and the refusal of those that do not go together."""

import pytest
from hypothesis import given

from bot.engine import CLASSIC, QUICK, RULE_SETS, SCHWIMMEN, Level
from bot.model.options import DEFAULTS, Options, options_for, packed, picked, unpacked
from bot.model.refusals import Reason
from tests.support.playouts import any_choices
from tests.support.tables import refused


def test_the_defaults_and_the_order_are_part_of_what_is_posted():
    assert list(DEFAULTS.items())[:11] == [
        *[("friends", False), ("rules", "quick"), ("bots", "normal"), ("practice", False), ("seats", 4), ("chips", 5)],
        *[("three_of_a_kind", False), ("free_ride", False), ("clock", 60), ("private", False), ("knock_after", 0)],
    ]
    assert unpacked("1.1.2..0.9...285..3") == {
        "friends": True,
        "rules": "classic",
        "bots": "expert",
        "seats": 2,
        "chips": 10,
        "clock": 300,
        "knock_after": 3,
    }


@given(any_choices)
def test_choices_fit_a_button(choices):
    assert unpacked(packed(choices)) == choices
    assert len(packed(choices)) < 50


def test_only_standard_games_are_ranked():
    ranked = [
        {},
        {"chips": 3},
        {"rules": "schwimmen"},
        {"seats": 9},
        {"bots": "expert"},
        {"private": True},
        {"rules": "classic", "three_of_a_kind": True},
    ]
    unranked = [
        {"seats": 3},
        {"chips": 6},
        {"chips": 2},
        {"rules": "schwimmen", "free_ride": False},
        {"free_ride": True},
        {"bots": "easy"},
        {"practice": True},
        {"knock_after": 1},
    ]
    assert [Options(each).ranked for each in ranked + unranked] == [True] * len(ranked) + [False] * len(unranked)


def test_options_reach_the_rules_and_unknown_ones_are_refused():
    options = Options({"rules": "classic", "knock_after": 2, "bots": "expert", "friends": True, "private": True})
    assert options.rules == CLASSIC.with_house({"knock_after": 2})
    assert options.bots is Level.EXPERT
    assert not options.private
    assert [options.satisfies(each) for each in ({"seats": 4, "rules": "classic"}, {"seats": 4, "rules": "quick"})] == [
        True,
        False,
    ]
    assert Options({"seats": 4}) == Options({"seats": 4}) != Options({})
    for wrong in (lambda: Options({"jokers": 2}), lambda: Options({"clock": 1}), lambda: unpacked("7")):
        with pytest.raises(ValueError, match=r"not options|no choices"):
            wrong()


def test_choices_that_would_do_nothing_are_refused_and_defaults_yield():
    for choices, reason in (
        ({"three_of_a_kind": True}, Reason.THREE_OF_A_KIND_IN_QUICK),
        ({"rules": "schwimmen", "three_of_a_kind": False}, Reason.THREE_OF_A_KIND_ALWAYS),
        ({"rules": "schwimmen", "seats": 9}, Reason.TOO_MANY_FOR_SCHWIMMEN),
        ({"clock": 30}, Reason.CLOCK_WITHOUT_FRIENDS),
        ({"private": True, "friends": True}, Reason.PRIVATE_WITH_FRIENDS),
    ):
        with refused(reason):
            options_for({}, choices)
    defaults = {"rules": "classic", "three_of_a_kind": True}
    started = [options_for(defaults, each) for each in ({}, {"rules": "classic"}, {"rules": "quick"})]
    assert [options.rules.three_of_a_kind for options in started] == [True, True, False]
    assert options_for({"seats": 5}, {"clock": 30, "friends": True}).chosen == {
        "seats": 5,
        "clock": 30,
        "friends": True,
    }
    assert options_for({}, {"private": True}).private


def test_schwimmen_has_its_own_defaults_which_overrule_a_servers():
    server = {"rules": "classic", "chips": 5, "free_ride": False, "three_of_a_kind": False, "seats": 9, "bots": "easy"}
    options = options_for(server, {"rules": "schwimmen"})
    assert options.rules == SCHWIMMEN.with_house({"seats": 8})
    assert options.bots is Level.EASY
    assert Options({"rules": "schwimmen"}).most_people == 8
    assert options_for(server, {"rules": "quick"}).chosen["chips"] == 5
    assert options_for({"rules": "schwimmen", "chips": 4}, {}).rules.chips == 4


def test_a_stored_game_keeps_its_values_when_a_default_changes(monkeypatch):
    dealt_with = Options({})
    monkeypatch.setitem(DEFAULTS, "clock", 45)
    assert Options({}).clock == 45
    assert Options({}, stored=dealt_with.values).clock == 60


def test_a_lobbys_menus_choose_only_what_they_offer():
    assert picked("chips", "3") == {"chips": 3}
    assert picked("house", "free_ride.True") == {"free_ride": True}
    assert picked("house", "knock_after.default") == {"knock_after": None}
    for option, text in (
        ("chips", "11"),
        ("chips", ""),
        ("house", "friends.False"),
        ("house", "free_ride"),
        ("friends", "False"),
        ("jokers", "1"),
    ):
        with pytest.raises(ValueError, match="no choice"):
            picked(option, text)


def test_only_quick_with_friends_waits_a_lap_for_a_knock_and_is_ranked_with_or_without():
    assert [Options({"friends": True, "rules": name}).rules.knock_after for name in RULE_SETS] == [1, 0, 0]
    assert Options({}).rules == QUICK
    assert [Options({"friends": True, "knock_after": laps}).ranked for laps in range(3)] == [True, True, False]
    assert not Options({"friends": True, "rules": "classic", "knock_after": 1}).ranked
    assert Options({"friends": True}, stored=DEFAULTS | {"friends": True}).rules.knock_after == 0


@pytest.mark.parametrize("looked_at", ["quick", "schwimmen"])
def test_house_rules_outlast_a_look_at_another_rule_set(looked_at):
    chosen = Options({"rules": "classic", "three_of_a_kind": True, "free_ride": True, "chips": 4, "seats": 9})
    looking = chosen.changed({"rules": looked_at})
    assert looking.rules.three_of_a_kind is (looked_at == "schwimmen")
    assert looking.changed({"rules": "classic"}) == chosen
