"""Who is coached, and against whom."""

import pytest

from bot.engine import DRAW, KNOCK, Level
from bot.model.table import advice
from bot.service.table import coach
from tests.support.service import press
from tests.support.tables import JO, MARA


@pytest.fixture
def opponents(monkeypatch):
    """The bots that each piece of advice was worked out against."""
    told = []
    monkeypatch.setattr(coach, "advise", lambda choice, bots: told.append(bots) or advice.advise(choice, bots))
    return told


async def test_a_hint_and_a_review_play_the_tables_own_bots_and_agree(club, quiet_deal, opponents):
    table = await club.move(await club.start(practice=True, bots="expert"), DRAW)
    hint = await club.service.coach.hint(press(table))
    review = await club.service.coach.review(press(await club.move(table, KNOCK)), 1)
    assert opponents == [dict.fromkeys((1, 2, 3), Level.EXPERT)] * 2
    assert review.advice[0].best == hint.advice[0].best
    assert not review.rough


async def test_another_persons_play_is_guessed_and_the_figures_are_called_rough(club, quiet_deal, opponents):
    table = await club.with_friends(MARA, JO, practice=True)
    assert (await club.service.coach.hint(press(table))).rough
    assert opponents == [dict.fromkeys((2, 3), Level.NORMAL)]
