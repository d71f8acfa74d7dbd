from bot.engine import CLASSIC
from bot.model.advice import Choice, Coaching, advise
from bot.screens import coach
from tests.support.cards import dealt, played


def screens():
    game = played(dealt("AS 9S 2H", "9D 8D 3C", then="4C QS", rules=CLASSIC), "draw")
    advice = advise(Choice(game.view(0), game.round.legal[0]))
    return [
        (coach.review_screen, Coaching(1, [advice] * 10, 3, alone=True, rough=True)),
        (coach.hint_screen, Coaching(1, [advice], 0, alone=True, rough=False)),
    ]
