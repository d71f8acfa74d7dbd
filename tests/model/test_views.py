"""What a reader is given."""

from dataclasses import fields, is_dataclass

from hypothesis import given, settings

from bot.engine import DRAW, KNOCK, TAKE, Card, Ending
from bot.engine.record import game_record, record_digest
from bot.engine.shuffle import fingerprint
from bot.engine.view import Turn
from bot.model.events import Event, Kind
from bot.model.moments import Feat, Moment
from bot.model.people import Person
from bot.model.status import Status
from bot.model.viewing import view_of, view_of_round
from bot.model.views import Name, Phase, RoundView, SeatView, TableView, ToldTurn
from tests.support.cards import cards
from tests.support.playouts import any_choices, hidden_from, seeds, table_playout
from tests.support.tables import JO, MARA, NOW, SAM, SECRET, lobby, play, played_out, seated

STRONG = "KH QH 9H", "KD QD 8D", "KC QC 7C"
HERS, HIS = Name("Mara", "mara", user_id=MARA.id), Name("Jo", "jo", user_id=JO.id)


def leaves(value):
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, (tuple, list)) and not isinstance(value, Card):
        for item in value:
            yield from leaves(item)
    else:
        yield value


@settings(max_examples=25)
@given(any_choices, seeds)
def test_no_view_holds_a_hidden_card_or_the_secret(choices, seed):
    for table, _ in zip(table_playout([MARA, JO, SAM], choices, seed), range(60), strict=False):
        for reader in (None, MARA.id, JO.id, 99):
            found = list(leaves(view_of(table, reader)))
            assert not [each for each in found if isinstance(each, bytes) or each == table.secret.hex()]
            if not table.dealt.round.ending:
                assert not hidden_from(table.dealt, table.seat_of(reader)) & {
                    each for each in found if isinstance(each, Card)
                }


def test_a_hand_in_play_in_full(stack):
    stack("2S 3H 4D", "9H 3D 4C", then="5C 5S")
    table = play(
        seated(Person(MARA.id, "Mara", "mara", novice=True), JO, seats=2, rules="classic"), "take", "discard 2S", "draw"
    )
    five, two, drawn = cards("5C 2S 5S")
    assert view_of(table, JO.id) == TableView(
        id=0,
        version=6,
        phase=Phase.DISCARD,
        status=Status.PLAYING,
        options=table.options,
        rules=table.dealt.rules,
        seats=(
            SeatView(0, HERS, HERS, 5, live=True, chips_after=5, held=3),
            SeatView(
                1, HIS, HIS, 5, live=True, chips_after=5, held=4, cards=cards("9H 3D 4C 5S"), score=9, new_card=drawn
            ),
        ),
        reader=1,
        due_at=NOW + 60,
        round=RoundView(
            1, 1, None, None, 44, two, False, (ToldTurn(Turn(0, five, TAKE, two), Kind.PLAYED),), (), True, False, False
        ),
        legal=table.dealt.round.legal,
        step=1,
        shared=True,
        alone=False,
        clocked=True,
        fingerprint=fingerprint(SECRET),
    )
    public, hers = view_of(table), view_of(table, MARA.id)
    assert [(view.legal, view.step, view.teaching) for view in (public, hers)] == [((), 3, True), ((), 2, True)]


def test_each_phase_is_named(quiet_deal):
    table = lobby(MARA, JO)
    waiting = view_of(table)
    assert (waiting.phase, waiting.due_at, waiting.rules.seats) == (Phase.LOBBY, NOW + 600, 4)
    assert waiting.seats == (SeatView(0, HERS, HERS, 5, live=True), SeatView(1, HIS, HIS, 5, live=True))
    table.deal(MARA, NOW)
    assert (view_of(table).phase, view_of(table).legal, view_of(table).dealt.on_the_deal) == (
        Phase.PICK_UP,
        (DRAW, KNOCK),
        True,
    )
    assert [view_of(play(table, move)).phase for move in ("draw", "knock")] == [Phase.DRAWN, Phase.ROUND_OVER]
    for each in (table, other := lobby(MARA)):
        each.end(SAM, NOW)
    assert [(view.phase, view.closer) for view in map(view_of, (table, other))] == [(Phase.BROKEN_OFF, "Sam")] * 2


def test_the_channel_sees_the_hand_of_someone_who_plays_alone(quiet_deal):
    view = view_of(play(seated(MARA, rules="classic"), "take"))
    assert (view.reader, view.alone, view.shared, view.dealt.took) == (0, True, False, True)


