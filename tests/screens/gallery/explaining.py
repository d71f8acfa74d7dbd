from functools import partial

from bot.engine import RULE_SETS
from bot.engine.record import game_record
from bot.model.table.viewing import view_of
from bot.model.table.views import Proof
from bot.screens.table import rules
from bot.screens.table.record import proof_screen
from tests.screens.gallery.tables import finished
from tests.support.tables import NOW, SECRET


def screens():
    def rules_of(each, banks, contest):
        return rules.rules_screen(each.with_house({"free_ride": True, "knock_after": 2}), banks=banks, contest=contest)

    table, kinds = finished()[0], [(True, False), (False, False), (False, True)]
    record, others = game_record(SECRET, [table.dealt]), [view_of(finished()[3])]
    return [
        *[(rules_of, each, *kind) for each, kind in zip(RULE_SETS.values(), kinds, strict=True)],
        *[(partial(rules.look_switched, pictures=each),) for each in (True, False)],
        (rules.commands_screen, 10**18, rules.Host("1" * 300, "2" * 200)),
        (proof_screen, Proof(view_of(table), "f" * 32, record, NOW), others),
        (proof_screen, Proof(view_of(table), "f" * 32, None, None)),
    ]
