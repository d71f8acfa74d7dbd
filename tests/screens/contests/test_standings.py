from dataclasses import replace

from bot.model.contests.daily import DailyPost
from bot.model.contests.standings import ContestScore, Finisher, Results, Standings, Week, Winners
from bot.screens.contests import daily as daily_screens
from bot.screens.contests import standings, tournaments
from tests.support.tables import NOW

SCORE = ContestScore(9, 6, (0, 1))
TIED = tuple(Finisher(1, n, f"Guest{n}", SCORE) for n in range(1, 11))
CLOSED = Standings(1, 1, None, "quick", "Mara", "en", 5, NOW, True, None, 20, 15, TIED, tied_first=13)


def test_winners_beyond_the_first_page_are_counted_aloud():
    card = tournaments.tournament_screen(CLOSED).text
    assert "**Guest10**, and 3 others, with 9 chips each." in card
    assert "5 more entrants are not listed." in card
    post = daily_screens.daily_post(DailyPost(1, 1, 20_000, NOW, "quick", yesterday=Winners(TIED, 11))).text
    assert "**Guest10**, and 1 other, with 9 chips each." in post


def test_a_reader_below_the_first_page_has_a_line_of_their_own():
    own = Finisher(14, 99, "Jo", ContestScore(7, 8))
    text = standings.results_screen(Results(replace(CLOSED, own=own))).text
    assert text.endswith("\n`14` **Jo** · 7 chips\u00a0(8)")


def test_the_week_is_left_out_while_it_only_repeats_the_day():
    daily = replace(CLOSED, day=20_000)
    assert "week" not in standings.results_screen(Results(daily, Week(TIED))).text
    assert "Totals for the week" in standings.results_screen(Results(daily, Week(TIED[1:]))).text


def test_the_brackets_are_explained_only_under_a_list():
    assert "tie-break" in standings.results_screen(Results(CLOSED)).footer
    assert standings.results_screen(Results(replace(CLOSED, leaders=(), finished=0))).footer == ""


def test_namesakes_go_by_their_usernames_on_the_podium_and_in_the_text():
    twins = tuple(Finisher(n, n, "Jo", SCORE, f"jo{n}", ambiguous=True) for n in (1, 2))
    screen = tournaments.tournament_screen(replace(CLOSED, leaders=twins, finished=2, tied_first=1))
    assert "The winner is **jo1**" in screen.text
    assert "🥇 **Jo (jo1)**" in screen.text
    assert "1st jo1; 2nd jo2" in screen.picture.alt


def test_a_podium_has_everyone_who_ties_for_third():
    leaders = tuple(Finisher(place, n, f"P{n}", SCORE) for n, place in enumerate((1, 2, 3, 3, 5), 1))
    screen = tournaments.tournament_screen(replace(CLOSED, leaders=leaders, finished=5, tied_first=1))
    assert screen.picture.alt == "The podium. 1st P1; 2nd P2; 3rd P3; 3rd P4"


def test_a_lone_finisher_is_not_called_the_winner():
    text = tournaments.tournament_screen(replace(CLOSED, leaders=TIED[:1], finished=1, tied_first=1)).text
    assert "there is no winner" in text


def test_a_removed_result_is_not_blamed_on_the_close():
    text = standings.own_result(replace(CLOSED, removed=True), 9)
    assert "A moderator has removed" in text
    assert "closed" not in text
