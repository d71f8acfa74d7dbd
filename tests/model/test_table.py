"""A table's verbs, with no database."""

import pytest

from bot.engine import DRAW, KNOCK, PASS, Level
from bot.model import table as tables
from bot.model.events import Event, Kind, Recap
from bot.model.options import Options
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.seats import Seat
from bot.model.status import Status
from bot.model.table import Table
from bot.players import player_for
from tests.support.tables import (
    DAY,
    HERE,
    JO,
    MARA,
    MINUTE,
    NOW,
    SAM,
    SECRET,
    finished_by_bots,
    lobby,
    play,
    played_out,
    refused,
    seated,
)

STRONG = "KH QH 9H", "KD QD 8D", "KC QC 7C"


def story(table):
    return " ".join(f"{kind}{seat}" for kind, seat in table.events)


def named(action):
    with pytest.raises(RefusedError) as raised:
        action()
    return raised.value.reason, raised.value.name


def test_a_solo_table_is_dealt_at_once_and_waits_a_week(quiet_deal):
    table = Table.open(HERE, Person(1, "Mara", "mara", novice=True), Options({"chips": 3}), SECRET, NOW)
    assert table.seats == [
        Seat(1, "Mara", 3, "mara", novice=True, claimed=True),
        *(Seat(None, name, 3) for name in ("Dash", "Sage", "Blaze")),
    ]
    assert (table.status, table.version, table.timed_from, table.due_at) == (Status.PLAYING, 1, NOW, NOW + 7 * DAY)
    assert (table.guild_id, table.channel_id, table.board_id) == (HERE.guild_id, HERE.channel_id, HERE.guild_id)
    assert (table.shared, table.clocked, table.awaited, table.ping_at) == (False, False, None, None)


def test_friends_need_company():
    with refused(Reason.NO_COMPANY):
        Table.open(Venue(5), MARA, Options({"friends": True}), SECRET, NOW)
    assert Table.open(Venue(5, group=True), MARA, Options({"friends": True}), SECRET, NOW).board_id == 5


@pytest.mark.parametrize(("choices", "room"), [({}, 9), ({"seats": 4}, 4), ({"seats": 2}, 2)])
def test_a_lobby_grows_to_nine_unless_its_seats_were_given(choices, room):
    table = lobby(MARA, *(Person(n, f"P{n}") for n in range(10, 9 + room)), **choices)
    with refused(Reason.LOBBY_FULL):
        table.join(JO, NOW)
    with refused(Reason.ALREADY_SEATED):
        table.join(MARA, NOW)
    table.deal(MARA, NOW)
    assert (table.dealt.rules.seats, len(table.people)) == (room, room)


def test_a_lobby_passes_on_and_closes_behind_the_last():
    table = lobby(MARA, JO, SAM)
    assert (
        named(lambda: table.deal(JO, NOW))
        == named(lambda: table.remove(JO, SAM.id, NOW))
        == (Reason.NOT_THE_OPENER, "Mara")
    )
    with refused(Reason.NOT_LEGAL):
        table.move(MARA, DRAW, NOW)
    table.leave(MARA, NOW + 1)
    table.remove(JO, SAM.id, NOW + 5)
    with refused(Reason.NOT_IN_LOBBY):
        table.remove(JO, SAM.id, NOW)
    assert ([seat.name for seat in table.seats], table.due_at) == (["Jo"], NOW + 5 + 10 * MINUTE)
    table.quit(JO, NOW + 9)
    assert (table.status, table.closed_at, table.due_at, table.new_results) == (Status.ENDED, NOW + 9, None, [])
    assert named(lambda: table.seat_for(JO)) == (Reason.NOT_SEATED, "")
    with refused(Reason.GAME_OVER):
        table.join(SAM, NOW)


def test_what_is_for_the_lobby_is_refused_after_the_deal(quiet_deal):
    table = seated(MARA, JO)
    for late in (table.join, table.deal, table.leave):
        with refused(Reason.DEALT_SINCE):
            late(SAM if late == table.join else MARA, NOW)


def test_a_refused_move_changes_nothing(quiet_deal):
    table = seated(MARA, JO)
    assert named(lambda: table.move(JO, DRAW, NOW)) == (Reason.NOT_YOUR_TURN, "Mara")
    assert named(lambda: table.move(SAM, DRAW, NOW)) == (Reason.NOT_SEATED, "Mara")
    for illegal in (
        lambda: table.move(MARA, PASS, NOW),
        lambda: table.draw_again(MARA, NOW),
        lambda: table.next_round(MARA, NOW),
    ):
        assert named(illegal) == (Reason.NOT_LEGAL, "")
    assert (table.version, table.events) == (3, ())


