"""A table on a phone: nothing moves, a second tap does no harm, and there is little to read."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from statistics import median

import pytest

from bot.engine import RULE_SETS, Move
from bot.model.people import Person
from bot.model.table.viewing import view_of
from bot.model.table.views import Phase
from bot.screens import emojis
from bot.screens.ids import Verb
from bot.screens.language import languages, speaking
from bot.screens.table.table import table_screen
from tests.support.playouts import table_playout
from tests.support.screens import as_read, press, whole_text
from tests.support.tables import JO, KIM, MARA, SAM, lobby, seated
from tests.support.widths import PHONE_WIDTH, line_width, row_width

NOVICE = Person(MARA.id, "Mara", "mara", novice=True)
NINE = [Person(n, f"Pat {n}", novice=True) for n in range(1, 10)]
AT_AN_END = (Phase.FINISHED, Phase.BROKEN_OFF)


def shape(screen):
    """All that decides where a row of buttons is."""
    texts = whole_text(screen), whole_text(screen, pictures=False), screen.footer
    heights = [re.sub(r"(?m)^(#+ )?.*", r"\1", text) for text in texts]
    return len(screen.rows), len(screen.row_names), *heights


def marked_by(button):
    return Move.parse("swap" if button.id.detail == "swap" else f"take {button.id.detail}")


@cache
def solo_games(rules, person):
    """For each press of some whole games: the screen, the button's row and place, and the next screen and view."""
    rng, games = Random(31), [[] for _ in range(8)]
    for presses in games:
        table = seated(person, secret=rng.randbytes(32), rules=rules)
        screen = table_screen(view_of(table))
        while view_of(table).phase not in AT_AN_END:
            buttons = [(row, place, each) for row, all_ in enumerate(screen.rows) for place, each in enumerate(all_)]
            live = [each for each in buttons if not each[2].disabled and each[2].id.verb in (*PLAYS, Verb.PICK)]
            row, place, button = rng.choice(live)
            picked = marked_by(button) if button.id.verb is Verb.PICK else press(table, person, button)
            view = view_of(table)
            presses.append((screen, row, place, screen := table_screen(view, picked=picked), view))
    return games


def solo_presses(rules, person=MARA):
    return [each for presses in solo_games(rules, person) for each in presses if each[4].phase not in AT_AN_END]


def count(screen):
    return sum(map(len, screen.rows))


PLAYS = (Verb.MOVE, Verb.DRAW_AGAIN, Verb.NEXT_ROUND)
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


@each_rule_set
def test_a_solo_table_has_one_shape_from_the_first_deal_to_the_last_showdown(rules):
    presses = solo_presses(rules)
    assert Phase.DECIDED in {view.phase for *_, view in presses}
    assert len({shape(after) for *_, after, _ in presses}) == 1


@each_rule_set
@pytest.mark.parametrize("people", [[MARA, JO, SAM], NINE[:8]], ids=["three", "eight"])
def test_each_message_of_a_table_with_friends_has_one_shape(rules, people):
    shapes = {None: set(), people[0].id: set()}
    for table in table_playout(people, {"rules": rules, "chips": 2, "practice": True}, 5):
        for reader, seen in shapes.items():
            if (view := view_of(table, reader)).phase not in AT_AN_END:
                seen.add(shape(table_screen(view)))
    assert [len(seen) for seen in shapes.values()] == [1, 1]


@pytest.mark.parametrize(("rules", "most"), [("quick", 5), ("classic", 10), ("schwimmen", 12)])
def test_a_ranked_table_has_few_buttons_and_a_private_hand_at_most_one_more(rules, most):
    assert max(count(after) for *_, after, _ in solo_presses(rules)) == most
    for table in table_playout([MARA, JO, SAM], {"rules": rules, "chips": 3}, 2):
        for view in (view_of(table, reader) for reader in (MARA.id, KIM.id)):
            assert count(screen := table_screen(view)) <= most + 1
            if view.own and view.own.cards and view.phase not in AT_AN_END:
                assert screen.rows[0][0].id.verb in (*PLAYS, Verb.PICK)


@each_rule_set
def test_a_second_tap_repeats_a_harmless_move_or_does_nothing_that_counts(rules):
    """It never knocks, gives up a card, makes another move than the first, or skips a showdown that a move brought."""
    for before, row, place, after, view in solo_presses(rules):
        first = before.rows[row][place]
        if (first.id.verb, first.label) == (Verb.PICK, "Swap all"):
            continue  # it has asked for the second tap
        for second in after.rows[row][place : place + 1]:
            if second.disabled or second.id.verb is Verb.PICK:
                continue
            if second.id.verb is Verb.NEXT_ROUND:
                assert view.reader not in view.dealt.moved
            else:
                assert second.label == first.label
                assert second.label in ("Draw", "Pass")


