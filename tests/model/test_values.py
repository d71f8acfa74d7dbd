"""Options, placings, moments, ratings, stats and advice."""

import time

import numpy as np
import pytest
from hypothesis import given

from bot.engine import CLASSIC, DRAW, KNOCK, PASS, QUICK, Level
from bot.model import advice as coach
from bot.model.advice import Choice, advise, choices_in
from bot.model.boards import Page, Tab
from bot.model.events import Event, Kind, PlayedRound
from bot.model.moments import Feat, Moment, moments_of
from bot.model.options import DEFAULTS, Options, merged, options_for, packed, unpacked
from bot.model.people import ServerSettings, Venue
from bot.model.rating import BOTS, Rating, Rival, points, rated, rivals_in
from bot.model.refusals import Reason
from bot.model.results import NewResult, Result
from bot.model.seats import Seat
from bot.players.expert.outcomes import Outlook
from tests.support.cards import dealt, played
from tests.support.needs import missing
from tests.support.playouts import any_choices
from tests.support.tables import DAY, JO, MARA, MINUTE, NOW, play, refused, seated


def result(**facts):
    return Result(1, NOW, "quick", "normal", 4, True, False, 0, 1, 2, 1)._replace(**facts)


def test_the_defaults_and_the_order_are_part_of_what_is_stored_and_posted():
    assert list(DEFAULTS.items())[:11] == [
        *[("friends", False), ("rules", "quick"), ("bots", "normal"), ("practice", False), ("seats", 4), ("chips", 5)],
        *[("three_of_a_kind", False), ("free_ride", False), ("clock", 60), ("private", False), ("knock_after", 0)],
    ]
    assert unpacked("1.1.2..0.9...285..3") == {
        "friends": True,
        "rules": "classic",
        "bots": "expert",
        "seats": 2,
        "chips": 10,
        "clock": 300,
        "knock_after": 3,
    }


@given(any_choices)
def test_choices_fit_a_button(choices):
    assert (unpacked(packed(choices)), len(packed(choices)) < 50) == (choices, True)


def test_only_standard_games_are_ranked():
    ranked = [{}, {"seats": 9}, {"bots": "expert"}, {"private": True}, {"rules": "classic", "three_of_a_kind": True}]
    unranked = [
        {"seats": 3},
        {"chips": 6},
        {"free_ride": True},
        {"bots": "easy"},
        {"practice": True},
        {"knock_after": 1},
    ]
    assert [Options(each).ranked for each in ranked + unranked] == [True] * len(ranked) + [False] * len(unranked)


def test_options_reach_the_rules_and_unknown_ones_are_refused():
    options = Options({"rules": "classic", "knock_after": 2, "bots": "expert", "friends": True, "private": True})
    assert (options.rules, options.bots, options.private) == (
        CLASSIC.with_house({"knock_after": 2}),
        Level.EXPERT,
        False,
    )
    assert [options.satisfies(each) for each in ({"seats": 4, "rules": "classic"}, {"seats": 4, "rules": "quick"})] == [
        True,
        False,
    ]
    assert Options({"seats": 4}) == Options({"seats": 4}) != Options({})
    for wrong in (lambda: Options({"jokers": 2}), lambda: Options({"clock": 1}), lambda: unpacked("7")):
        with pytest.raises(ValueError, match=r"not options|no choices"):
            wrong()


def test_choices_that_would_do_nothing_are_refused_and_defaults_give_way():
    for choices, reason in (
        ({"three_of_a_kind": True}, Reason.THREE_OF_A_KIND_IN_QUICK),
        ({"clock": 30}, Reason.CLOCK_WITHOUT_FRIENDS),
        ({"private": True, "friends": True}, Reason.PRIVATE_WITH_FRIENDS),
    ):
        with refused(reason):
            options_for({}, choices)
    defaults = {"rules": "classic", "three_of_a_kind": True}
    assert [
        merged(defaults, each).get("three_of_a_kind") for each in ({}, {"rules": "classic"}, {"rules": "quick"})
    ] == [True, True, None]
    assert merged({}, {"rules": "quick", "three_of_a_kind": True})["three_of_a_kind"]
    assert options_for({"seats": 5}, {"clock": 30, "friends": True}).chosen == {
        "seats": 5,
        "clock": 30,
        "friends": True,
    }
    assert options_for({}, {"private": True}).private


def test_a_list_of_channels_allows_their_threads():
    places = Venue(1), Venue(2, parent_id=1), Venue(3)
    assert [ServerSettings(channels=frozenset({1})).allows(place) for place in places] == [True, True, False]
    assert ServerSettings().allows(Venue(3))


