import asyncio

import pytest

from bot.model.contests.contest import IDLE_AFTER
from bot.model.contests.standings import ContestRecord
from bot.model.people import Person
from bot.model.refusals import Reason, RefusedError
from bot.storage.contests import contests
from bot.storage.database.connections import ConflictError
from tests.support.contests import THERE, add_finishers, record, tournament
from tests.support.service import press
from tests.support.tables import HERE, JO, MARA, SAM, refused


async def test_a_lone_entrant_wins_nothing_and_nobody_enters_a_closed_tournament(club):
    service, contest_id = club.service, await tournament(club, JO)
    with refused(Reason.CONTEST_CLOSED):
        await service.tournaments.enter(contest_id, THERE, SAM)
    club.now += 300
    await service.contests.tend()
    assert (await service.contests.standings(contest_id)).closed
    with refused(Reason.CONTEST_CLOSED):
        await service.tournaments.enter(contest_id, HERE, SAM)
    assert await record(club, JO) == ContestRecord(tournaments=1)


@pytest.mark.race
async def test_a_member_has_one_tournament_open_even_in_a_race(club):
    racers = [club.process().tournaments.open(HERE, MARA, rules, 5) for rules in ("quick", "classic")]
    outcomes = await asyncio.gather(*racers, return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, RefusedError)] == [Reason.TOURNAMENT_OPEN]
    assert len(await club.service.tournaments.open_in(HERE.guild_id)) == 1
    club.now += 300
    assert not (await club.service.tournaments.open(HERE, MARA, None, 5)).closed


async def test_opening_and_closing_in_a_loop_is_stopped_for_a_while(club):
    service = club.service
    for _ in range(3):
        contest_id = await tournament(club)
        await club.service.leaving.quit(press(await service.tournaments.enter(contest_id, HERE, MARA), MARA))
        await service.tournaments.close(contest_id, HERE, MARA)
    club.now += 15 * 60 - 1
    with refused(Reason.TOURNAMENTS_UNPLAYED):
        await service.tournaments.open(THERE, MARA, None, 5)
    assert not (await service.tournaments.open(HERE, JO, None, 5)).closed
    club.now += 1
    assert not (await service.tournaments.open(HERE, MARA, None, 5)).closed


async def test_tournaments_that_others_enter_can_follow_one_another(club):
    service = club.service
    for _ in range(3):
        contest_id = await tournament(club)
        await service.tournaments.enter(contest_id, HERE, JO)
        club.now += IDLE_AFTER + 1
        await service.tournaments.close(contest_id, HERE, MARA)
    assert not (await service.tournaments.open(HERE, MARA, None, 5)).closed


async def test_someone_who_is_barred_opens_no_tournament(club):
    await club.service.moderation.set_bar(HERE.guild_id, MARA, barred=True)
    with refused(Reason.BARRED):
        await tournament(club)


async def test_an_idle_entrant_does_not_block_an_early_close(club):
    service, contest_id = club.service, await tournament(club)
    table = await service.tournaments.enter(contest_id, HERE, JO)
    club.now += IDLE_AFTER
    await club.step(table)
    with refused(Reason.STILL_PLAYING):
        await service.tournaments.close(contest_id, HERE, MARA)
    club.now += IDLE_AFTER
    standings = await service.tournaments.before_closing(contest_id, HERE, MARA)
    assert standings.unfinished == 1
    assert not standings.closed
    assert (await service.tournaments.close(contest_id, HERE, MARA)).closed


async def test_a_close_that_was_decided_before_someone_entered_does_not_count(club):
    contest_id = await tournament(club)
    stale = await club.database.read(contests.load, contest_id)
    await club.service.tournaments.enter(contest_id, HERE, JO)
    stale.close_early(club.now)
    with pytest.raises(ConflictError):
        await club.database.write(contests.close, stale)
    assert not (await club.service.contests.standings(contest_id)).closed


@pytest.mark.race
async def test_processes_that_close_a_tournament_together_count_it_once(club):
    await tournament(club, MARA, JO)
    club.now += 300
    await asyncio.gather(*(club.process().contests.tend() for _ in range(3)))
    assert await record(club) == ContestRecord(tournaments=1, tournaments_won=1)


async def test_a_leader_is_told_apart_from_a_namesake_far_down_the_field(club):
    contest_id = await tournament(club, Person(5, "guest 0", "the_other"))
    table = await club.service.tournaments.enter(contest_id, HERE, JO)
    await add_finishers(club, table, [(10, 30 - n) for n in range(10)])
    leaders = (await club.service.contests.standings(contest_id)).leaders
    assert [each.username for each in leaders if each.ambiguous] == ["guest0"]


async def test_a_tournament_that_names_no_rule_set_has_the_servers(club):
    await club.service.servers.change(HERE.guild_id, {"rules": "schwimmen"})
    assert (await club.service.tournaments.open(HERE, MARA, None, 5)).rules == "schwimmen"
