"""A server's own day. The clock starts on Friday 15 January 2027 at 08:00 UTC."""

import asyncio

import pytest

from bot.model.boards.pages import Tab
from bot.model.people import Venue
from bot.model.refusals import Reason
from bot.screens.boards.board import board_screen
from bot.screens.table.record import proof_screen
from bot.service.posts import NotPosted
from bot.storage import erasing
from bot.storage.contests import contests
from bot.storage.database.connections import ConflictError
from bot.storage.table import games
from tests.support.contests import THERE, daily, results
from tests.support.service import press
from tests.support.tables import DAY, HERE, JO, MARA, NOW, SAM, played_out, refused

HOUR, FRIDAY, CHANNEL = 3600, NOW // DAY, 72
TOKYO, LOS_ANGELES = "Asia/Tokyo", "America/Los_Angeles"


async def set_up(club, venue=HERE, rules=None, **settings):
    await club.service.servers.change(venue.guild_id, {"rules": rules} if rules else {}, **settings)


async def streak(club, person=MARA):
    return (await club.service.boards.stats(HERE, person)).contests.streak


async def make_posts(club, sent=None):
    """Make the posts that are due, in a process that has just started, and return them as they then read."""
    service, made = club.process(), []

    async def send():
        return sent or club.now

    async for post, _ in service.daily.due_posts():
        if await service.posts.once(post, send):
            made.append(await service.daily.posted_as(club.now))
    return made


async def test_someone_in_tokyo_who_plays_each_date_has_a_streak(club):
    await set_up(club, time_zone=TOKYO)
    played = []
    for hours in (0, 8, 45):  # there: Friday 17:00, Saturday 01:00 and Sunday 22:00
        club.now += hours * HOUR
        table = await daily(club)
        played.append((table.entry.day - FRIDAY, table.outcome.standings.streak))
    assert played == [(0, 1), (1, 2), (2, 3)]
    assert (await results(club, table)).week.own.score.chips > table.seats[0].chips


async def test_a_date_has_one_deal_in_every_zone_and_its_secret_waits_for_the_last(club):
    await set_up(club, time_zone=TOKYO)
    await set_up(club, THERE, time_zone="Etc/GMT+12")
    hers = await daily(club)
    club.now += 28 * HOUR - 1
    await club.service.contests.tend()
    assert (await results(club, hers)).standings.closed
    assert await club.record(hers) is None
    assert (await club.service.daily.enter(THERE, JO)).secret == hers.secret
    club.now += 1
    await club.service.contests.tend()
    assert await club.record(hers)


async def test_a_game_counts_only_where_its_date_has_not_ended(club):
    await set_up(club, time_zone=TOKYO)
    assert (await club.service.daily.enter(HERE, MARA)).entry.closes_at == NOW + 7 * HOUR
    table = await club.service.daily.enter(THERE, MARA)
    assert table.entry.closes_at == NOW + 16 * HOUR
    club.now += 7 * HOUR
    await club.play_out(table)
    assert (await results(club, table, venue=THERE)).standings.own
    here = await results(club, table)
    assert not (here.standings.own or here.standings.removed or here.week.leaders)


async def test_quit_offers_a_daily_game_only_until_its_date_ends_there(club):
    table = await club.service.daily.enter(HERE, MARA)
    for time, offered in ((table.entry.closes_at - 1, [table.id]), (table.entry.closes_at, [])):
        club.now = time
        assert [each.id for each in await club.service.leaving.to_leave(HERE, MARA)] == offered


async def test_verify_says_when_a_daily_deals_secret_comes_out(club):
    proof = await club.service.records.proof(press(await daily(club)))
    assert f"<t:{NOW + 28 * HOUR}:R>" in proof_screen(proof).text


async def test_a_server_plays_its_default_rules_and_keeps_a_deal_that_it_has_begun(club):
    await set_up(club, rules="classic")
    hers = await daily(club)
    assert hers.options.rules.name == "classic"
    await set_up(club, rules="schwimmen")
    assert (await club.service.daily.enter(HERE, MARA)).id == hers.id
    await club.forget(MARA)
    with refused(Reason.TRY_USED):
        await club.service.daily.enter(HERE, MARA)
    assert (await club.service.daily.enter(HERE, JO)).secret == hers.secret
    club.now += DAY
    assert (await club.service.daily.enter(HERE, JO)).options.rules.name == "schwimmen"


async def test_two_rule_sets_on_one_date_are_two_deals_and_one_day_of_a_streak(club):
    await set_up(club, rules="classic")
    tables = [await daily(club, venue=venue) for venue in (HERE, Venue(7))]
    assert tables[0].secret != tables[1].secret
    club.now += DAY
    assert (await daily(club)).outcome.standings.streak == 2


@pytest.mark.race
async def test_a_change_of_rules_amid_the_first_entries_leaves_one_deal(club):
    entering = [club.process().daily.enter(HERE, person) for person in (MARA, JO, SAM)]
    first, _, *others = await asyncio.gather(entering[0], set_up(club, rules="classic"), *entering[1:])
    assert {table.secret for table in (first, *others)} == {first.secret}


async def test_an_entry_that_was_dealt_before_the_server_began_another_deal_is_a_conflict(club):
    quick = await club.service.daily.enter(THERE, MARA)
    await set_up(club, rules="classic")
    await club.service.daily.enter(HERE, JO)
    with pytest.raises(ConflictError):
        await club.database.write(contests.count_on, quick.entry.contest_id, HERE, MARA, club.now)


