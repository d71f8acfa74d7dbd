"""The service on a real database: races, many tables, and what is stored."""

import asyncio

import pytest

from bot.engine import DRAW, KNOCK, PASS
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.status import Status
from bot.tables import Press, UnreadableGameError, coach
from tests.support.service import press
from tests.support.tables import DAY, HERE, JO, MARA, SAM, refused


async def before_last_press(club, person=MARA, venue=HERE):
    table = await club.start(person, venue)
    while table.dealt.round.ending:
        table = await club.step(table)
    return table


@pytest.mark.parametrize(("rules", "bots"), [("quick", "expert"), ("classic", "easy")])
async def test_a_game_is_played_to_its_winner(club, rules, bots):
    table = await club.play_out(await club.start(rules=rules, bots=bots, chips=2))
    assert await club.sql("SELECT seat FROM seats WHERE chips > 0") == [(table.winner,)]
    assert (club.service.store.games_begun, club.service.store.games_ended) == (1, 1)


async def test_every_game_and_contest_draws_a_secret_of_its_own(club, monkeypatch):
    monkeypatch.undo()
    tables = [await club.start(), await club.start(JO), await club.service.contests.daily(HERE, MARA)]
    assert len({table.secret for table in tables}) == 3
    assert all(len(table.secret) == 32 and len(set(table.secret)) > 16 for table in tables)


async def test_of_twenty_presses_at_once_one_counts(club, quiet_deal):
    table = await club.start()
    updates = await asyncio.gather(*(club.service.play.move(press(table), move) for move in [DRAW, KNOCK] * 10))
    assert [(update.changed, update.missed) for update in updates].count((False, True)) == 19
    assert {update.table.version for update in updates} == {table.version + 1}


async def test_starts_that_race_make_one_table_of_each_kind_for_each_person(club, quiet_deal):
    racers = [
        club.start(person, friends=friends) for person in (MARA, JO) for friends in (False, True) for _ in range(3)
    ]
    assert len({table.id for table in await asyncio.gather(*racers)}) == 4
    assert await club.sql("SELECT count(*) FROM games") == [(4,)]


async def test_start_shows_the_game_with_friends_first_and_says_what_is_in_the_way(club, quiet_deal):
    shared = await club.with_friends(MARA, JO)
    opened = await club.service.opening.start(HERE, MARA, {"rules": "classic"})
    assert (opened.table.id, opened.unused, opened.in_the_way) == (shared.id, True, None)
    solo = await club.start(friends=False)
    assert [(await club.start(**each)).id for each in ({}, {"private": True})] == [shared.id, solo.id]
    assert (await club.service.opening.start(HERE, MARA, {"rules": "classic"})).in_the_way.id == solo.id


async def test_a_person_gets_one_of_two_lobbies_that_they_join_at_once(club):
    lobbies = [await club.start(person, friends=True) for person in (MARA, JO)]
    joins = await asyncio.gather(
        *(club.service.opening.join(press(each, SAM)) for each in lobbies), return_exceptions=True
    )
    assert [each.reason for each in joins if isinstance(each, RefusedError)] == [Reason.SEATED_ELSEWHERE]


async def test_friends_who_join_together_all_get_seats_and_close_up_when_one_leaves(club):
    lobby, opening = await club.start(friends=True), club.service.opening
    await asyncio.gather(opening.join(press(lobby, JO)), opening.join(press(lobby, SAM)))
    await club.service.leaving.leave(press(lobby))
    assert {seat.name for seat in (await club.current(lobby)).seats} == {"Jo", "Sam"}


async def test_friends_who_ask_for_a_rematch_together_get_one_lobby(club):
    table = await club.play_out(await club.with_friends(MARA, JO, rules="classic", chips=1, seats=3, clock=20))
    with refused(Reason.NOT_SEATED):
        await club.service.opening.play_again(press(table, SAM))
    both = await asyncio.gather(*(club.service.opening.play_again(press(table, person)) for person in (MARA, JO)))
    lobby = await club.current(both[0].table)
    assert (lobby.status, lobby.options, len(lobby.seats)) == (Status.LOBBY, table.options, 2)


async def test_the_last_press_twice_and_a_quit_give_one_result(club, seat_0_always_wins):
    table = await before_last_press(club)
    racers = club.move(table, DRAW), club.service.leaving.quit(press(table)), club.move(table, DRAW)
    await asyncio.gather(*racers, return_exceptions=True)
    assert await club.board() in ([(1, "Mara", 5, 1, 1)], [(1, "Mara", 0, 0, 1)])


