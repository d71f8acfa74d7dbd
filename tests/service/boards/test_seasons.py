import asyncio

import pytest

from bot.model.boards.pages import Tab
from bot.model.boards.seasons import RoleTrouble, Worn
from bot.model.people import Person, Venue
from bot.model.servers import Obstacle
from bot.screens.boards.seasons import hall_screen
from bot.service import Shards
from bot.storage import erasing
from bot.storage.boards import results
from tests.support.seasons import FEBRUARY, JANUARY, MARCH, bank
from tests.support.tables import DAY, HERE, JO, MARA, SAM

ROLE, OTHER_ROLE, CHANNEL = 70, 71, 72
SERVER = HERE.guild_id


async def hall(club, board_id=SERVER, number=0):
    page = await club.service.seasons.hall_of_fame(board_id, number)
    return {each.month: sorted(champion.name for champion in each.champions) for each in page.seasons}


async def decide(club, time):
    club.now = time
    await club.service.seasons.decide()


async def tend(club, *, posted=False):
    """Return the changes of role that are due, and the month to announce in each server."""
    due, months = [], {}

    async def change_role(wearer):
        due.append(wearer)

    async def announce(post, news):
        months[post.guild_id] = news.season.month
        return posted

    await club.service.seasons.tend(change_role, announce)
    return due, months


async def role_changes(club):
    return (await tend(club))[0]


async def unannounced(club):
    return (await tend(club))[1]


async def changes(club):
    due = await role_changes(club)
    return sorted((each.role_id, each.user_id, "give" if each.deserves else "take") for each in due)


async def make_changes(club):
    """Record that Discord did all that was due."""
    seasons = club.service.seasons
    for wearer in await role_changes(club):
        await seasons.note_wearer(wearer._replace(worn=Worn.YES if wearer.deserves else Worn.NO))


async def name_role(club, role_id):
    await club.service.servers.change(SERVER, {}, champions_role=role_id)


@pytest.fixture
async def jo_reigns(club):
    await bank(club.database, SERVER, JANUARY, {JO: 5, MARA: 3})
    await name_role(club, ROLE)
    club.now = FEBRUARY + 60
    await make_changes(club)


async def test_a_role_is_given_and_taken_only_by_the_process_that_has_its_server(club, jo_reigns):
    await name_role(club, OTHER_ROLE)
    for shard, due in ((0, 2), (1, 0)):
        club.service = club.process(Shards(2, (shard,)))
        assert len(await role_changes(club)) == due


@pytest.mark.race
async def test_a_month_is_decided_a_minute_after_it_ends_and_only_once(club):
    await bank(club.database, SERVER, JANUARY, {JO: 2, MARA: 3})
    await decide(club, FEBRUARY + 59)
    assert await hall(club) == {}
    await bank(club.database, SERVER, FEBRUARY - 1, {JO: 2})
    await bank(club.database, SERVER, FEBRUARY, {MARA: 5})
    club.now += 1
    await asyncio.gather(*(club.process().seasons.decide() for _ in range(3)))
    assert await hall(club) == {"2027-01": ["Jo"]}
    await bank(club.database, SERVER, FEBRUARY - 1, {SAM: 9})
    await decide(club, FEBRUARY + DAY)
    assert await hall(club) == {"2027-01": ["Jo"]}


async def test_equals_share_the_title_and_more_wins_break_a_tie(club):
    crowd = {Person(number, f"P{number}"): 2 for number in range(100, 112)}
    for _ in range(2):
        await bank(club.database, SERVER, JANUARY, crowd)
    await bank(club.database, SERVER, JANUARY, {MARA: 4})
    await decide(club, MARCH)
    assert await hall(club) == {"2027-01": [person.name for person in crowd]}


async def test_a_month_without_a_win_has_no_champion_and_no_announcement(club):
    await club.service.servers.change(SERVER, {}, daily_channel=CHANNEL)
    await bank(club.database, SERVER, JANUARY, {MARA: None})
    await decide(club, FEBRUARY + DAY)
    assert await hall(club) == {}
    assert await unannounced(club) == {}


