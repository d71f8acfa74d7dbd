"""From one game with friends to the next."""

from contextlib import suppress
from random import Random

import pytest

from bot.engine import RULE_SETS
from bot.model.people import Person
from bot.model.refusals import Reason, RefusedError
from bot.model.table.rematch import check_may_ask, expected_back, open_rematch
from bot.model.table.status import Status
from bot.model.table.viewing import view_of
from bot.screens.table.table import table_screen
from tests.support.tables import (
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
    to_move,
)

PEOPLE = [MARA, JO, SAM, KIM, LEE]
EVERYONE = [person.id for person in PEOPLE]


def rematch_of(table, person, *, later=0, free=EVERYONE):
    return open_rematch(table, person, SECRET, NOW + later, free=free)


def names(table):
    return [seat.name for seat in table.seats]


def tally(table):
    return [(each.name and each.name.text, each.wins) for each in view_of(table).tally]


def test_everyone_keeps_their_place_and_whoever_asked_is_the_opener(seat_0_always_wins):
    table = played_out(seated(MARA, JO, SAM, KIM))
    rematch = rematch_of(table, SAM)
    assert names(rematch) == ["Sam", "Kim", "Mara", "Jo"]
    assert expected_back(table, SAM) == [KIM, MARA, JO]
    rematch.join(MARA, NOW)
    assert [seat.carried for seat in view_of(rematch).seats] == [False, True, False, True]


def test_the_promised_are_seated_too_and_a_quitter_is_not(seat_0_always_wins):
    table = seated(MARA, JO, SAM, KIM)
    table.quit(KIM, NOW)
    table.join(KIM, NOW)
    table.quit(SAM, NOW)
    assert names(rematch_of(played_out(table), JO)) == ["Jo", "Mara", "Kim"]
    check_may_ask(table, SAM)
    with refused(Reason.NOT_SEATED):
        check_may_ask(table, LEE)


@pytest.mark.parametrize(("later", "free", "missed"), [(60 * MINUTE, EVERYONE, 0), (0, [], 0), (0, EVERYONE, 2)])
def test_someone_who_may_be_elsewhere_is_called_but_not_seated(seat_0_always_wins, later, free, missed):
    table = played_out(seated(MARA, JO))
    table.guests.locked, table.seats[1].missed = True, missed
    rematch = rematch_of(table, MARA, later=later, free=free)
    assert (names(rematch), expected_back(table, MARA)) == (["Mara"], [JO])
    with refused(Reason.LOCKED):
        rematch.join(SAM, NOW)
    rematch.join(JO, NOW)
    assert names(rematch) == ["Mara", "Jo"]


def test_someone_who_never_presses_anything_gets_no_result_and_counts_as_a_bot(seat_0_always_wins):
    rematch = rematch_of(played_out(seated(MARA, JO, SAM, chips=3)), MARA)
    rematch.deal(MARA, NOW)
    rematch.next_round(SAM, NOW)
    play(rematch, "late", "late")
    assert rematch.status is Status.FINISHED
    hers, his = rematch.outcome.new_results
    assert (hers.name, his.name) == ("Mara", "Sam")
    assert hers.behind == (None, SAM.id, None)
    assert expected_back(rematch, MARA) == [SAM]


def test_someone_who_never_presses_anything_is_waited_for_once_and_leaves_at_no_cost(quiet_deal):
    table = seated(MARA, JO, SAM)
    table.end(LEE, NOW)
    rematch = rematch_of(table, MARA)
    rematch.deal(MARA, NOW)
    rematch.come_back(SAM, NOW)
    play(rematch, "draw", "pass", "late", "late")
    assert [seat.away for seat in rematch.seats[1:3]] == [True, False]
    rematch.leave(JO, NOW)
    assert rematch.outcome.new_results == []


def test_a_game_does_not_wait_for_people_who_never_came(quiet_deal):
    table = seated(MARA, JO)
    table.end(LEE, NOW)
    rematch = rematch_of(table, MARA)
    rematch.deal(MARA, NOW)
    rematch.quit(MARA, NOW)
    assert rematch.status is Status.FINISHED
    assert [new.name for new in rematch.outcome.new_results] == ["Mara"]
    assert not rematch.seats[1].claimed


def test_someone_who_was_removed_stays_out_of_every_rematch(seat_0_always_wins):
    table = lobby(MARA, JO, SAM, chips=1)
    table.remove(MARA, SAM.id, NOW)
    for _ in range(2):
        table.deal(MARA, NOW)
        with refused(Reason.REMOVED):
            rematch_of(table, SAM)
        table = rematch_of(table, MARA)
        with refused(Reason.REMOVED):
            table.join(SAM, NOW)


def test_a_locked_rematch_lets_in_whoever_left_the_last_game_or_was_invited_to_it(seat_0_always_wins):
    table = lobby(MARA, JO, SAM, knock_after=0)
    table.lock(MARA, NOW, locked=True)
    table.invite(MARA, KIM, NOW)
    table.deal(MARA, NOW)
    table.quit(JO, NOW)
    table.hand_to_bot(LEE, SAM.id, NOW)
    rematch = rematch_of(played_out(table), MARA)
    reasons = [rematch.roster.why_not_join(person.id) for person in (JO, KIM, SAM, LEE)]
    assert reasons == [None, None, Reason.REMOVED_BY_MODERATOR, Reason.LOCKED]


