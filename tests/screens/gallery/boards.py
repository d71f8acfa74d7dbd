from bot.model.boards import BoardLine, Page, Stats, Tab
from bot.model.results import Result
from bot.model.viewing import view_of
from bot.screens import board, stats
from tests.screens.gallery.tables import NINE, finished
from tests.support.tables import NOW


def screens():
    lines = [BoardLine(n, n, NINE[0].name, 1000 * n, n % 2 * 5000, 21, 104) for n in range(1, 11)]
    tables = [view_of(each) for each in finished()[:2]]
    result = Result(1, NOW, "quick", "normal", 4, True, True, 3, 1, 2, 1, 1, 22, 3, 25, 26, 3)
    return [
        *[(board.board_screen, Page(tab, 1, 500, lines, lines[0]), tables) for tab in Tab if tab is not Tab.DAILY],
        (stats.stats_screen, NINE[0].name, Stats.of([result] * 9, 2)),
    ]
