import asyncio

import pytest

from bot.service.posts import NotPosted, Post
from bot.storage import erasing
from tests.support.tables import DAY, HERE, NOW

POST = Post(HERE.guild_id, "result", 1 << 50, 5, NOW)


class Channel:
    """Counts the attempts to post, and ends each in the same way."""

    def __init__(self, outcome=777):
        self.outcome, self.attempts = outcome, 0

    async def send(self):
        self.attempts += 1
        if isinstance(self.outcome, Exception):
            raise self.outcome
        return self.outcome


@pytest.mark.race
async def test_one_process_makes_a_post_and_nobody_makes_it_again(club):
    channel = Channel()
    await asyncio.gather(*(club.process().posts.once(POST, channel.send) for _ in range(3)))
    club.now += DAY
    assert await club.service.posts.once(POST, channel.send, at_once=True)
    assert channel.attempts == 1


@pytest.mark.parametrize("other", [{"number": 1}, {"kind": "season"}, {"channel_id": 6}, {"guild_id": 6}])
async def test_another_post_or_channel_is_not_held_up(club, other):
    channel = Channel()
    for post in (POST, POST._replace(**other)):
        assert await club.service.posts.once(post, channel.send)
    assert channel.attempts == 2


@pytest.mark.parametrize(("outcome", "wait"), [(NotPosted.FAILED, 30), (NotPosted.REFUSED, 3600)])
async def test_a_failed_post_is_tried_again_soon_and_a_refused_one_in_an_hour(club, outcome, wait):
    assert not await club.service.posts.once(POST, Channel(outcome).send)
    club.now += wait - 1
    assert not await club.service.posts.once(POST, Channel().send)
    club.now += 1
    assert await club.service.posts.once(POST, Channel().send)


async def test_the_reservation_of_a_process_that_died_runs_out(club):
    with pytest.raises(ConnectionError):
        await club.service.posts.once(POST, Channel(ConnectionError()).send)
    assert not await club.service.posts.once(POST, Channel().send)
    club.now += 120
    assert await club.service.posts.once(POST, Channel().send)


async def test_the_record_of_a_post_goes_with_its_server_or_when_it_is_old(club):
    for guild_id in (HERE.guild_id, 6):
        await club.service.posts.once(POST._replace(guild_id=guild_id), Channel().send)
    await club.database.write(erasing.drop_server, HERE.guild_id)
    for days, left in ((31, [(6,)]), (2, [])):
        club.now += days * DAY
        await club.service.housekeeping.sweep()
        assert await club.sql("SELECT guild_id FROM posts") == left
