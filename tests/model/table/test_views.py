"""What a reader is given."""

from dataclasses import fields, is_dataclass

from hypothesis import given, settings

from bot.engine import DRAW, Card, Ending
from bot.engine.view import Turn
from bot.model.people import Person
from bot.model.table.events import Event, Kind, PlayedRound
from bot.model.table.moments import Feat, Moment
from bot.model.table.round_view import ToldTurn, round_view
from bot.model.table.status import Status
from bot.model.table.viewing import view_of, view_of_round
from bot.model.table.views import Name, Phase, SeatView, TableView
from tests.support.cards import cards
from tests.support.playouts import any_choices, hidden_from, seeds, table_playout
from tests.support.tables import JO, MARA, NOW, SAM, lobby, play, played_out, seated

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


@settings(max_examples=15)
@given(any_choices, seeds)
def test_no_view_holds_a_hidden_card_or_the_secret(choices, seed):
    for table, _ in zip(table_playout([MARA, JO], choices, seed, [SAM]), range(30), strict=False):
        for reader in (None, MARA.id, SAM.id, 99):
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
    drawn = Card.parse("5S")
    assert view_of(table, JO.id) == TableView(
        id=0,
        since=6,
        at_stake=True,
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
        round=round_view(PlayedRound(table.dealt, table.play.events)),
        legal=table.dealt.round.legal,
        alone=False,
        clocked=True,
        reader_id=JO.id,
    )
    for view in (view_of(table), view_of(table, MARA.id)):
        assert view.legal == ()
        assert view.teaching


def test_the_ending_has_the_final_chips_and_placings():
    table = played_out(seated(MARA, secret=bytes(32)))
    table.outcome.results = [table.outcome.new_results[0].result]
    assert [seat.chips for seat in view_of(table).seats] == list(table.dealt.chips)
    table.next_round(MARA, NOW)
    view = view_of(table)
    assert view.phase is Phase.FINISHED
    assert view.played_on
    assert view.victor == view.seats[table.outcome.winner].name
    assert [seat.place == 1 for seat in view.seats] == [bool(seat.chips) for seat in view.seats]
    assert [seat.chips_after for seat in view.seats] == list(table.dealt.chips)
    assert [seat.result for seat in view.seats] == [table.outcome.results[0], None, None, None]
    assert view.legal == ()
    assert not view.resting


def test_moments_are_told_only_of_a_finished_game(seat_0_always_wins):
    table = seated(MARA)
    assert view_of(table).moments == ()
    assert view_of(played_out(table)).moments == (Moment(Feat.THIRTY_ONE, 0, 1, 31),)


def test_schwimmen_begins_with_the_dealers_choice(stack):
    stack("7S 8H 9D", "7H 8D 9C", then="KS KH QC")
    table = seated(MARA, JO, rules="schwimmen", seats=2)
    assert view_of(table).phase is Phase.DEALERS_CHOICE
    assert view_of(play(table, "keep")).phase is Phase.PICK_UP
    assert view_of(play(table, "take KS")).phase is Phase.DISCARD
    assert view_of(table).legal == ()


def test_each_phase_is_named(quiet_deal):
    table = lobby(MARA, JO)
    waiting = view_of(table)
    assert waiting.phase is Phase.LOBBY
    assert waiting.due_at == NOW + 600
    assert waiting.rules.seats == 4
    assert waiting.seats == (SeatView(0, HERS, HERS, 5, live=True), SeatView(1, HIS, HIS, 5, live=True))
    table.deal(MARA, NOW)
    assert view_of(table).phase is Phase.PICK_UP
    assert view_of(table).legal == (DRAW,)
    play(table, "draw", "draw")
    assert [view_of(play(table, move)).phase for move in ("draw", "knock")] == [Phase.DRAWN, Phase.ROUND_OVER]
    for each in (table, other := lobby(MARA)):
        each.end(SAM, NOW)
    assert [(view.phase, view.closer) for view in map(view_of, (table, other))] == [(Phase.BROKEN_OFF, "Sam")] * 2


def test_the_channel_sees_the_hand_of_someone_who_plays_alone(quiet_deal):
    view = view_of(play(seated(MARA, rules="classic"), "take"))
    assert view.reader == 0
    assert view.alone
    assert not view.options.friends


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
    assert view.dealt.recent == (ToldTurn(Turn(0, None, knocked=True), Kind.PLAYED),)
    assert view.dealt.knocker == 0
    assert view.dealt.ending is Ending.KNOCK
    assert not view.dealt.spared


def test_the_card_that_made_thirty_one_is_marked_and_a_spared_round_says_so(stack):
    stack("AS KS 2H", "2D 3D 4C", then="QS")
    assert [seat.new_card for seat in view_of(play(seated(MARA, seats=2), "draw")).seats] == [Card.parse("QS"), None]
    stack("KS 2H 3D", "KH 2D 3C", then="4C 5C")
    assert view_of(play(seated(MARA, seats=2, chips=1), "knock")).dealt.spared


def test_only_the_last_lap_is_told_each_turn_by_whoever_finished_it(quiet_deal):
    table = play(seated(MARA, JO), "draw", "pass", "draw", "pass", "late")
    told = view_of(table).dealt
    assert [(each.turn.seat, each.by) for each in told.recent] == [
        (1, Kind.PLAYED),
        (2, Kind.BOT_PLAYED),
        (3, Kind.BOT_PLAYED),
        (0, Kind.TIMED_OUT),
    ]


def test_a_leaver_keeps_the_rounds_and_moves_that_were_theirs(quiet_deal):
    table = play(seated(MARA, JO), "knock", "next", "draw")
    table.quit(JO, NOW)
    now, earlier = view_of(table), view_of_round(table, table.play.ended[0], MARA.id)
    assert [view.seats[1][1:3] for view in (now, earlier)] == [(Name("Dash", bot=1), HIS), (HIS, HIS)]
    assert now.dealt.recent[0].by == Kind.PLAYED
    assert now.dealt.news == (Event(Kind.LEFT, 1),)
    assert now.seats[1].left
    assert now.recap == table.play.recap
    assert now.recap_names == tuple(earlier.seats[seat].name for seat in table.play.recap.seats)
    assert earlier.phase is Phase.ROUND_OVER
    assert earlier.reader == 0
    assert earlier.legal == ()
    assert earlier.recap is None


def test_names_that_read_the_same_are_ambiguous():
    people = [Person(n, name) for n, name in enumerate(["Ａlex ", "aLEX", "Sage", "Zip"], start=1)]
    assert [seat.name.ambiguous for seat in view_of(seated(*people, seats=5)).seats] == [True, True, False, True, False]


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
    assert view.phase is Phase.ROUND_OVER
    assert [seat.new_card for seat in view.seats] == [None, None]


def test_a_return_is_news_and_ends_an_absence(quiet_deal):
    table = play(seated(MARA, JO), "late", "draw", "pass", "late")
    assert [seat.away for seat in view_of(table).seats] == [True, False, False, False]
    table.come_back(MARA, NOW)
    assert not view_of(table).seats[0].away
    assert view_of(table).dealt.news == (Event(Kind.RETURNED, 0),)
