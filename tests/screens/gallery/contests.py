from dataclasses import replace

from bot.model.contest import Contest
from bot.model.standings import ContestScore, DailyNews, Finisher, Split, Standings
from bot.model.viewing import view_of
from bot.screens import contests
from bot.screens.table import table_screen
from tests.screens.gallery.tables import NINE
from tests.support.tables import HERE, NOW, SECRET, played_out


def screens():
    name = NINE[0].name
    leaders = tuple(Finisher(n, n, name, ContestScore(8, 9, (0, 1, 2))) for n in range(1, 11))
    about = 1, 1, None, "quick", name, "en", 1, "f" * 32, NOW, False
    contest = Standings(*about, ContestScore(7, 9), 12, 11, leaders, leaders[2], 5, Split(3, 4, 11))
    daily, news = replace(contest, day=20_000), DailyNews(leaders, leaders)
    unranked = view_of(played_out(Contest.daily(SECRET, NOW).enter(HERE, NINE[0], NOW)))
    return [
        (table_screen, unranked),
        (table_screen, replace(unranked, standings=daily)),
        (contests.tournament_screen, contest),
        (contests.tournament_screen, replace(contest, closed=True)),
        (contests.tournament_screen, replace(contest, closed=True, leaders=())),
        (contests.daily_screen, 1, daily, news),
        (contests.shared_screen, daily),
        (contests.daily_post, 20_000, news),
    ]