async def test_the_hall_of_fame_tells_namesakes_apart_and_leaves_other_names_alone(club):
    await bank(club.database, SERVER, JANUARY, {MARA: 5, JO: 5})
    await bank(club.database, SERVER, FEBRUARY, {Person(9, "𝓜𝓪𝓻𝓪", "other"): 3})
    await decide(club, MARCH + DAY)
    text = hall_screen(await club.service.seasons.hall_of_fame(SERVER)).text
    assert "**𝓜𝓪𝓻𝓪 (other)**" in text
    assert "**Jo** and **Mara (mara)**" in text


async def test_the_daily_deal_has_its_own_champion_even_where_nothing_else_is_played(club):
    for _ in range(2):
        await club.play_out(await club.service.daily.enter(HERE, MARA))
        club.now += DAY
    [line] = (await club.service.boards.page(HERE, MARA, Tab.DAILY)).lines
    assert line.games == 2
    assert await club.service.moderation.find(SERVER, "mar", 25) == [MARA]
    await decide(club, FEBRUARY + DAY)
    [season] = (await club.service.seasons.hall_of_fame(SERVER)).seasons
    assert season.champions == ((Tab.DAILY, MARA.id, "Mara", line.banked, "mara"),)
    assert (await club.service.boards.page(HERE, MARA, Tab.DAILY)).lines == []
    assert (await club.service.boards.stats(HERE, MARA)).titles == 1


async def test_months_missed_in_an_outage_are_all_decided_and_fill_pages(club):
    for months_ago in range(5):
        await bank(club.database, SERVER, JANUARY - months_ago * 30 * DAY, {JO: 1})
    await decide(club, MARCH + DAY)
    assert list(await hall(club)) == ["2027-01", "2026-12", "2026-11", "2026-10"]
    assert list(await hall(club, number=99)) == ["2026-09"]


async def test_each_process_decides_its_own_servers_and_a_dm_has_a_hall_too(club):
    dm = Venue(5 << 22)
    for venue in (HERE, dm):
        await bank(club.database, venue.board_id, JANUARY, {JO: 1})
    club.now = MARCH
    await club.process(Shards(2, (1,))).seasons.decide()
    assert await hall(club) == {}
    assert await hall(club, dm.board_id) == {"2027-01": ["Jo"]}


async def test_an_announcement_waits_for_a_channel_and_lapses_with_the_reign(club):
    await bank(club.database, SERVER, JANUARY, {JO: 1})
    await decide(club, FEBRUARY + DAY)
    assert await unannounced(club) == {}
    await club.service.servers.change(SERVER, {}, daily_channel=CHANNEL)
    assert await unannounced(club) == {SERVER: "2027-01"}
    await decide(club, MARCH + DAY)
    assert await unannounced(club) == {}
    club.now = FEBRUARY + DAY
    await tend(club, posted=True)
    assert await unannounced(club) == {}


async def test_champions_are_not_announced_in_a_server_that_has_removed_the_bot(club):
    await club.service.servers.change(SERVER, {}, daily_channel=CHANNEL)
    await bank(club.database, SERVER, JANUARY, {JO: 1})
    await decide(club, FEBRUARY + DAY)
    await club.service.housekeeping.removed_from([SERVER])
    assert await unannounced(club) == {}
    await club.service.housekeeping.joined([SERVER])
    assert await unannounced(club) == {SERVER: "2027-01"}


async def test_a_month_ends_at_the_servers_own_midnight(club):
    tokyo, los_angeles = 1, 2
    for guild_id, zone in ((tokyo, "Asia/Tokyo"), (los_angeles, "America/Los_Angeles"), (SERVER, "UTC")):
        await club.service.servers.change(guild_id, {}, time_zone=zone, daily_channel=CHANNEL, champions_role=ROLE)
        await bank(club.database, guild_id, JANUARY + DAY, {JO: 1})
    for hours, over in ((-10, set()), (-9, {tokyo}), (0, {tokyo, SERVER}), (8, {tokyo, SERVER, los_angeles})):
        await decide(club, FEBRUARY + hours * 3600 + 60)
        assert set(await unannounced(club)) == over
        assert {wearer.guild_id for wearer in await role_changes(club)} == over


