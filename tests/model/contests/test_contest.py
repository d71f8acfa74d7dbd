from bot.engine import KNOCK
from bot.model.contests.contest import IDLE_AFTER, Contest, Deal
from bot.model.contests.standings import (
    ContestScore,
    Entry,
    Finisher,
    Split,
    told_apart,
    tournament_winners,
    widest_split,
)
from bot.model.contests.tournaments import check_new_tournament
from bot.model.people import Venue
from bot.model.refusals import Reason
from bot.model.table.status import Status
from tests.support.tables import DAY, HERE, JO, MARA, NOW, SECRET, play, played_out, refused

FRIDAY = NOW // DAY  # 15 January 2027


def tournament():
    return Contest.tournament(Deal(SECRET), HERE, MARA, "classic", NOW + 600, "de")


def field(*places_and_names):
    return [Finisher(place, n, name, ContestScore(0, 0)) for n, (place, name) in enumerate(places_and_names)]


def test_the_same_moves_get_the_same_replies_for_seven_rounds():
    contest = Contest.daily(Deal(SECRET), FRIDAY, "quick")
    hers, his = [played_out(contest.enter(venue, person, NOW + 5)) for venue, person in ((HERE, MARA), (Venue(7), JO))]
    assert [each.game.log for each in hers.play.ended] == [each.game.log for each in his.play.ended]
    assert hers.dealt.number == 7
    assert hers.status is Status.FINISHED


def test_an_entrants_table_is_private_and_apart_from_the_chips_board():
    table = Contest.daily(Deal(SECRET), FRIDAY, "quick").enter(HERE, MARA, NOW)
    assert table.entry == Entry(0, FRIDAY, NOW + 16 * 3600)
    assert table.options.private
    assert not table.seats[0].claimed
    assert played_out(table).outcome.new_results == []


def test_a_game_stops_when_its_entrant_is_out(stack):
    stack("2S 3H 4D", "KH QH 9H", "KD QD 8D", "KC QC 7C", then="2H 2D 2C 3S")
    table = Contest.daily(Deal(SECRET), FRIDAY, "quick").enter(HERE, MARA, NOW)
    table.game.lives = (2, 10, 10, 10)
    play(table, str(KNOCK))
    assert table.status is Status.FINISHED
    assert table.dealt.number == 1


def test_a_tournament_takes_entrants_until_it_closes():
    assert tournament().enter(HERE, JO, NOW + 599).options.rules.name == "classic"
    with refused(Reason.CONTEST_CLOSED):
        tournament().enter(HERE, JO, NOW + 600)


def test_a_new_tournament_needs_company_and_an_opener_with_none_open():
    check_new_tournament(HERE, JO, [tournament()], 0)
    with refused(Reason.NO_COMPANY):
        check_new_tournament(Venue(5), MARA, [], 0)
    with refused(Reason.TOURNAMENT_OPEN) as refusal:
        check_new_tournament(Venue(5, HERE.guild_id), MARA, [tournament()], 0)
    assert refusal.value.channels == {HERE.channel_id}


def test_only_its_opener_closes_it_early_and_only_an_entrant_who_is_playing_prevents_that():
    contest = tournament()
    with refused(Reason.NOT_THE_OPENER):
        contest.check_early_close(JO, [], NOW)
    with refused(Reason.STILL_PLAYING):
        contest.check_early_close(MARA, [0, NOW], NOW + IDLE_AFTER - 1)
    contest.check_early_close(MARA, [0, NOW], NOW + IDLE_AFTER)
    contest.close_early(NOW + 1)
    assert contest.closes_at == NOW + 1
    with refused(Reason.CONTEST_CLOSED):
        contest.close_early(NOW)


def test_the_hash_of_a_try_differs_by_person_and_by_contest():
    contests = [Contest.daily(Deal(secret), FRIDAY, "quick") for secret in (SECRET, bytes(32))]
    assert len({contest.try_digest(person.id) for contest in contests for person in (MARA, JO)}) == 4


def test_a_tournament_win_needs_a_rival_and_can_be_shared():
    assert tournament_winners(field((1, "Jo"))) == []
    assert [each.name for each in tournament_winners(field((1, "Jo"), (1, "Sam"), (3, "Kim")))] == ["Jo", "Sam"]


def test_names_that_read_the_same_are_marked():
    everyone = field((1, "Jo"), (2, "Sam"), (3, "\uff2a\uff2f "))
    assert [each.ambiguous for each in told_apart(everyone)] == [True, False, True]


def test_the_round_that_split_the_field_is_the_one_whose_losses_differ_most():
    scores = [ContestScore(0, 0, losses) for losses in ((1, 0, 2), (2, 1, 0), (1, 0, 2), (1, 0))]
    assert widest_split(scores) == Split(round=3, losers=2, entrants=3)
    assert widest_split([ContestScore(0, 0, (2, 1)), ContestScore(0, 0, (0, 0))]).round == 1
    assert widest_split(scores[:1]) is None
