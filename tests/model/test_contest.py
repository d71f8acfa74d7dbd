from random import Random

from bot.engine import KNOCK
from bot.model.contest import Contest
from bot.model.people import Venue
from bot.model.refusals import Reason
from bot.model.standings import ContestScore, Entry, Split, widest_split
from bot.model.status import Status
from bot.players.expert import expert
from tests.support.tables import DAY, HERE, JO, MARA, NOW, SECRET, play, played_out, refused


def tournament():
    return Contest.tournament(SECRET, HERE, MARA, "classic", NOW + 600, "de")


def test_the_same_moves_get_the_same_replies_for_seven_rounds():
    contest = Contest.daily(SECRET, NOW)
    hers, his = [played_out(contest.enter(venue, person, NOW + 5)) for venue, person in ((HERE, MARA), (Venue(7), JO))]
    assert [each.game.log for each in hers.ended_rounds] == [each.game.log for each in his.ended_rounds]
    assert (hers.dealt.number, hers.status, hers.new_results, hers.seats[0].claimed) == (7, Status.FINISHED, [], False)
    assert (hers.entry, hers.options.private) == (Entry(0, NOW // DAY, NOW + 16 * 3600), True)
    hers.seal([])
    chips, taken, losses = hers.score
    assert (chips, taken, len(losses)) == (10 - sum(losses), 30 - sum(hers.dealt.chips[1:]), 7)


def test_a_game_stops_when_its_entrant_is_out(stack):
    stack("2S 3H 4D", "KH QH 9H", "KD QD 8D", "KC QC 7C", then="2H 2D 2C 3S")
    table = Contest.daily(SECRET, NOW).enter(HERE, MARA, NOW)
    table.game.lives = (2, 10, 10, 10)
    play(table, str(KNOCK))
    assert (table.status, table.dealt.number, table.winner) == (Status.FINISHED, 1, None)


def test_par_is_the_experts_result_and_the_same_each_time():
    for seed in range(3):
        contest, rng = Contest.daily(bytes([seed]) * 32, NOW), Random(0)
        table = contest.enter(HERE, MARA, NOW)
        while not table.status.closed:
            play(table, "next" if table.dealt.round.ending else str(expert(table.dealt.view(0), rng)))
        table.seal([])
        assert contest.work_out_par() == contest.work_out_par() == table.score


def test_a_tournament_takes_entrants_until_it_closes():
    contest = tournament()
    assert (contest.guild_id, contest.channel_id, contest.language, contest.day) == (
        HERE.guild_id,
        HERE.channel_id,
        "de",
        None,
    )
    late = contest.enter(HERE, JO, NOW + 599)
    assert (late.options.rules.name, late.timed_from) == ("classic", NOW + 599)
    with refused(Reason.CONTEST_CLOSED):
        contest.enter(HERE, JO, NOW + 600)
    with refused(Reason.NO_COMPANY):
        Contest.tournament(SECRET, Venue(5), MARA, "quick", NOW, "en")


def test_only_its_opener_closes_it_early_and_only_when_all_have_finished():
    contest = tournament()
    for person, unfinished, reason in ((JO, 0, Reason.NOT_THE_OPENER), (MARA, 1, Reason.STILL_PLAYING)):
        with refused(reason):
            contest.close_early(person, unfinished, NOW)
    contest.close_early(MARA, 0, NOW + 1)
    assert (contest.closes_at, contest.is_open(NOW)) == (NOW + 1, False)
    with refused(Reason.CONTEST_CLOSED):
        contest.close_early(MARA, 0, NOW + 1)


def test_the_round_that_split_the_field_is_the_one_whose_losses_differ_most():
    field = [ContestScore(0, 0, losses) for losses in ((1, 0, 2), (2, 1, 0), (1, 0, 2), (1, 0))]
    assert widest_split(field) == Split(round=3, losers=2, entrants=3)
    assert widest_split([ContestScore(0, 0, (2, 1)), ContestScore(0, 0, (0, 0))]).round == 1
    assert widest_split(field[:1]) is None
