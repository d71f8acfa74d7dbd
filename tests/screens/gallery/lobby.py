from dataclasses import replace

from bot.model.refusals import Reason, RefusedError
from bot.model.viewing import view_of
from bot.screens import notices, questions
from bot.screens.ids import Verb
from bot.screens.table import table_screen
from tests.screens.gallery.tables import NINE, finished
from tests.support.tables import lobby


def screens():
    waiting, shared, solo = view_of(lobby(*NINE)), view_of(finished()[0]), view_of(finished()[3])
    channels = frozenset(range(10**18, 10**18 + 50))
    sentences = [text for name, text in vars(notices).items() if name.isupper() and isinstance(text, str)]
    return [
        *[(table_screen, view) for view in (waiting, view_of(lobby(NINE[0])))],
        *[(notices.refusal, RefusedError(reason, NINE[0].name, channels)) for reason in Reason],
        *[(notices.notice, sentence) for sentence in sentences],
        *[(questions.afresh_offer, {}, each) for each in (None, waiting, shared, solo)],
        *[(questions.quit_question, each) for each in (waiting, solo)],
        (questions.forget_question,),
        (questions.reset_question,),
        (questions.which_table, [replace(shared, id=n) for n in range(11)], Verb.END),
        (questions.whom_to_remove, waiting),
        (notices.ping, 1),
        (notices.rematch_call, NINE[0].name, (1, 2), ()),
    ]
