from dataclasses import replace

from bot.model.contests.contest import Contest, Deal
from bot.model.contests.daily import DailyPost
from bot.model.contests.standings import ContestScore, Finisher, Results, Split, Standings, Week, Winners
from bot.model.table.viewing import view_of
from bot.screens.contests import daily as daily_screens
from bot.screens.contests import standings, tournaments
from bot.screens.table.table import table_screen
from tests.screens.gallery.tables import NINE
from tests.support.tables import DAY, HERE, NOW, SECRET, played_out


def screens():
    name, score = NINE[0].name, ContestScore(8, 9, (0, 1, 2))
    leaders = tuple(Finisher(n, n, name, score, NINE[0].username, ambiguous=True) for n in range(1, 11))
    tied = tuple(each._replace(place=1) for each in leaders)
    own = leaders[0]._replace(place=14, user_id=14)
    about = 1, 1, None, "quick", name, "en", 1, NOW, False, ContestScore(10, 9)
    tournament = Standings(*about, 22, 21, leaders, tied_first=1, own=own, streak=5, split=Split(3, 4, 11))
    closed, daily = replace(tournament, closed=True), replace(tournament, day=20_000)
    one, many = Winners(leaders[:1], 1), Winners(tied, 13)
    post = DailyPost(1, 1, 20_000, NOW, "schwimmen")
    busy = post._replace(players_role=70, leaders=leaders, finished=21, streak=12)
    unranked = view_of(played_out(Contest.daily(Deal(SECRET), NOW // DAY, "quick").enter(HERE, NINE[0], NOW)))
    return [
        (table_screen, unranked),
        (table_screen, replace(unranked, standings=daily)),
        (table_screen, replace(unranked, standings=replace(daily, own=None, removed=True))),
        (tournaments.tournament_screen, tournament),
        (tournaments.tournament_screen, closed),
        (tournaments.tournament_screen, replace(closed, leaders=tied, tied_first=13)),
        (tournaments.tournament_screen, replace(closed, leaders=leaders[:1], finished=1, own=None)),
        (tournaments.tournament_screen, replace(closed, leaders=())),
        (standings.results_screen, Results(daily, Week(tied, own), many), 1),
        (standings.results_screen, Results(closed)),
        (standings.results_screen, Results(replace(daily, own=None))),
        (tournaments.close_question, replace(tournament, unfinished=2)),
        (tournaments.closed_notice,),
        (tournaments.open_already, ""),
        (tournaments.weekend_post, replace(tournament, opener="", weekend=20_000), 70),
        (tournaments.result_post, replace(closed, leaders=tied, tied_first=13), range(10**18, 10**18 + 50)),
        (standings.results_screen, Results(replace(tournament, page=1))),
        (daily_screens.shared_screen, daily),
        (lambda: daily_screens.shared_screen(daily, public=False),),
        (daily_screens.daily_post, post._replace(yesterday=one, last_week=one)),
        (daily_screens.daily_post, busy._replace(yesterday=many, last_week=many)),
    ]
