"""Allowed channels, ratings and periods."""

import time
from datetime import UTC

import pytest

from bot.model.boards.pages import Page, Tab
from bot.model.boards.rating import BOTS, Rating, Rival, points, rated, rivals_in
from bot.model.boards.results import NewResult, Result
from bot.model.calendar import day_at
from bot.model.people import Venue
from bot.model.servers import ServerSettings
from tests.support.needs import missing
from tests.support.tables import DAY, MINUTE, NOW


def result(**facts):
    return Result(1, NOW, "quick", "normal", 4, True, False, 0, 1, 2, 1)._replace(**facts)


def test_a_list_of_channels_allows_their_threads():
    places = Venue(1), Venue(2, parent_id=1), Venue(3)
    assert [ServerSettings(channels=frozenset({1})).allows(place) for place in places] == [True, True, False]
    assert ServerSettings().allows(Venue(3))


def test_beating_experts_is_worth_more_and_losing_to_them_costs_less():
    def after(bots, *, ahead):
        bots_of_it = (None,) * 3
        new = NewResult("", result(bots=bots), bots_of_it * ahead, bots_of_it * (not ahead))
        return rated(Rating(), rivals_in(new, {})).mu

    assert (
        after("expert", ahead=False)
        > after("normal", ahead=False)
        > Rating().mu
        > after("expert", ahead=True)
        > after("normal", ahead=True)
    )
    assert all(BOTS[rules, "easy"] < BOTS[rules, "normal"] < BOTS[rules, "expert"] for rules in ("quick", "classic"))
    assert points(BOTS["quick", "normal"]) == points(Rating().mu) == 100


def test_people_are_rivals_at_their_own_ratings_and_ten_games_establish_one():
    new = NewResult("", result(), (7,), (8,))
    assert rivals_in(new, {7: Rating(30, 2)}) == [Rival(30, 2, True), Rival(Rating().mu, Rating().sigma, False)]
    after = rated(Rating(20, 3, 8), [Rival(20, 3, True), Rival(20, 3, False)])
    assert after.mu == pytest.approx(20)
    assert after.sigma < 3
    assert after.provisional
    assert rated(after, []) == after._replace(games=10)
    assert not rated(after, []).provisional


def test_a_bots_rating_is_certain():
    [bot] = rivals_in(NewResult("", result(), (None,), ()), {})
    assert bot.sigma < 0.1


def test_the_hosts_time_zone_moves_no_week(monkeypatch):
    if not hasattr(time, "tzset"):
        missing("tzset")
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "EAST-14")
            time.tzset()
            assert Tab.WEEK.key(day_at(NOW + 2 * DAY + 15 * 60 * MINUTE, UTC)) == "2027-W02"  # Sunday, 23:00 UTC
    finally:
        time.tzset()


def test_periods_have_names_and_pages_hold_ten():
    assert [tab.key(NOW // DAY) for tab in (Tab.ALL, Tab.MONTH, Tab.WEEK)] == ["all", "2027-01", "2027-W02"]
    assert [Page(Tab.ALL, 0, players, [], None).last for players in (0, 10, 11)] == [0, 0, 1]
