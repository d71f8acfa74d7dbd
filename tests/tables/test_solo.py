import asyncio

import pytest

from bot.engine import DRAW, KNOCK, PASS, RulesError
from bot.tables import Choices, Person, Place, Reason, RefusedError, Status, UnreadableGameError
from tests.support.service import DAY, HERE, JO, MARA, MINUTE, press, refused


async def before_last_press(club, person=MARA, place=HERE):
    table = await club.start(person, place)
    while table.dealt.round.ending:
        table = await club.step(table)
    return table


@pytest.mark.parametrize("rules", ["quick", "classic"])
@pytest.mark.parametrize("bots", ["easy", "expert"])
async def test_a_game_is_played_to_its_winner(club, rules, bots):
    table = await club.play_out(await club.start(rules=rules, bots=bots, chips=2))
    assert table.status is Status.FINISHED
    assert await club.sql("SELECT seat FROM seats WHERE chips > 0") == [(table.winner,)]


async def test_draw_again_is_a_whole_turn(club, quiet_deal):
    table = await club.move(await club.start(), DRAW)
    table = (await club.service.play.draw_again(press(table))).table
    assert [len(hand) for hand in table.dealt.round.hands.values()] == [5, 4, 4, 4]


async def test_draw_again_stops_at_a_knock(club, stack):
    stack("2S 3H 4D", "KH QH 9H", "2D 3C 4S", "2C 3S 4H", then="5C 5S 5H 5D")
    table = (await club.service.play.draw_again(press(await club.move(await club.start(), DRAW)))).table
    assert (table.dealt.round.knocker, table.dealt.round.legal, table.dealt.round.turn) == (1, (DRAW,), 0)


async def test_when_you_are_out_the_bots_finish_and_your_last_round_stays_on_show(club):
    table = await club.start()
    while not table.status.closed:  # knocking at once on any hand loses
        table = await (club.move(table, KNOCK) if KNOCK in table.dealt.round.legal else club.step(table))
    table = await club.current(table)
    assert (table.dealt.lives[0], table.dealt.winner) == (0, None)
    assert table.winner in (1, 2, 3)
    assert await club.board() == [(1, "Mara", 0, 0, 1)]


async def test_of_twenty_presses_at_once_one_counts(club, quiet_deal):
    table = await club.start()
    updates = await asyncio.gather(*(club.service.play.move(press(table), move) for move in [DRAW, KNOCK] * 10))
    assert sum(update.changed for update in updates) == 1
    assert {update.table.version for update in updates} == {table.version + 1}


async def test_two_starts_make_one_table(club):
    tables = await asyncio.gather(club.start(), club.start(), club.start(JO), return_exceptions=True)
    assert {table.id for table in tables if not isinstance(table, RefusedError)} == {
        game_id for (game_id,) in await club.sql("SELECT id FROM games")
    }
    assert await club.sql("SELECT count(*) FROM games") == [(1,)]


async def test_the_last_press_twice_and_a_quit_give_one_result(club, seat_0_always_wins):
    table = await before_last_press(club)
    racers = club.move(table, DRAW), club.service.leaving.quit(press(table)), club.move(table, DRAW)
    await asyncio.gather(*racers, return_exceptions=True)
    assert await club.board() in ([(1, "Mara", 5, 1, 1)], [(1, "Mara", 0, 0, 1)])


async def test_fifty_tables_finish_together(club, seat_0_always_wins):
    people = [Person(number, f"P{number}") for number in range(1, 6)] * 10
    places = [Place(channel, HERE.guild_id) for channel in range(1, 51)]
    tables = await asyncio.gather(*map(before_last_press, [club] * 50, people, places))
    await asyncio.gather(*map(club.step, tables))
    assert [row[2:] for row in await club.board()] == [(50, 10, 10)] * 5


async def test_what_is_not_yours_to_press_is_refused(club, quiet_deal):
    table = await club.start()
    with refused(Reason.NOT_SEATED):
        await club.move(table, DRAW, JO)
    with refused(Reason.NOT_LEGAL):
        await club.move(table, PASS)
    with refused(Reason.NOT_LEGAL):
        await club.service.play.next_round(press(table))
    table.channel_id += 1
    with refused(Reason.NO_SUCH_GAME):
        await club.move(table, DRAW)
    assert await club.sql("SELECT version, moves FROM games") == [(1, "")]


