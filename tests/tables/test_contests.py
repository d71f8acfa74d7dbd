import asyncio

from bot.engine.record import check_record
from bot.model.people import Person, Venue
from bot.model.refusals import Reason
from tests.support.service import press
from tests.support.tables import DAY, HERE, JO, MARA, SAM, refused

THERE = Venue(7, 99)


async def daily(club, person=MARA, venue=HERE):
    return await club.play_out(await club.service.contests.daily(venue, person))


async def test_processes_that_race_share_one_secret_and_a_person_has_one_try(club):
    racers = [club.process().contests.daily(venue, person) for venue in (HERE, THERE) for person in (MARA, JO)]
    tables = await asyncio.gather(*racers)
    assert (len({table.secret for table in tables}), len({table.id for table in tables})) == (1, 2)
    assert (await club.start()).id not in {table.id for table in tables}


async def test_a_try_is_resumed_anywhere_and_counts_wherever_it_is_opened_that_day(club):
    begun = await club.step(await club.service.contests.daily(HERE, MARA))
    resumed = await club.service.contests.daily(THERE, MARA)
    assert resumed.dealt.log == begun.dealt.log
    await daily(club, JO, THERE)
    assert (await club.play_out(resumed)).standings.finished == 2
    for _ in range(2):
        seen = [(await club.service.contests.daily(venue, MARA)).standings for venue in (HERE, Venue(8))]
    assert [(each.finished, each.own.place) for each in seen] == [(1, 1), (1, 1)]
    assert [each.score.chips for each in (await club.service.contests.news(Venue(8))).week] == [seen[0].own.score.chips]
    assert await club.board() == []


async def test_entrants_are_ranked_by_their_chips_and_then_by_the_bots(club):
    for person in (MARA, JO, SAM, Person(4, "Kim")):
        await daily(club, person)
    for user_id, chips, taken in ((MARA.id, 8, 3), (JO.id, 8, 4), (SAM.id, 7, 9), (4, 8, 3)):
        await club.sql(f"UPDATE scores SET chips = {chips}, taken = {taken} WHERE user_id = {user_id}")
    standings = (await club.service.contests.daily(HERE, SAM)).standings
    assert [(each.place, each.name) for each in standings.leaders] == [(1, "Jo"), (2, "Mara"), (2, "Kim"), (4, "Sam")]


async def test_a_days_change_in_mid_game_leaves_it_unranked_and_gives_a_new_deal(club):
    old = await club.step(await club.service.contests.daily(HERE, MARA))
    club.now += DAY
    new = await club.service.contests.daily(HERE, MARA)
    old = await club.play_out(old)
    assert (new.secret != old.secret, old.standings.own) == (True, None)
    assert (await club.service.contests.news(HERE)).winners == ()


async def test_streaks_yesterdays_winners_and_the_week(club):
    seen = []
    for days in (0, 1, 1, 1, 2):  # Friday to Monday, and Wednesday
        club.now += days * DAY
        standings, news = (await daily(club)).standings, await club.service.contests.news(HERE)
        seen.append((standings.streak, len(news.winners), news.week[0].score.chips == standings.own.score.chips))
    assert seen == [(1, 0, True), (2, 1, False), (3, 1, False), (4, 1, True), (1, 0, False)]


async def test_the_secret_is_kept_until_the_contest_closes_and_par_is_worked_out_once(club):
    table = await daily(club)
    await club.service.contests.tend()
    with refused(Reason.SECRET_KEPT):
        await club.record(table)
    with refused(Reason.NOT_SEATED):
        await club.service.records.ended_round(press(table, JO), 1)
    first = (await club.current(table)).standings
    await club.service.contests.tend()
    assert (first.par is not None, (await club.current(table)).standings.version) == (True, first.version)
    club.now += DAY
    await club.service.contests.tend()
    assert check_record(await club.record(table)).number == 7


async def test_the_daily_post_is_claimed_once_and_has_the_champion_on_mondays(club):
    await club.service.servers.change(HERE.guild_id, {}, daily_channel=5)
    posts = []
    for played in (False, True, False, False):  # Friday to Monday
        claims = await asyncio.gather(*(club.process().contests.claim_post(HERE.guild_id) for _ in range(3)))
        posts.append([(len(news.winners), len(news.week)) for _, news in filter(None, claims)])
        assert await club.service.contests.awaiting_post() == []
        if played:
            await daily(club)
        club.now += DAY
    assert posts == [[], [], [(1, 0)], [(0, 1)]]


async def test_a_lone_entrant_wins_nothing_and_nobody_enters_a_closed_tournament(club):
    contests = club.service.contests
    tournament = await contests.open_tournament(HERE, MARA, None, 5)
    await club.play_out(await contests.enter(tournament.id, HERE, JO))
    with refused(Reason.CONTEST_CLOSED):
        await contests.enter(tournament.id, THERE, SAM)
    club.now += 300
    assert [await contests.tend() for _ in range(2)] == [[tournament.id], []]
    with refused(Reason.CONTEST_CLOSED):
        await contests.enter(tournament.id, HERE, SAM)
    assert (await club.service.boards.stats(HERE, JO)).tournaments_won == 0