def test_draw_again_is_a_whole_turn_and_the_last_draw_is_made_for_you(quiet_deal):
    table = play(seated(MARA), "draw")
    table.draw_again(MARA, NOW + 3)
    assert (story(table), table.version, table.due_at) == ("p0 p0 b1 b1 b2 b2 b3 b3 p0", 3, NOW + 3 + 7 * DAY)
    assert story(play(table, "knock")).endswith("p0 p0 b1 b2 b3 f0")


def test_draw_again_at_a_shared_table_stops_at_the_next_person(quiet_deal):
    table = play(seated(MARA, JO), "draw")
    table.draw_again(MARA, NOW)
    assert story(table) == "p0 p0"


def test_draw_and_pass_is_one_press_unless_the_card_ends_the_round(stack):
    stack("2S 3H 4D", "AH KH 2C", "2D 3C 4S", then="5C QH")
    table = seated(MARA, JO, seats=3)
    table.draw_and_pass(MARA, NOW + 7)
    assert (story(table), table.due_at, table.awaited) == ("p0 p0", NOW + 67, JO.id)
    table.draw_and_pass(JO, NOW)
    assert (story(table), table.seats[1].thirty_ones, table.seats[0].thirty_ones) == ("p0 p0 p1", 1, 0)


def test_laps_in_which_nobody_may_knock_need_no_press_in_quick(quiet_deal):
    table = seated(MARA, knock_after=2)
    assert (len(table.dealt.round.hands[0]), table.dealt.round.legal) == (5, (DRAW, KNOCK))


