"""The line that names a game's options."""

import pytest

from bot.model.options import Options
from bot.screens.options import options_line


@pytest.mark.parametrize(
    ("choices", "line"),
    [
        ({"rules": "schwimmen"}, "Schwimmen · normal bots"),
        ({"rules": "schwimmen", "chips": 5}, "Schwimmen · normal bots · 5 starting chips"),
        ({"rules": "schwimmen", "free_ride": False}, "Schwimmen · normal bots · no free ride · unranked"),
        ({"rules": "classic", "free_ride": True}, "Classic rules · normal bots · free ride · unranked"),
    ],
)
def test_it_names_what_differs_from_the_rule_sets_own_defaults(choices, line):
    assert options_line(Options(choices)) == line


def test_it_names_the_clock_only_while_one_can_run():
    options = Options({"friends": True, "clock": 30})
    assert "30 s a turn" in options_line(options, options.rules)
    assert "30 s a turn" not in options_line(options, options.rules, clocked=False)
