"""Which seats count on the boards."""

import asyncio

import pytest

from bot.model.people import Venue
from bot.model.table.seats import GameLink, Unranked
from bot.model.table.viewing import view_of
from bot.service import Message, Role, Subject
from tests.support.service import press
from tests.support.tables import HERE, JO, MARA

GUILD = HERE.guild_id


def channel(number):
    return Venue(number, GUILD)


async def test_a_fourth_open_game_is_unranked_and_leads_to_the_three(club, seat_0_always_wins):
    await club.start(venue=channel(9), practice=True)
    await club.start(venue=Venue(8, 99))
    first, *_ = [await club.start(venue=channel(number)) for number in (1, 2, 3)]
    await club.service.copies.replace(Subject.game(first.id), None, Message(Role.PUBLIC, 0, 77))
    fourth = await club.start(venue=channel(4))
    for table in (fourth, await club.current(fourth)):
        assert view_of(table).unranked is Unranked.TOO_MANY_GAMES
        assert view_of(table).open_games == (GameLink(GUILD, 1, 77), GameLink(GUILD, 2), GameLink(GUILD, 3))
    await club.play_out(fourth)
    assert await club.board() == []
    await club.service.leaving.quit(press(first))
    assert view_of(await club.start(venue=channel(5))).unranked is None


@pytest.mark.race
async def test_of_many_starts_at_once_three_are_ranked(club, quiet_deal):
    tables = await asyncio.gather(*(club.start(venue=channel(number)) for number in range(1, 9)))
    assert [view_of(table).unranked for table in tables].count(None) == 3


async def test_a_barred_persons_seat_is_unranked_and_the_others_count(club, seat_0_always_wins):
    await club.sql(f"INSERT INTO bars (guild_id, user_id, name) VALUES ({GUILD}, {JO.id}, 'Jo')")
    table = await club.with_friends(MARA, JO)
    assert view_of(table, JO.id).unranked is Unranked.BARRED
    assert view_of(table, MARA.id).unranked is None
    await club.play_out(table)
    assert await club.board() == [(1, "Mara", 5, 1, 1)]
