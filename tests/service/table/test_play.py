"""The service on a real database: races, many tables, and what is stored."""

import asyncio
import threading

import pytest
from sqlalchemy.exc import IntegrityError

from bot.engine import DRAW, KNOCK, PASS
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table import rounds
from bot.model.table.status import Status
from bot.service import Press, UnreadableGameError
from bot.service.table import coach
from bot.storage.database.connections import ConflictError
from bot.storage.table import games
from tests.support.service import press
from tests.support.tables import DAY, HERE, JO, MARA, MINUTE, SAM, refused


async def before_last_press(club, person=MARA, venue=HERE):
    table = await club.start(person, venue)
    while table.dealt.round.ending:
        table = await club.step(table)
    return table


@pytest.mark.parametrize(("rules", "bots"), [("quick", "expert"), ("classic", "easy"), ("schwimmen", "normal")])
async def test_a_game_is_played_to_its_winner(club, rules, bots):
    table = await club.play_out(await club.start(rules=rules, bots=bots, chips=2))
    assert await club.sql("SELECT seat FROM seats WHERE out_at IS NULL") == [(table.outcome.winner,)]
    assert club.service.store.games_begun == 1
    assert club.service.store.games_ended == 1


async def test_every_game_and_contest_draws_a_secret_of_its_own(club, monkeypatch):
    monkeypatch.undo()
    tables = [await club.start(), await club.start(JO), await club.service.daily.enter(HERE, MARA)]
    assert len({table.secret for table in tables}) == 3
    assert all(len(table.secret) == 32 and len(set(table.secret)) > 16 for table in tables)


@pytest.mark.race
async def test_of_twenty_presses_at_once_one_counts(club, quiet_deal):
    table = await club.start()
    updates = await asyncio.gather(*(club.service.play.move(press(table), move) for move in [DRAW, KNOCK] * 10))
    assert sum(update.changed for update in updates) == 1
    assert not any(update.missed for update in updates)
    assert {update.table.version for update in updates} == {table.version + 1}


@pytest.mark.race
async def test_starts_that_race_make_one_table_of_each_kind_for_each_person(club, quiet_deal):
    racers = [
        club.start(person, friends=friends) for person in (MARA, JO) for friends in (False, True) for _ in range(3)
    ]
    assert len({table.id for table in await asyncio.gather(*racers)}) == 4
    assert await club.sql("SELECT count(*) FROM games") == [(4,)]


async def test_start_shows_the_game_with_friends_first_and_says_what_would_be_given_up(club, quiet_deal):
    shared = await club.with_friends(MARA, JO)
    opened = await club.service.opening.start(HERE, MARA, {"rules": "classic"})
    assert opened.table.id == shared.id
    assert opened.unused
    assert opened.to_give_up is None
    solo = await club.start(friends=False)
    assert [(await club.start(**each)).id for each in ({}, {"private": True})] == [shared.id, solo.id]
    assert (await club.service.opening.start(HERE, MARA, {"rules": "classic"})).to_give_up.id == solo.id


@pytest.mark.race
async def test_a_person_gets_one_of_two_lobbies_that_they_join_at_once(club):
    lobbies = [await club.start(person, friends=True) for person in (MARA, JO)]
    joins = await asyncio.gather(
        *(club.service.opening.join(press(each, SAM)) for each in lobbies), return_exceptions=True
    )
    assert [each.reason for each in joins if isinstance(each, RefusedError)] == [Reason.SEATED_ELSEWHERE]


@pytest.mark.race
async def test_friends_who_join_together_all_get_seats_and_close_up_when_one_leaves(club):
    lobby, opening = await club.start(friends=True), club.service.opening
    await asyncio.gather(opening.join(press(lobby, JO)), opening.join(press(lobby, SAM)))
    await club.service.leaving.leave(press(lobby))
    assert {seat.name for seat in (await club.current(lobby)).seats} == {"Jo", "Sam"}


@pytest.mark.race
async def test_friends_who_ask_for_a_rematch_together_get_one_lobby(club):
    table = await club.play_out(await club.with_friends(MARA, JO, rules="classic", chips=1, seats=3, clock=20))
    with refused(Reason.NOT_SEATED):
        await club.service.opening.play_again(press(table, SAM))
    both = await asyncio.gather(*(club.service.opening.play_again(press(table, person)) for person in (MARA, JO)))
    lobby = await club.current(both[0].table)
    assert lobby.status is Status.LOBBY
    assert lobby.options == table.options
    assert len(lobby.seats) == 2


@pytest.mark.race
async def test_many_tables_finish_together(club, seat_0_always_wins):
    people = [Person(number, f"P{number}") for number in range(1, 8)] * 3
    places = [Venue(channel, HERE.guild_id) for channel in range(1, 22)]
    tables = await asyncio.gather(*map(before_last_press, [club] * 21, people, places))
    await asyncio.gather(*map(club.step, tables))
    assert [row[2:] for row in await club.board()] == [(15, 3, 3)] * 7
    assert await club.sql("SELECT games FROM ratings") == [(3,)] * 7


