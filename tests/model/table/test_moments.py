"""Which moments of a game are retold."""

import pytest

from bot.model.table.events import Event, Kind, PlayedRound
from bot.model.table.moments import Feat, Moment, with_round, worth_telling
from tests.support.cards import dealt, played


def moments_of(rounds, seats):
    kept = ()
    for each in rounds:
        kept = with_round(kept, each, seats)
    return worth_telling(kept, rounds[-1].game.winner)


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


def test_a_best_hand_is_never_told_beside_a_better_one():
    made = PlayedRound(played(dealt("AS KS 2H", "9D 8D 3C", then="QS"), "draw"), ())
    assert moments_of([made, knocked("TS KS 3H", number=2)], [0]) == (Moment(Feat.THIRTY_ONE, 0, 1, 31),)


def test_a_seat_that_was_not_followed_from_the_start_has_no_best_hand():
    assert moments_of([knocked("TS 9S 3H", number=2)], [0]) == ()