def test_a_showdown_shows_every_hand_with_its_last_card_and_what_was_paid(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    view = view_of(play(seated(MARA, JO, chips=2, free_ride=True), "knock"))
    assert [(seat.new_card, seat.score) for seat in view.seats] == list(
        zip(cards("3S 2H 2D 2C"), (5, 31, 30, 29), strict=True)
    )
    assert [(seat.loss, seat.paid, seat.chips, seat.live) for seat in view.seats[:2]] == [
        (2, 2, 0, True),
        (0, 0, 2, True),
    ]
    assert (view.dealt.recent, view.dealt.knocker) == ((ToldTurn(Turn(0, None, knocked=True), Kind.PLAYED),), 0)
    assert (view.dealt.ending, view.dealt.spared) == (Ending.KNOCK, False)


def test_the_card_that_made_thirty_one_is_marked_and_a_spared_round_says_so(stack):
    stack("AS KS 2H", "2D 3D 4C", then="QS")
    assert [seat.new_card for seat in view_of(play(seated(MARA, seats=2), "draw")).seats] == [Card.parse("QS"), None]
    stack("KS 2H 3D", "KH 2D 3C", then="4C 5C")
    assert view_of(play(seated(MARA, seats=2, chips=1), "knock")).dealt.spared


def test_only_the_last_lap_is_told_each_turn_by_whoever_finished_it(quiet_deal):
    table = play(seated(MARA, JO), "draw", "pass", "draw", "pass", "draw", "late")
    told = view_of(table).dealt
    assert [(each.turn.seat, each.by) for each in told.recent] == [
        (1, Kind.PLAYED),
        (2, Kind.BOT_PLAYED),
        (3, Kind.BOT_PLAYED),
        (0, Kind.TIMED_OUT),
    ]
    assert not told.opening


def test_a_leaver_keeps_the_rounds_and_moves_that_were_theirs(quiet_deal):
    table = play(seated(MARA, JO), "knock", "next", "draw")
    table.quit(JO, NOW)
    now, earlier = view_of(table), view_of_round(table, table.ended_rounds[0], MARA.id)
    assert [view.seats[1][1:3] for view in (now, earlier)] == [(Name("Dash", bot=1), HIS), (HIS, HIS)]
    assert (now.dealt.recent[0].by, now.dealt.news, now.seats[1].left) == (Kind.PLAYED, (Event(Kind.LEFT, 1),), True)
    assert (now.recap, now.recap_names) == (table.recap, tuple(earlier.seats[seat].name for seat in table.recap.seats))
    assert (earlier.phase, earlier.reader, earlier.legal, earlier.recap) == (Phase.ROUND_OVER, 0, (), None)


def test_names_that_read_the_same_are_ambiguous():
    people = [Person(n, name) for n, name in enumerate(["Ａlex ", "aLEX", "Sage", "Zip"], start=1)]
    assert [seat.name.ambiguous for seat in view_of(seated(*people, seats=5)).seats] == [True, True, False, True, False]


def test_the_ending_has_the_final_chips_placings_and_digest():
    table = played_out(seated(MARA, secret=bytes(32)))
    table.results = [table.new_results[0].result]
    table.seal([])
    view = view_of(table)
    assert (view.phase, view.played_on, view.winner, view.moments) == (
        Phase.FINISHED,
        True,
        table.winner,
        table.moments,
    )
    assert [seat.place == 1 for seat in view.seats] == [bool(seat.chips) for seat in view.seats]
    assert [seat.chips_after for seat in view.seats] == list(table.dealt.chips)
    assert [seat.result for seat in view.seats] == [table.results[0], None, None, None]
    assert view.digest == record_digest(game_record(bytes(32), [each.game for each in table.ended_rounds]))
    assert (table.score, view.legal, view.resting) == (None, (), False)


def test_a_broken_off_game_is_sealed_with_the_round_in_play(quiet_deal):
    table = play(seated(MARA), "knock", "next")
    earlier, table.ended_rounds = table.ended_rounds, []
    table.quit(MARA, NOW)
    table.seal(earlier)
    assert (table.digest, table.moments) == (record_digest(game_record(SECRET, [earlier[0].game, table.dealt])), ())


def test_the_moments_are_the_best_two_from_different_rounds(seat_0_always_wins):
    table = played_out(seated(MARA))
    table.seal([])
    assert table.moments == (Moment(Feat.THIRTY_ONE, 0, 1, 31), Moment(Feat.BEST_HAND, 0, 2, 31))


def test_a_lobby_shows_the_seats_that_it_has_grown_to():
    people = [Person(number, f"P{number}") for number in range(1, 7)]
    assert [view_of(lobby(*people[:count])).rules.seats for count in (2, 6)] == [4, 6]


def test_someone_who_is_away_has_not_left(quiet_deal):
    table = play(seated(MARA, JO, SAM), "late", "draw", "pass", "draw", "pass", "late")
    table.quit(SAM, NOW)
    assert [seat.left for seat in view_of(table).seats] == [False, False, True, False]


def test_a_view_says_when_the_table_rests_or_its_clock_has_stopped(quiet_deal):
    deserted, unreachable = play(seated(MARA, JO), *["late"] * 4), seated(MARA, JO)
    unreachable.stall(NOW)
    views = map(view_of, (deserted, unreachable))
    assert [(view.resting, view.stalled) for view in views] == [(True, False), (False, True)]


def test_a_classic_showdown_marks_no_card_as_new(stack):
    stack("2S 3H 4D", "9H 3D 4C", then="5C 5S")
    view = view_of(play(seated(MARA, JO, seats=2, rules="classic"), "knock", "draw", "discard 3D"))
    assert (view.phase, [seat.new_card for seat in view.seats]) == (Phase.ROUND_OVER, [None, None])


def test_a_round_is_opening_until_a_lap_after_a_knock_is_allowed(quiet_deal):
    table = seated(MARA, JO, seats=2, knock_after=1)  # the first lap has no choice in it, and is played at the deal
    assert [view_of(play(table, "draw", "pass")).dealt.opening for _ in range(2)] == [True, False]


def test_a_return_is_news_and_ends_an_absence(quiet_deal):
    table = play(seated(MARA, JO), "late", "draw", "pass", "late")
    assert [seat.away for seat in view_of(table).seats] == [True, False, False, False]
    table.come_back(MARA, NOW)
    assert (view_of(table).seats[0].away, view_of(table).dealt.news) == (False, (Event(Kind.RETURNED, 0),))
