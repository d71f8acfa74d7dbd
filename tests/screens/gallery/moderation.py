from functools import partial

from bot.model.contests.standings import Standings
from bot.model.people import Person
from bot.model.table.viewing import view_of
from bot.screens import notices
from bot.screens.servers import moderation
from tests.screens.gallery.tables import NINE, finished
from tests.support.tables import NOW, lobby

TOURNAMENT = Standings(1, 1, None, "quick", NINE[0].name, "en", 1, NOW, False, None, entered=5, finished=3, leaders=())


def screens():
    person, crowd = NINE[0], [*(Person(10**18 + n, NINE[0].name) for n in range(30)), Person(1, "")]
    waiting, over = view_of(lobby(*NINE)), view_of(finished()[0])
    about_a_person = moderation.removal_question, moderation.bar_question, moderation.lift_question

    def after(measure):
        return moderation.person_screen(person, 1, barred=False, whole_server=True, done=measure(person))

    return [
        (moderation.moderation_panel, crowd, [TOURNAMENT]),
        (moderation.matches_screen, crowd),
        (moderation.matches_screen, []),
        (partial(moderation.person_screen, barred=True, whole_server=True), person, 1),
        (partial(moderation.person_screen, barred=False, whole_server=True), person, None),
        (notices.notice, moderation.NOT_IN_WHOLE_SERVER),
        *((screen, person) for screen in about_a_person),
        *((after, each) for each in (moderation.results_removed, moderation.now_barred, moderation.bar_lifted)),
        (moderation.own_game_question, over),
        (moderation.seat_question, person, 1),
        *((moderation.seat_handed_over, person, view) for view in (waiting, over)),
        (moderation.tournament_question, TOURNAMENT),
        (moderation.tournament_closed, TOURNAMENT),
        *((screen, view) for screen in (moderation.end_question, moderation.table_ended) for view in (waiting, over)),
    ]
