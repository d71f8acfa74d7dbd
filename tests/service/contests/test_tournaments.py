import asyncio
from dataclasses import replace

import pytest

from bot.model.calendar import DAY
from bot.model.contests.contest import IDLE_AFTER
from bot.model.contests.standings import ContestRecord
from bot.model.contests.tournaments import MOST_MINUTES
from bot.model.people import Person
from bot.model.refusals import Reason, RefusedError
from bot.model.table.status import Status
from bot.service import Shards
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
    assert (await service.tournaments.card(contest_id)).standings.closed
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


async def test_whoever_would_win_by_it_can_close_a_tournament_only_in_its_last_two_hours(club):
    tournaments = club.service.tournaments
    opened = await tournaments.open(HERE, MARA, None, MOST_MINUTES)
    await add_finishers(club, await club.play_out(await tournaments.enter(opened.id, HERE, MARA)), [(0, 0)])
    club.now = opened.closes_at - 2 * 3600 - 1
    with refused(Reason.IN_THE_LEAD):
        await tournaments.close(opened.id, HERE, MARA)
    with refused(Reason.IN_THE_LEAD):
        await tournaments.close_as_moderator(opened.id, HERE.guild_id, by=MARA.id)
    club.now += 1
    assert (await tournaments.close(opened.id, HERE, MARA)).closed


async def test_an_opener_who_is_behind_can_close_a_long_tournament(club):
    tournaments = club.service.tournaments
    opened = await tournaments.open(HERE, MARA, None, MOST_MINUTES)
    await add_finishers(club, await club.play_out(await tournaments.enter(opened.id, HERE, MARA)), [(10, 30)])
    assert (await tournaments.close(opened.id, HERE, MARA)).closed


async def test_standings_of_a_deleted_tournament_say_that_it_is_no_longer_stored(club):
    contest_id = await tournament(club, MARA)
    club.now += 31 * DAY
    await club.service.housekeeping.sweep()
    with refused(Reason.RESULT_GONE):
        await club.service.contests.results(contest_id, HERE, MARA)


async def test_a_close_that_was_decided_before_someone_entered_does_not_count(club):
    contest_id = await tournament(club)
    stale = await club.database.read(contests.load, contest_id)
    await club.service.tournaments.enter(contest_id, HERE, JO)
    stale.close_early(club.now)
    with pytest.raises(ConflictError):
        await club.database.write(contests.close, stale)
    assert not (await club.service.tournaments.card(contest_id)).standings.closed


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
    leaders = (await club.service.tournaments.card(contest_id)).standings.leaders
    assert [each.username for each in leaders if each.ambiguous] == ["guest0"]


async def test_a_tournament_that_names_no_rule_set_has_the_servers(club):
    await club.service.servers.change(HERE.guild_id, {"rules": "schwimmen"})
    assert (await club.service.tournaments.open(HERE, MARA, None, 5)).rules == "schwimmen"


async def test_someone_who_may_only_read_a_channel_neither_opens_a_tournament_there_nor_has_one_posted_again(club):
    reading = replace(HERE, read_only=True)
    with refused(Reason.READ_ONLY):
        await club.service.tournaments.open(reading, MARA, None, 5)
    await tournament(club)
    with refused(Reason.READ_ONLY):
        await club.service.tournaments.opened_by(reading, MARA)


async def test_a_game_left_idle_for_a_whole_week_can_be_finished_and_the_result_is_kept_30_days_from_the_close(club):
    service = club.service
    contest_id = (await service.tournaments.open(HERE, MARA, None, MOST_MINUTES)).id
    await club.play_out(await service.tournaments.enter(contest_id, HERE, MARA))
    await service.tournaments.enter(contest_id, HERE, JO)
    await club.wait(7 * DAY - 1)
    await service.housekeeping.sweep()
    table = await club.play_out(await club.process().tournaments.enter(contest_id, HERE, JO))
    assert table.status is Status.FINISHED
    club.now += 30 * DAY
    await service.contests.tend()
    await service.housekeeping.sweep()
    assert (await service.contests.results(contest_id, HERE, MARA)).standings.own
    club.now += 2
    await service.housekeeping.sweep()
    assert await service.tournaments.card(contest_id) is None
    assert await record(club) == ContestRecord(tournaments=1, tournaments_won=1)


