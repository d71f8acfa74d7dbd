import pytest

from bot.model.boards.ledger import Replay, Totals, book, totals_in, with_rank
from bot.model.boards.pages import BoardLine, Stats, Tab, Tally, best_matches
from bot.model.boards.seasons import last_season
from bot.model.contests.standings import ContestRecord
from bot.model.people import Person
from tests.support.seasons import FEBRUARY, JANUARY, result_of
from tests.support.tables import MARA


@pytest.mark.parametrize(
    ("banked", "ranked", "streak"), [(2, True, 4), (0, True, 4), (None, True, 0), (0, False, None)]
)
def test_a_ranked_win_lengthens_a_streak_and_a_ranked_loss_ends_it(banked, ranked, streak):
    assert book(result_of(MARA, banked=banked, ranked=ranked), {}, 3).result.streak == streak


def test_an_unranked_result_moves_no_total_and_no_rating():
    new = result_of(MARA, banked=0, ranked=False)
    assert totals_in(new.result) == {}
    assert book(new, {}, 0).rating is None


def test_a_ranked_result_counts_overall_and_in_its_month_and_week():
    assert totals_in(result_of(MARA, banked=3).result) == dict.fromkeys(("all", "2027-01", "2027-W02"), Totals(3, 1, 1))


def test_a_replay_leaves_the_rating_that_booking_did():
    replay, ratings = Replay(), {}
    for banked in (3, None, 1):
        booking = book(result_of(MARA, banked=banked), ratings, 0)
        ratings[MARA.id] = booking.rating
        assert replay.add(booking.result._replace(rating=0), booking.rivals) == booking.result
    assert replay.ratings == ratings
    assert replay.totals[MARA.id, "all"] == Totals(4, 2, 3)


@pytest.mark.parametrize(("wins", "rank"), [(0, None), (1, 7)])
def test_a_win_while_swimming_earns_a_place_although_it_banks_nothing(wins, rank):
    assert with_rank(result_of(MARA).result, BoardLine(7, MARA.id, "Mara", 1, banked=0, wins=wins)).rank == rank


@pytest.mark.parametrize(("games", "placed"), [(9, False), (10, True)])
def test_a_rating_has_a_place_after_ten_games(games, placed):
    assert Tab.RATING.places(BoardLine(1, MARA.id, "Mara", games)) is placed


@pytest.mark.parametrize(("time", "month"), [(JANUARY, "2026-12"), (FEBRUARY - 1, "2026-12"), (FEBRUARY, "2027-01")])
def test_the_month_before(time, month):
    assert last_season(time + 60) == month


def test_stats_sum_results_up():
    counts = {"thirty_ones": 1, "knocks": 2, "backfires": 1}
    played = [
        result_of(MARA, banked=3, streak=1, **counts),
        result_of(MARA, banked=2, streak=2, rating=26.0, seats=5, **counts),
        result_of(MARA, streak=0, rating=25.5, **counts),
        result_of(MARA, banked=0, bots="easy", ranked=False, **counts),
    ]
    stats = Stats.of([each.result for each in played], ContestRecord(), 0)
    assert stats.total == Tally(4, 3, 0.95, 4, 8, 4)
    assert stats.by_kind == {
        ("quick", "easy"): Tally(1, 1, 0.25, 1, 2, 1),
        ("quick", "normal"): Tally(3, 2, 0.7, 3, 6, 3),
    }
    assert stats.streak == 0
    assert stats.best_streak == 2
    assert stats.banked == 5
    assert stats.ratings == (100, 104, 102)


def test_stats_keep_ranked_games_apart_and_list_the_most_played_kind_first():
    played = [result_of(MARA, banked=2), *[result_of(MARA, banked=0, rules="schwimmen", ranked=False)] * 2]
    stats = Stats.of([each.result for each in played], ContestRecord(), 0)
    assert stats.total.wins == 3
    assert stats.ranked.wins == 1
    assert list(stats.by_kind) == [("schwimmen", "normal"), ("quick", "normal")]


@pytest.mark.parametrize(("typed", "found"), [("ÖR", [3, 1]), ("%", [2]), ("1", [1]), ("", [2, 1]), ("zed", [])])
def test_people_are_found_by_any_part_of_their_name_or_by_id(typed, found):
    people = [Person(1, "Björn"), Person(2, "Ann %"), Person(3, "Örjan")]
    assert [person.id for person in best_matches(people, typed, 2)] == found
