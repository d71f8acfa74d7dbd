"""A table's verbs, with no database."""

import pytest

from bot.engine import DRAW, KNOCK, PASS, SCHWIMMEN, Level, Move
from bot.engine.shuffle import deck_for
from bot.model.contests.standings import Entry
from bot.model.options import Options
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table import rounds
from bot.model.table.events import Event, Kind, Recap
from bot.model.table.rounds import DrawAgain, Exchange
from bot.model.table.seats import Seat
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.players import player_for
from tests.support.tables import (
    DAY,
    HERE,
    JO,
    KIM,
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


def story(table):
    return " ".join(f"{kind}{seat}" for kind, seat in table.play.events)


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
    assert table.status is Status.PLAYING
    assert table.version == 1
    assert table.clock.timed_from == NOW
    assert table.clock.due_at == NOW + 7 * DAY
    assert table.guild_id == HERE.guild_id
    assert table.channel_id == HERE.channel_id
    assert table.board_id == HERE.guild_id
    assert not table.options.friends
    assert not table.clocked
    assert table.awaited is None
    assert table.ping_at is None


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
    assert table.dealt.rules.seats == room
    assert len(table.people) == room


def test_a_lobby_passes_on_and_closes_behind_the_last():
    table = lobby(MARA, JO, SAM)
    assert named(lambda: table.remove(JO, SAM.id, NOW)) == (Reason.NOT_THE_OPENER, "Mara")
    with refused(Reason.NOT_LEGAL):
        table.move(MARA, DRAW, NOW)
    table.leave(MARA, NOW + 1)
    table.remove(JO, SAM.id, NOW + 5)
    with refused(Reason.NOT_IN_LOBBY):
        table.remove(JO, SAM.id, NOW)
    assert [seat.name for seat in table.seats] == ["Jo"]
    assert table.clock.due_at == NOW + 5 + 10 * MINUTE
    table.quit(JO, NOW + 9)
    assert table.status is Status.ENDED
    assert table.outcome.closed_at == NOW + 9
    assert table.clock.due_at is None
    assert table.outcome.new_results == []
    assert named(lambda: table.seat_for(JO)) == (Reason.NOT_SEATED, "")
    with refused(Reason.GAME_OVER):
        table.join(MARA, NOW)


def test_a_refused_move_changes_nothing(quiet_deal):
    table = seated(MARA, JO)
    assert named(lambda: table.move(JO, DRAW, NOW)) == (Reason.NOT_YOUR_TURN, "Mara")
    assert named(lambda: table.move(SAM, DRAW, NOW)) == (Reason.JOIN_TO_PLAY, "")
    assert named(lambda: seated(MARA).move(SAM, DRAW, NOW)) == (Reason.NOT_SEATED, "Mara")
    for illegal in (
        lambda: table.move(MARA, PASS, NOW),
        lambda: table.move(MARA, DrawAgain(), NOW),
        lambda: table.next_round(MARA, NOW),
    ):
        assert named(illegal) == (Reason.NOT_LEGAL, "")
    assert table.version == 3
    assert table.play.events == ()


def test_draw_again_is_a_whole_turn_and_the_last_draw_is_made_for_you(quiet_deal):
    table = play(seated(MARA), "draw")
    table.move(MARA, DrawAgain(), NOW + 3)
    assert story(table) == "p0 p0 b1 b1 b2 b2 b3 b3 p0"
    assert table.version == 3
    assert table.clock.due_at == NOW + 3 + 7 * DAY
    assert story(play(table, "knock")).endswith("p0 p0 b1 b2 b3 f0")


def test_draw_again_at_a_shared_table_stops_at_the_next_person(quiet_deal):
    table = play(seated(MARA, JO), "draw")
    table.move(MARA, DrawAgain(), NOW)
    assert story(table) == "p0 p0"


def test_ending_a_turn_starts_the_next_persons_clock_and_a_draw_to_31_needs_no_pass(stack):
    stack("2S 3H 4D", "AH KH 2C", "2D 3C 4S", then="5C QH")
    table = seated(MARA, JO, seats=3)
    play(table, "draw", "pass", now=NOW + 7)
    assert story(table) == "p0 p0"
    assert table.clock.due_at == NOW + 67
    assert table.awaited == JO.id
    play(table, "draw")
    assert story(table) == "p0 p0 p1"
    assert table.seats[1].thirty_ones == 1
    assert table.seats[0].thirty_ones == 0


def test_laps_in_which_nobody_may_knock_need_no_press_in_quick(quiet_deal):
    table = seated(MARA, knock_after=2)
    assert len(table.dealt.round.hands[0]) == 5
    assert table.dealt.round.legal == (DRAW, KNOCK)


def test_a_round_leaves_its_recap_and_its_counts(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = play(seated(MARA), "knock")
    assert [(seat.chips, seat.knocks, seat.backfires) for seat in table.seats[:2]] == [(3, 1, 1), (5, 0, 0)]
    assert [(each.game.number, each.events) for each in table.play.ended] == [(1, table.play.events)]
    assert play(table, "next").play.recap == Recap(won=False, seats=(0,))
    assert [(seat.knocks, seat.backfires) for seat in table.seats[:2]] == [(1, 1), (0, 0)]


def test_a_knock_that_holds_is_no_backfire(stack):
    stack(*STRONG, "2S 3H 4D", then="2H 2D 2C 3S")
    table = play(seated(MARA), "knock", "next")
    assert table.seats[0].knocks == 1
    assert table.seats[0].backfires == 0
    assert table.play.recap == Recap(False, (3,))


def test_a_win_banks_the_chips_that_are_left(seat_0_always_wins):
    table = played_out(seated(MARA))
    [(name, result, ahead, behind, _username)] = table.outcome.new_results
    assert table.status is Status.FINISHED
    assert table.outcome.winner == 0
    assert table.outcome.closed_at == NOW
    assert not table.seats[0].claimed
    assert name == "Mara"
    assert ahead == ()
    assert behind == (None,) * 3
    assert table.play.recap == Recap(True, (0,))
    assert result[:12] == (MARA.id, NOW, "quick", "normal", 4, True, True, 5, 5, 0, 0, 1)
    with refused(Reason.GAME_OVER):
        table.quit(MARA, NOW)


def test_an_unranked_win_banks_nothing(seat_0_always_wins):
    result = seated(MARA, chips=1).outcome.new_results[0].result
    assert result.won
    assert not result.ranked
    assert result.banked == 0


def test_when_you_are_out_the_bots_finish_and_your_last_round_stays_on_show():
    table = seated(MARA)
    while not table.status.closed:  # knocking at once on any hand loses
        play(table, "knock" if table.dealt.round.legal else "next")
    assert table.dealt.lives[0] == 0
    assert table.dealt.winner is None
    assert [number for number, seat in enumerate(table.seats) if seat.chips] == [table.outcome.winner]
    last_seen = table.play.ended[table.dealt.number - 1]
    assert table.play.events == last_seen.events
    assert table.play.recap == Recap.of(table.play.ended[table.dealt.number - 2].game)
    result = table.outcome.new_results[0].result
    assert not result.won
    assert result.place == 4
    assert result.knocks > 2
    assert result.backfires > 1
    assert table.outcome.closed_at == NOW


@pytest.mark.parametrize("level", list(Level))
def test_bots_play_at_the_tables_level_and_stand_ins_as_normal_bots(level, quiet_deal, monkeypatch):
    asked = []
    monkeypatch.setattr(rounds, "player_for", lambda *who: asked.append(who) or player_for(*who))
    play(seated(MARA, JO, bots=level.value), "late", "draw", "pass")
    assert asked[:2] == [(Level.NORMAL, 0), (level, 2)]


def test_the_same_secret_and_moves_get_the_same_replies_and_another_secret_others(stack):
    stack("KS 3H 4D", "KH 3D 4C", "KD 3C 4S", "KC 3S 4H")

    def replies(secret):
        table = played_out(seated(MARA, rules="classic", bots="easy", secret=secret))
        return [each.game.log.moves for each in table.play.ended]

    assert replies(SECRET) == replies(SECRET) != replies(SECRET[::-1])


def test_each_round_has_the_deck_of_its_number():
    table = played_out(seated(MARA, chips=2))
    assert [each.game.round.deck for each in table.play.ended[:2]] == [deck_for(SECRET, n) for n in (1, 2)]


def test_a_contest_deals_its_chosen_decks_and_scores_the_entrant():
    entry = Entry(1, None, NOW + MINUTE, decks=(70, 60, 50, 40, 30, 20, 10))
    table = played_out(Table.open(HERE, MARA, Options({"chips": 10}), SECRET, NOW, entry=entry))
    games = [each.game for each in table.play.ended]
    assert [game.round.deck for game in games] == [deck_for(SECRET, n) for n in entry.decks[: len(games)]]
    assert table.outcome.score.chips == games[-1].chips[0]
    assert table.outcome.score.losses == tuple(game.losses.get(0, 0) for game in games)


def test_a_game_stops_when_its_contest_has_closed(quiet_deal):
    table = Table.open(HERE, MARA, Options({}), SECRET, NOW, entry=Entry(1, None, NOW + MINUTE))
    table.stop_if_too_late(NOW + MINUTE - 1)
    assert table.status is Status.PLAYING
    table.stop_if_too_late(NOW + MINUTE)
    assert table.status is Status.EXPIRED
    assert table.outcome.score is None
    assert table.outcome.new_results == []


def test_a_swap_is_one_action_or_none(stack):
    stack("7S 8H 9D", "7H 8D 9C", then="KS KH QC")
    table = seated(MARA, JO, rules="schwimmen", seats=2)
    assert table.dealt.rules == SCHWIMMEN.with_house({"seats": 2})
    play(table, "keep", now=NOW + 5)
    assert table.clock.due_at == NOW + 65
    version = table.version
    for take, discard in (("take KS", "discard KS"), ("take AS", "discard 7S"), ("pass", "pass")):
        with refused(Reason.NOT_LEGAL):
            table.move(MARA, Exchange(Move.parse(take), Move.parse(discard)), NOW)
    assert story(table) == "p1"
    table.move(MARA, Exchange(Move.parse("take KS"), Move.parse("discard 8H")), NOW)
    assert " ".join(map(str, table.dealt.round.middle)) == "8H KH QC"
    assert table.version == version + 1


@pytest.mark.parametrize(
    ("people", "lives", "long"),
    [
        (1, (3, 9, 9, 9), False),
        (1, (2, 9, 9, 9), True),
        (1, (2, 5, 5, 5), False),
        (2, (3, 3, 9, 9), False),
        (2, (3, 2, 9, 9), True),
    ],
)
def test_a_table_knows_when_the_bots_may_be_left_a_long_game(quiet_deal, people, lives, long):
    table = seated(*[MARA, JO][:people])
    table.dealt.lives = lives
    assert table.play.may_leave_bots_a_long_game is long


# The clock


def test_a_turn_is_timed_from_its_start_and_pinged_until_it_is_begun(quiet_deal):
    table = seated(MARA, JO, rules="classic")
    assert table.clock.due_at == NOW + 60
    assert table.ping_at == NOW + 10
    assert seated(MARA, JO, clock=20).ping_at == NOW + 6
    play(table, "draw", now=NOW + 50)
    assert table.clock.due_at == NOW + 60
    assert table.ping_at is None
    assert table.awaited == MARA.id
    table.time_out(NOW + 59)
    assert story(table) == "p0"
    table.time_out(NOW + 60)
    assert story(table) == "p0 c0"
    assert table.clock.due_at == NOW + 120
    assert table.seats[0].missed == 1


def test_a_bot_keeps_the_seat_after_two_missed_turns_until_any_press(stack):
    stack("2S 3H 4D", "2H 3D 4C", then="5C 5S 5H 5D 6H 6D 6C 6S")
    table = play(seated(MARA, JO, seats=2), "late", "draw", "pass", "late", "draw", "pass")
    assert story(table).endswith("p1 s0 s0")
    assert table.seats[0].left_at == 1
    version = table.version
    for _ in range(2):
        table.come_back(Person(MARA.id, "Marabou", "mb"), NOW)
    assert table.version == version + 1
    assert table.play.events[-1] == Event(Kind.RETURNED, 0)
    assert table.seats[0] == Seat(MARA.id, "Marabou", 5, "mb", claimed=True)


def test_the_table_rests_when_everyone_is_away_and_then_expires_as_a_loss(quiet_deal):
    table = play(seated(MARA, JO), *["late"] * 4)
    assert table.play.resting
    assert not table.clocked
    assert table.clock.due_at == NOW + 4 * MINUTE + 7 * DAY
    play(table, "late")
    assert table.status is Status.EXPIRED
    assert [new.result.place for new in table.outcome.new_results] == [4, 4]
    table.come_back(MARA, NOW)
    assert table.seats[0].away
    assert table.outcome.closed_at == NOW + 4 * MINUTE + 7 * DAY


def test_the_next_round_is_dealt_after_a_pause(seat_0_always_wins):
    table = seated(MARA, JO)
    assert table.clock.due_at == NOW + 15
    assert table.awaited is None
    assert play(table, "late").dealt.number == 2
    assert table.clock.due_at == NOW + 30


def test_an_idle_lobby_closes_with_no_result():
    table = play(lobby(MARA), "late")
    assert table.status is Status.ENDED
    assert table.outcome.new_results == []
    assert not table.seats[0].claimed


def test_only_downtime_since_the_clock_was_set_is_added_and_only_once(quiet_deal):
    table, outages = seated(MARA, JO), [(NOW - 50, NOW - 40), (NOW - 5, NOW + 5), (NOW + 20, NOW + 50)]
    table.time_out(NOW + 60, outages)
    table.clock.allow(outages, NOW + 70)
    assert table.clock.due_at == NOW + 95
    assert table.clock.timed_from == NOW + 60
    assert table.version == 3
    table.clock.allow(outages, NOW + 70, unseen=4)
    assert table.clock.due_at == NOW + 99


def test_a_stalled_clock_starts_afresh_at_the_next_press(quiet_deal):
    table, solo = seated(MARA, JO), seated(MARA)
    for each in (table, solo):
        each.stall(NOW)
    assert not table.clocked
    assert table.clock.due_at == NOW + 7 * DAY
    assert not solo.clock.stalled
    table.come_back(JO, NOW + DAY)
    assert table.play.events == (Event(Kind.RESUMED, 1),)
    assert table.clock.due_at == NOW + DAY + 60


# Leaving


def test_what_is_for_the_lobby_is_refused_after_the_deal(quiet_deal):
    table = seated(MARA, JO)
    for late in (table.deal, table.leave):
        with refused(Reason.DEALT_SINCE):
            late(MARA, NOW)


def test_a_quitter_has_a_loss_at_once_and_a_bot_takes_the_seat(quiet_deal):
    table = seated(MARA, JO, SAM)
    table.stall(NOW)
    table.quit(MARA, NOW + 1)
    [loss] = table.outcome.new_results
    assert loss.result.finished_at == NOW + 1
    assert story(table) == "L0 b0 b0"
    assert table.people == [1, 2]
    assert not table.seats[0].claimed
    assert table.clock.stalled
    table.quit(JO, NOW)
    assert table.options.friends
    assert not table.clocked
    assert not table.clock.stalled
    table.quit(SAM, NOW + 2)
    assert table.status is Status.QUIT
    assert table.outcome.closed_at == NOW + 2


def test_all_who_quit_are_last_and_behind_every_live_seat(quiet_deal):
    table = seated(MARA, JO, SAM, KIM)
    for person in (MARA, JO, SAM, KIM):
        table.quit(person, NOW)
    results = table.outcome.new_results
    assert [new.result.place for new in results] == [4, 4, 4, 4]
    assert [new.behind for new in results] == [()] * 4
    assert results[0].ahead == (JO.id, SAM.id, KIM.id)
    assert results[3].ahead == (None, None, None)


def test_being_forgotten_leaves_no_name_and_no_result(quiet_deal):
    table, solo = seated(MARA, JO, SAM), seated(MARA)
    table.quit(JO, NOW)
    for each, person in ((table, MARA), (table, JO), (solo, MARA)):
        version = each.version
        each.forget(person.id, NOW + 1)
        assert each.version > version
    assert [seat.name + seat.username for seat in table.seats[:3]] == ["", "", "Samsam"]
    assert table.people == [2]
    assert len(table.outcome.new_results) == 1
    assert solo.status is Status.ENDED
    assert solo.outcome.new_results == []


def test_a_moderator_hands_one_seat_to_a_bot_at_no_cost(quiet_deal):
    table = seated(MARA, JO)
    table.hand_to_bot(SAM, MARA.id, NOW)
    assert table.people == [1]
    assert table.status is Status.PLAYING
    with refused(Reason.OVERTAKEN):
        table.hand_to_bot(SAM, MARA.id, NOW)
    table.hand_to_bot(SAM, JO.id, NOW)
    assert table.status is Status.ENDED
    assert table.outcome.closer == "Sam"
    assert table.outcome.new_results == []


def test_leaving_between_rounds_is_news_in_the_next_too(seat_0_always_wins):
    table = seated(MARA, JO, SAM)
    table.quit(JO, NOW)
    assert story(table) == "L1"
    assert story(play(table, "next")) == "L1"
    assert story(play(table, "next")) == ""


def test_whoever_is_out_is_free_and_has_a_result_once_the_table_rests(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = play(seated(MARA, JO, chips=2), "knock")
    assert not table.seats[0].claimed
    assert table.outcome.new_results == []
    with refused(Reason.OUT_OF_CHIPS):
        table.move(MARA, DRAW, NOW)
    table.seats[1].missed = 1
    play(table, "late", "late")
    assert table.play.resting
    assert [new.result.place for new in table.outcome.new_results] == [4]
    table.leave(MARA, NOW)
    assert table.people == [1]
    assert len(table.outcome.new_results) == 1


def test_someone_who_went_out_earlier_cannot_deal_for_a_table_that_rests(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = play(seated(MARA, JO, chips=2), "knock")
    stack(*STRONG, then="2H 2D 2C 3S")
    play(table, "next", "knock").seats[1].missed = 2
    with refused(Reason.OUT_OF_CHIPS):
        table.next_round(MARA, NOW)


def test_the_bots_finish_when_the_last_live_person_quits_in_front_of_one_who_is_out(stack):
    stack("2S 3H 4D", *STRONG, then="2H 2D 2C 3S")
    table = play(seated(MARA, JO, chips=2), "knock")
    table.quit(JO, NOW)
    assert [(new.name, new.result.place) for new in table.outcome.new_results] == [("Jo", 3), ("Mara", 4)]


def test_a_seat_that_a_bot_holds_at_the_end_wins_nothing_and_is_placed_last(seat_0_always_wins):
    table = seated(MARA, JO)
    table.seats[0].missed, table.seats[0].left_at = 2, 1
    while not table.status.closed:
        table.next_round(JO, NOW)
    assert table.outcome.winner == 0
    assert [(new.result.won, new.result.banked, new.result.place) for new in table.outcome.new_results] == [
        (False, 0, 4),
        (False, 0, 1),
    ]


def test_a_moderators_end_costs_nothing_and_says_who(quiet_deal):
    table = seated(MARA, JO)
    table.end(SAM, NOW + 1)
    assert table.status is Status.ENDED
    assert table.outcome.closer_id == SAM.id
    assert table.outcome.closer == "Sam"
    assert table.outcome.new_results == []
    assert table.outcome.closed_at == NOW + 1
    assert table.seats[0].left_at is None
    with refused(Reason.GAME_OVER):
        table.end(SAM, NOW)


def test_the_clock_runs_on_for_the_two_who_stay(quiet_deal):
    table = seated(MARA, JO, SAM)
    table.quit(SAM, NOW + 5)
    assert table.awaited == MARA.id
    assert table.clock.due_at == NOW + 60
