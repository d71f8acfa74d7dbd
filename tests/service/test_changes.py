"""Every write says what it has changed, to the process that shows it."""

import pytest

from bot.service import Shards, Subject
from bot.storage.changes import announce
from bot.storage.database.connections import ConflictError
from tests.support.tables import HERE, JO, MARA


@pytest.fixture
def heard(club):
    changes = []
    club.service.copies.listen(changes.append)
    return changes


async def test_a_move_announces_its_table_once(club, heard, quiet_deal):
    table = await club.start()
    heard.clear()
    table = await club.step(table)
    assert heard == [(Subject.game(table.id), HERE.guild_id, table)]


async def test_a_write_that_is_rolled_back_announces_nothing(club, heard):
    def lose_a_race(connection):
        announce(connection, Subject.game(1), None)
        raise ConflictError

    with pytest.raises(ConflictError):
        await club.database.write(lose_a_race)
    await club.sql("SELECT 1")
    assert heard == []


@pytest.mark.parametrize("write", ["enter", "forget", "remove", "close"])
async def test_whatever_changes_a_tournaments_card_announces_it(club, heard, write):
    opened = await club.service.tournaments.open(HERE, MARA, None, 5)
    await club.play_out(await club.service.tournaments.enter(opened.id, HERE, JO))
    heard.clear()
    await {
        "enter": lambda: club.service.tournaments.enter(opened.id, HERE, MARA),
        "forget": lambda: club.forget(JO),
        "remove": lambda: club.service.moderation.erase_results(HERE.guild_id, JO.id),
        "close": lambda: club.service.tournaments.close_as_moderator(opened.id, HERE.guild_id),
    }[write]()
    assert Subject.contest(opened.id) in [change.subject for change in heard]


async def test_a_change_to_another_shards_table_is_left_for_that_shards_process(club):
    table = await club.with_friends(MARA, JO)
    other, heard = club.process(Shards(2, (1 - (HERE.guild_id >> 22) % 2,))), []
    other.copies.listen(heard.append)
    await other.leaving.erase(JO.id)
    assert heard == []
    assert (await other.deadlines.beat()).changed_elsewhere == []
    own = club.process(Shards(2, ((HERE.guild_id >> 22) % 2,)))
    assert (await own.deadlines.beat()).changed_elsewhere == [Subject.game(table.id)]
    assert (await own.deadlines.beat()).changed_elsewhere == []
