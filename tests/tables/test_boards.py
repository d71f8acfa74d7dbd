import pytest

from bot.engine import DRAW, KNOCK
from bot.engine.record import check_record
from bot.storage import results
from bot.storage.schema import metadata
from bot.tables import Period, Person, Place, Reason
from tests.support.service import DAY, HERE, JO, MARA, MINUTE, SAM, press, refused


async def win(club, person=MARA, place=HERE):
    return await club.play_out(await club.start(person, place))


async def lose(club, person=MARA, place=HERE):
    return (await club.service.leaving.quit(press(await club.start(person, place), person))).table


async def test_equal_results_share_a_rank_across_pages_and_you_see_your_own(club, seat_0_always_wins):
    await win(club, JO)
    await win(club, SAM)
    for number in range(100, 110):
        await lose(club, Person(number, f"P{number}"))
    assert [row[0] for row in await club.board()] == [1, 1] + [3] * 8
    assert [row[0] for row in await club.board(number=99)] == [3, 3]
    page = await club.service.boards.page(HERE, Person(100, "P100"))
    assert (page.own.rank, page.own in page.standings, page.players, page.last) == (3, False, 12, 1)


async def test_weeks_and_months_turn_over(club, seat_0_always_wins):
    await win(club)
    for days, games in ((2, [1, 1, 1]), (1, [1, 1, 0]), (14, [1, 0, 0])):  # Sunday, Monday, the 1st
        club.now += days * DAY
        assert [len(await club.board(period=period)) for period in Period] == games


async def test_a_server_and_a_dm_each_see_only_their_own(club):
    await lose(club, MARA)
    await lose(club, JO, Place(7, 99))
    await lose(club, SAM, Place(8))
    boards = [await club.board(place=place) for place in (HERE, Place(9, 99), Place(8), Place(10))]
    assert [[row[1] for row in board] for board in boards] == [["Mara"], ["Jo"], ["Sam"], []]


async def test_the_name_is_the_one_last_seen(club):
    await lose(club)
    await club.board(Person(MARA.id, "Robert'); DROP TABLE names;--"))
    assert (await club.board(JO))[0][1] == "Robert'); DROP TABLE names;--"


async def test_results_give_rank_streak_and_stats(club, seat_0_always_wins):
    await win(club, JO)
    tables = [await lose(club), await win(club), await win(club), await lose(club)]
    assert [(table.results[0].rank, table.results[0].streak) for table in tables] == [(2, 0), (1, 1), (1, 2), (1, 0)]
    await club.service.leaving.quit(press(await club.start(bots="easy")))
    stats = await club.service.boards.stats(HERE, MARA)
    assert (stats.total.games, stats.total.wins, stats.total.by_luck, stats.total.thirty_ones) == (5, 2, 1.25, 13)
    assert (stats.streak, stats.best_streak, [chips for _, chips in stats.banked]) == (0, 2, [0, 5, 10, 10])
    assert {kind: tally.games for kind, tally in stats.by_kind.items()} == {
        ("quick", "easy"): 1,
        ("quick", "normal"): 4,
    }


async def test_a_knock_that_loses_has_backfired(club, stack):
    stack("2S 3H 4D", "KH 9H 2C", "KD 9D 3C", "KS 9S 4C", then="2H 2D 3S 5C")
    table = await club.move(await club.move(await club.start(), KNOCK), DRAW)
    await club.service.leaving.quit(press(table))
    total = (await club.service.boards.stats(HERE, MARA)).total
    assert (total.knocks, total.backfires) == (1, 1)


async def test_the_totals_can_be_rebuilt_from_the_games(club):
    for game in range(6):
        await club.play_out(
            await club.start([MARA, JO][game % 2], [HERE, HERE, Place(7)][game % 3], practice=game == 4)
        )
        club.now += 4 * DAY
    kept = sorted(await club.sql("SELECT * FROM standings"))
    await club.sql("UPDATE standings SET banked = 99")
    assert await club.database.write(results.rebuild) == 5
    assert sorted(await club.sql("SELECT * FROM standings")) == kept


async def test_only_a_game_that_can_never_go_on_gives_its_secret(club):
    hers = await club.start()
    await club.wait(10 * MINUTE)
    his = await club.start(JO)
    with refused(Reason.NOTHING_TO_VERIFY):
        await club.service.boards.last_record(HERE)
    his = await club.play_out(his)
    await club.start(MARA)
    record = await club.service.boards.last_record(HERE)
    assert (record["secret"], check_record(record).winner) == (his.secret.hex(), his.winner)
    club.now += 1
    await club.service.leaving.quit(press(await club.step(await club.current(hers))))
    record = await club.service.boards.last_record(HERE)
    assert (record["secret"], check_record(record).winner) == (hers.secret.hex(), None)


async def test_records_are_dropped_after_thirty_days_and_results_stay(club):
    old = await win(club)
    board = await club.board()
    for days, rows in ((30, 1), (1, 0)):
        club.now += days * DAY
        await club.service.deadlines.beat(after_outage=False)
        for table, game in (("games", "id"), ("seats", "game_id"), ("rounds", "game_id")):
            assert await club.sql(f"SELECT count(DISTINCT {game}) FROM {table}") == [(rows,)]
    assert await club.board() == board
    assert (await club.start()).id > old.id


async def test_forgetting_leaves_no_trace_and_others_whole(club):
    await club.play_out(await club.with_friends(MARA, JO))
    await lose(club, MARA, Place(777_000_777))
    await club.start(MARA, Place(7, 99))
    await club.start(MARA, Place(8, 99), friends=True)
    shared = await club.with_friends(MARA, JO, place=Place(9, 99))
    his = await club.service.boards.stats(HERE, JO)
    await club.service.leaving.forget(MARA.id)
    everything = repr([await club.sql(f"SELECT * FROM {table}") for table in metadata.tables])
    assert not any(trace in everything for trace in (str(MARA.id), "Mara", "777000777"))
    assert await club.service.boards.stats(HERE, JO) == his
    assert check_record(await club.service.boards.last_record(HERE)).winner is not None
    assert (await club.play_out((await club.service.play.look(press(shared, JO))).table)).winner is not None


async def test_a_reset_is_for_one_server(club):
    await lose(club, MARA)
    await lose(club, JO, Place(7, 99))
    await club.service.boards.reset(HERE.guild_id)
    await club.database.write(results.rebuild)
    assert (await club.board(), len(await club.board(place=Place(7, 99)))) == ([], 1)


async def test_hints_are_for_unranked_games_and_agree_with_the_review(club, quiet_deal):
    with refused(Reason.HINT_IN_RANKED_GAME):
        await club.service.coach.hint(press(await club.start(place=Place(7))))
    table = await club.move(await club.start(practice=True), DRAW)
    hint = await club.service.coach.hint(press(table))
    with refused(Reason.NOT_IN_ROUND):
        await club.service.coach.review(press(table), 1)
    table = await club.move(await club.move(table, KNOCK), DRAW)
    [advice], left_out = await club.service.coach.review(press(table), 1)
    assert (advice.played, advice.other.move, advice.too_close_to_call, left_out) == (KNOCK, KNOCK, False, 0)
    assert advice.other.chips_lost == pytest.approx(hint.other.chips_lost)
    assert advice.other.chips_lost > advice.best.chips_lost
