from bot.engine import QUICK
from bot.engine.record import game_record
from bot.model.viewing import view_of
from bot.screens import rules
from bot.screens.record import record_screen
from tests.screens.gallery.tables import finished
from tests.support.tables import SECRET


def screens():
    table, host = finished()[0], rules.Host("1" * 300, "2" * 200)
    return [
        *[(rules.rules_screen, each, 10**18, host) for each in (QUICK, finished()[1].options.rules)],
        (record_screen, view_of(table), game_record(SECRET, [table.dealt])),
    ]
