import asyncio

from bot.engine import DRAW, KNOCK, PASS
from bot.tables import Person, Place, Reason, Shards, Status, flow
from tests.support.service import DAY, HERE, JO, MARA, MINUTE, SAM, press, refused


async def test_friends_who_join_together_all_get_seats_and_bots_fill_the_rest(club):
    lobby, opening = await club.start(friends=True), club.service.opening
    await asyncio.gather(opening.join(press(lobby, JO)), opening.join(press(lobby, SAM)))
    with refused(Reason.ALREADY_SEATED):
        await opening.join(press(lobby, JO))
    with refused(Reason.NOT_THE_OPENER):
        await opening.deal(press(lobby, JO))
    seats = (await opening.deal(press(lobby))).table.seats
    assert (seats[0].name, {seats[1].name, seats[2].name}, seats[3].user_id) == ("Mara", {"Jo", "Sam"}, None)


async def test_a_lobby_fills_passes_on_and_closes_behind_the_last(club):
    lobby, opening = await club.start(friends=True, seats=2), club.service.opening
    await opening.join(press(lobby, JO))
    with refused(Reason.LOBBY_FULL):
        await opening.join(press(lobby, SAM))
    await opening.leave(press(lobby, MARA))
    assert [seat.name for seat in (await club.service.boards.table_in(HERE)).seats] == ["Jo"]
    await opening.leave(press(lobby, JO))
    assert (await opening.join(press(lobby, SAM))).table.status is Status.ENDED


async def test_an_idle_lobby_closes(club):
    await club.start(friends=True)
    assert await club.wait(10 * MINUTE - 1) == []
    assert [update.table.status for update in await club.wait(1)] == [Status.ENDED]


async def test_only_the_person_whose_turn_it_is_may_move(club, quiet_deal):
    with refused(Reason.NOT_YOUR_TURN):
        await club.move(await club.with_friends(MARA, JO), DRAW, JO)


async def test_a_solo_table_has_no_clock(club):
    await club.with_friends(MARA)
    assert await club.wait(DAY) == []


async def test_a_bot_makes_a_missed_turn_and_keeps_the_seat_after_two(club, quiet_deal):
    await club.with_friends(MARA, JO, clock=30)
    for turn in range(2):
        assert await club.wait(29) == []
        [update] = await club.wait(1)
        assert (update.table.dealt.round.turn, update.table.seats[0].away) == (1, turn == 1)
        table = await club.move(await club.move(update.table, DRAW, JO), PASS, JO)
    assert table.dealt.round.turn == 1
    assert not (await club.current(table)).seats[0].away


async def test_the_clock_runs_out_on_someone_holding_four_cards(club, quiet_deal):
    table = await club.with_friends(MARA, JO, rules="classic")
    await club.wait(50)
    await club.move(table, DRAW)
    [update] = await club.wait(10)
    assert (len(update.table.dealt.round.hands[0]), update.table.dealt.round.turn) == (3, 1)


async def test_the_table_rests_when_everyone_is_away_and_goes_on_at_a_press(club, quiet_deal):
    await club.with_friends(MARA, JO)
    for _ in range(4):
        [update] = await club.wait(MINUTE)
    assert await club.wait(DAY) == []
    table = (await club.service.play.look(press(update.table, JO))).table
    assert (table.dealt.round.turn, table.due_at) == (1, club.now + MINUTE)


async def test_the_next_round_is_dealt_after_a_pause(club, seat_0_always_wins):
    await club.with_friends(MARA, JO)
    assert await club.wait(19) == []
    assert [update.table.dealt.number for update in await club.wait(1)] == [2]


async def test_a_seat_that_a_bot_holds_at_the_end_wins_nothing(club, seat_0_always_wins):
    table = await club.with_friends(MARA, JO)
    await club.sql("UPDATE seats SET missed = 2 WHERE seat = 0")
    while not table.status.closed:
        table = (await club.service.play.next_round(press(table, JO))).table
    assert table.winner == 0
    assert sorted(await club.board()) == [(1, "Jo", 0, 0, 1), (1, "Mara", 0, 0, 1)]


async def test_downtime_is_added_to_the_clock_and_the_buttons_still_count(club, quiet_deal):
    table = await club.with_friends(MARA, JO)
    await club.wait(20)
    await club.service.deadlines.beat(after_outage=False)
    club.now += 60 * MINUTE
    await club.service.deadlines.beat(after_outage=True)
    [update] = await club.wait(0)
    assert (update.table.due_at, update.table.version) == (club.now + 40, table.version)
    assert await club.wait(39) == []
    assert [update.table.seats[0].missed for update in await club.wait(1)] == [1]


async def test_a_press_that_races_the_clock_counts_once(club, quiet_deal):
    table = await club.with_friends(MARA, JO)
    club.now += MINUTE
    fire = club.service.deadlines.fire
    updates = await asyncio.gather(fire(table.id), club.service.play.move(press(table), KNOCK), fire(table.id))
    assert sum(bool(update and update.changed) for update in updates) == 1
    assert (await club.current(table)).dealt.round.turns == 1


async def test_a_deadline_that_fails_holds_up_no_other_and_is_tried_again(club, quiet_deal, monkeypatch):
    faulty = await club.with_friends(MARA, JO)
    lobby = await club.start(SAM, Place(2, HERE.guild_id), friends=True)
    with monkeypatch.context() as fault:
        fault.setattr(flow, "play_bot_turn", lambda _: 1 / 0)
        assert [update.table.id for update in await club.wait(10 * MINUTE)] == [lobby.id]
    assert await club.service.deadlines.upcoming() == []
    assert [update.table.id for update in await club.wait(MINUTE)] == [faulty.id]


async def test_a_process_times_only_its_own_shards(club):
    places = [Place(1, 2**62 + (4 << 22) + 9), Place(2, 2**62 + (5 << 22) + 9), Place(3)]
    tables = [await club.start(place=place) for place in places]
    club.now += 7 * DAY
    due = [await club.process(Shards(2, (shard,))).deadlines.upcoming() for shard in (0, 1)]
    assert [sorted(game_id for game_id, _ in each) for each in due] == [[tables[0].id, tables[2].id], [tables[1].id]]


async def test_a_quitter_takes_the_loss_and_a_bot_the_seat(club, quiet_deal):
    table = (await club.service.leaving.quit(press(await club.with_friends(MARA, JO, SAM)))).table
    assert (table.seats[0].user_id, table.dealt.round.turn) == (None, 1)
    assert await club.board() == [(1, "Mara", 0, 0, 1)]


async def test_play_again_opens_a_lobby_with_the_same_options(club):
    table = await club.play_out(await club.with_friends(MARA, JO, rules="classic", chips=1, seats=3, clock=20))
    with refused(Reason.NOT_SEATED):
        await club.service.opening.play_again(press(table, Person(99, "Onlooker")))
    lobby = (await club.service.opening.play_again(press(table, JO))).table
    assert (lobby.status, lobby.options, lobby.seats[0].name) == (Status.LOBBY, table.options, "Jo")
