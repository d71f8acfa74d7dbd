import asyncio

import pytest

from bot.service.posts import DAILY, Post
from tests.support.tables import DAY, HERE, MARA

GUILD, CHANNEL = HERE.guild_id, 5


@pytest.fixture
async def posts(club):
    await club.service.servers.change(GUILD, {}, daily_channel=CHANNEL)
    return club.service.contests.posts


def todays(club, channel_id=CHANNEL):
    return Post(GUILD, DAILY, club.now // DAY, channel_id)


@pytest.mark.race
async def test_one_process_gets_a_post_and_once_it_is_made_nobody_does_until_the_next_day(club, posts):
    assert await posts.awaiting_daily() == [GUILD]
    claims = await asyncio.gather(*(club.process().contests.posts.claim(todays(club)) for _ in range(3)))
    assert [claim.new_channel for claim in claims if claim] == [True]
    assert not await posts.is_made(todays(club))
    await posts.mark_made(todays(club))
    club.now += 3600
    assert await posts.is_made(todays(club))
    assert await posts.awaiting_daily() == []
    assert await posts.claim(todays(club)) is None
    club.now += DAY
    assert await posts.awaiting_daily() == [GUILD]
    assert not (await posts.claim(todays(club))).new_channel


async def test_the_claim_of_a_process_that_died_runs_out_and_the_next_one_knows_of_it(club, posts):
    begun_at = club.now
    await posts.claim(todays(club))
    assert await posts.awaiting_daily() == []
    club.now += 120
    assert await posts.awaiting_daily() == [GUILD]
    assert (await posts.claim(todays(club))).begun_at == begun_at


@pytest.mark.parametrize(("refused", "wait"), [(False, 30), (True, 3600)])
async def test_a_failed_post_is_tried_again_soon_and_a_refused_one_in_an_hour(club, posts, refused, wait):
    await posts.claim(todays(club))
    await posts.put_off(todays(club), refused=refused)
    club.now += wait - 1
    assert await posts.claim(todays(club)) is None
    club.now += 1
    assert await posts.claim(todays(club))


async def test_another_channel_gets_the_days_post_at_once(club, posts):
    await posts.claim(todays(club))
    await posts.mark_made(todays(club))
    await club.service.servers.change(GUILD, {}, daily_channel=6)
    assert await posts.awaiting_daily() == [GUILD]
    assert (await posts.claim(todays(club, 6))).new_channel


async def test_the_news_has_yesterdays_winners_and_on_monday_the_weeks(club, posts):
    await club.play_out(await club.service.daily.enter(HERE, MARA))  # on a Friday
    news = [await posts.daily_news(GUILD, club.now // DAY + days) for days in range(5)]
    assert [each.yesterday.in_all for each in news] == [0, 1, 0, 0, 0]
    assert [each.last_week.in_all for each in news] == [0, 0, 0, 1, 0]
