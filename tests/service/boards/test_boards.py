import pytest
from sqlalchemy import event

from bot.engine.record import check_record
from bot.model.boards.pages import PERIODS, Tab
from bot.model.people import Person, Venue
from bot.model.refusals import Reason
from bot.screens.boards.board import board_screen
from bot.storage.boards import boards, results
from tests.support.seasons import bank
from tests.support.service import press
from tests.support.tables import DAY, HERE, JO, MARA, SAM, refused


async def win(club, person=MARA, venue=HERE):
    return await club.play_out(await club.start(person, venue))


async def lose(club, person=MARA, venue=HERE):
    return (await club.service.leaving.quit(press(await club.start(person, venue), person))).table


async def test_equal_results_share_a_rank_across_pages_and_you_see_your_own(club, seat_0_always_wins):
    await win(club, JO)
    await win(club, SAM)
    for number in range(100, 110):
        await lose(club, Person(number, f"P{number}"))
    assert [row[0] for row in await club.board()] == [1, 1] + [3] * 8
    assert [row[0] for row in await club.board(number=99)] == [3, 3]
    page = await club.service.boards.page(HERE, Person(100, "P100"))
    assert page.own.rank == 3
    assert page.own not in page.lines
    assert page.players == 12
    assert page.last == 1


@pytest.mark.parametrize("tab", [Tab.ALL, Tab.DAILY])
async def test_two_people_of_one_name_are_told_apart_by_username(club, tab):
    jo = Person(101, "Jo", "joanna")
    for person in (jo, Person(102, "JO", "joseph"), Person(103, "Sam", "samuel")):
        await (club.play_out(await club.service.daily.enter(HERE, person)) if tab is Tab.DAILY else lose(club, person))
    shown = board_screen(await club.service.boards.page(HERE, jo, tab)).text
    assert "Jo (joanna)" in shown
    assert "JO (joseph)" in shown
    assert "samuel" not in shown


async def test_equal_chips_are_ranked_by_wins(club, seat_0_always_wins):
    for person in (JO, SAM, MARA):
        await win(club, person)
    await club.sql(f"UPDATE standings SET wins = 2 WHERE user_id = {JO.id}")
    assert [row[:2] for row in await club.board()] == [(1, "Jo"), (2, "Mara"), (2, "Sam")]
    assert (await lose(club, MARA)).outcome.results[0].rank == 2


async def test_ranks_are_those_after_all_of_a_games_results(club, seat_0_always_wins):
    for person in (MARA, JO):
        await win(club, person)
    table = await club.play_out(await club.with_friends(MARA, JO, SAM))
    assert {result.user_id: result.rank for result in table.outcome.results} == {MARA.id: 1, JO.id: 2, SAM.id: None}


async def test_weeks_and_months_turn_over(club, seat_0_always_wins):
    await win(club)
    for days, games in ((2, [1, 1, 1]), (1, [1, 1, 0]), (14, [1, 0, 0])):  # Sunday, Monday, the 1st
        club.now += days * DAY
        assert [len(await club.board(tab=period)) for period in PERIODS] == games


async def test_a_server_and_a_dm_each_see_only_their_own(club):
    await lose(club, MARA)
    await lose(club, JO, Venue(7, 99))
    await lose(club, SAM, Venue(8))
    boards = [await club.board(venue=venue) for venue in (HERE, Venue(9, 99), Venue(8), Venue(10))]
    assert [[row[1] for row in board] for board in boards] == [["Mara"], ["Jo"], ["Sam"], []]


async def test_the_name_is_the_one_last_seen(club):
    await lose(club)
    await club.board(Person(MARA.id, "Robert'); DROP TABLE names;--"))
    assert (await club.board(JO))[0][1] == "Robert'); DROP TABLE names;--"


async def test_results_give_rank_streak_and_rating(club, seat_0_always_wins):
    await win(club, JO)
    made = [
        table.outcome.results[0] for table in (await lose(club), await win(club), await win(club), await lose(club))
    ]
    assert [each.rank for each in made] == [None, 1, 1, 1]
    assert [each.streak for each in made] == [0, 1, 2, 0]
    assert [each.rated_games for each in made] == [1, 2, 3, 4]
    assert [each.rating > each.rating_before for each in made] == [False, True, True, False]