def test_seats_are_placed_in_the_reverse_of_their_exits():
    exits = [{}, {"out_at": 1}, {"out_at": 1}, {"left_at": 2, "out_at": 5}, {"out_at": 4}, {"left_at": 3, "missed": 2}]
    seats = [Seat(None, "", 0, **each) for each in exits]
    assert placings(seats, final=True) == [1, 5, 5, 4, 2, 3]
    assert placings(seats, final=False) == [1, 5, 5, 4, 3, 1]
    assert (next_exit(seats), next_exit(seats[:1])) == (6, 1)


def knocked(hand, by=Kind.PLAYED, number=1, lives=(5, 5), against="9D 8D 2H"):
    game = played(dealt(hand, against, then="2C 3C", lives=lives), "knock", "draw", "draw")
    game.number = number
    return PlayedRound(game, (Event(by, 0),))


@pytest.mark.parametrize(
    ("played_round", "feat"),
    [
        (knocked("TS 8S 3H"), Feat.BOLD_KNOCK),
        (knocked("TS 8S 3H", Kind.TIMED_OUT), Feat.ESCAPE),
        (knocked("TS 9S 3H"), Feat.BEST_HAND),
        (knocked("TS 2S 3H"), Feat.BACKFIRE),
        (knocked("TS 2S 3H", Kind.STOOD_IN), Feat.BEST_HAND),
    ],
)
def test_a_round_is_remembered_for_its_best_feat(played_round, feat):
    assert moments_of([played_round], [0]) == (Moment(feat, 0, 1, played_round.game.round.scores[0]),)


def test_a_comeback_comes_first_and_of_hands_the_best():
    rounds = [
        knocked("TS 9S 3H", lives=(1, 3)),
        knocked("TS KS 3H", number=2, lives=(1, 2)),
        knocked("TS 9S 3H", number=3, lives=(1, 1)),
    ]
    assert moments_of(rounds, [0, 7]) == (Moment(Feat.COMEBACK, 0, 1, 19), Moment(Feat.BEST_HAND, 0, 2, 20))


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
    assert (after.mu, after.sigma < 3, after.provisional) == (pytest.approx(20), True, True)
    assert rated(after, []) == after._replace(games=10)
    assert not rated(after, []).provisional


def test_a_bots_rating_is_certain():
    [bot] = rivals_in(NewResult("", result(), (None,), ()), {})
    assert bot.sigma < 0.1


def test_of_hands_the_highest_is_told_and_of_bold_knocks_the_lowest():
    hands = [knocked("TS 9S 3H"), knocked("TS KS 3H", number=2)]
    assert moments_of(hands, [0]) == (Moment(Feat.BEST_HAND, 0, 2, 20),)
    knocks = [knocked("TS 8S 3H"), knocked("TS 7S 3H", number=2, against="9D 7D 2H")]
    assert moments_of(knocks, [0])[0] == Moment(Feat.BOLD_KNOCK, 0, 2, 17)


def test_another_seats_thirty_one_is_no_feat_and_one_chip_behind_is_no_comeback():
    beaten = PlayedRound(played(dealt("AS KS 2H", "9D 8D 3C", then="QS"), "draw"), ())
    assert moments_of([beaten], [1]) == (Moment(Feat.BEST_HAND, 1, 1, 17),)
    rounds = [knocked("TS 9S 3H", lives=(1, 2)), knocked("TS 9S 3H", number=2, lives=(1, 1))]
    assert [moment.feat for moment in moments_of(rounds, [0])] == [Feat.BEST_HAND]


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
    [ended] = play(seated(MARA, JO), "late", "draw", "pass", "draw", "knock").ended_rounds
    assert [(len(each.view.hand), each.played, each.by) for each in choices_in(ended, 0)] == [
        (4, PASS, Kind.TIMED_OUT),
        (5, KNOCK, Kind.PLAYED),
    ]
    [ended] = play(seated(MARA, JO, rules="classic", seats=2), "knock", "draw", "discard 2H").ended_rounds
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
    assert (str(advice.best.move), advice.other.move, advice.too_close_to_call) == ("discard 2H", worst, False)
    assert 0 < advice.best.risk <= advice.best.chips_lost < advice.other.chips_lost
    assert advise(Choice(view)).best == advice.best


def test_figures_that_look_the_same_are_never_called_a_mistake():
    called = []
    for seed in range(25):
        table = seated(MARA, secret=bytes([seed]) * 32, rules="classic")
        if table.dealt.round.legal:
            advice = advise(Choice(table.dealt.view(0)))
            called += [] if advice.too_close_to_call else [abs(advice.best.chips_lost - advice.other.chips_lost)]
    assert (5 < len(called) < 25, min(called) > 0.02) == (True, True)
