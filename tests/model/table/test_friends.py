"""A game night at one table: setting up, dropping in, the showdown, and the rematch."""

from random import Random
from statistics import median

import pytest

from benchmarks.length import play as timed_game
from bot.engine import DRAW, KNOCK, RULE_SETS
from bot.model.options import Options, minutes_for
from bot.model.people import Person
from bot.model.refusals import Reason
from bot.model.table.rematch import open_rematch
from bot.model.table.seats import Unranked
from bot.model.table.status import Status
from bot.model.table.viewing import view_of
from bot.model.table.views import Phase
from tests.support.tables import (
    DAY,
    JO,
    KIM,
    LEE,
    MARA,
    MINUTE,
    NOW,
    SAM,
    SECRET,
    lobby,
    play,
    played_out,
    refused,
    seated,
)

STRONG = "KH QH 9H", "KD QD 8D", "KC QC 7C"


def texts(names):
    return [name.text for name in names]


def tally(table):
    return [(each.name and each.name.text, each.wins) for each in view_of(table).tally]


def test_the_opener_sets_the_lobby_up():
    table = lobby(MARA, JO)
    with refused(Reason.NOT_THE_OPENER):
        table.set_up(JO, {"chips": 4}, NOW)
    for choices in ({"chips": 4}, {"rules": "schwimmen"}, {"clock": 30}):
        table.set_up(MARA, choices, NOW)
    table.deal(MARA, NOW)
    assert [seat.chips for seat in table.seats] == [4] * 4
    assert table.dealt.rules.name == "schwimmen"
    assert table.clock.due_at == NOW + 30


def test_nine_people_cannot_play_schwimmen():
    table = lobby(MARA, *(Person(n, f"P{n}") for n in range(10, 18)))
    with refused(Reason.TOO_MANY_FOR_SCHWIMMEN):
        table.set_up(MARA, {"rules": "schwimmen"}, NOW)


def test_five_people_play_for_three_chips_unless_a_length_was_chosen():
    table = lobby(MARA, JO, SAM, KIM, LEE)
    assert table.options.rules.chips == 3
    assert table.options.ranked
    table.leave(LEE, NOW)
    assert table.options.rules.chips == 5
    assert lobby(MARA, JO, SAM, KIM, LEE, chips=5).options.rules.chips == 5


def test_anyone_seated_may_deal_after_a_minute():
    table = lobby(MARA)
    table.join(JO, NOW + 30)
    with refused(Reason.OPENER_DEALS_FIRST):
        table.deal(JO, NOW + MINUTE - 1)
    with refused(Reason.JOIN_FIRST):
        table.deal(SAM, NOW + MINUTE)
    table.deal(JO, NOW + MINUTE)
    assert table.status is Status.PLAYING


def test_a_person_is_invited_to_a_table_once():
    table = lobby(MARA, JO)
    table.invite(SAM, NOW)
    with refused(Reason.ALREADY_INVITED):
        table.invite(SAM, NOW)
    with refused(Reason.ALREADY_HERE):
        table.invite(JO, NOW)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_lobbys_estimate_is_near_what_simulated_friends_take(rules):
    rng = Random(5)
    minutes = median(timed_game(5, {"rules": rules}, rng).seconds for _ in range(21)) / 60
    assert minutes_for(Options({"rules": rules}, people=5).rules, 5) == pytest.approx(minutes, rel=0.25)


def test_friends_each_make_their_first_draw_before_anyone_may_knock(quiet_deal):
    table = lobby(MARA, JO, SAM)
    table.deal(MARA, NOW)
    for person in (MARA, JO, SAM):
        assert table.awaited == person.id
        assert table.dealt.round.legal == (DRAW,)
        table.move(person, DRAW, NOW)
    assert table.dealt.round.legal == (DRAW, KNOCK)


# The showdown


def test_a_showdown_waits_for_everyone_who_is_still_in(seat_0_always_wins):
    table = seated(MARA, JO, SAM)
    shown = table.version
    for person in (MARA, MARA, JO):
        table.next_round(person, NOW + 1)
    assert table.version == shown + 2
    assert table.clock.due_at == NOW + 8
    assert [seat.ready for seat in view_of(table).seats] == [True, True, False, False]
    assert [seat.awaited for seat in view_of(table).seats] == [False, False, True, False]
    assert table.is_current(shown)
    table.next_round(SAM, NOW + 2)
    assert table.dealt.number == 2
    assert not table.is_current(shown + 2)