async def test_an_idle_game_is_set_aside_and_resumed(club, quiet_deal):
    hers = await club.move(await club.start(), DRAW)
    await club.wait(10 * MINUTE - 1)
    with refused(Reason.CHANNEL_TAKEN):
        await club.start(JO)
    await club.wait(1)
    his = await club.start(JO)
    with refused(Reason.SET_ASIDE):
        await club.move(hers, PASS)
    with refused(Reason.CHANNEL_TAKEN):
        await club.start(MARA)
    await club.service.leaving.quit(press(his, JO))
    resumed = await club.start(MARA)
    assert (resumed.id, resumed.status, resumed.dealt.log) == (hers.id, Status.PLAYING, hers.dealt.log)


async def test_a_game_left_for_seven_days_is_a_loss(club):
    await club.start()
    assert await club.wait(7 * DAY - 1) == []
    assert [update.table.status for update in await club.wait(1)] == [Status.EXPIRED]
    assert await club.board() == [(1, "Mara", 0, 0, 1)]


async def test_downtime_makes_nobody_idle(club):
    await club.start()
    await club.service.deadlines.beat(after_outage=True)
    club.now += 8 * DAY
    await club.service.deadlines.beat(after_outage=True)
    with refused(Reason.CHANNEL_TAKEN):
        await club.start(JO)
    assert await club.wait(7 * DAY - 1) == []
    assert len(await club.wait(1)) == 1


async def test_a_moderator_ends_a_table_with_no_loss(club):
    await club.start()
    with refused(Reason.NOT_A_MODERATOR):
        await club.service.leaving.end(HERE, moderator=False)
    await club.service.leaving.end(HERE, moderator=True)
    assert (await club.start(JO)).seats[0].name == "Jo"
    assert await club.board() == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET deck = 'AS AS' WHERE id = 1",
        "UPDATE games SET moves = 'pass,pass' WHERE id = 1",
        "UPDATE games SET rules = 'poker' WHERE id = 1",
        "UPDATE games SET bots = 'genius' WHERE id = 1",
        "UPDATE games SET tells = '{' WHERE id = 1",
        "DELETE FROM seats WHERE game_id = 1",
    ],
)
async def test_an_unreadable_game_can_be_ended_by_anyone_and_is_kept(club, quiet_deal, damage):
    broken, other = await club.start(), await club.start(JO, Place(7, HERE.guild_id))
    await club.sql(damage)
    with pytest.raises(UnreadableGameError):
        await club.move(broken, DRAW)
    assert (await club.move(other, DRAW, JO)).version == 2
    await club.wait(8 * DAY)
    assert await club.service.deadlines.upcoming() == []
    await club.service.leaving.end(HERE, moderator=False)
    await club.start(JO)
    club.now += 100 * DAY
    await club.service.deadlines.beat(after_outage=False)
    assert await club.sql("SELECT status FROM games WHERE id = 1") == [("unreadable",)]


async def test_options_that_do_not_go_together_are_refused(club):
    with pytest.raises(RulesError, match="classic"):
        await club.start(three_of_a_kind=True)
    with refused(Reason.CLOCK_WITHOUT_FRIENDS):
        await club.start(clock=30)
    with refused(Reason.FRIENDS_IN_DM):
        await club.start(place=Place(5), friends=True)


async def test_a_server_sets_defaults_and_channels_but_a_running_game_keeps_its_rules(club):
    running = await club.start()
    await club.service.servers.change(HERE.guild_id, Choices("classic", three_of_a_kind=True), allow=7)
    assert (await club.start()).options == running.options
    with refused(Reason.CHANNEL_NOT_ALLOWED):
        await club.start(JO, Place(8, HERE.guild_id))
    assert (await club.start(JO, Place(9, HERE.guild_id, parent_id=7))).options.rules.three_of_a_kind
    assert (await club.start(JO, Place(7, HERE.guild_id), rules="quick")).options == running.options
    assert (await club.start(JO, Place(10, 99))).options == running.options


async def test_only_standard_games_are_ranked(club):
    ranked = [{}, {"seats": 9}, {"bots": "expert"}, {"rules": "classic", "three_of_a_kind": True}]
    unranked = [{"seats": 3}, {"chips": 6}, {"free_ride": True}, {"bots": "easy"}, {"practice": True}]
    for options in ranked + unranked:
        await club.service.leaving.quit(press(await club.start(**options)))
    assert await club.board() == [(1, "Mara", 0, 0, len(ranked))]
