"""What holds for every screen of every game."""

import re
from random import Random

import pytest
from hypothesis import given, settings

from bot.chat.layout import layout
from bot.model.people import Person
from bot.model.viewing import view_of
from bot.model.views import Phase
from bot.screens.ids import ButtonId, Verb
from bot.screens.table import table_screen
from tests.support.components import walk
from tests.support.playouts import any_choices, seeds, table_playout
from tests.support.tables import JO, MARA, NOW, SAM, finished_by_bots, play, seated

HARMLESS = {Verb.RULES, Verb.REVIEW, Verb.LAST_ROUND, Verb.HINT, Verb.MY_HAND}


def said(table, reader=None):
    return table_screen(view_of(table, reader)).text.replace("\ufe0e", "")


def test_posted_verbs_keep_their_spelling():
    released = "move again next replay join leave deal hand hint review board quit forget reset cancel"
    since = "drawpass remove last rules own afresh pickquit end verify daily share enter close"
    assert {verb.value for verb in Verb} >= {*released.split(), *since.split()}
    assert ButtonId.parse("31:move:7:15:discard TH") == (Verb.MOVE, 7, 15, "discard TH")
    assert [Verb(each).name for each in ("again", "next", "replay", "hand")] == [
        "DRAW_AGAIN",
        "NEXT_ROUND",
        "PLAY_AGAIN",
        "MY_HAND",
    ]


def lines_from_the_bottom(rows):
    """As a phone lays them out, where each discard takes a line."""
    wrapped = [[[each] for each in row] if row[0].label.startswith("Discard") else [row] for row in rows]
    return [line for row in wrapped for line in row][::-1]


@settings(max_examples=40)
@given(any_choices, seeds)
def test_the_second_tap_of_a_double_tap_lands_on_nothing_that_plays(choices, seed):
    rng, people = Random(seed), [MARA, JO][: 1 + seed % 2]
    table = finished_by_bots(seated(*people, secret=rng.randbytes(32), **choices))
    while not table.status.closed and table.version < 80:
        presser = next(
            each
            for each in people
            if view_of(table, each.id).own.live and (table.dealt.round.ending or view_of(table, each.id).legal)
        )
        before = table_screen(view_of(table, presser.id)).rows
        pressed = rng.choice([button for row in before for button in row if button.id.verb.needs_version])
        if pressed.id.verb is Verb.MOVE:
            play(table, pressed.id.detail)
        else:
            getattr(table, pressed.id.verb.name.lower())(presser, NOW)
        after = table_screen(view_of(finished_by_bots(table), presser.id)).rows
        for arrange in (list, lines_from_the_bottom):
            place = next(number for number, row in enumerate(arrange(before)) if pressed in row)
            under = [button for row in arrange(after)[place : place + 1] for button in row]
            assert {button.id.verb for button in under} <= HARMLESS


@settings(max_examples=25)
@given(any_choices, seeds)
def test_nobody_is_asked_without_a_choice_or_told_to_press_what_is_not_there(choices, seed):
    for table, _ in zip(table_playout([MARA, JO, SAM], choices, seed), range(80), strict=False):
        assert len(table.dealt.round.legal) != 1
        for reader in (None, *(table.seats[seat].user_id for seat in table.people)):
            view = view_of(table, reader)
            screen = table_screen(view)
            offered = [button.label for row in screen.rows for button in row]
            named = re.findall(r"\*\*(My hand|I'm back|Leave|Knock|Draw|Draw again|Take|End turn)\*\*", screen.text)
            assert all(any(label.startswith(each) for label in offered) for each in named)
            assert ("Your hand" in screen.text) == bool(
                view.own and view.own.cards and view.phase is not Phase.BROKEN_OFF
            )


def test_a_private_hand_at_nine_seats_is_short(quiet_deal):
    people = [Person(n, f"Player {n}") for n in range(1, 10)]
    table = play(seated(*people), *["draw", "pass"] * 9)
    screen = table_screen(view_of(table, 1))
    assert (len(screen.text) < 400, screen.picture.painter.__name__) == (True, "draw_hand")
    assert len(list(walk(layout(screen, picture=True, file=False).to_components()))) < 15


@pytest.mark.parametrize(
    ("hands", "then", "choices", "moves", "explained"),
    [
        (("KD QD 9D", "2S 3H 4C"), "5D", {}, ["draw"], "Over 31 is no bust"),
        (("AS KS 2H", "2D 3H 4C"), "5C QS", {}, ["knock"], "After a knock, 31 is only a score"),
        (("2S 3H 4D", "KH QH 9H"), "2C 3S", {"chips": 2, "free_ride": True}, ["knock"], "Free ride for Mara"),
        (("2S 3H 4D", "KH QH 9H"), "2C 3S", {}, ["knock"], "a knocker pays double for that.\n**Mara loses 2 chips.**"),
        (("2S 3H 4D", "KH QH 9H"), "2C 3S", {"chips": 1}, ["knock"], "Nobody pays more chips than they have."),
        (("KS 2H 3D", "KH 2D 3C"), "4C 5C", {"chips": 1}, ["knock"], "**Nobody loses**"),
        (("KS 2H 3D", "KH 2D 3C"), "2C 2S", {"rules": "classic"}, ["knock"], "The knocker is safe in a tie"),
        (
            ("7S 7H 7D", "KH 2D 3C"),
            "2C 2S",
            {"rules": "classic", "three_of_a_kind": True},
            ["knock"],
            "one rank score 30½",
        ),
    ],
)
def test_a_surprise_is_explained_when_it_happens(stack, hands, then, choices, moves, explained):
    stack(*hands, then=then)
    assert explained in said(play(seated(MARA, seats=2, **choices), *moves))


def test_a_winner_on_a_free_ride_has_no_chips_left_and_is_not_told_so_baldly(seat_0_always_wins):
    table = seated(MARA, chips=1)
    table.seats[0].chips = 0
    assert "**Mara wins** on the free ride" in said(table)


def test_the_endings_picture_agrees_with_its_text_when_the_bots_have_played_on():
    table = seated(MARA, secret=bytes(32))
    while not table.status.closed:
        play(table, "knock" if table.dealt.round.legal else "next")
    screen = table_screen(view_of(table))
    first, *others = screen.picture.subject
    assert f"The bots played on to the end.\n🏆 **{first.name} wins** with {first.chips} chip" in screen.text
    assert (first.lit, [seat.chips for seat in others], others[-1].name) == (True, [0, 0, 0], "Mara")


def test_a_showdowns_picture_has_every_hand_and_a_bot_sometimes_speaks():
    remarks = []
    for seed in range(30):
        table = seated(MARA, secret=bytes([seed]) * 32, chips=9)
        screen = table_screen(view_of(play(table, "knock") if table.dealt.round.legal else table))
        assert [set(seat.cards) for seat in screen.picture.subject.seats] == [
            set(hand) for hand in table.dealt.round.hands.values()
        ]
        remarks += re.findall(r"> \*\*(\w+):\*\*", screen.text)
    assert (1 < len(remarks) < 15, "Mara" in remarks) == (True, False)


def test_a_text_only_table_says_what_the_picture_would(quiet_deal):
    screen = table_screen(view_of(play(seated(MARA, seats=9), "knock")))
    shown = [str(layout(screen, picture=picture, file=False).to_components()) for picture in (True, False)]
    assert ["Chips: Mara" in each for each in shown] == [False, True]
