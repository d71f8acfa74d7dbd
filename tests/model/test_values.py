"""Ratings, periods and advice."""

import time

import numpy as np
import pytest

from bot.engine import CLASSIC, DRAW, KNOCK, PASS, QUICK
from bot.model import advice as coach
from bot.model.advice import Choice, advise, choices_in
from bot.model.boards import Page, Tab
from bot.model.events import Event, Kind, PlayedRound
from bot.model.people import ServerSettings, Venue
from bot.model.rating import BOTS, Rating, Rival, points, rated, rivals_in
from bot.model.results import NewResult, Result
from bot.players.expert.outcomes import Outlook
from tests.support.cards import dealt, played
from tests.support.needs import missing
from tests.support.tables import DAY, JO, MARA, MINUTE, NOW, play, seated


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
            assert Tab.WEEK.key(NOW + 2 * DAY + 15 * 60 * MINUTE) == "2027-W02"  # Sunday, 23:00 UTC
    finally:
        time.tzset()


def test_periods_are_named_in_utc_and_pages_hold_ten():
    assert [tab.key(NOW) for tab in (Tab.ALL, Tab.MONTH, Tab.WEEK)] == ["all", "2027-01", "2027-W02"]
    assert [Page(Tab.ALL, 0, players, [], None).last for players in (0, 10, 11)] == [0, 0, 1]


def test_a_review_has_the_real_choices_and_who_made_them(quiet_deal):
    [ended] = play(seated(MARA, JO), "late", "draw", "pass", "draw", "knock").play.ended
    assert [(len(each.view.hand), each.played, each.by) for each in choices_in(ended, 0)] == [
        (4, PASS, Kind.TIMED_OUT),
        (5, KNOCK, Kind.PLAYED),
    ]
    [ended] = play(seated(MARA, JO, rules="classic", seats=2), "knock", "draw", "discard 2H").play.ended
    assert [str(each.played) for each in choices_in(ended, 1)] == [str(DRAW), "discard 2H"]


def test_a_move_that_was_no_choice_is_not_reviewed():
    game = played(
        dealt("2S 3H 4D", "2H 3D 4C", then="5C 5S", rules=QUICK.with_house({"knock_after": 1})), "draw", "pass"
    )
    assert choices_in(PlayedRound(game, (Event(Kind.FORCED, 0),) * 2), 0) == []


@pytest.mark.parametrize(("lead", "close"), [(0.019, True), (0.021, False)])
def test_a_lead_within_two_standard_errors_is_too_close_to_call(monkeypatch, lead, close):
    even, scatter = np.full(100, 0.5), np.array([0.1, -0.1] * 50)  # a standard error of 0.01
    outlooks = [Outlook(KNOCK, even + lead + scatter, np.zeros(100)), Outlook(PASS, even, np.ones(100))]
    monkeypatch.setattr(coach, "weigh", lambda *_: outlooks)
    assert advise(Choice(dealt("KS QS 2H", "2D 3D 4C").view(0))).too_close_to_call is close


def test_advice_sets_the_move_played_beside_the_best_and_is_the_same_each_time():
    view = played(dealt("KS QS 2H", "2D 3D 4C", then="9H 9S", rules=CLASSIC), "draw").view(0)
    worst = min(view.legal, key=view.score_after)
    advice = advise(Choice(view, worst))
    assert str(advice.best.move) == "discard 2H"
    assert advice.other.move == worst
    assert not advice.too_close_to_call
    assert 0 < advice.best.risk <= advice.best.chips_lost < advice.other.chips_lost
    assert advise(Choice(view)).best == advice.best


def test_figures_that_look_the_same_are_never_called_a_mistake():
    called = []
    for seed in range(25):
        table = seated(MARA, secret=bytes([seed]) * 32, rules="classic")
        if table.dealt.round.legal:
            advice = advise(Choice(table.dealt.view(0)))
            called += [] if advice.too_close_to_call else [abs(advice.best.chips_lost - advice.other.chips_lost)]
    assert 5 < len(called) < 25
    assert min(called) > 0.02