async def test_moving_the_zone_to_and_fro_gives_each_date_one_try_and_one_post(club):
    await set_up(club, daily_channel=CHANNEL)
    club.now += 8 * HOUR  # Saturday in Tokyo
    tables, posted = [], []
    for zone in ("UTC", TOKYO, LOS_ANGELES, TOKYO, "UTC"):
        club.now += 1
        await set_up(club, time_zone=zone)
        tables.append((await daily(club)).id)
        posted += [post.day - FRIDAY for post in await make_posts(club)]
    assert len(set(tables)) == 2
    assert posted == [0, 1]
    assert await streak(club) == 2


async def test_a_move_west_does_not_post_the_date_before(club):
    await set_up(club, daily_channel=CHANNEL)
    assert await make_posts(club)
    await set_up(club, time_zone="Pacific/Honolulu")
    assert await make_posts(club) == []


@pytest.mark.parametrize(("before", "after", "hours"), [("UTC", TOKYO, 32), ("Etc/GMT+12", "Pacific/Kiritimati", 26)])
async def test_a_date_that_a_change_of_zone_takes_away_breaks_no_streak(club, before, after, hours):
    await set_up(club, time_zone=before, daily_channel=CHANNEL)
    first = await daily(club)
    club.now += hours * HOUR
    await set_up(club, time_zone=after)
    assert await streak(club) == 1
    second = await daily(club)
    assert second.entry.day - first.entry.day > 1
    assert await streak(club) == 2
    assert [post.streak for post in await make_posts(club)] == [2]


async def test_a_date_whose_secret_came_out_before_the_upgrade_is_not_played_again(club):
    old = await daily(club, JO, THERE)
    await club.sql("UPDATE contests SET closed = true")
    assert (await club.service.daily.enter(HERE, MARA)).entry.day == old.entry.day + 1


@pytest.mark.parametrize("finishing", [False, True])
async def test_a_write_after_the_closing_time_counts_for_nothing_though_no_timer_has_closed_the_contest(
    club, finishing
):
    opened = await club.service.tournaments.open(HERE, MARA, None, 5)
    contest = await club.database.read(contests.load, opened.id)
    if finishing:
        stored = await club.service.store.read((await club.service.tournaments.enter(opened.id, HERE, JO)).id)
        played_out(stored.table)
    else:
        stored = games.Stored(contest.enter(HERE, JO, club.now))
    await club.sql(f"UPDATE contests SET closes_at = {club.now}")
    if finishing:
        await club.service.store.commit(stored)
    else:
        with pytest.raises(ConflictError):
            await club.service.store.commit(stored)
    assert await club.sql("SELECT score FROM entries") == ([(None,)] if finishing else [])


# The daily post


async def test_the_post_comes_once_at_the_servers_hour_also_when_the_clocks_go_back(club):
    await set_up(club, daily_channel=CHANNEL, time_zone="Europe/Berlin", daily_hour=2)
    club.now = start = 1_824_933_600  # 31 October 2027, 00:00 there; 02:00 comes twice
    hours = []
    while club.now < start + 28 * HOUR:
        hours += [(club.now - start) / HOUR for _ in await make_posts(club)]
        club.now += HOUR // 2
    assert hours == [2, 27]


async def test_a_refused_post_waits_an_hour_and_another_channel_gets_it_at_once(club):
    await set_up(club, daily_channel=CHANNEL)
    await make_posts(club, NotPosted.REFUSED)
    assert await make_posts(club) == []
    club.now += HOUR
    assert await make_posts(club)
    await set_up(club, daily_channel=CHANNEL + 1)
    assert [post.channel_id for post in await make_posts(club)] == [CHANNEL + 1]


async def test_a_server_that_removed_the_bot_gets_no_post(club):
    await set_up(club, daily_channel=CHANNEL)
    await club.service.housekeeping.removed_from([HERE.guild_id])
    assert await make_posts(club) == []


@pytest.mark.parametrize(("days", "named"), [((0, 1, 3, 4), [0, 0, 1, 0]), ((0, 5, 6), [0, 1, 0])])
async def test_a_weeks_first_post_names_the_last_weeks_champion_monday_or_not(club, days, named):
    await set_up(club, daily_channel=CHANNEL)
    await daily(club)
    posts = []
    for later in days:
        club.now = NOW + later * DAY
        posts += await make_posts(club)
    assert [post.last_week.in_all for post in posts] == named


async def test_the_post_has_the_servers_players_their_rounds_and_its_streak(club):
    await set_up(club, daily_channel=CHANNEL, rules="classic")
    await daily(club, SAM, THERE)
    seen = []
    for days, person in ((0, MARA), (1, JO), (2, JO)):
        club.now += days * DAY
        [before] = await make_posts(club)
        table = await daily(club, person)
        after = await club.service.daily.posted_as(club.now)
        assert [(each.name, each.score) for each in after.leaders] == [(person.name, table.outcome.score)]
        seen.append((before.streak, after.streak, before.yesterday.in_all))
    assert seen == [(0, 1, 0), (1, 2, 1), (0, 1, 0)]


async def test_the_record_of_a_servers_days_and_posts_goes_with_the_server(club):
    await set_up(club, daily_channel=CHANNEL)
    await make_posts(club)
    await daily(club)
    kept = "SELECT 1 FROM server_days UNION ALL SELECT 1 FROM posts UNION ALL SELECT 1 FROM copies"
    assert len(await club.sql(kept)) == 3
    await club.database.write(erasing.drop_server, HERE.guild_id)
    assert await club.sql(kept) == []


async def test_the_months_board_shows_the_tie_break(club):
    kept, taken, _ = (await daily(club)).outcome.score
    screen = board_screen(await club.service.boards.page(HERE, MARA, Tab.DAILY))
    assert f"**{kept}**\u00a0({taken})" in screen.text
    assert "tie-break" in screen.footer
