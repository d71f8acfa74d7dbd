"""Dates in a time zone. A `day` is a date counted from 1 January 1970, and a time is in Unix seconds."""

from datetime import date, datetime, time, timedelta, tzinfo

DAY = 24 * 60 * 60
_FIRST_DATE = date(1970, 1, 1)
_LAST_ZONE_LAGS = 12 * 60 * 60  # behind UTC


def date_of(day: int) -> date:
    return _FIRST_DATE + timedelta(days=day)


def day_at(now: int, zone: tzinfo) -> int:
    """Return the date that a time has in a zone."""
    return (datetime.fromtimestamp(now, zone).date() - _FIRST_DATE).days


def time_on(day: int, zone: tzinfo, hour: int = 0) -> int:
    """Return when a zone's clocks first show an hour on a date. If they skip that hour, it is when they skip it."""
    return int(datetime.combine(date_of(day), time(hour), zone).timestamp())


def over_everywhere_at(day: int) -> int:
    """Return when a date ends in the last time zone."""
    return (day + 1) * DAY + _LAST_ZONE_LAGS


def monday_of(day: int) -> int:
    """Return the first day of a day's week."""
    return day - date_of(day).weekday()


def month_of(day: int) -> str:
    """Return the stored name of a day's month, such as `2027-01`."""
    return f"{date_of(day):%Y-%m}"


def week_of(day: int) -> str:
    """Return the stored name of a day's week, such as `2027-W02`."""
    return f"{date_of(day):%G-W%V}"


def first_of_month(day: int) -> int:
    return day - date_of(day).day + 1
