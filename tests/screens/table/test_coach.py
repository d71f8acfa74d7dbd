"""What Hint and Review say."""

from dataclasses import replace

from bot.engine import CLASSIC, KNOCK, PASS, SCHWIMMEN, SWAP, Move
from bot.model.table.advice import Advice, Choice, Coaching, Forecast, Review, advise
from bot.model.table.viewing import view_of_round
from bot.screens.table.coach import hint_screen, review_screen
from tests.support.cards import dealt, played
from tests.support.tables import MARA, played_out, seated


def coaching(*advice, alone=True):
    return Coaching(list(advice), 0, alone, rough=False)


def reviewed(coaching):
    """The coach's part of a review."""
    table = played_out(seated(MARA, seats=2, chips=1))
    showdown = view_of_round(table, table.play.ended[0], MARA.id)
    return review_screen(Review(showdown, coaching, 1)).text.partition("\n\n")[2]


def knock_or_pass(hand, played_move, stake):
    """Advice to knock, on a quick hand after its draw."""
    view = played(dealt(hand, "2D 3D 4C", then="2C"), "draw").view(0)
    knock, go_on = Forecast(KNOCK, None, 0.1, 0.1, 0.3), Forecast(PASS, None, 0.4, 0.4, 0.3 - stake)
    return Advice(Choice(view, played_move), knock, go_on, (), stake)


def small_print(advice):
    return [line[3:] for line in hint_screen(coaching(advice)).text.splitlines() if line.startswith("-# ")]


def test_a_hint_gives_chips_where_they_bear_its_advice_out_and_otherwise_games_won():
    advice = knock_or_pass("AH KH 2S", None, stake=0.05)
    assert small_print(advice) == ["Chips lost on average:", "0.10 · **Knock**", "0.40 · **Draw**"]
    dearer = replace(advice, best=advice.best._replace(chips_lost=0.6, risk=0.55))
    assert small_print(dearer) == ["Games won out of 100:", "30.0 · **Knock**", "25.0 · **Draw**"]


def test_the_risk_of_a_knock_is_given_only_where_it_speaks_against_knocking():
    advice = knock_or_pass("AH KH 2S", None, stake=0.05)
    draw = Forecast(PASS, None, 0.05, 0.05, 0.4)
    assert small_print(replace(advice, best=draw, other=advice.best))[-1] == "A knock here loses 10% of the time."
    safer_knock = advice.best._replace(risk=0.04)
    assert len(small_print(replace(advice, best=draw, other=safer_knock))) == 3


def test_each_equally_good_move_has_its_figure_unless_the_figures_would_tell_them_apart():
    advice = advise(Choice(played(dealt("2H 2S 2D", "7S 8S 4C", then="9C 2C", rules=CLASSIC), "draw").view(0)))
    equal = [Forecast(move, None, 0.5, 0.5, 0.2) for move in advice.choice.view.legal]
    assert len(small_print(replace(advice, best=equal[0], other=equal[1], as_good=tuple(equal[1:])))) == 1 + 4
    apart = equal[1]._replace(chips_lost=0.7), equal[2]._replace(win_chance=0.1)
    assert small_print(replace(advice, best=equal[0], other=apart[0], as_good=apart)) == []


def test_a_review_leads_with_the_worst_mistake_and_only_counts_what_was_fine():
    right = knock_or_pass("AH KH 2S", KNOCK, stake=0.5)
    slips = [knock_or_pass(f"{rank}H QH 2S", PASS, stake=int(rank) / 100) for rank in "5967"]
    text = reviewed(coaching(right, *slips, right))
    held = [line for line in text.splitlines() if line.startswith("Holding")]
    assert [line.split()[2] for line in held] == ["9♥", "7♥", "6♥"]
    assert text.startswith("**The choice that mattered most**\nHolding")
    assert text.endswith("1 more choice could have been better.\n2 other choices were fine.")


def test_a_pass_is_named_by_the_button_that_makes_it():
    advice = knock_or_pass("AH KH 2S", PASS, stake=0.1)
    assert "You chose **Draw**." in reviewed(coaching(advice))
    assert "You chose **End turn**." in reviewed(coaching(advice, alone=False))


def test_a_hint_names_the_discards_that_are_equally_good_and_no_others():
    view = played(dealt("AH KH 2D", "7S 8S 4C", then="9C 2C", rules=CLASSIC), "draw").view(0)
    text = hint_screen(coaching(advise(Choice(view)))).text
    assert sorted(line for line in text.splitlines() if line.startswith("- ")) == [
        "- **Discard `2♣\ufe0e`**",
        "- **Discard `2♦`**",
    ]


def test_a_schwimmen_review_names_the_middles_card_and_then_the_hands():
    view = played(dealt("AH KH 7D", "7S 8S 9C", then="QH 8C 9D", rules=SCHWIMMEN), "keep").view(0)
    choice = Choice(view, Move.parse("take QH"), then=Move.parse("discard AH"))
    text = reviewed(coaching(advise(choice)))
    assert "Middle: `Q♥ 8♣\ufe0e 9♦`" in text
    assert "You chose **Take `Q♥`, discard `A♥`**. The expert would choose **Take `Q♥`, discard `7♦`**." in text
    assert "You chose **Swap all**." in reviewed(coaching(advise(Choice(view, SWAP))))