async def test_what_is_not_yours_to_press_is_refused(club, quiet_deal):
    table = await club.start()
    with refused(Reason.NOT_SEATED):
        await club.move(table, DRAW, JO)
    with refused(Reason.NOT_LEGAL):
        await club.move(table, PASS)
    with refused(Reason.NO_SUCH_GAME):
        await club.service.play.move(Press(MARA, Venue(7), table.id, table.version), DRAW)
    with refused(Reason.NOT_A_MODERATOR):
        await club.service.leaving.end(press(await club.service.daily.enter(HERE, JO), SAM))
    assert await club.sql("SELECT version, moves FROM games WHERE contest_id IS NULL") == [(1, "")]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET deck = 'AS AS' WHERE id = GAME",
        "UPDATE games SET moves = 'pass,pass' WHERE id = GAME",
        """UPDATE games SET options = '{"rules": "poker"}' WHERE id = GAME""",
        "UPDATE games SET events = 'p0' WHERE id = GAME",
        "DELETE FROM seats WHERE game_id = GAME",
    ],
)
async def test_an_unreadable_game_can_be_ended_by_anyone_and_is_kept(club, quiet_deal, damage):
    broken, other = await club.start(), await club.start(JO)
    await club.sql(damage.replace(":", "\\:").replace("GAME", str(broken.id)))
    with pytest.raises(UnreadableGameError):
        await club.move(broken, DRAW)
    assert (await club.move(other, DRAW, JO)).version == 2
    await club.wait(8 * DAY)
    assert await club.service.deadlines.upcoming() == []
    assert [await club.service.leaving.end_unreadable(HERE) for _ in range(2)] == [True, False]
    await club.start()
    club.now += 100 * DAY
    await club.service.housekeeping.sweep()
    assert await club.sql(f"SELECT status FROM games WHERE id = {broken.id}") == [("unreadable",)]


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
    for closed in (await club.start(venue=Venue(7)), await club.service.daily.enter(HERE, MARA)):
        with refused(Reason.NO_HINTS):
            await club.service.coach.hint(press(closed))
    table = await club.move(await club.start(practice=True, bots="expert"), DRAW)
    hint = await club.service.coach.hint(press(table))
    with refused(Reason.NOT_LEGAL):
        await club.service.coach.review(press(table), 1)
    review = (await club.service.coach.review(press(await club.move(table, KNOCK)))).coaching
    assert review.advice[0].other == hint.advice[0].other
    assert not review.rough


async def test_the_coach_turns_a_crowd_away_instead_of_filling_the_line(club, quiet_deal, monkeypatch):
    monkeypatch.setattr(coach, "_MOST_AT_ONCE", 1)
    table = await club.start(practice=True, rules="classic")
    hints = await asyncio.gather(*(club.service.coach.hint(press(table)) for _ in range(20)), return_exceptions=True)
    assert {getattr(each, "reason", None) for each in hints} == {None, Reason.BUSY}


@pytest.mark.race
async def test_the_last_press_twice_and_a_quit_give_one_result(club, seat_0_always_wins):
    table = await before_last_press(club)

    async def quit_unless_over():
        try:
            return (await club.service.leaving.quit(press(table))).changed
        except RefusedError as error:
            assert error.reason is Reason.GAME_OVER
            return False

    _, has_quit, _ = await asyncio.gather(club.move(table, DRAW), quit_unless_over(), club.move(table, DRAW))
    assert await club.board() == [(1, "Mara", 0, 0, 1) if has_quit else (1, "Mara", 5, 1, 1)]


async def test_only_a_press_that_the_clock_overtook_is_called_missed(club, quiet_deal):
    table = await club.with_friends(MARA, JO)
    await club.wait(MINUTE)
    assert (await club.service.play.move(press(table), DRAW)).missed
    table = await club.current(table)
    await club.move(table, DRAW, JO)
    assert not (await club.service.play.move(press(table, JO), DRAW)).missed


async def test_a_press_after_its_contest_has_closed_stops_the_game(club):
    table = await club.service.daily.enter(HERE, MARA)
    assert [each.id for each in await club.service.leaving.to_leave(HERE, MARA)] == [table.id]
    club.now += DAY
    assert (await club.step(table)).status is Status.EXPIRED


async def test_a_long_game_among_the_bots_is_played_off_the_event_loop(club, monkeypatch):
    table, dealt_on, deck_for = await club.start(seats=9, chips=3), {}, rounds.deck_for

    def noting(secret, number, rules):
        dealt_on[number] = threading.current_thread()
        return deck_for(secret, number, rules)

    monkeypatch.setattr(rounds, "deck_for", noting)
    while not table.status.closed:  # knocking at once on any hand loses
        table = await (club.step(table) if table.dealt.round.ending else club.move(table, KNOCK))
    played_out = [thread for number, thread in dealt_on.items() if number > table.dealt.number]
    assert len(played_out) > 5
    assert threading.current_thread() not in played_out


@pytest.mark.parametrize(("fault", "error", "writes"), [("claim", ConflictError, 5), ("name", IntegrityError, 1)])
async def test_a_violated_constraint_is_not_tried_over_and_over(club, monkeypatch, fault, error, writes):
    written, seat_rows = [], games.seat_rows

    def faulty(table):
        written.append(table)
        wrong = {"claim": "own", "user_id": 1} if fault == "claim" else {"name": None}
        return [row | wrong for row in seat_rows(table)]

    monkeypatch.setattr(games, "seat_rows", faulty)
    with pytest.raises(error):
        await club.start()
    assert len(written) == writes


async def test_start_brings_back_someone_who_was_away(club, quiet_deal):
    table = await club.with_friends(MARA, JO, seats=2)
    for _ in range(2):
        await club.wait(MINUTE + 1)
        await club.move(await club.move(await club.current(table), DRAW, JO), PASS, JO)
    assert (await club.current(table)).seats[0].away
    assert not (await club.start(MARA)).seats[0].away