async def test_twenty_tables_finish_together(club, seat_0_always_wins):
    people = [Person(number, f"P{number}") for number in range(1, 6)] * 4
    places = [Venue(channel, HERE.guild_id) for channel in range(1, 21)]
    tables = await asyncio.gather(*map(before_last_press, [club] * 20, people, places))
    await asyncio.gather(*map(club.step, tables))
    assert [row[2:] for row in await club.board()] == [(20, 4, 4)] * 5
    assert await club.sql("SELECT games FROM ratings") == [(4,)] * 5


async def test_what_is_not_yours_to_press_is_refused(club, quiet_deal):
    table = await club.start()
    with refused(Reason.NOT_SEATED):
        await club.move(table, DRAW, JO)
    with refused(Reason.NOT_LEGAL):
        await club.move(table, PASS)
    with refused(Reason.NO_SUCH_GAME):
        await club.service.play.move(Press(MARA, Venue(7), table.id, table.version), DRAW)
    with refused(Reason.NOT_A_MODERATOR):
        await club.service.leaving.end(press(table, JO), moderator=False)
    assert await club.sql("SELECT version, moves FROM games") == [(1, "")]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET deck = 'AS AS' WHERE id = 1",
        "UPDATE games SET moves = 'pass,pass' WHERE id = 1",
        """UPDATE games SET options = '{"rules": "poker"}' WHERE id = 1""",
        "UPDATE games SET events = 'p0' WHERE id = 1",
        "DELETE FROM seats WHERE game_id = 1",
    ],
)
async def test_an_unreadable_game_can_be_ended_by_anyone_and_is_kept(club, quiet_deal, damage):
    broken, other = await club.start(), await club.start(JO)
    await club.sql(damage.replace(":", "\\:"))
    with pytest.raises(UnreadableGameError):
        await club.move(broken, DRAW)
    assert (await club.move(other, DRAW, JO)).version == 2
    await club.wait(8 * DAY)
    assert await club.service.deadlines.upcoming() == []
    assert [await club.service.leaving.end_unreadable(HERE) for _ in range(2)] == [True, False]
    await club.start()
    club.now += 100 * DAY
    await club.service.housekeeping.sweep()
    assert await club.sql("SELECT status FROM games WHERE id = 1") == [("unreadable",)]


async def test_a_server_sets_defaults_and_channels_but_a_running_game_keeps_its_rules(club):
    running = await club.start()
    await club.service.servers.change(HERE.guild_id, {"rules": "classic", "three_of_a_kind": True}, allow=7)
    assert (await club.start()).options == running.options
    with refused(Reason.CHANNEL_NOT_ALLOWED):
        await club.start(JO, Venue(8, HERE.guild_id))
    with refused(Reason.CHANNEL_NOT_ALLOWED):  # and the game that she has is not given up for nothing
        await club.service.opening.give_up_for(press(running), {}, at_a_loss=True)
    assert (await club.start(JO, Venue(9, HERE.guild_id, parent_id=7))).options.rules.three_of_a_kind
    assert (await club.start(JO, Venue(10, 99))).options == running.options


async def test_hints_are_for_unranked_games_and_agree_with_the_review(club, quiet_deal):
    for closed in (await club.start(venue=Venue(7)), await club.service.contests.daily(HERE, MARA)):
        with refused(Reason.NO_HINTS):
            await club.service.coach.hint(press(closed))
    table = await club.move(await club.start(practice=True, bots="expert"), DRAW)
    hint = await club.service.coach.hint(press(table))
    with refused(Reason.NOT_IN_ROUND):
        await club.service.coach.review(press(table), 1)
    review = await club.service.coach.review(press(await club.move(table, KNOCK)), 1)
    assert (review.advice[0].other, review.rough) == (hint.advice[0].other, True)


async def test_the_coach_turns_a_crowd_away_instead_of_filling_the_line(club, quiet_deal, monkeypatch):
    monkeypatch.setattr(coach, "_MOST_AT_ONCE", 1)
    table = await club.start(practice=True, rules="classic")
    hints = await asyncio.gather(*(club.service.coach.hint(press(table)) for _ in range(20)), return_exceptions=True)
    assert {getattr(each, "reason", None) for each in hints} == {None, Reason.BUSY}