async def test_champions_keep_their_role_when_the_zone_moves_back_into_their_month(club, jo_reigns):
    await bank(club.database, SERVER, FEBRUARY + DAY, {MARA: 4})
    club.now = MARCH + 60
    await make_changes(club)
    await club.service.servers.change(SERVER, {}, time_zone="America/Los_Angeles", daily_channel=CHANNEL)
    assert await tend(club) == ([], {SERVER: "2027-02"})
    assert club.service.seasons.role_of(SERVER, MARA.id) == ROLE


async def test_a_result_stays_in_the_month_in_which_it_was_counted(club):
    await club.service.servers.change(SERVER, {}, time_zone="Asia/Tokyo")
    club.now = FEBRUARY - 3600  # 08:00 on Monday 1 February there
    await bank(club.database, SERVER, club.now, {JO: 1})
    assert [len(await club.board(tab=tab)) for tab in (Tab.MONTH, Tab.WEEK)] == [1, 1]
    await club.service.servers.change(SERVER, {}, time_zone="UTC")
    await club.database.write(results.rebuild)
    assert await club.board(tab=Tab.MONTH) == []
    assert await club.sql("SELECT period FROM standings ORDER BY period") == [("2027-02",), ("2027-W05",), ("all",)]


async def test_the_hall_shows_the_name_last_seen(club, jo_reigns):
    await club.board(Person(JO.id, "Joanna"))
    assert await hall(club) == {"2027-01": ["Joanna"]}


@pytest.mark.parametrize(
    "erase",
    [
        lambda club: club.forget(JO),
        lambda club: club.service.moderation.erase_results(SERVER),
        lambda club: club.service.moderation.erase_results(SERVER, JO.id),
    ],
    ids=["forget", "reset", "removal"],
)
async def test_an_erased_champion_loses_title_and_role_and_nobody_inherits(club, jo_reigns, erase):
    await erase(club)
    assert await changes(club) == [(ROLE, JO.id, "take")]
    assert await hall(club) == {}
    await make_changes(club)
    assert await club.sql("SELECT * FROM wearers") == []


async def test_the_role_follows_the_setting(club, jo_reigns):
    assert await changes(club) == []
    await name_role(club, OTHER_ROLE)
    assert await changes(club) == [(ROLE, JO.id, "take"), (OTHER_ROLE, JO.id, "give")]
    await make_changes(club)
    await name_role(club, None)
    assert await changes(club) == [(OTHER_ROLE, JO.id, "take")]


@pytest.mark.parametrize(
    ("february", "expected"),
    [({JO: 1}, []), ({SAM: 1}, [(ROLE, JO.id, "take"), (ROLE, SAM.id, "give")]), ({}, [(ROLE, JO.id, "take")])],
    ids=["the same champion", "a new one", "an empty month"],
)
async def test_the_role_follows_the_month(club, jo_reigns, february, expected):
    await bank(club.database, SERVER, FEBRUARY, february)
    club.now = MARCH + 59
    assert await changes(club) == []
    club.now += 1
    assert await changes(club) == expected


async def test_a_role_that_cannot_be_taken_off_is_reported_until_its_wearer_is_forgotten(club, jo_reigns):
    seasons = club.service.seasons

    async def be_hindered():
        [wearer] = await role_changes(club)
        await seasons.note_wearer(wearer._replace(obstacle=Obstacle.REFUSED), wait=900)

    await name_role(club, None)
    await be_hindered()
    assert await seasons.role_trouble(SERVER) == RoleTrouble(ROLE, Obstacle.REFUSED, taking=True)
    assert await changes(club) == []
    await club.forget(JO)
    await be_hindered()
    assert await club.sql("SELECT * FROM wearers") == []


async def test_a_dropped_server_leaves_no_season_behind(club, jo_reigns):
    await club.database.write(erasing.drop_server, SERVER)
    for table in ("seasons", "champions", "wearers"):
        assert await club.sql(f"SELECT * FROM {table}") == []
