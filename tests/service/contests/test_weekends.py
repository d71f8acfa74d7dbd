"""A server's weekend tournament, with the date moved."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.model.people import Venue
from bot.service import Shards
from bot.service.posts import NotPosted
from tests.support.deals import ready_made
from tests.support.tables import HERE, JO, MARA

BERLIN = "Europe/Berlin"  # its clocks go forward on Sunday 28 March 2027


def march(day, hour, minute=0, zone=BERLIN):
    return int(datetime(2027, 3, day, hour, minute, tzinfo=ZoneInfo(zone)).timestamp())


async def change(club, guild_id=HERE.guild_id, **settings):
    await club.service.servers.change(guild_id, {}, **settings)


async def look(club, service=None, answer=900):
    """Do what the timer does, and return the standings on each card that was sent."""
    service, sent = service or club.process(), []
    await service.contests.tend()
    for post, card in await service.tournaments.open_weekends():

        async def send(card=card):
            sent.append(card.standings)
            return answer

        await service.posts.once(post, send)
    return sent


@pytest.fixture(autouse=True)
async def switched_on(club):
    await change(club, weekend_tournament=True, daily_channel=HERE.channel_id, time_zone=BERLIN)
    club.now = march(26, 18)


async def test_it_runs_from_friday_at_six_to_sunday_midnight_in_the_servers_zone_once_each_week(club):
    await club.service.servers.change(HERE.guild_id, {"rules": "classic"}, language="de")
    club.now = march(19, 17, 59)
    assert await look(club) == []
    club.now = march(19, 18)
    [first] = await look(club)
    assert (first.closes_at, first.channel_id) == (march(22, 0), HERE.channel_id)
    assert (first.rules, first.language) == ("classic", "de")
    for club.now in (march(19, 19), march(21, 22), march(22, 0), march(26, 17)):
        assert await look(club) == []
    club.now = march(26, 18)
    [second] = await look(club)
    assert second.closes_at == march(29, 0) == club.now + 53 * 3600


@pytest.mark.parametrize(("back_at", "cards"), [(march(27, 9), 1), (march(28, 23), 1), (march(28, 23, 1), 0)])
async def test_it_opens_late_if_the_bot_was_off_while_an_hour_is_left(club, back_at, cards):
    club.now = back_at
    assert [each.closes_at for each in await look(club)] == [march(29, 0)] * cards


@pytest.mark.parametrize("setting", [{"weekend_tournament": False}, {"daily_channel": None}])
async def test_it_needs_the_switch_and_a_channel(club, setting):
    await change(club, **setting)
    assert await look(club) == []


async def test_a_server_that_removed_the_bot_or_is_on_another_shard_gets_none(club):
    assert await look(club, club.process(Shards(2, (1,)))) == []
    await club.service.housekeeping.removed_from([HERE.guild_id])
    assert await look(club) == []


async def test_a_change_of_zone_or_channel_or_an_early_close_brings_no_second(club):
    [opened] = await look(club)
    await change(club, daily_channel=8)
    assert await look(club) == []
    await club.service.tournaments.close_as_moderator(opened.id, HERE.guild_id)
    assert await look(club) == []
    club.now = march(29, 1)
    await change(club, time_zone="America/Los_Angeles")  # where it is still Sunday
    assert await look(club) == []
    assert await club.sql("SELECT count(*) FROM contests") == [(1,)]


async def test_a_card_that_its_channel_refused_goes_to_the_next_channel_that_is_named(club):
    [refused] = await look(club, answer=NotPosted.REFUSED)
    assert await look(club) == []
    await change(club, daily_channel=8)
    [posted] = await look(club)
    assert (posted.id, posted.channel_id) == (refused.id, 8)
    assert await club.service.tournaments.enter(posted.id, Venue(8, HERE.guild_id), JO)


@pytest.mark.race
async def test_processes_that_look_together_open_and_post_one(club):
    sent = await asyncio.gather(*(look(club) for _ in range(3)))
    assert sum(map(len, sent)) == 1
    assert await club.sql("SELECT count(*) FROM contests") == [(1,)]


async def test_many_servers_at_once_leave_deals_for_members_and_wait_for_more(club, monkeypatch):
    for guild_id in range(500, 504):
        await change(club, guild_id, weekend_tournament=True, daily_channel=guild_id, time_zone=BERLIN)
    assert len(await look(club)) == 3
    await club.service.tournaments.open(HERE, MARA, None, 5)
    monkeypatch.setattr("bot.service.contests.stock.choose_in_child", ready_made)
    await club.service.contests.stock.fill()
    assert len(await look(club)) == 2
