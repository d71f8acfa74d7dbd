import pytest

from bot.engine import RULE_SETS, Level
from bot.model.boards.pages import Stats
from bot.model.boards.results import Result
from bot.model.contests.standings import ContestRecord
from bot.screens.boards.stats import stats_screen
from bot.screens.words import small
from tests.support.tables import NOW
from tests.support.widths import PHONE_WIDTH, line_width

WIN = Result(1, NOW, "quick", "normal", 4, True, True, 3, 1, 2, 1, 1, 22, 3, 25, 26, 3)
OF_EVERY_KIND = [WIN._replace(rules=rules, bots=bots) for rules in RULE_SETS for bots in Level]


@pytest.mark.parametrize(
    "results",
    [[WIN._replace(won=False)], OF_EVERY_KIND, OF_EVERY_KIND * 120],
    ids=["newcomer", "provisional", "regular"],
)
def test_no_line_of_the_stats_wraps_on_a_phone(results):
    screen = stats_screen("Mara", Stats.of(results, ContestRecord(365, 2700, 52, 12, 365), 24), in_server=True)
    shown = f"{screen.text}\n{small(screen.footer)}".splitlines()
    assert [line for line in shown if line_width(line) > PHONE_WIDTH] == []


def test_each_rule_set_is_named_once_above_its_levels():
    results = [WIN, WIN, WIN._replace(rules="classic"), WIN._replace(bots="easy", won=False)]
    text = stats_screen("Mara", Stats.of(results, ContestRecord(), 0), in_server=True).text
    assert "Quick rules\n-# Against normal bots: won 2 of 2\n-# Against easy bots: won 0 of 1\nClassic rules\n" in text
