import pytest

from bot.model.contests.daily import Streaks


@pytest.mark.parametrize(("day", "before", "after"), [(10, 4, 4), (11, 4, 5), (12, 0, 1)])
def test_a_streak_lasts_until_a_whole_date_is_missed(day, before, after):
    assert Streaks({10: 4}).on(day) == before
    assert Streaks({10: 4}).after_playing(day) == {day: after}


def test_a_date_played_further_west_joins_the_dates_on_both_sides():
    streaks = Streaks({10: 4, 12: 1})
    assert streaks.on(11) == 4
    assert streaks.after_playing(11) == {11: 5, 12: 6}


def test_a_date_that_was_cut_short_need_not_be_played_and_counts_if_it_was():
    assert Streaks({10: 4}, {11, 12}).after_playing(13) == {13: 5}
    assert Streaks({10: 4, 11: 5}, {11, 12}).after_playing(13) == {13: 6}
    assert Streaks({10: 4}, {11}).on(13) == 0