async def test_an_unranked_game_does_not_end_a_streak(club):
    await bank(club.database, HERE.board_id, club.now, {MARA: 1})
    await bank(club.database, HERE.board_id, club.now, {MARA: None}, ranked=False)
    await bank(club.database, HERE.board_id, club.now, {MARA: 1})
    assert (await club.service.boards.stats(HERE, MARA)).streak == 2


async def test_removing_a_person_leaves_others_and_other_servers_whole(club):
    for board_id in (HERE.board_id, 99):
        await bank(club.database, board_id, club.now, {MARA: 2, JO: 1})
    await club.service.moderation.erase_results(HERE.board_id, MARA.id)
    for tab in (*PERIODS, Tab.RATING):
        assert [row[:2] for row in await club.board(tab=tab)] == [(1, "Jo")]
    assert (await club.service.boards.stats(HERE, MARA)).total.games == 0
    assert await club.service.moderation.look_up(HERE.board_id, MARA.id) == (Person(MARA.id, ""), False)
    assert await club.service.moderation.find(99, "MAR", 25) == [MARA]


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("tab", Tab)
async def test_a_page_is_read_from_indexes_with_no_scan_and_no_sort(club, tab):
    await club.play_out(await club.service.daily.enter(HERE, MARA))
    await bank(club.database, HERE.board_id, club.now, {MARA: 2})

    def plans(connection):
        asked = []
        event.listen(connection, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        boards.page(connection, HERE.board_id, tab, 0, MARA.id, club.now)
        boards.line_of(connection, HERE.board_id, tab, tab.key(club.now // DAY), MARA.id)
        explained = [connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values) for sql, values in asked.copy()]
        return [step.detail for steps in explained for step in steps]

    assert {step.split()[0] for step in await club.database.read(plans)} == {"SEARCH"}


async def test_a_game_of_schwimmen_is_ranked_rated_and_a_kind_of_its_own_in_stats(club):
    await club.play_out(await club.start(rules="schwimmen"))
    stats = await club.service.boards.stats(HERE, MARA)
    assert list(stats.by_kind) == [("schwimmen", "normal")]
    assert stats.rated_games == 1
    assert [row[1] for row in await club.board()] == ["Mara"]


async def test_provisional_ratings_come_after_the_others(club, seat_0_always_wins):
    await win(club, JO)
    for _ in range(10):
        await lose(club)
    first, second = (await club.service.boards.page(HERE, MARA, Tab.RATING)).lines
    assert first.name == "Mara"
    assert first.rating < 100 < second.rating


async def test_totals_and_ratings_are_rebuilt_the_same_even_after_a_rival_is_forgotten(club):
    for game in range(3):
        await club.play_out(await club.with_friends(MARA, JO, SAM) if game else await club.start(practice=True))
        club.now += 4 * DAY
    await club.forget(SAM)
    kept = [sorted(await club.sql(f"SELECT * FROM {table}")) for table in ("standings", "ratings")]
    await club.sql("UPDATE standings SET banked = 99")
    await club.sql("DELETE FROM ratings")
    assert await club.database.write(results.rebuild) == 4
    assert [sorted(await club.sql(f"SELECT * FROM {table}")) for table in ("standings", "ratings")] == kept


async def test_only_a_game_that_can_never_go_on_gives_its_secret(club):
    hers, his = await club.start(), await club.play_out(await club.start(JO, private=True))
    assert await club.record(hers) is None
    with refused(Reason.NOT_SEATED):
        await club.record(his)
    record = await club.record(his, JO)
    assert record["secret"] == his.secret.hex()
    assert check_record(record).winner == his.outcome.winner
    await club.service.leaving.quit(press(await club.step(hers)))
    assert [table.id for table in await club.service.records.verifiable(HERE, SAM)] == [hers.id]
    assert check_record(await club.record(hers, SAM)).winner is None
