"""A lobby's menus and lines."""

import pytest

from bot.engine import RULE_SETS
from bot.model.options import picked
from bot.model.table.viewing import view_of
from bot.screens.language import languages, speaking
from bot.screens.table.lobby import lobby_screen
from tests.support.tables import JO, MARA, NOW, lobby
from tests.support.widths import line_width

MENU_TEXT_WIDTH = 184  # what a screen of 360 pixels leaves inside a lobby's menu, beside its arrow


def menu(table, name):
    return next(each for each in lobby_screen(view_of(table)).menus if each.id.detail == name)


def labels(table, name):
    return [label for _, label in menu(table, name).choices]


def pick(table, name, words):
    [value] = [value for value, label in menu(table, name).choices if words in label]
    table.set_up(MARA, picked(name, value), NOW)


def test_there_are_three_lengths_and_all_are_ranked():
    table = lobby(MARA, JO)
    assert [label.split(" · ")[0] for label in labels(table, "chips")] == ["Short", "Normal", "Long"]
    for length, chips in (("Short", 3), ("Normal", 4), ("Long", 5)):
        pick(table, "chips", length)
        assert table.options.rules.chips == chips
        assert table.options.ranked


def test_a_length_that_was_given_in_chips_is_shown_too():
    table = lobby(MARA, chips=8)
    assert labels(table, "chips")[-1].startswith("8 chips")
    assert menu(table, "chips").picked == ("8",)


def test_picking_a_house_rule_switches_it():
    table = lobby(MARA)
    assert labels(table, "house") == ["⬜ Free ride", "✅ No early knock"]
    pick(table, "house", "knock")
    pick(table, "house", "Free ride")
    assert labels(table, "house") == ["✅ Free ride", "⬜ No early knock"]
    assert "free ride · knock at any time · unranked" in lobby_screen(view_of(table)).footer


def test_a_house_rule_that_was_switched_back_does_not_follow_to_another_rule_set():
    table = lobby(MARA, rules="classic")
    for _ in range(2):
        pick(table, "house", "Free ride")
    pick(table, "rules", "Schwimmen")
    assert table.options.rules.free_ride
    assert table.options.ranked


@pytest.mark.parametrize("language", languages())
def test_no_menus_text_is_cut_on_a_phone(language):
    with speaking(language):
        screens = [lobby_screen(view_of(lobby(MARA, JO, rules=name, knock_after=2))) for name in RULE_SETS]
    menus = [each for screen in screens for each in screen.menus]
    texts = [text for each in menus for text in (each.prompt, *(label for _, label in each.choices))]
    assert [text for text in texts if line_width(text) > MENU_TEXT_WIDTH] == []