async def test_the_pages_of_the_standings_have_every_entrant_once(club):
    contest_id = await tournament(club)
    table = await club.service.tournaments.enter(contest_id, HERE, JO)
    await add_finishers(club, table, [(10, 30 - n) for n in range(23)])
    pages = [(await club.service.contests.results(contest_id, HERE, JO, page)).standings for page in (0, 1, 2, 99)]
    assert [each.place for page in pages[:3] for each in page.leaders] == list(range(1, 24))
    assert pages[3] == pages[2]


# Forgetting


async def test_forgetting_closes_a_tournament_that_nobody_else_has_entered_and_it_still_counts_as_unplayed(club):
    for _ in range(3):
        contest_id = await tournament(club, MARA)
        await club.forget(MARA)
        assert (await club.service.tournaments.card(contest_id)).standings.closed
    club.now += 15 * 60 - 1
    await club.service.housekeeping.sweep()
    with refused(Reason.TOURNAMENTS_UNPLAYED):
        await club.service.tournaments.open(THERE, MARA, None, 5)
    await club.service.tournaments.open(HERE, JO, None, 5)
    club.now += 1
    await club.service.tournaments.open(HERE, MARA, None, 5)


async def test_forgetting_after_the_close_lifts_no_limit_either(club):
    for _ in range(3):
        await club.service.tournaments.close(await tournament(club), HERE, MARA)
    await club.forget(MARA)
    with refused(Reason.TOURNAMENTS_UNPLAYED):
        await tournament(club)


async def test_a_tournament_that_others_have_entered_outlives_its_opener_who_can_open_no_second(club):
    service, contest_id = club.service, await tournament(club, MARA)
    table = await service.tournaments.enter(contest_id, HERE, JO)
    await club.forget(MARA)
    assert await club.sql("SELECT opener_id, opener FROM contests") == [(None, "")]
    with refused(Reason.TOURNAMENT_OPEN):
        await tournament(club)
    assert await service.tournaments.opened_by(HERE, JO) is None
    await club.play_out(table)
    assert [each.name for each in (await service.tournaments.card(contest_id)).standings.leaders] == [JO.name]
    club.now += 300 + 15 * 60
    await service.contests.tend()
    await service.housekeeping.sweep()
    assert await club.sql("SELECT opener_digest FROM contests") == [(None,)]
    await tournament(club)


# Results


async def closed_with(club, *finishers):
    contest_id = await tournament(club, *finishers)
    club.now += 300
    await club.service.contests.tend()
    return contest_id


async def test_a_result_calls_the_winners_who_allow_it_and_is_due_on_its_own_shard_alone(club):
    await club.service.housekeeping.joined([HERE.guild_id])
    await club.service.people.prefer(JO.id, pings=False)
    contest_id = await tournament(club, MARA, JO)
    await add_finishers(club, await club.service.tournaments.enter(contest_id, HERE, JO), [(0, 0)])
    assert await club.service.tournaments.due_results() == []
    await club.service.tournaments.close(contest_id, HERE, MARA)
    [(post, standings, called)] = await club.service.tournaments.due_results()
    assert (post.channel_id, standings.tied_first, called) == (HERE.channel_id, 2, [MARA.id])
    assert await club.process(Shards(2, (1,))).tournaments.due_results() == []


async def test_no_result_is_due_if_nobody_is_ranked_or_the_bot_has_left_the_server(club):
    await club.service.housekeeping.joined([HERE.guild_id])
    await closed_with(club)
    assert await club.service.tournaments.due_results() == []
    await closed_with(club, JO)
    assert len(await club.service.tournaments.due_results()) == 1
    await club.service.housekeeping.removed_from([HERE.guild_id])
    assert await club.service.tournaments.due_results() == []