def test_neither_someone_who_is_out_nor_a_newcomer_counts_among_the_ready(stack):
    stack("KH QH 9H", "KD QD 8D", "2S 3H 4D", "KC QC 7C", then="2H 2D 2C 3S")
    table = seated(MARA, JO, SAM, chips=1)
    table.join(KIM, NOW)
    shown = play(table, "knock").version
    for person in (SAM, KIM):
        table.next_round(person, NOW)
    assert table.version == shown
    assert not any(seat.ready for seat in view_of(table).seats)


def test_a_showdown_does_not_wait_for_someone_who_has_left(seat_0_always_wins):
    table = seated(MARA, JO, SAM)
    for person in (MARA, JO):
        table.next_round(person, NOW)
    table.quit(SAM, NOW)
    assert table.dealt.number == 2


def test_each_reader_sees_the_deciding_showdown_until_they_move_on(seat_0_always_wins):
    table = seated(MARA, JO, chips=1)
    assert table.status is Status.FINISHED
    assert view_of(table).phase is Phase.DECIDED
    with refused(Reason.NOT_SEATED):
        table.next_round(SAM, NOW)
    table.next_round(JO, NOW)
    phases = [view_of(table, reader).phase for reader in (None, JO.id, MARA.id)]
    assert phases == [Phase.FINISHED, Phase.FINISHED, Phase.DECIDED]


# Dropping in


def test_a_newcomer_takes_the_richest_bots_seat_from_the_next_round(stack):
    stack("KH QH 9H", "KD QD 8D", "2S 3H 4D", "KC QC 7C", then="2H 2D 2C 3S")
    table = seated(MARA, JO)
    shown, due_at = table.version, table.clock.due_at
    table.join(SAM, NOW + 5)
    waiting = view_of(table, SAM.id)
    assert waiting.reader_waits
    assert not waiting.joinable
    assert [seat.cards for seat in waiting.seats] == [()] * 4
    assert waiting.legal == ()
    assert table.is_current(shown)
    assert table.clock.due_at == due_at
    with refused(Reason.NOT_DEALT_IN):
        table.move(SAM, DRAW, NOW)
    at_showdown = view_of(play(table, "knock"), SAM.id)
    assert at_showdown.reader_waits
    assert at_showdown.own is None
    assert at_showdown.seats[3].name.bot == 3
    playing = view_of(play(table, "next"), SAM.id)
    assert playing.own.number == 3
    assert playing.own.name.text == "Sam"
    assert playing.own.chips == 5
    assert len(playing.own.cards) == 3
    assert playing.unranked is Unranked.JOINED_LATE
    assert playing.waiting == ()


def test_a_newcomer_who_has_had_no_cards_leaves_at_no_cost(seat_0_always_wins):
    table = seated(MARA, JO)
    table.join(SAM, NOW)
    assert table.seat_of(SAM.id) is not None
    table.leave(SAM, NOW)
    assert table.people == [0, 1]
    assert table.outcome.new_results == []


def test_a_newcomer_makes_a_lone_persons_hand_private(quiet_deal):
    table = lobby(MARA, knock_after=0)
    table.deal(MARA, NOW)
    table.join(JO, NOW)
    assert view_of(table, JO.id).seats[0].cards == ()
    assert view_of(play(table, "knock", "next")).seats[0].cards == ()