def test_a_lobby_that_closed_passes_on_its_tally_and_rules_and_calls_nobody(seat_0_always_wins):
    closed = rematch_of(played_out(seated(MARA, JO)), MARA)
    closed.set_up(MARA, {"rules": "classic"}, NOW)
    rematch = rematch_of(play(closed, "late"), JO)
    assert (names(rematch), expected_back(closed, JO), tally(rematch)) == (["Jo"], [], [("Mara", 1)])
    assert rematch.options.rules.name == "classic"


def test_a_locked_lobby_that_everyone_left_is_opened_again_by_any_of_them_but_the_removed(seat_0_always_wins):
    closed = rematch_of(played_out(seated(MARA, JO, SAM)), MARA)
    closed.lock(MARA, NOW, locked=True)
    closed.remove(MARA, SAM.id, NOW)
    for person in (JO, MARA):
        closed.leave(person, NOW)
    with refused(Reason.REMOVED):
        rematch_of(closed, SAM)
    assert names(rematch_of(closed, JO)) == ["Jo"]


def test_whoever_ended_a_game_by_quitting_is_not_seated_again(quiet_deal):
    table = seated(MARA, JO)
    for person in (JO, MARA):
        table.quit(person, NOW)
    assert names(rematch_of(table, JO)) == ["Jo"]


def test_a_rematch_keeps_no_more_seats_than_it_has(seat_0_always_wins):
    table = seated(MARA, JO, SAM, KIM, seats=4)
    table.join(LEE, NOW)
    assert names(rematch_of(played_out(table), MARA)) == ["Mara", "Jo", "Sam", "Kim"]


def test_someone_who_never_came_gets_no_place_when_a_latecomer_takes_their_seat(seat_0_always_wins):
    rematch = rematch_of(played_out(seated(MARA, JO, SAM, KIM)), MARA)
    rematch.deal(MARA, NOW)
    rematch.leave(JO, NOW)
    rematch.join(LEE, NOW)
    assert [seat.owner.text for seat in view_of(played_out(rematch)).placed] == ["Mara", "Lee", "Sam", "Kim"]


def test_rematches_keep_a_tally_of_wins(seat_0_always_wins):
    def dealt_again(table, opener, other):
        following = rematch_of(table, opener, free=())
        assert tally(following) == tally(table)
        following.join(other, NOW)
        following.deal(opener, NOW)
        return following

    table = played_out(seated(MARA, JO))
    assert tally(table) == [("Mara", 1)]
    for _ in range(2):
        table = played_out(dealt_again(table, JO, SAM))
    assert tally(table) == [("Jo", 2), ("Mara", 1)]
    table = dealt_again(table, SAM, JO)
    table.quit(SAM, NOW)
    assert view_of(played_out(table)).victor.bot == 0
    assert tally(table) == [("Jo", 2), ("Mara", 1), (None, 1)]


def test_the_tally_tells_namesakes_apart(seat_0_always_wins):
    other_mara = Person(9, "mara", "mara2")
    rematch = rematch_of(played_out(seated(MARA, other_mara)), other_mara, free=())
    rematch.deal(other_mara, NOW)
    assert [each.name.ambiguous for each in view_of(played_out(rematch)).tally] == [True, True]


def do_anything(table, rng):
    person, other = rng.sample(PEOPLE, 2)
    rare = [
        lambda: table.quit(person, NOW),
        lambda: table.leave(person, NOW),
        lambda: table.remove(person, other.id, NOW),
        lambda: table.hand_to_bot(other, person.id, NOW),
        lambda: table.join(person, NOW),
        lambda: table.join(other, NOW),
        lambda: table.come_back(person, NOW),
    ]
    with suppress(RefusedError):
        if rng.random() < 0.15:
            rng.choice(rare)()
        elif table.game is None:
            table.deal(person, NOW + MINUTE)
        elif table.clocked and (rng.random() < 0.3 or table.roster.is_carried(to_move(table).id)):
            play(table, "late")
        elif table.dealt.round.ending:
            table.next_round(person, NOW)
        else:
            table.move(to_move(table), rng.choice(table.dealt.round.legal), NOW)


@pytest.mark.parametrize("seed", range(10))
def test_any_run_of_rematches_ends_with_one_result_at_most_for_each_who_took_part(seed):
    rng = Random(seed)
    table = lobby(*PEOPLE[:4], chips=2, rules=rng.choice(list(RULE_SETS)))
    for _ in range(3):
        for _ in range(2000):
            if not table.status.closed:
                do_anything(table, rng)
                table_screen(view_of(table, rng.choice([None, *EVERYONE])))
        assert table.status.closed
        assert table.status is not Status.FINISHED or view_of(table).placed[0].place == 1
        with_results = [new.result.user_id for new in table.outcome.new_results]
        assert len(set(with_results)) == len(with_results)
        assert not any(seat.claimed or (seat.carried and seat.user_id in with_results) for seat in table.seats)
        welcome = [person for person in PEOPLE if not table.roster.removal_of(person.id)] or [Person(9, "Max")]
        table = open_rematch(table, rng.choice(welcome), rng.randbytes(32), NOW, free=EVERYONE)
        assert {seat.user_id for seat in table.seats} <= {person.id for person in welcome}
