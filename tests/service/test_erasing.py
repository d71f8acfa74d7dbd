"""Every way that stored data goes."""

import asyncio
from pathlib import Path

import pytest

from bot.engine.record import check_record
from bot.model.people import Person, Venue
from bot.model.refusals import Reason
from bot.service import Message, Role, Subject, Token
from bot.storage import erasing
from bot.storage.database.connections import ConflictError
from bot.storage.schema import metadata
from tests.support.service import press
from tests.support.tables import DAY, HERE, JO, MARA, SAM, refused


async def everything(club):
    return repr([await club.sql(f"SELECT * FROM {table}") for table in metadata.tables])


async def do_a_bit_of_everything(club, venue=HERE):
    with_friends = await club.play_out(await club.with_friends(MARA, JO, venue=venue, chips=3))
    await club.play_out(await club.service.daily.enter(venue, MARA))
    tournament = await club.service.tournaments.open(venue, MARA, None, 5)
    for person in (MARA, JO):
        await club.play_out(await club.service.tournaments.enter(tournament.id, venue, person))
    await club.service.tournaments.close(tournament.id, venue, MARA)
    await club.service.leaving.end(press(await club.start(SAM, venue), MARA))
    return with_friends


async def test_old_games_and_dead_tokens_are_dropped_and_results_stay(club):
    first = await do_a_bit_of_everything(club)
    for role in Role:
        message = Message(role, 0, 9, Token("a-token", club.now + 840))
        await club.service.copies.replace(Subject.game(first.id), None, message)
    board = await club.board()
    for days, left in ((0, [len(Role)] * 2), (30, [2, 0]), (2, [0, 0])):
        club.now += days * DAY
        await club.service.housekeeping.sweep()
        assert await club.sql("SELECT count(*), count(token) FROM copies") == [tuple(left)]
    await club.service.housekeeping.sweep()
    for table in ("games", "seats", "rounds", "contests", "entries", "scores", "weeks"):
        assert await club.sql(f"SELECT * FROM {table}") == []
    assert await club.board() == board
    assert (await club.service.boards.stats(HERE, MARA)).contests.tournaments_won == 1


async def test_forgetting_leaves_no_trace_and_others_whole(club):
    finished = await do_a_bit_of_everything(club)
    await club.service.people.prefer(MARA.id, pings=False)
    await club.start(MARA, Venue(777_000_777))
    await club.start(MARA, Venue(8, 99), friends=True)
    shared, quit_before = [await club.with_friends(MARA, JO, venue=Venue(n, 99)) for n in (9, 10)]
    await club.service.leaving.quit(press(quit_before))
    await club.service.copies.replace(Subject.game(shared.id), None, Message(Role.PRIVATE, MARA.id, 9))
    his = await club.service.boards.stats(HERE, JO)
    await club.forget(MARA)
    stored = (await everything(club)).lower()
    assert [trace for trace in (str(MARA.id), "mara", "777000777") if trace in stored] == []
    assert await club.service.boards.stats(HERE, JO) == his
    assert check_record(await club.record(finished, JO)).winner is not None
    assert (await club.play_out(await club.current(shared))).outcome.winner is not None
    with refused(Reason.TRY_USED):
        await club.service.daily.enter(HERE, MARA)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
async def test_a_forgotten_name_is_in_neither_the_file_nor_its_log(club, tmp_path):
    people = [
        Person(number * 7919 % 1009, f"Name{number:03}-of-someone", f"user{number:03}-of-someone")
        for number in range(1, 61)
    ]
    for person in people:  # enough for pages to split, which leaves copies of rows behind
        await club.service.leaving.quit(press(await club.start(person), person))
    for person in people[::2]:
        await club.forget(person)
    stored = b"".join(map(Path.read_bytes, tmp_path.glob("thirtyone.db*")))
    assert [
        person for person in people if person.name.encode() in stored or person.username.encode() in stored
    ] == people[1::2]


async def test_a_reset_is_for_one_server_and_covers_ratings_and_contests(club):
    for venue in (HERE, Venue(7, 99)):
        await do_a_bit_of_everything(club, venue)
    await club.service.moderation.erase_results(HERE.guild_id)
    for table in ("results", "standings", "ratings", "names", "scores", "weeks", "tournament_wins"):
        assert await club.sql(f"SELECT DISTINCT board_id FROM {table}") == [(99,)]


async def test_a_servers_data_goes_thirty_days_after_the_bot_unless_it_returns_or_is_used(club):
    housekeeping, gone, back, used, stays = club.service.housekeeping, HERE.guild_id, 97, 98, 99
    await do_a_bit_of_everything(club)
    for guild_id in (gone, back, used, stays):
        await club.service.servers.change(guild_id, {"seats": 5}, allow=guild_id)
    await housekeeping.take_roll({gone, back, used, stays})
    await housekeeping.take_roll({stays})
    await housekeeping.joined([back])
    await housekeeping.used_in(used)
    for seconds, kept in ((30 * DAY - 1, True), (1, False)):
        club.now += seconds
        await housekeeping.sweep()
        assert (str(gone) in await everything(club)) == kept
    assert sorted(await club.sql("SELECT guild_id FROM allowed_channels")) == [(back,), (used,), (stays,)]


def sitting_down(club, how, lobby):
    if how == "join":
        return club.service.opening.join(press(lobby))
    return club.start() if how == "start" else club.service.daily.enter(HERE, MARA)


@pytest.mark.parametrize("how", ["start", "join", "daily"])
@pytest.mark.race
async def test_sitting_down_while_being_forgotten_leaves_no_unreadable_table(club, quiet_deal, how):
    lobby = await club.start(JO, friends=True)
    await sitting_down(club, how, lobby)
    with pytest.raises(ConflictError):  # as when that comes between leaving every table and the erasure
        await club.database.write(erasing.forget, MARA.id)
    await club.forget(MARA)
    assert str(MARA.id) not in await everything(club)
    if how != "daily":  # which has only one try
        await asyncio.gather(club.forget(MARA), sitting_down(club, how, lobby))
    for (game_id,) in await club.sql("SELECT id FROM games"):
        table = await club.service.store.find(game_id)
        assert table.status.closed or all(seat.name for seat in table.seats)


async def test_an_action_that_read_a_name_before_it_was_forgotten_cannot_write_it_back(club, seat_0_always_wins):
    finished = await club.with_friends(MARA, JO, chips=1)
    read_before = await club.service.store.read(finished.id)
    await club.forget(MARA)
    with pytest.raises(ConflictError):
        await club.service.store.act(read_before, lambda table, now: table.next_round(JO, now))