def test_a_round_leaves_its_recap_and_its_counts(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = play(seated(MARA), "knock")
    assert [(seat.chips, seat.knocks, seat.backfires) for seat in table.seats[:2]] == [(3, 1, 1), (5, 0, 0)]
    assert [(each.game.number, each.events) for each in table.ended_rounds] == [(1, table.events)]
    assert play(table, "next").recap == Recap(thirty_one=False, seats=(0,), score=5, doubled=True)
    assert [(seat.knocks, seat.backfires) for seat in table.seats[:2]] == [(1, 1), (0, 0)]


def test_a_knock_that_holds_is_no_backfire(stack):
    stack(*STRONG, "2S 3H 4D", then="2H 2D 2C 3S")
    table = play(seated(MARA), "knock", "next")
    assert (table.seats[0].knocks, table.seats[0].backfires, table.recap) == (1, 0, Recap(False, (3,), 4, False))


def test_a_win_banks_the_chips_that_are_left(seat_0_always_wins):
    table = played_out(seated(MARA))
    [(name, result, ahead, behind)] = table.new_results
    assert (table.status, table.winner, table.closed_at, table.seats[0].claimed) == (Status.FINISHED, 0, NOW, False)
    assert (name, ahead, behind, table.recap) == ("Mara", (), (None,) * 3, Recap(True, (0,), 5, False))
    assert result[:12] == (MARA.id, NOW, "quick", "normal", 4, True, True, 5, 5, 0, 0, 1)
    with refused(Reason.GAME_OVER):
        table.quit(MARA, NOW)


def test_an_unranked_win_banks_nothing(seat_0_always_wins):
    result = seated(MARA, chips=1).new_results[0].result
    assert (result.won, result.ranked, result.banked) == (True, False, 0)


def test_when_you_are_out_the_bots_finish_and_your_last_round_stays_on_show():
    table = seated(MARA)
    while not table.status.closed:  # knocking at once on any hand loses
        play(table, "knock" if table.dealt.round.legal else "next")
    assert (table.dealt.lives[0], table.dealt.winner, table.left_to_bots) == (0, None, False)
    assert [number for number, seat in enumerate(table.seats) if seat.chips] == [table.winner]
    last_seen = table.ended_rounds[table.dealt.number - 1]
    assert (table.events, table.recap) == (last_seen.events, Recap.of(table.ended_rounds[table.dealt.number - 2].game))
    result = table.new_results[0].result
    assert (result.won, result.place, result.knocks > 2, result.backfires > 1) == (False, 4, True, True)
    assert table.closed_at == NOW


@pytest.mark.parametrize("level", list(Level))
def test_bots_play_at_the_tables_level_and_stand_ins_as_normal_bots(level, quiet_deal, monkeypatch):
    asked = []
    monkeypatch.setattr(tables, "player_for", lambda *who: asked.append(who) or player_for(*who))
    play(seated(MARA, JO, bots=level.value), "late", "draw", "pass")
    assert asked[:2] == [(Level.NORMAL, 0), (level, 2)]


def test_the_same_secret_and_moves_get_the_same_replies_and_another_secret_others(stack):
    stack("KS 3H 4D", "KH 3D 4C", "KD 3C 4S", "KC 3S 4H")

    def replies(secret):
        return [each.game.log.moves for each in played_out(seated(MARA, bots="easy", secret=secret)).ended_rounds]

    assert replies(SECRET) == replies(SECRET) != replies(SECRET[::-1])


def test_each_round_has_the_deck_of_its_number():
    table = played_out(seated(MARA, chips=2))
    assert [each.game.round.deck for each in table.ended_rounds[:2]] == [tables.deck_for(SECRET, n) for n in (1, 2)]


# The clock


def test_a_turn_is_timed_from_its_start_and_pinged_until_it_is_begun(quiet_deal):
    table = seated(MARA, JO)
    assert (table.due_at, table.ping_at, seated(MARA, JO, clock=20).ping_at) == (NOW + 60, NOW + 10, NOW + 6)
    play(table, "draw", now=NOW + 50)
    assert (table.due_at, table.ping_at, table.awaited) == (NOW + 60, None, MARA.id)
    table.time_out(NOW + 59)
    assert story(table) == "p0"
    table.time_out(NOW + 60)
    assert (story(table), table.due_at, table.seats[0].missed) == ("p0 c0", NOW + 120, 1)


def test_a_bot_keeps_the_seat_after_two_missed_turns_until_any_press(stack):
    stack("2S 3H 4D", "2H 3D 4C", then="5C 5S 5H 5D 6H 6D 6C 6S")
    table = play(seated(MARA, JO, seats=2), "late", "draw", "pass", "late", "draw", "pass")
    assert (story(table).endswith("p1 s0 s0"), table.seats[0].left_at) == (True, 1)
    version = table.version
    for _ in range(2):
        table.come_back(Person(MARA.id, "Marabou", "mb"), NOW)
    assert (table.version, table.events[-1]) == (version + 1, Event(Kind.RETURNED, 0))
    assert table.seats[0] == Seat(MARA.id, "Marabou", 5, "mb", claimed=True)


def test_the_table_rests_when_everyone_is_away_and_then_expires_as_a_loss(quiet_deal):
    table = play(seated(MARA, JO), *["late"] * 4)
    assert (table.resting, table.clocked, table.due_at) == (True, False, NOW + 4 * MINUTE + 7 * DAY)
    play(table, "late")
    assert (table.status, [new.result.place for new in table.new_results]) == (Status.EXPIRED, [4, 3])
    table.come_back(MARA, NOW)
    assert (table.seats[0].away, table.closed_at) == (True, NOW + 4 * MINUTE + 7 * DAY)


def test_the_next_round_is_dealt_after_a_pause(seat_0_always_wins):
    table = seated(MARA, JO)
    assert (table.due_at, table.awaited) == (NOW + 20, None)
    assert (play(table, "late").dealt.number, table.due_at) == (2, NOW + 40)


def test_an_idle_lobby_closes_with_no_result():
    table = play(lobby(MARA), "late")
    assert (table.status, table.new_results, table.seats[0].claimed) == (Status.ENDED, [], False)


def test_only_downtime_since_the_clock_was_set_is_added_and_only_once(quiet_deal):
    table, outages = seated(MARA, JO), [(NOW - 50, NOW - 40), (NOW - 5, NOW + 5), (NOW + 20, NOW + 50)]
    table.time_out(NOW + 60, outages)
    table.allow(outages, NOW + 70)
    assert (table.due_at, table.timed_from, table.version) == (NOW + 95, NOW + 60, 3)
    table.allow(outages, NOW + 70, unseen=4)
    assert table.due_at == NOW + 99


def test_a_stalled_clock_starts_afresh_at_the_next_press(quiet_deal):
    table, solo = seated(MARA, JO), seated(MARA)
    for each in (table, solo):
        each.stall(NOW)
    assert (table.clocked, table.due_at, solo.stalled) == (False, NOW + 7 * DAY, False)
    table.come_back(JO, NOW + DAY)
    assert (table.events, table.due_at) == ((Event(Kind.RESUMED, 1),), NOW + DAY + 60)


# Leaving


def test_a_quitter_has_a_loss_at_once_and_a_bot_takes_the_seat(quiet_deal):
    table = seated(MARA, JO, SAM)
    table.stall(NOW)
    table.quit(MARA, NOW + 1)
    [(_, result, ahead, behind)] = table.new_results
    assert (result.place, result.finished_at, ahead, behind) == (4, NOW + 1, (JO.id, SAM.id, None), ())
    assert (story(table), table.people, table.seats[0].claimed, table.stalled) == ("L0 b0 b0", [1, 2], False, True)
    table.quit(JO, NOW)
    assert (table.shared, table.clocked, table.stalled, table.new_results[1].result.place) == (True, False, False, 3)
    table.quit(SAM, NOW + 2)
    assert (table.status, table.closed_at) == (Status.QUIT, NOW + 2)
    assert [new.result.place for new in table.new_results] == [4, 3, 2]


def test_leaving_between_rounds_is_news_in_the_next_too(seat_0_always_wins):
    table = seated(MARA, JO, SAM)
    table.quit(JO, NOW)
    assert [story(table), story(play(table, "next")), story(play(table, "next"))] == ["L1", "L1", ""]


def test_whoever_is_out_is_free_and_has_a_result_once_the_table_rests(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = play(seated(MARA, JO, chips=2), "knock")
    assert (table.seats[0].claimed, table.new_results) == (False, [])
    with refused(Reason.OUT_OF_CHIPS):
        table.move(MARA, DRAW, NOW)
    table.seats[1].missed = 1
    table.next_round(MARA, NOW)
    play(table, "late")
    assert (table.resting, [new.result.place for new in table.new_results]) == (True, [4])
    table.leave(MARA, NOW)
    assert (table.people, len(table.new_results)) == ([1], 1)


def test_someone_who_is_out_cannot_deal_for_a_table_that_rests(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = play(seated(MARA, JO, chips=2), "knock")
    table.seats[1].missed = 2
    with refused(Reason.OUT_OF_CHIPS):
        table.next_round(MARA, NOW)


def test_the_bots_finish_when_the_last_live_person_quits_in_front_of_one_who_is_out(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = play(seated(MARA, JO, chips=2), "knock")
    table.quit(JO, NOW)
    assert [(new.name, new.result.place) for new in finished_by_bots(table).new_results] == [("Jo", 3), ("Mara", 4)]


def test_a_seat_that_a_bot_holds_at_the_end_wins_nothing_and_is_placed_last(seat_0_always_wins):
    table = seated(MARA, JO)
    table.seats[0].missed, table.seats[0].left_at = 2, 1
    while not table.status.closed:
        table.next_round(JO, NOW)
    assert table.winner == 0
    assert [(new.result.won, new.result.banked, new.result.place) for new in table.new_results] == [
        (False, 0, 4),
        (False, 0, 1),
    ]


def test_being_forgotten_leaves_no_name_and_no_result(quiet_deal):
    table, solo = seated(MARA, JO, SAM), seated(MARA)
    table.quit(JO, NOW)
    version = table.version
    for each, person in ((table, MARA), (table, JO), (solo, MARA)):
        each.forget(person.id, NOW + 1)
    assert [(seat.user_id, seat.name, seat.username) for seat in table.seats[:3]] == [(None, "", "")] * 2 + [
        (3, "Sam", "sam")
    ]
    assert (len(table.new_results), table.version) == (1, version + 2)
    assert (solo.status, solo.closed_at, solo.new_results, solo.seats[0].user_id) == (
        Status.ENDED,
        NOW + 1,
        [],
        MARA.id,
    )


def test_a_moderators_end_costs_nothing_and_says_who(quiet_deal):
    table = seated(MARA, JO)
    table.end(SAM, NOW + 1)
    assert (table.status, table.closer_id, table.closer, table.new_results) == (Status.ENDED, SAM.id, "Sam", [])
    assert (table.closed_at, table.seats[0].left_at) == (NOW + 1, None)
    with refused(Reason.GAME_OVER):
        table.end(SAM, NOW)


def test_the_clock_runs_on_for_the_two_who_stay(quiet_deal):
    table = seated(MARA, JO, SAM)
    table.quit(SAM, NOW + 5)
    assert (table.awaited, table.due_at) == (MARA.id, NOW + 60)
