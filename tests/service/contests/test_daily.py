import asyncio
from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from bot.engine.record import check_record
from bot.model.calendar import month_of
from bot.model.contests.standings import ContestRecord
from bot.model.people import Person, Venue
from bot.model.refusals import Reason
from bot.service import Press
from bot.storage.contests import totals
from tests.support.contests import NEXT_DOOR, THERE, add_finishers, daily, record, results, tournament
from tests.support.service import press
from tests.support.tables import DAY, HERE, JO, MARA, refused


@pytest.mark.race
async def test_processes_that_race_share_one_secret_and_a_person_has_one_try(club):
    racers = [club.process().daily.enter(venue, person) for venue in (HERE, THERE) for person in (MARA, JO)]
    tables = await asyncio.gather(*racers)
    assert len({table.secret for table in tables}) == 1
    assert len({table.id for table in tables}) == 2


async def test_a_try_is_resumed_anywhere_and_counts_once_wherever_it_is_opened_that_day(club):
    begun = await club.step(await club.service.daily.enter(HERE, MARA))
    resumed = await club.service.daily.enter(THERE, MARA)
    assert resumed.dealt.log == begun.dealt.log
    kept = (await club.play_out(resumed)).seats[0].chips
    for venue in (HERE, THERE, Venue(8), Venue(8)):
        assert (await club.service.daily.enter(venue, MARA)).outcome.standings.own.score.chips == kept
        assert (await results(club, begun, venue=venue)).week.own.score.chips == kept
        assert await record(club, venue=venue) == ContestRecord(dailies=1, daily_chips=kept, streak=1)
    assert await club.board() == []


async def test_entrants_are_ranked_by_their_chips_and_then_by_the_tie_break(club):
    table = await club.service.daily.enter(HERE, MARA)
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
    old = await club.step(await club.service.daily.enter(HERE, MARA))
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
    month = totals.month_ranking(HERE.board_id, month_of(club.now // DAY))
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
        await club.service.coach.review(press(table, JO), 1)
    club.now += 2 * DAY
    await club.service.contests.tend()
    assert check_record(await club.record(table)).number == 7


async def test_being_forgotten_gives_no_second_try_and_the_hash_goes_when_the_contest_closes(club):
    service, contest_id = club.service, await tournament(club, JO)
    await service.daily.enter(HERE, MARA)
    await service.tournaments.enter(contest_id, HERE, MARA)
    await club.forget(MARA)
    with refused(Reason.TRY_USED):
        await service.daily.enter(THERE, MARA)
    with refused(Reason.TRY_USED):
        await service.tournaments.enter(contest_id, HERE, MARA)
    await service.daily.enter(HERE, JO)
    club.now += 2 * DAY
    await service.contests.tend()
    assert await club.sql("SELECT digest FROM used_tries") == []
    assert not (await service.daily.enter(HERE, MARA)).status.closed


async def test_verify_offers_the_newest_of_a_persons_finished_daily_deals(club, monkeypatch):
    monkeypatch.setattr("bot.service.table.records._LOOKED_AT", 1)
    played = []
    for _ in range(2):
        played.append(await daily(club))
        club.now += DAY
    assert [table.id for table in await club.service.records.verifiable(HERE, MARA)] == [played[-1].id]


# Sharing


async def shared(club, pressed, *, arrives=True):
    show = AsyncMock(return_value=arrives)
    await club.service.daily.share(pressed, show)
    return show.call_args.args[0]


async def test_a_result_is_shared_once_in_each_channel_that_gets_it(club):
    table = await daily(club)
    for arrives in (False, True):
        assert (await shared(club, Press(MARA, HERE, table.id), arrives=arrives)).public
    with refused(Reason.ALREADY_SHARED):
        await shared(club, Press(MARA, HERE, table.id))
    assert (await shared(club, Press(MARA, NEXT_DOOR, table.id))).public


async def test_someone_who_may_not_send_messages_is_told_why_nothing_is_shared(club):
    table = await daily(club)
    with refused(Reason.READ_ONLY):
        await shared(club, Press(MARA, replace(HERE, read_only=True), table.id))


async def test_a_share_is_private_outside_the_allowed_channels(club):
    table = await daily(club)
    await club.service.servers.change(HERE.guild_id, {}, allow=NEXT_DOOR.channel_id)
    for _ in range(2):
        assert not (await shared(club, Press(MARA, HERE, table.id))).public


async def test_a_share_has_the_name_that_its_person_goes_by_where_it_is_pressed(club):
    table = await daily(club)
    await club.service.daily.enter(THERE, Person(MARA.id, "Secret Squirrel"))
    assert (await shared(club, Press(MARA, HERE, table.id))).standings.own.name == "Mara"
    renamed = Press(Person(MARA.id, "Mara B."), NEXT_DOOR, table.id)
    assert (await shared(club, renamed)).standings.own.name == "Mara B."


async def test_an_unranked_game_has_nothing_to_share(club):
    with refused(Reason.NOTHING_TO_SHARE):
        await shared(club, press(await club.service.daily.enter(HERE, MARA)))
