from datetime import UTC, date
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot.model.calendar import day_at, first_of_month, monday_of, month_of, over_everywhere_at, time_on
from tests.support.tables import DAY, NOW

FRIDAY = NOW // DAY  # 15 January 2027


def day(text):
    return (date.fromisoformat(text) - date(1970, 1, 1)).days


def test_weeks_begin_on_monday_and_months_on_the_first():
    assert [monday_of(FRIDAY + days) - FRIDAY for days in (0, 2, 3)] == [-4, -4, 3]
    assert [month_of(FRIDAY + days) for days in (16, 17)] == ["2027-01", "2027-02"]
    assert first_of_month(FRIDAY) == day("2027-01-01")


def test_a_date_is_over_everywhere_when_it_ends_in_the_last_zone():
    assert max(time_on(FRIDAY + 1, ZoneInfo(name)) for name in available_timezones()) == over_everywhere_at(FRIDAY)


@pytest.mark.parametrize(
    ("name", "when", "hours"),
    [
        ("Europe/Berlin", "2027-03-28", 23),
        ("Europe/Berlin", "2027-10-31", 25),
        ("America/Havana", "2027-03-14", 23),  # the clocks skip midnight
        ("America/Havana", "2027-11-07", 25),  # and show it twice
    ],
)
def test_a_date_on_which_the_clocks_change_begins_once(name, when, hours):
    zone, begins = ZoneInfo(name), time_on(day(when), ZoneInfo(name))
    assert time_on(day(when) + 1, zone) - begins == hours * 3600
    assert [day_at(time, zone) - day(when) for time in (begins - 1, begins, begins + 3600)] == [-1, 0, 0]


def test_an_hour_that_the_clocks_skip_comes_when_they_skip_it():
    assert time_on(day("2027-03-28"), ZoneInfo("Europe/Berlin"), 2) == time_on(day("2027-03-28"), UTC, 1)
