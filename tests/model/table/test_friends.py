"""A game with friends: setting up, the showdown, dropping in, and going away."""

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
    table.invite(MARA, SAM, NOW)
    with refused(Reason.ALREADY_INVITED):
        table.invite(MARA, SAM, NOW)
    with refused(Reason.ALREADY_HERE):
        table.invite(MARA, JO, NOW)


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
    assert table.clock.due_at == NOW + 15
    assert [seat.ready for seat in view_of(table).seats] == [True, True, False, False]
    assert [seat.awaited for seat in view_of(table).seats] == [False, False, True, False]
    assert table.is_current(shown)
    table.next_round(SAM, NOW + 2)
    assert table.dealt.number == 2
    assert not table.is_current(shown + 2)


def test_a_showdown_waits_for_the_person_whom_it_knocks_out_and_not_for_a_newcomer(stack):
    stack("KH QH 9H", "KD QD 8D", "2S 3H 4D", "KC QC 7C", then="2H 2D 2C 3S")
    table = seated(MARA, JO, SAM, chips=1)
    table.join(KIM, NOW)
    play(table, "knock")
    for person in (MARA, JO, KIM):
        table.next_round(person, NOW)
    assert [(seat.ready, seat.awaited) for seat in view_of(table).seats[2:]] == [(False, True), (False, False)]
    table.next_round(SAM, NOW)
    assert table.dealt.number == 2
    assert 2 not in play(table, "knock").play.unready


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


def test_someone_who_deals_alone_and_waits_for_friends_keeps_their_hand_private(quiet_deal):
    table = lobby(MARA)
    table.deal(MARA, NOW)
    assert [len(view_of(table, reader).seats[0].cards) for reader in (None, JO.id, MARA.id)] == [0, 0, 3]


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
    assert table.clock.due_at == NOW + 5 * MINUTE + 15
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
    rematch = open_rematch(played_out(table), KIM, SECRET, NOW)
    assert rematch.seat_of(KIM.id) == 0


@pytest.mark.parametrize("late", [(), (JO,), (JO, SAM, KIM)])
def test_the_dealers_win_is_the_same_whoever_drops_in(seat_0_always_wins, late):
    table = lobby(MARA, knock_after=0)
    table.deal(MARA, NOW)
    for person in late:
        table.join(person, NOW)
    hers, *others = played_out(table).outcome.new_results
    assert (hers.result.ranked, hers.result.banked, hers.behind) == (True, 5, (None, None, None))
    assert [new.result.ranked for new in others] == [False] * len(late)


def test_a_quitter_whose_seat_was_taken_stays_in_the_placings(seat_0_always_wins):
    table = seated(MARA, JO, SAM, KIM)
    table.quit(KIM, NOW)
    table.join(LEE, NOW)
    placed = [(seat.owner.text, seat.place) for seat in view_of(played_out(table)).placed]
    assert placed == [("Mara", 1), ("Jo", 2), ("Sam", 2), ("Lee", 2), ("Kim", 4)]
    results = {new.name: new for new in table.outcome.new_results}
    assert results["Jo"].behind == (KIM.id,)


# Going away


def test_after_a_draw_the_turn_ends_by_itself_and_is_not_missed(quiet_deal):
    table = play(seated(MARA, JO), "draw", now=NOW + 55)
    table.time_out(NOW + 64)
    assert table.awaited == MARA.id
    table.time_out(NOW + 65)
    assert table.awaited == JO.id
    assert table.dealt.round.knocker is None
    assert table.seats[0].missed == 0
    assert table.clock.due_at == NOW + 65 + MINUTE


def test_a_discard_has_the_rest_of_the_turns_time(quiet_deal):
    assert play(seated(MARA, JO, rules="classic"), "draw", now=NOW + 5).clock.due_at == NOW + MINUTE


def test_the_bots_play_to_the_end_when_the_last_person_present_goes_out(stack):
    stack("2S 3H 4D", "2H 3D 5C", "KH QH 9H", "KD QD 8D", then="5S 6S 7C 2C 3C 4C 6C 2D")
    table = seated(MARA, JO, chips=2)
    table.seats[1].missed, table.seats[1].left_at = 2, 1
    play(table, "knock")
    assert table.status is Status.FINISHED
    assert view_of(table, MARA.id).phase is Phase.DECIDED
    assert [(new.name, new.result.place) for new in table.outcome.new_results] == [("Jo", 4), ("Mara", 3)]
    assert table.roster.has_left(JO.id)
    assert not any(seat.claimed for seat in table.seats)


def test_a_table_that_was_stored_at_rest_on_that_showdown_ends_at_the_next_press(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = play(seated(MARA, JO, chips=2), "knock")
    table.seats[1].missed, table.seats[1].left_at = 2, 1
    table.next_round(MARA, NOW)
    assert table.status is Status.FINISHED


# Keeping people out


def test_someone_who_was_removed_stays_out_of_the_lobby_and_the_game(quiet_deal):
    table = lobby(MARA, JO, SAM)
    table.remove(MARA, SAM.id, NOW)
    for attempt in (table.join, table.deal):
        with refused(Reason.REMOVED):
            attempt(SAM, NOW)
    table.deal(MARA, NOW)
    for attempt in (table.join, table.next_round):
        with refused(Reason.REMOVED):
            attempt(SAM, NOW)
    assert not table.is_followed_by(SAM.id)


def test_only_the_opener_can_invite_someone_back():
    table = lobby(MARA, JO, SAM)
    table.remove(MARA, SAM.id, NOW)
    with refused(Reason.NOT_THE_OPENER):
        table.invite(JO, SAM, NOW)
    table.invite(MARA, SAM, NOW)
    table.join(SAM, NOW)
    assert table.seat_of(SAM.id) == 2


def test_someone_whom_a_moderator_took_off_the_table_stays_out(quiet_deal):
    table = seated(MARA, JO)
    table.hand_to_bot(SAM, JO.id, NOW)
    with refused(Reason.REMOVED_BY_MODERATOR):
        table.join(JO, NOW)
    assert [seat.removed for seat in view_of(table).seats] == [False, True, False, False]


def test_a_locked_table_admits_only_those_who_are_invited(quiet_deal):
    table = lobby(MARA, JO)
    with refused(Reason.NOT_THE_OPENER):
        table.lock(JO, NOW, locked=True)
    table.lock(MARA, NOW, locked=True)
    with refused(Reason.LOCKED):
        table.join(SAM, NOW)
    table.invite(JO, SAM, NOW)
    assert view_of(table).joinable
    table.join(SAM, NOW)
    table.deal(MARA, NOW)
    with refused(Reason.LOCKED):
        table.join(KIM, NOW)
