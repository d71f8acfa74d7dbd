"""The order in which seats finish, and whom each is rated against."""

import pytest

from bot.model.table.outcome import Rivals, placings, rivals_of
from bot.model.table.seats import Seat
from tests.support.tables import KIM


def seats_with(*exits):
    return [Seat(number + 1, "", 0, **each) for number, each in enumerate(exits)]


@pytest.mark.parametrize(
    ("exits", "places"),
    [
        ([{}, {"out_at": 1}, {"out_at": 1}, {"out_at": 2}], [1, 3, 3, 2]),
        ([{"left_at": 1}, {"left_at": 2}, {"left_at": 3}, {"left_at": 4}], [4, 4, 4, 4]),
        ([{"left_at": 1}, {"out_at": 2}, {"out_at": 3}, {"out_at": 4}], [4, 3, 2, 1]),
        ([{"out_at": 1}, {"left_at": 2}, {"left_at": 3, "out_at": 4}, {"out_at": 5}], [4, 3, 3, 1]),
        ([{"out_at": 1, "left_at": 3}, {"out_at": 2}, {}], [3, 2, 1]),
    ],
)
def test_leavers_are_last_of_the_seats_that_were_live(exits, places):
    assert placings(seats_with(*exits), final=True) == places


def test_someone_who_is_away_has_left_only_when_the_game_is_over():
    seats = seats_with({"left_at": 1, "missed": 2}, {"out_at": 2}, {})
    assert placings(seats, final=False) == [1, 3, 1]
    assert placings(seats, final=True) == [3, 2, 1]


def test_rivals_are_the_seats_ahead_and_behind_and_not_those_that_tie():
    seats = seats_with({"out_at": 2}, {"out_at": 2}, {"left_at": 1}, {})
    assert rivals_of(seats, 0, {}, final=True) == Rivals(ahead=(4,), behind=(3,))
    assert rivals_of(seats, 2, {}, final=True) == Rivals(ahead=(1, 2, 4), behind=())


def test_a_late_seat_counts_as_its_bot_ahead_or_behind_and_its_quitting_moves_nobody_up():
    seats = seats_with({"out_at": 3}, {"joined_in": 2, "out_at": 1}, {"joined_in": 2, "left_at": 2})
    assert rivals_of(seats, 0, {}, final=True) == Rivals(ahead=(None,), behind=(None,))
    assert placings(seats, final=True) == [2, 3, 2]


def test_a_seat_that_was_given_up_stays_behind_when_a_latecomer_wins_in_it():
    seats = seats_with({"out_at": 3}, {"out_at": 2}, {"joined_in": 2, "former_left_at": 1})
    assert rivals_of(seats, 0, {1: KIM}, final=True) == Rivals(ahead=(), behind=(2, KIM.id))
    assert placings(seats, final=True)[:2] == [1, 2]
