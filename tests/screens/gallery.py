"""One of every screen, with nine long names."""

from dataclasses import replace

from bot.engine import CLASSIC, QUICK
from bot.engine.record import game_record
from bot.model.advice import Coaching, advise, choices_in
from bot.model.boards import BoardLine, Page, Stats, Tab
from bot.model.contest import Contest
from bot.model.people import Person, Preferences, ServerSettings
from bot.model.refusals import Reason, RefusedError
from bot.model.standings import ContestScore, DailyNews, Finisher, Split, Standings
from bot.model.viewing import view_of, view_of_round
from bot.screens import board, coach, contests, notices, questions, rules, settings, stats
from bot.screens.ids import Verb
from bot.screens.record import record_screen
from bot.screens.table import ended_round_screen, table_screen
from tests.support.playouts import table_playout
from tests.support.tables import HERE, NOW, SECRET, lobby, played_out

NINE = [Person(n, f"{n % 8}" + "_" * 31, f"{n}" + "_" * 31, novice=True) for n in range(1, 10)]
GAMES = [
    (NINE, {"chips": 2, "free_ride": True, "clock": 30}),
    (NINE, {"rules": "classic", "chips": 1, "three_of_a_kind": True, "knock_after": 1}),
    (NINE[:2], {}),
    (NINE[:1], {"rules": "classic", "practice": True, "private": True, "chips": 2}),
]


def views():
    """Each is made once, and can be shown in any language. It is a function that returns the screen."""
    shown, tables = [], []
    for seed, (people, choices) in enumerate(GAMES):
        for number, table in enumerate(table_playout(people, choices, seed)):
            if table.status.closed:
                table.results = [
                    new.result._replace(rank=22, streak=3, rating_before=25, rating=26, rated_games=3)
                    for new in table.new_results
                ]
                table.seal([])
            if number % 4 == 0 or table.dealt.round.ending:
                readers = {None, table.seats[table.dealt.round.turn].user_id, table.seats[table.people[0]].user_id}
                shown += [(table_screen, view_of(table, reader)) for reader in readers]
        tables.append(table)
        shown.append((ended_round_screen, view_of_round(table, table.ended_rounds[0], people[0].id)))
    table, waiting = tables[-1], view_of(lobby(*NINE))
    choices = [each for ended in table.ended_rounds for each in choices_in(ended, 0)]
    advice = [advise(each) for each in choices[:2]]
    placings = tuple(Finisher(n, n, NINE[0].name, ContestScore(8, 9, (0, 1, 2))) for n in range(1, 11))
    contest = Standings(
        1,
        1,
        None,
        "quick",
        NINE[0].name,
        "en",
        1,
        "f" * 32,
        NOW,
        False,
        ContestScore(7, 9),
        12,
        11,
        placings,
        placings[2],
        5,
        Split(3, 4, 11),
    )
    daily, news = replace(contest, day=20_000), DailyNews(placings, placings)
    entry = played_out(Contest.daily(SECRET, NOW).enter(HERE, NINE[0], NOW))
    unranked, entry.standings = view_of(entry), daily
    lines = [BoardLine(n, n, NINE[0].name, 1000 * n, n % 2 * 5000, 21, 104) for n in range(1, 11)]
    server = ServerSettings({"private": True}, frozenset(range(10**18, 10**18 + 50)), None, 5)
    return [
        *shown,
        *[(table_screen, view) for view in (waiting, view_of(lobby(NINE[0])), unranked, view_of(entry))],
        *[
            (contests.tournament_screen, each)
            for each in (contest, replace(contest, closed=True), replace(contest, closed=True, leaders=()))
        ],
        (contests.daily_screen, 1, daily, news),
        (contests.shared_screen, daily),
        (contests.daily_post, 20_000, news),
        *[
            (board.board_screen, Page(tab, 1, 500, lines, lines[0]), [view_of(each) for each in tables[:2]])
            for tab in Tab
        ],
        (stats.stats_screen, NINE[0].name, Stats.of(tables[2].results * 9, 2)),
        (coach.review_screen, Coaching(1, advice * 5, 3, alone=True, rough=True)),
        (coach.hint_screen, Coaching(1, advice[:1], 0, alone=True, rough=False)),
        *[
            (rules.rules_screen, each, 10**18, rules.Host("1" * 300, "2" * 200))
            for each in (QUICK, CLASSIC.with_house(tables[1].options.values))
        ],
        *[(notices.refusal, RefusedError(reason, NINE[0].name, server.channels)) for reason in Reason],
        *[
            (notices.notice, text)
            for name, text in vars(notices).items()
            if name.isupper() and isinstance(text, str) and " " in text
        ],
        *[(questions.afresh_offer, {}, each) for each in (None, waiting, view_of(tables[0]), view_of(table))],
        *[(questions.quit_question, each) for each in (waiting, view_of(table))],
        (questions.forget_question,),
        (questions.reset_question,),
        (questions.which_table, [replace(view_of(tables[0]), id=n) for n in range(11)], Verb.END),
        (questions.whom_to_remove, waiting),
        (settings.settings_screen, server),
        (settings.preferences_screen, Preferences(pings=False)),
        (record_screen, view_of(tables[0]), game_record(SECRET, [each.game for each in tables[0].ended_rounds])),
        (notices.ping, 1),
        (notices.rematch_call, NINE[0].name, (1, 2), ()),
    ]
