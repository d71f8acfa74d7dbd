import asyncio
from contextlib import AsyncExitStack, aclosing

import pytest

from bot.model.people import Person, Preferences, Venue
from bot.model.refusals import RefusedError
from bot.model.servers import ServerSettings
from bot.model.table.seats import Unranked
from bot.service import Press
from bot.storage import erasing
from bot.storage.database.connections import Database
from tests.support.service import Club
from tests.support.tables import HERE, JO, MARA

GUILD = HERE.guild_id


@pytest.fixture
async def processes(prepared):
    """Three services, each with connections of its own to one database."""
    async with AsyncExitStack() as stack:
        yield [Club(await stack.enter_async_context(aclosing(Database(prepared)))).service for _ in range(3)]


@pytest.mark.race
async def test_six_settings_at_once_keep_all_six(processes):
    one, two, three = (service.servers for service in processes)
    await asyncio.gather(
        one.change(GUILD, {"seats": 6}),
        two.change(GUILD, {"bots": "expert"}),
        three.change(GUILD, {"rules": "classic"}),
        one.change(GUILD, {}, allow=7),
        two.change(GUILD, {}, allow=8),
        three.change(GUILD, {}, language="de"),
    )
    defaults = {"seats": 6, "bots": "expert", "rules": "classic"}
    assert await one.settings(GUILD) == ServerSettings(defaults, frozenset({7, 8}), "de")


@pytest.mark.race
async def test_preferences_at_once_keep_every_change(processes):
    changes = [{"pings": False}, {"pictures": False}, {"language": "de"}]
    await asyncio.gather(
        *(service.people.prefer(MARA.id, **change) for service, change in zip(processes, changes, strict=True))
    )
    assert await processes[0].people.preferences(MARA.id) == Preferences(pings=False, pictures=False, language="de")


async def test_a_first_preference_leaves_the_others_at_their_defaults(club):
    assert await club.service.people.prefer(MARA.id, language="de") == Preferences(language="de")


async def test_a_refused_change_keeps_none_of_its_parts(club):
    with pytest.raises(RefusedError):
        await club.service.servers.change(GUILD, {"three_of_a_kind": True}, allow=7)
    assert await club.service.servers.settings(GUILD) == ServerSettings()


async def test_an_option_can_go_back_to_its_own_default(club):
    await club.service.servers.change(GUILD, {"chips": 7, "seats": 6})
    assert (await club.service.servers.change(GUILD, {"chips": None})).defaults == {"seats": 6}


async def test_going_back_to_the_default_rules_keeps_the_house_rules_for_later(club):
    await club.service.servers.change(GUILD, {"rules": "classic", "three_of_a_kind": True, "bots": "expert"})
    assert (await club.service.servers.change(GUILD, {"rules": None})).defaults == {
        "bots": "expert",
        "three_of_a_kind": True,
    }


async def test_an_allowed_category_covers_its_channels_and_their_threads(club):
    servers = club.service.servers
    await servers.change(GUILD, {}, allow=9)
    assert await servers.allows_public(Venue(1, GUILD, category_id=9))
    assert await servers.allows_public(Venue(2, GUILD, parent_id=1, category_id=9))
    assert not await servers.allows_public(Venue(3, GUILD, category_id=8))
    assert await servers.allows_public(Venue(3))


async def test_deleted_channels_drop_out_of_the_settings_and_the_rest_stay(club):
    servers = club.service.servers
    await servers.change(GUILD, {"seats": 6}, channels={7, 8}, daily_channel=9)
    await servers.drop_deleted(GUILD, {7})
    assert await servers.settings(GUILD) == ServerSettings({"seats": 6}, frozenset({8}), daily_channel=9)
    await servers.drop_deleted(GUILD, {8, 9})
    assert await servers.settings(GUILD) == ServerSettings({"seats": 6})


async def test_a_bar_holds_for_one_person_in_one_server_until_it_is_lifted(club):
    servers = club.service.servers
    for guild_id, person in ((GUILD, MARA), (GUILD, JO), (GUILD + 1, MARA)):
        await club.service.moderation.set_bar(guild_id, person, barred=True)
    await club.service.moderation.set_bar(GUILD, MARA, barred=False)
    assert not await servers.is_barred(GUILD, MARA.id)
    assert await servers.is_barred(GUILD, JO.id)
    assert await servers.is_barred(GUILD + 1, MARA.id)
    assert not await servers.is_barred(None, MARA.id)


async def test_a_bar_outlasts_forget_and_reset_but_not_its_server(club):
    await club.service.moderation.set_bar(GUILD, MARA, barred=True)
    await club.forget(MARA)
    await club.service.moderation.erase_results(GUILD)
    assert await club.service.moderation.find(GUILD, None, 25) == [Person(MARA.id, "")]
    assert await club.service.leaving.erase(MARA.id)
    await club.database.write(erasing.drop_server, GUILD)
    assert not await club.service.leaving.erase(MARA.id)


async def test_a_bar_unranks_only_that_persons_open_games_in_that_server(club):
    service = club.service
    starts = (HERE, MARA), (HERE, JO), (Venue(HERE.channel_id + 1, HERE.guild_id + 1), MARA)
    tables = [await club.start(person, venue) for venue, person in starts]
    await service.moderation.set_bar(HERE.guild_id, MARA, barred=True)
    stored = [await service.store.find(table.id) for table in tables]
    assert [table.seats[0].unranked for table in stored] == [Unranked.BARRED, None, None]
    assert stored[0].version > tables[0].version


async def test_a_moderator_who_ends_a_game_that_they_sit_in_has_lost_it(club):
    table = await club.start(MARA)
    ended = (await club.service.leaving.end(Press(MARA, HERE, table.id))).table
    assert [(result.user_id, result.ranked, result.won) for result in ended.outcome.results] == [(MARA.id, True, False)]


@pytest.mark.race
async def test_of_many_calls_at_once_one_goes_out_and_the_next_half_an_hour_later(club):
    await club.service.servers.change(GUILD, {}, players_role=5)
    next_at, call = club.now + 30 * 60, (await club.start(friends=True), MARA, HERE)
    processes = [club.process() for _ in range(5)]
    answers = await asyncio.gather(*(each.servers.call_players(*call) for each in processes))
    assert sorted(answers, key=bool) == [None, *[next_at] * 4]
    await club.service.servers.change(GUILD, {}, reset=True)
    club.now = next_at - 1
    assert await club.service.servers.call_players(*call) == next_at
    club.now = next_at
    assert await club.service.servers.call_players(*call) is None
