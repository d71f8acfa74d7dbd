from dataclasses import replace

from bot.engine import CLASSIC, KNOCK, SCHWIMMEN, SWAP, SWITCH
from bot.model.table.advice import Choice, Coaching, Review, advise
from bot.model.table.events import Kind
from bot.model.table.viewing import view_of_round
from bot.screens.table import coach
from tests.screens.gallery.tables import NINE, finished
from tests.support.cards import dealt, played


def screens():
    classic = dealt("AS 9S 2H", "9D 8D 3C", then="4C 2D", rules=CLASSIC)
    knock = advise(Choice(classic.view(0), KNOCK, Kind.TIMED_OUT))
    discard = advise(Choice(played(classic, "draw").view(0), classic.round.legal[0]))
    schwimmen = dealt("AH KH 7D", "7S 8S 9C", then="QH 8C 9D", rules=SCHWIMMEN)
    switch = advise(Choice(schwimmen.view(1), SWITCH, Kind.STOOD_IN))
    swap = advise(Choice(played(schwimmen, "keep").view(0), SWAP))
    showdowns = [view_of_round(table, table.play.ended[0], NINE[0].id) for table in finished()]
    coachings = [
        Coaching([knock, *[discard] * 9], 3, alone=True, rough=True),
        Coaching([switch, swap], 0, alone=False, rough=False),
        Coaching([], 0, alone=True, rough=False),
        None,
    ]
    dearer = replace(knock, best=knock.best._replace(chips_lost=2), as_good=())
    return [
        *((coach.review_screen, Review(view, each, 2, is_costliest=True)) for view in showdowns for each in coachings),
        *(
            (coach.hint_screen, Coaching([each], 0, alone=True, rough=False))
            for each in (discard, switch, swap, dearer)
        ),
    ]