def test_a_newcomer_plays_on_when_the_last_person_goes_out(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = lobby(MARA, chips=2, knock_after=0)
    table.deal(MARA, NOW)
    table.join(JO, NOW)
    play(table, "knock", "late")
    assert table.status is Status.PLAYING
    assert table.awaited == JO.id


def test_a_newcomer_is_not_kept_waiting_by_people_who_are_all_away(quiet_deal):
    table = play(seated(MARA, JO), *["late"] * 4)
    assert table.play.resting
    table.join(SAM, NOW + 5 * MINUTE)
    assert table.seat_of(SAM.id) is not None
    assert table.clock.due_at == NOW + 5 * MINUTE + 8
    assert table.play.unready == [table.seat_of(SAM.id)]
    table.next_round(MARA, NOW + 5 * MINUTE)
    assert table.dealt.number == 2


@pytest.mark.parametrize("goes", [lambda table: table.leave(JO, NOW), lambda table: table.forget(JO.id, NOW)])
def test_a_lone_persons_turn_is_timed_only_while_a_newcomer_waits(quiet_deal, goes):
    table = lobby(MARA, knock_after=0)
    table.deal(MARA, NOW)
    table.join(JO, NOW)
    assert table.awaited == MARA.id
    assert table.clock.due_at == NOW + MINUTE
    assert not view_of(table).alone
    goes(table)
    assert table.clock.due_at == NOW + 7 * DAY


def test_whoever_finds_no_bot_or_has_had_a_seat_is_promised_the_rematch(quiet_deal):
    table = seated(MARA, JO, SAM)
    table.quit(SAM, NOW)
    for person in (SAM, KIM, LEE, late := Person(6, "Max")):
        table.join(person, NOW)
    assert texts(view_of(table).waiting) == ["Kim", "Lee"]
    assert texts(view_of(table).promised) == ["Sam", "Max"]
    for person in (MARA, KIM, late):
        with refused(Reason.ALREADY_SEATED):
            table.join(person, NOW)
    table.leave(late, NOW)
    assert texts(view_of(table).promised) == ["Sam"]


def test_a_seat_that_is_out_by_then_becomes_a_promise(stack):
    stack(*STRONG, "2S 3H 4D", then="2H 2D 2C 3S")
    table = seated(MARA, JO, SAM, chips=1)
    table.join(KIM, NOW)
    assert view_of(play(table, "knock"), KIM.id).reader_is_promised


def test_nobody_joins_a_solo_game_or_more_than_a_rematch_can_seat(quiet_deal):
    with refused(Reason.NOT_LEGAL):
        seated(MARA).join(JO, NOW)
    table = seated(MARA, JO, seats=2)
    table.join(SAM, NOW)
    assert not view_of(table).joinable
    with refused(Reason.LOBBY_FULL):
        table.join(KIM, NOW)


def test_a_quitters_seat_can_be_taken_and_the_quitter_can_still_ask_for_the_rematch(seat_0_always_wins):
    table = seated(MARA, JO, SAM, KIM)
    table.quit(KIM, NOW)
    table.join(LEE, NOW)
    assert table.seat_of(LEE.id) == 3
    assert view_of(table).dealt.news == ()
    assert not table.is_followed_by(KIM.id)
    rematch, _ = open_rematch(played_out(table), KIM, SECRET, NOW)
    assert rematch.seat_of(KIM.id) == 0


def test_a_late_seat_counts_for_nothing_and_gives_no_free_win(seat_0_always_wins):
    def results_with(*late):
        table = lobby(MARA)
        table.deal(MARA, NOW)
        for person in late:
            table.join(person, NOW)
        return {new.name: new for new in played_out(table).outcome.new_results}

    results = results_with(JO)
    assert not results["Jo"].result.ranked
    assert results["Mara"].result.banked == 5
    assert results["Mara"].behind == (None, None)
    assert not results_with(JO, SAM, KIM)["Mara"].result.ranked


# The rematch


def test_a_rematch_seats_the_promised_and_calls_everyone_once(seat_0_always_wins):
    table = seated(MARA, JO, SAM, KIM)
    table.quit(KIM, NOW)
    table.join(KIM, NOW)
    table.quit(SAM, NOW)
    played_out(table)
    with refused(Reason.NOT_SEATED):
        open_rematch(table, LEE, SECRET, NOW)
    rematch, called = open_rematch(table, JO, SECRET, NOW, free=[KIM.id])
    assert [seat.name for seat in rematch.seats] == ["Jo", "Kim"]
    assert called == [MARA.id, KIM.id]
    again, called = open_rematch(table, SAM, SECRET, NOW, free=[KIM.id])
    assert [seat.name for seat in again.seats] == ["Sam"]
    assert called == []


@pytest.mark.parametrize(("later", "free"), [(10 * MINUTE, [SAM.id]), (0, [])])
def test_someone_who_may_be_elsewhere_is_called_but_not_seated(seat_0_always_wins, later, free):
    table = seated(MARA, JO, seats=2)
    table.join(SAM, NOW)
    rematch, called = open_rematch(played_out(table), MARA, SECRET, NOW + later, free=free)
    assert rematch.people == [0]
    assert called == [JO.id, SAM.id]


def test_rematches_keep_a_tally_of_wins(seat_0_always_wins):
    def rematch_of(table, opener, other):
        following, _ = open_rematch(table, opener, SECRET, NOW)
        assert tally(following) == tally(table)
        following.join(other, NOW)
        following.deal(opener, NOW)
        return following

    table = played_out(seated(MARA, JO))
    assert tally(table) == [("Mara", 1)]
    for _ in range(2):
        table = played_out(rematch_of(table, JO, SAM))
    assert tally(table) == [("Jo", 2), ("Mara", 1)]
    table = rematch_of(table, SAM, JO)
    table.quit(SAM, NOW)
    assert view_of(played_out(table)).victor.bot == 0
    assert tally(table) == [("Jo", 2), ("Mara", 1), (None, 1)]


def test_the_tally_tells_namesakes_apart(seat_0_always_wins):
    other_mara = Person(9, "mara", "mara2")
    rematch, _ = open_rematch(played_out(seated(MARA, other_mara)), other_mara, SECRET, NOW)
    rematch.deal(other_mara, NOW)
    assert [each.name.ambiguous for each in view_of(played_out(rematch)).tally] == [True, True]
