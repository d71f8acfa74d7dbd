import asyncio

import pytest

from bot.engine.record import check_record
from bot.model.contests.contest import IDLE_AFTER
from bot.model.contests.standings import ContestRecord, month_of
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.service import Press
from bot.storage.contests import contest_totals, contests
from bot.storage.database.connections import ConflictError
from tests.support.service import press
from tests.support.tables import DAY, HERE, JO, MARA, SAM, refused

THERE = Venue(7, 99)
NEXT_DOOR = Venue(8, HERE.guild_id)


async def daily(club, person=MARA, venue=HERE):
    return await club.play_out(await club.service.contests.daily(venue, person))


async def tournament(club, *finishers):
    opened = await club.service.contests.open_tournament(HERE, MARA, None, 5)
    for person in finishers:
        await club.play_out(await club.service.contests.enter(opened.id, HERE, person))
    return opened.id


async def results(club, table, person=MARA, venue=HERE):
    return await club.service.contests.results_of_game(Press(person, venue, table.id))


async def record(club, person=MARA, venue=HERE):
    return await club.database.read(contest_totals.record_of, venue.board_id, person.id, club.now // DAY)


async def add_finishers(club, table, scores):
    """Put people on the board of a table's contest, without playing their games."""
    rows = [
        f"({table.entry.contest_id}, {100 + n}, {table.board_id}, 'Guest {n}', 'guest{n}', {chips}, {taken})"
        for n, (chips, taken) in enumerate(scores)
    ]
    await club.sql(
        f"INSERT INTO scores (contest_id, user_id, board_id, name, username, chips, taken) VALUES {', '.join(rows)}"
    )


# The daily deal


@pytest.mark.race
async def test_processes_that_race_share_one_secret_and_a_person_has_one_try(club):
    racers = [club.process().contests.daily(venue, person) for venue in (HERE, THERE) for person in (MARA, JO)]
    tables = await asyncio.gather(*racers)
    assert len({table.secret for table in tables}) == 1
    assert len({table.id for table in tables}) == 2


async def test_a_try_is_resumed_anywhere_and_counts_once_wherever_it_is_opened_that_day(club):
    begun = await club.step(await club.service.contests.daily(HERE, MARA))
    resumed = await club.service.contests.daily(THERE, MARA)
    assert resumed.dealt.log == begun.dealt.log
    kept = (await club.play_out(resumed)).seats[0].chips
    for venue in (HERE, THERE, Venue(8), Venue(8)):
        assert (await club.service.contests.daily(venue, MARA)).outcome.standings.own.score.chips == kept
        assert (await results(club, begun, venue=venue)).week.own.score.chips == kept
        assert await record(club, venue=venue) == ContestRecord(dailies=1, daily_chips=kept, streak=1)
    assert await club.board() == []


async def test_entrants_are_ranked_by_their_chips_and_then_by_the_tie_break(club):
    table = await club.service.contests.daily(HERE, MARA)
    await add_finishers(club, table, [(8, 3), (8, 4), (7, 9), (8, 3)])
    leaders = (await results(club, table)).standings.leaders
    assert [(each.place, each.user_id) for each in leaders] == [(1, 101), (2, 103), (2, 100), (4, 102)]


async def test_a_crowd_of_winners_is_counted_and_a_reader_below_them_has_a_line(club):
    table = await daily(club)
    await add_finishers(club, table, [(10, 30)] * 13)
    standings = (await results(club, table)).standings
    assert len(standings.leaders) == 10
    assert standings.tied_first == 13
    assert standings.own.place == 14


async def test_a_deal_begun_before_midnight_keeps_the_streak_and_is_not_ranked(club):
    old = await club.step(await club.service.contests.daily(HERE, MARA))
    club.now += DAY
    new = await daily(club)
    assert new.secret != old.secret
    assert new.outcome.standings.streak == 2
    assert (await results(club, new)).yesterday.named == ()
    assert (await results(club, await club.play_out(old))).standings.own is None


async def test_streaks_yesterdays_winners_the_week_and_the_month(club):
    kept, seen = [], []
    for days in (0, 1, 2):  # Friday, Saturday and Monday
        club.now += days * DAY
        table = await daily(club)
        kept.append(table.seats[0].chips)
        seen.append(await results(club, table))
    assert [each.standings.streak for each in seen] == [1, 2, 1]
    assert [each.yesterday.in_all for each in seen] == [0, 1, 0]
    assert [each.week.own.score.chips for each in seen] == [kept[0], kept[0] + kept[1], kept[2]]
    month = contest_totals.month_ranking(HERE.board_id, month_of(club.now // DAY))
    club.now += 90 * DAY
    await club.service.housekeeping.sweep()
    [(_, total)] = await club.database.read(month.whole)
    assert total.chips == sum(kept)
    assert await record(club) == ContestRecord(dailies=3, daily_chips=sum(kept))
    assert await club.sql("SELECT id FROM contests") == []


async def test_the_standings_of_yesterdays_game_are_yesterdays_and_use_no_try(club):
    table = await daily(club)
    club.now += DAY
    assert (await results(club, table)).standings.day == club.now // DAY - 1
    assert len(await club.sql("SELECT game_id FROM entries")) == 1
    with refused(Reason.NOT_SEATED):
        await results(club, table, JO)


async def test_the_secret_is_kept_until_the_contest_closes(club):
    table = await daily(club)
    await club.service.contests.tend()
    assert await club.record(table) is None
    with refused(Reason.NOT_SEATED):
        await club.service.records.ended_round(press(table, JO), 1)
    club.now += DAY
    await club.service.contests.tend()
    assert check_record(await club.record(table)).number == 7


async def test_being_forgotten_gives_no_second_try_and_the_hash_goes_when_the_contest_closes(club):
    service, contest_id = club.service.contests, await tournament(club)
    await service.daily(HERE, MARA)
    await service.enter(contest_id, HERE, MARA)
    await club.forget(MARA)
    with refused(Reason.TRY_USED):
        await service.daily(THERE, MARA)
    with refused(Reason.TRY_USED):
        await service.enter(contest_id, HERE, MARA)
    await service.daily(HERE, JO)
    club.now += DAY
    await service.tend()
    assert await club.sql("SELECT digest FROM used_tries") == []
    assert not (await service.daily(HERE, MARA)).status.closed


# Sharing


async def test_a_result_is_shared_once_in_each_channel(club):
    service, table = club.service.contests, await daily(club)
    assert (await service.share(Press(MARA, HERE, table.id))).public
    with refused(Reason.ALREADY_SHARED):
        await service.share(Press(MARA, HERE, table.id))
    assert (await service.share(Press(MARA, NEXT_DOOR, table.id))).public
    await service.unshare(table.entry.contest_id, HERE, MARA)
    assert (await service.share(Press(MARA, HERE, table.id))).public


async def test_a_share_is_private_outside_the_allowed_channels(club):
    table = await daily(club)
    await club.service.servers.change(HERE.guild_id, {}, allow=NEXT_DOOR.channel_id)
    for _ in range(2):
        assert not (await club.service.contests.share(Press(MARA, HERE, table.id))).public


async def test_a_share_has_the_name_that_its_person_goes_by_where_it_is_pressed(club):
    table = await daily(club)
    await club.service.contests.daily(THERE, Person(MARA.id, "Secret Squirrel"))
    assert (await club.service.contests.share(Press(MARA, HERE, table.id))).standings.own.name == "Mara"
    renamed = Press(Person(MARA.id, "Mara B."), NEXT_DOOR, table.id)
    assert (await club.service.contests.share(renamed)).standings.own.name == "Mara B."


async def test_an_unranked_game_has_nothing_to_share(club):
    with refused(Reason.NOTHING_TO_SHARE):
        await club.service.contests.share(press(await club.service.contests.daily(HERE, MARA)))


# Moderators


async def test_after_a_reset_a_finished_result_stays_removed_and_an_unfinished_game_still_counts(club):
    hers, his = await daily(club), await club.service.contests.daily(HERE, JO)
    await club.service.boards.reset(HERE.guild_id)
    assert (await club.service.contests.daily(HERE, MARA)).outcome.standings.removed
    with refused(Reason.RESULT_REMOVED):
        await club.service.contests.share(press(hers))
    assert [each.name for each in (await club.play_out(his)).outcome.standings.leaders] == ["Jo"]
    assert not (await club.service.contests.daily(THERE, MARA)).outcome.standings.removed


async def test_a_moderator_removes_one_persons_results_from_one_board(club):
    service = club.service.contests
    await daily(club)
    await service.daily(THERE, MARA)
    contest_id = await tournament(club, MARA, JO)
    await service.close(contest_id, HERE, MARA)
    await club.service.people.remove_results(HERE.board_id, MARA.id)
    await service.daily(HERE, MARA)
    assert await record(club) == ContestRecord(streak=1)
    assert [each.name for each in (await service.standings(contest_id)).leaders] == ["Jo"]
    assert (await record(club, JO)).tournaments == 1
    assert (await record(club, venue=THERE)).dailies == 1


async def test_a_moderator_lists_and_closes_only_their_own_servers_tournaments(club):
    service, contest_id = club.service.contests, await tournament(club)
    await service.enter(contest_id, HERE, JO)
    await service.open_tournament(THERE, JO, None, 5)
    assert [each.id for each in await service.open_tournaments(HERE.guild_id)] == [contest_id]
    with refused(Reason.CONTEST_CLOSED):
        await service.close_as_moderator(contest_id, THERE.guild_id)
    assert (await service.close_as_moderator(contest_id, HERE.guild_id)).closed
    assert await service.open_tournaments(HERE.guild_id) == []


async def test_someone_who_is_barred_enters_no_contest_in_that_server(club):
    await club.sql(f"INSERT INTO bars (guild_id, user_id, name) VALUES ({HERE.guild_id}, {JO.id}, 'Jo')")
    with refused(Reason.BARRED):
        await club.service.contests.daily(HERE, JO)
    with refused(Reason.BARRED):
        await club.service.contests.enter(await tournament(club), HERE, JO)
    assert (await club.service.contests.daily(THERE, JO)).entry


# Tournaments


async def test_a_lone_entrant_wins_nothing_and_nobody_enters_a_closed_tournament(club):
    service, contest_id = club.service.contests, await tournament(club, JO)
    with refused(Reason.CONTEST_CLOSED):
        await service.enter(contest_id, THERE, SAM)
    club.now += 300
    await service.tend()
    assert (await service.standings(contest_id)).closed
    with refused(Reason.CONTEST_CLOSED):
        await service.enter(contest_id, HERE, SAM)
    assert await record(club, JO) == ContestRecord(tournaments=1)


@pytest.mark.race
async def test_a_member_has_one_tournament_open_even_in_a_race(club):
    racers = [club.process().contests.open_tournament(HERE, MARA, rules, 5) for rules in ("quick", "classic")]
    outcomes = await asyncio.gather(*racers, return_exceptions=True)
    assert [each.reason for each in outcomes if isinstance(each, RefusedError)] == [Reason.TOURNAMENT_OPEN]
    assert len(await club.service.contests.open_tournaments(HERE.guild_id)) == 1
    club.now += 300
    assert not (await club.service.contests.open_tournament(HERE, MARA, None, 5)).closed


async def test_opening_and_closing_in_a_loop_is_stopped_for_a_while(club):
    service = club.service.contests
    for _ in range(3):
        contest_id = await tournament(club)
        await club.service.leaving.quit(press(await service.enter(contest_id, HERE, MARA), MARA))
        await service.close(contest_id, HERE, MARA)
    club.now += 15 * 60 - 1
    with refused(Reason.TOURNAMENTS_UNPLAYED):
        await service.open_tournament(THERE, MARA, None, 5)
    assert not (await service.open_tournament(HERE, JO, None, 5)).closed
    club.now += 1
    assert not (await service.open_tournament(HERE, MARA, None, 5)).closed


async def test_tournaments_that_others_enter_can_follow_one_another(club):
    service = club.service.contests
    for _ in range(3):
        contest_id = await tournament(club)
        await service.enter(contest_id, HERE, JO)
        club.now += IDLE_AFTER + 1
        await service.close(contest_id, HERE, MARA)
    assert not (await service.open_tournament(HERE, MARA, None, 5)).closed


async def test_someone_who_is_barred_opens_no_tournament(club):
    await club.service.servers.bar(HERE.guild_id, MARA)
    with refused(Reason.BARRED):
        await tournament(club)


async def test_an_idle_entrant_does_not_block_an_early_close(club):
    service, contest_id = club.service.contests, await tournament(club)
    table = await service.enter(contest_id, HERE, JO)
    club.now += IDLE_AFTER
    await club.step(table)
    with refused(Reason.STILL_PLAYING):
        await service.close(contest_id, HERE, MARA)
    club.now += IDLE_AFTER
    standings = await service.before_closing(contest_id, HERE, MARA)
    assert standings.unfinished == 1
    assert not standings.closed
    assert (await service.close(contest_id, HERE, MARA)).closed


async def test_a_close_that_was_decided_before_someone_entered_does_not_count(club):
    contest_id = await tournament(club)
    stale = await club.database.read(contests.load, contest_id)
    await club.service.contests.enter(contest_id, HERE, JO)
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
    table = await club.service.contests.enter(contest_id, HERE, JO)
    await add_finishers(club, table, [(10, 30 - n) for n in range(10)])
    leaders = (await club.service.contests.standings(contest_id)).leaders
    assert [each.username for each in leaders if each.ambiguous] == ["guest0"]


async def test_verify_offers_the_newest_of_a_persons_finished_daily_deals(club, monkeypatch):
    monkeypatch.setattr("bot.service.table.records._LOOKED_AT", 1)
    played = []
    for _ in range(2):
        played.append(await daily(club))
        club.now += DAY
    assert [table.id for table in await club.service.records.verifiable(HERE, MARA)] == [played[-1].id]


async def test_a_tournament_that_names_no_rule_set_has_the_servers(club):
    await club.service.servers.change(HERE.guild_id, {"rules": "schwimmen"})
    assert (await club.service.contests.open_tournament(HERE, MARA, None, 5)).rules == "schwimmen"
