from dataclasses import replace
from functools import partial

from bot.model.contests.standings import Entry
from bot.model.refusals import Reason, RefusedError
from bot.model.table.viewing import view_of
from bot.model.table.views import Name, Wins
from bot.screens import notices
from bot.screens.ids import Verb
from bot.screens.table import questions
from bot.screens.table.table import table_screen
from tests.screens.gallery.tables import NINE, finished
from tests.support.tables import lobby


def screens():
    waiting, shared, solo = view_of(lobby(*NINE)), view_of(finished()[0]), view_of(finished()[3])
    rematch = replace(waiting, locked=True, tally=(*(Wins(seat.name, 2) for seat in waiting.seats), Wins(None, 1)))
    entered, arriving = (
        replace(solo, entry=Entry(1, None, 0)),
        replace(shared, reader_id=1, waiting=(Name("", user_id=1),)),
    )
    channels = frozenset(range(10**18, 10**18 + 50))
    sentences = [text for name, text in vars(notices).items() if name.isupper() and isinstance(text, str)]
    return [
        *[(table_screen, view) for view in (waiting, view_of(lobby(NINE[0])), view_of(lobby(*NINE[:5])), rematch)],
        *[(notices.refusal, RefusedError(reason, NINE[0].name, channels)) for reason in Reason],
        *[(notices.notice, sentence) for sentence in sentences],
        *[(questions.afresh_offer, {}, each) for each in (None, waiting, shared, solo, arriving)],
        *[(questions.quit_question, each) for each in (waiting, solo, entered)],
        (questions.forget_question,),
        (questions.reset_question,),
        (questions.which_table, [replace(shared, id=n) for n in range(11)], Verb.END),
        (questions.whom_to_remove, waiting),
        (notices.ping, 1),
        (
            lambda link: replace(table_screen(waiting), note=notices.just_posted(link)),
            "https://discord.com/channels/1/2/3",
        ),
        (partial(notices.removal, notify=True), NINE[0].name, 1),
        (notices.rematch_call, NINE[0].name, (1, 2), (3,), ()),
        (partial(notices.invitation, notify=True), NINE[0].name, 1),
    ]
