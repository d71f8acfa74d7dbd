from bot.model.boards.pages import BoardLine, Page, Stats, Tab
from bot.model.boards.results import Result
from bot.model.boards.seasons import TITLES, Champion, HallPage, RoleTrouble, Season
from bot.model.contests.standings import ContestRecord
from bot.model.servers import Obstacle
from bot.model.table.viewing import view_of
from bot.screens.boards import board, seasons, stats
from tests.screens.gallery.tables import NINE, finished
from tests.support.tables import NOW


def screens():
    name = NINE[0].name
    lines = [BoardLine(n, n, name, 1000 * n, n % 2 * 5000, n % 2 * 21, 104) for n in range(1, 11)]
    tables = [view_of(each) for each in finished()[:2]]
    result = Result(1, NOW, "quick", "normal", 4, True, True, 3, 1, 2, 1, 1, 22, 3, 25, 26, 3)
    played = [result] * 9 + [result._replace(rules="schwimmen")]
    alone, tied = [
        Season("2027-01", tuple(Champion(title, n, name, 212) for title in TITLES for n in range(champions)))
        for champions in (1, 30)
    ]
    troubles = [RoleTrouble(7, obstacle, taking=obstacle is Obstacle.REFUSED) for obstacle in Obstacle]

    def stats_of(results, contests, titles, in_server):
        return stats.stats_screen(name, Stats.of(results, contests, titles), in_server=in_server)

    return [
        *[(board.board_screen, Page(tab, 1, 500, lines, lines[0]), tables) for tab in Tab],
        *[(board.board_screen, Page(tab, 0, 0, [], None)) for tab in (Tab.ALL, Tab.DAILY)],
        (board.board_screen, Page(Tab.WEEK, 0, 2, lines[:2], lines[1])),
        (stats_of, played, ContestRecord(12, 90, 3, 2, 4), 2, True),
        (stats_of, [result._replace(ranked=False, won=False, rating=None)], ContestRecord(), 0, False),
        (stats_of, [], ContestRecord(), 0, True),
        (seasons.hall_screen, HallPage(0, 0, [])),
        (seasons.hall_screen, HallPage(1, 2, [tied] * 4)),
        (seasons.champions_post, tied, None),
        *[(seasons.champions_post, alone, trouble) for trouble in troubles],
    ]
