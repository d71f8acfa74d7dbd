from bot.engine import CLASSIC, KNOCK, SCHWIMMEN, SWAP, SWITCH
from bot.model.table.advice import Choice, Coaching, advise
from bot.model.table.events import Kind
from bot.screens.table import coach
from tests.support.cards import dealt, played


def screens():
    classic = dealt("AS 9S 2H", "9D 8D 3C", then="4C 2D", rules=CLASSIC)
    knock = advise(Choice(classic.view(0), KNOCK, Kind.TIMED_OUT))
    discard = advise(Choice(played(classic, "draw").view(0), classic.round.legal[0]))
    schwimmen = dealt("AH KH 7D", "7S 8S 9C", then="QH 8C 9D", rules=SCHWIMMEN)
    switch = advise(Choice(schwimmen.view(1), SWITCH, Kind.STOOD_IN))
    swap = advise(Choice(played(schwimmen, "keep").view(0), SWAP))
    return [
        (coach.review_screen, Coaching(1, [knock, *[discard] * 9], 3, alone=True, rough=True)),
        (coach.review_screen, Coaching(1, [switch, swap], 0, alone=False, rough=False)),
        (coach.review_screen, Coaching(1, [], 0, alone=True, rough=False)),
        *((coach.hint_screen, Coaching(1, [each], 0, alone=True, rough=False)) for each in (discard, switch, swap)),
    ]
