"""Who is coached, against whom, and on which round."""

import pytest

from bot.engine import DRAW, KNOCK, Level
from bot.model.refusals import Reason
from bot.model.table import advice
from bot.service.table import coach
from tests.support.service import press
from tests.support.tables import HERE, JO, MARA, SAM, refused


@pytest.fixture
def opponents(monkeypatch):
    """The bots that each piece of advice was worked out against."""
    told = []

    def advise(choice, bots, **how):
        told.append(bots)
        return advice.advise(choice, bots, **how)

    monkeypatch.setattr(coach, "advise", advise)
    return told


async def test_a_hint_and_a_review_play_the_tables_own_bots_and_agree(club, quiet_deal, opponents):
    table = await club.move(await club.start(practice=True, bots="expert"), DRAW)
    hint = await club.service.coach.hint(press(table))
    review = (await club.service.coach.review(press(await club.move(table, KNOCK)))).coaching
    assert opponents == [dict.fromkeys((1, 2, 3), Level.EXPERT)] * 2
    assert review.advice[0].best == hint.advice[0].best
    assert not review.rough


async def test_another_persons_play_is_guessed_and_the_figures_are_called_rough(club, quiet_deal, opponents):
    table = await club.with_friends(MARA, JO, practice=True)
    assert (await club.service.coach.hint(press(table))).rough
    assert opponents == [dict.fromkeys((2, 3), Level.NORMAL)]


async def knock_until_it_is_decided(club, table):
    while not table.status.closed:
        table = await (club.step(table) if table.dealt.round.ending else club.move(table, KNOCK))
    return table


async def on_to_the_result(club, table):
    return (await club.service.play.next_round(press(table))).table


async def opens_on(club, table, person=MARA):
    review = await club.service.coach.review(press(table, person))
    return review.showdown.dealt.number, review.is_costliest


async def mistakes_by_round(club, table):
    """Each round's worst mistake, as someone finds it who pages through the whole game."""
    pages = {n: await club.service.coach.review(press(table), n) for n in range(1, table.dealt.number + 1)}
    return {n: page.coaching.by_importance[0] for n, page in pages.items()}


async def test_a_review_opens_on_the_last_showdown_and_after_the_game_on_the_costliest_round(club, stack):
    stack("KS 9S 2H", "KH 8H 3C", then="5C 5D 6D 6C")
    table = await club.step(await club.move(await club.start(seats=2, chips=3), KNOCK))
    assert (table.dealt.number, await opens_on(club, table)) == (2, (1, False))
    table = await knock_until_it_is_decided(club, table)
    assert await opens_on(club, table) == (table.dealt.number, False)
    mistakes = await mistakes_by_round(club, table)
    costliest = max(mistakes, key=lambda n: mistakes[n].stake)
    assert costliest < table.dealt.number
    assert await opens_on(club, await on_to_the_result(club, table)) == (costliest, True)


async def test_a_daily_deal_opens_on_the_round_where_a_choice_cost_most_chips(club, stack):
    stack("KS QS JS", "KH 2D 3C", "9H 2C 3D", "8D 2H 4C", then="5C 5S 5H 5D 6H 6D 6C 6S")
    table = await knock_until_it_is_decided(club, await club.service.daily.enter(HERE, MARA))
    table = await on_to_the_result(club, table)
    mistakes = await mistakes_by_round(club, table)
    lost = {n: each.other.chips_lost - each.best.chips_lost for n, each in mistakes.items()}
    assert {n: each.stake for n, each in mistakes.items()} == pytest.approx(lost)
    number, is_costliest = await opens_on(club, table)
    assert is_costliest
    assert lost[number] == pytest.approx(max(lost.values()), abs=0.05)
    assert lost[number] > lost[table.dealt.number] + 0.05


async def test_a_game_too_long_to_search_claims_no_costliest_round(club, quiet_deal, monkeypatch):
    table = await on_to_the_result(club, await knock_until_it_is_decided(club, await club.start()))
    assert (await opens_on(club, table))[1]
    monkeypatch.setattr(coach, "MOST_SEARCHED", 1)
    assert not (await opens_on(club, table))[1]


async def test_an_onlooker_gets_the_showdown_without_the_coach_and_nobody_gets_a_round_in_play(club, quiet_deal):
    table = await club.with_friends(MARA, JO)
    with refused(Reason.NOT_LEGAL):
        await club.service.coach.review(press(table, SAM))
    while table.dealt.number == 1:
        table = await club.step(table)
    review = await club.service.coach.review(press(table, SAM))
    assert (review.showdown.dealt.number, review.coaching) == (1, None)
    for number in (0, 2):
        with refused(Reason.NOT_LEGAL):
            await club.service.coach.review(press(table), number)