@each_rule_set
def test_a_tip_is_shown_at_most_twice_in_a_game(rules):
    def small_print(screen):
        return {line for line in screen.text.splitlines() if line.startswith("-# ")}

    for presses in solo_games(rules, NOVICE):
        shown = Counter()
        for *_, screen, view in presses:
            shown.update(small_print(screen) - small_print(table_screen(replace(view, teaching=False))))
        assert shown
        assert max(shown.values()) <= 2, shown


@each_rule_set
def test_the_words_have_the_score_the_hand_and_each_new_card(rules):
    for *_, screen, view in solo_presses(rules):
        for pictures in (True, False) if view.own.cards else ():
            text = as_read(whole_text(screen, pictures=pictures))
            points, hand = re.search(r"(?m)^Your hand: (\S+)\n#* ?(.*)", text).groups()
            assert float(points.replace("½", ".5")) == view.own.score
            assert set(hand.split()) == {card.label for card in view.own.cards}
            assert not view.own.new_card or f"You got {view.own.new_card.label}." in text


@each_rule_set
def test_a_regular_has_few_words_to_read(rules):
    screens = [after for *_, after, _ in solo_presses(rules)]
    words = [len(re.findall(r"\S*\w\S*", as_read(f"{s.title}\n{s.text}\n{s.footer}"))) for s in screens]
    assert median(words) <= 22
    assert max(words) <= 40


@cache
def views_with_everyday_names():
    solo = [view for rules in RULE_SETS for *_, view in solo_presses(rules, NOVICE)]
    games = [{"rules": rules, "chips": 2, "free_ride": True} for rules in RULE_SETS]
    tables = (table for seed, game in enumerate(games) for table in table_playout(NINE[:3], game, seed))
    shared = [view_of(table, reader) for table in tables for reader in (None, 1)]
    endings = [presses[-1][4] for presses in solo_games("quick", NOVICE)]
    examples = {}  # one view for each line or row that reads differently in English
    for view in (*solo, *shared, *endings, view_of(lobby(MARA, JO))):
        screen = table_screen(view)
        rows = [" ".join(button.label for button in row) for row in screen.rows]
        for line in (*whole_text(screen, pictures=False).splitlines(), *rows):
            examples.setdefault(re.sub("<t:.*?>|[0-9JQKA♠♥♣♦\ufe0e]", "", line), view)
    return list({id(view): view for view in examples.values()}.values())


@pytest.fixture(params=["emojis", "text"])
def screens_in(request):
    """Draws the everyday views in a language, with the application's emojis or without."""

    def draw(language):
        views = views_with_everyday_names()
        with speaking(language):
            emojis.use(dict.fromkeys(emojis.names(), 10**18) if request.param == "emojis" else {})
            return [(view, table_screen(view)) for view in views]

    return draw


@pytest.mark.parametrize("language", languages())
def test_no_line_but_a_very_long_hand_wraps_on_a_phone(language, screens_in):
    screens = [screen for view, screen in screens_in(language) if view.phase not in (*AT_AN_END, Phase.LOBBY)]
    texts = {whole_text(screen, pictures=pictures) for screen in screens for pictures in (True, False)}
    most_cards = 7 if "<:" in min(texts) else 3
    lines = {line for text in texts for line in text.splitlines()}
    lines = {line for line in lines if len(re.findall("[♠♥♣♦]|_of_", line)) <= most_cards}
    assert sorted(line for line in lines if line_width(line, language) > PHONE_WIDTH) == []


@pytest.mark.parametrize("language", languages())
def test_no_row_of_buttons_wraps_on_a_phone(language, screens_in):
    rows = [row for _, screen in screens_in(language) for row in screen.rows]
    assert {tuple(button.label for button in row) for row in rows if row_width(row) > PHONE_WIDTH} == set()


@each_rule_set
def test_a_sentence_names_only_buttons_that_can_be_pressed(rules):
    named = 0
    for table in table_playout(NINE[:3], {"rules": rules, "chips": 2}, 7):
        for screen in (table_screen(view_of(table, reader)) for reader in (None, 1, 2)):
            buttons = {button.label: button for row in screen.rows for button in row}
            for label in set(re.findall(r"\*\*(.+?)\*\*", screen.text)) & buttons.keys():
                named += 1
                assert not buttons[label].disabled, screen.text
    assert named
