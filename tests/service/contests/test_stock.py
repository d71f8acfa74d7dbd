import asyncio

import pytest

from bot.engine import RULE_SETS
from bot.engine.record import check_record
from bot.model.people import Person
from bot.model.refusals import Reason
from bot.service import Shards
from bot.service.contests import stock
from tests.support.deals import DECKS, PAR, ready_made
from tests.support.tables import DAY, HERE, JO, MARA, refused


@pytest.fixture
async def asked_for(club, monkeypatch):
    """Empty the stock, and list the rule sets for which a deal is then chosen."""
    asked = []

    async def choose(rule_set):
        asked.append(rule_set)
        return await ready_made(rule_set)

    monkeypatch.setattr(stock, "choose_in_child", choose)
    await club.sql("DELETE FROM deals")
    return asked


async def test_an_empty_stock_is_refused_truthfully_and_costs_no_try(club, asked_for):
    with refused(Reason.NO_DEAL_READY):
        await club.service.daily.enter(HERE, MARA)
    with refused(Reason.NO_DEAL_READY):
        await club.service.tournaments.open(HERE, MARA, None, 5)
    await club.service.contests.stock.fill()
    assert (await club.service.daily.enter(HERE, MARA)).entry.decks == DECKS
    assert (await club.service.tournaments.open(HERE, MARA, None, 5)).par == PAR


async def test_the_daily_deal_is_chosen_first_and_only_what_was_used_is_replaced(club, asked_for):
    await club.service.contests.stock.fill()
    assert asked_for[:6] == [*RULE_SETS, *RULE_SETS]
    asked_for.clear()
    await club.service.tournaments.open(HERE, MARA, "classic", 5)
    await club.service.contests.stock.fill()
    assert asked_for == ["classic"]


@pytest.mark.race
async def test_tournaments_that_open_together_get_a_deal_each_and_leave_the_daily_ones(club):
    openers = [Person(number, "Opener") for number in range(10, 10 + stock.SHELVES["quick"])]
    await asyncio.gather(*(club.process().tournaments.open(HERE, each, None, 5) for each in openers))
    assert await club.sql("SELECT count(DISTINCT secret) FROM contests") == [(len(openers),)]
    with refused(Reason.NO_DEAL_READY):
        await club.service.tournaments.open(HERE, JO, None, 5)
    assert (await club.service.daily.enter(HERE, JO)).entry


async def test_only_the_first_shards_process_fills_the_stock(club, asked_for):
    await asyncio.wait_for(club.process(Shards(2, (1,))).contests.stock.keep_filled(), 4)
    assert asked_for == []


async def test_a_contests_record_lists_its_decks_and_verifies(club):
    table = await club.play_out(await club.service.daily.enter(HERE, MARA))
    club.now += 2 * DAY
    await club.service.contests.tend()
    record = await club.record(table)
    assert tuple(record["deck_numbers"]) == DECKS
    assert check_record(record).number == 7


async def test_a_child_process_chooses_a_deal_from_any_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    deal = await stock.choose_in_child("classic")
    assert len(deal.secret) == 32
    assert len(set(deal.decks)) == 7
    assert deal.par.chips == 10


async def test_a_child_that_fails_says_why():
    with pytest.raises(ChildProcessError, match="skat"):
        await stock.choose_in_child("skat")
