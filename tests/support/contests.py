"""Playing contests through the service."""

from bot.model.people import Venue
from bot.service import Press
from bot.storage.contests import totals
from tests.support.tables import DAY, HERE, MARA

THERE = Venue(7, 99)
NEXT_DOOR = Venue(8, HERE.guild_id)


async def daily(club, person=MARA, venue=HERE):
    return await club.play_out(await club.service.daily.enter(venue, person))


async def tournament(club, *finishers):
    opened = await club.service.tournaments.open(HERE, MARA, None, 5)
    for person in finishers:
        await club.play_out(await club.service.tournaments.enter(opened.id, HERE, person))
    return opened.id


async def results(club, table, person=MARA, venue=HERE):
    return await club.service.contests.results_of_game(Press(person, venue, table.id))


async def record(club, person=MARA, venue=HERE):
    return await club.database.read(totals.record_of, venue.board_id, person.id, club.now // DAY)


async def add_finishers(club, table, scores):
    """Put people on the board of a table's contest, without playing their games."""
    rows = [
        f"({table.entry.contest_id}, {100 + n}, {table.board_id}, 'Guest {n}', 'guest{n}', {chips}, {taken})"
        for n, (chips, taken) in enumerate(scores)
    ]
    await club.sql(
        f"INSERT INTO scores (contest_id, user_id, board_id, name, username, chips, taken) VALUES {', '.join(rows)}"
    )
