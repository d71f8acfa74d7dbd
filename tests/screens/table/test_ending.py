"""Every sentence of an ending, against what the game's rounds say."""

import re

import pytest
from hypothesis import given, settings

from bot.model.table.rematch import open_rematch
from bot.model.table.viewing import view_of
from bot.model.table.views import Phase
from bot.screens.table.table import table_screen
from tests.support.playouts import any_choices, seeds, table_playout
from tests.support.screens import as_read, whole_text
from tests.support.tables import JO, KIM, LEE, MARA, NOW, SAM, SECRET, play, played_out, seated


def ending_of(table):
    if view_of(table).phase is Phase.DECIDED:
        table.next_round(next(each for each in (MARA, JO, SAM) if table.seat_of(each.id) is not None), NOW)
    return view_of(table)


def value(score):
    return float(score.replace("½", ".5"))


def checks(view, games):
    """For each sentence that an ending can have, whether it is true."""
    seat_of = {seat.owner.text: seat.number for seat in view.seats}
    last = games[-1]
    if view.own:
        seat_of |= dict.fromkeys(("You", "Your"), view.reader)

    def won(name, chips=0):
        return last.winner == seat_of[name] and last.chips[last.winner] == int(chips)

    def a_bot_won(name):
        seat = view.seats[last.winner]
        return seat.number == seat_of[name] and (seat.left or seat.away)

    def placed_first(name, others):
        first = {seat.owner.text for seat in view.seats if seat.place == 1}
        return a_bot_won(name) and first - {name} == set(re.split(",? and |, ", others))

    def in_round(check):
        return lambda name, number, *rest: check(games[int(number) - 1], seat_of[name], *rest)

    def best_hand(name, score, number):
        scores = [game.round.scores.get(seat_of[name], 0) for game in games[: view.dealt.number]]
        return value(score) == scores[int(number) - 1] == max(scores)

    def came_first(chips=0):
        return view.own.place == 1 and won(view.own.owner.text, chips)

    return {
        r"You came (\d)\w\w of (\d)\.": lambda place, seats: (
            (int(place), int(seats)) == (view.own.place, len(view.seats))
        ),
        r"🏆 You came first, with (\d+) chips? left!": came_first,
        r"🏆 You came first, with no chip to spare!": came_first,
        r"The bots played on to the end\.": lambda: view.dealt.number < last.number,
        r"🏆 (\w+) wins with (\d+) chips? left\.": won,
        r"🏆 (\w+) wins with no chip to spare\.": won,
        r"🏆 A bot wins in (\w+)'s seat\.": a_bot_won,
        r"(\w+) was no longer playing, so (.+) (?:takes|share) first place\.": placed_first,
        r"⭐ (\w+) (?:was|were) one loss from going out in round (\d+), and came back\.": in_round(
            lambda game, seat: game.lives_before[seat] == 1 and last.winner == seat
        ),
        r"⭐ (\w+) made 31 in round (\d+)\.": in_round(
            lambda game, seat: seat in game.round.makers and game.round.scores[seat] == 31
        ),
        r"⭐ (\w+) knocked in round (\d+), and got away with a score of only (\d+)\.": in_round(
            lambda game, seat, score: (
                game.round.knocker == seat and seat not in game.losses and game.round.scores[seat] == int(score)
            )
        ),
        r"⭐ (\w+) escaped by one point in round (\d+)\.": in_round(
            lambda game, seat: (
                seat not in game.losses and game.round.scores[seat] == min(game.round.scores.values()) + 1
            )
        ),
        r"⭐ (\w+)(?:'s)? knock backfired in round (\d+)\.": in_round(
            lambda game, seat: game.round.knocker == seat and seat in game.losses
        ),
        r"⭐ (\w+)(?:'s)? best hand was (\S+), in round (\d+)\.": best_hand,
    }


@settings(max_examples=60)
@given(any_choices, seeds)
def test_every_sentence_of_an_ending_is_true(choices, seed):
    *_, table = table_playout([MARA, JO, SAM][: 1 + seed % 3], {**choices, "chips": 1 + seed % 3}, seed)
    view = ending_of(table)
    games = [played.game for played in table.play.ended]
    screen, known = table_screen(view), checks(view, games)
    sentences = [line for line in as_read(whole_text(screen)).splitlines() if line and "Wins" not in line]
    for sentence in sentences:
        [(found, check)] = [
            (found, check) for said_so, check in known.items() if (found := re.fullmatch(said_so, sentence))
        ]
        assert check(*found.groups()), sentence
    top = screen.picture.subject[0]
    assert top.place == 1
    assert top.name == view.victor.text or any(top.name in each and "first place" in each for each in sentences)


def test_the_bot_that_won_stands_first_when_the_last_two_people_both_left(stack):
    stack("KH QH 9H", "KD QD 9D", "2S 3H 4D", then="2C 3S 4C")
    table = play(seated(MARA, JO, SAM, seats=3, chips=1), "knock", "next")
    for person in (JO, MARA):
        table.quit(person, NOW)
    view = ending_of(table)
    assert table_screen(view).picture.alt == f"The podium. 1st {view.victor.text}; 2nd Mara; 2nd Jo; 3rd Sam"
    assert view.victor.bot is not None


def test_a_latecomer_who_wins_in_a_quitters_seat_is_said_to_share_first_place(seat_0_always_wins):
    table = seated(MARA, JO, SAM, KIM, chips=3)
    for person in (MARA, SAM, KIM):
        table.quit(person, NOW)
    table.join(LEE, NOW)
    played_out(table).next_round(JO, NOW)
    screen = table_screen(view_of(table, JO.id))
    assert screen.picture.alt.startswith("The podium. 1st Lee; 1st Jo; 4th")
    assert as_read(whole_text(screen)).startswith(
        "You came 1st of 4.\n🏆 Lee wins with 3 chips left.\nLee joined late, so Jo is placed first too."
    )


def test_someone_who_never_came_to_a_rematch_has_no_place_and_no_moment(stack):
    stack("2S 3H 4D", "AH KH QH")
    table = open_rematch(seated(MARA, JO, seats=2, chips=1), MARA, SECRET, NOW, free=[JO.id])
    table.deal(MARA, NOW)
    table.next_round(JO, NOW)
    view = view_of(table, JO.id)
    screen = table_screen(view)
    assert screen.picture.alt == f"The podium. 1st {view.victor.text}; 2nd Mara"
    assert as_read(whole_text(screen)).startswith("🏆 A bot wins in Jo's seat.\n")
    assert "You" not in whole_text(screen)


def test_the_deciding_round_gets_its_showdown_and_then_the_podium(stack):
    stack("2S 3H 4D", "KH QH 9H", then="2C 3S")
    table = play(seated(MARA, seats=2, chips=1), "knock")
    assert table.status.closed
    assert table_screen(view_of(table)).picture.alt.startswith("Every hand, face up.")
    assert table_screen(view_of(table)).rows[0][-1].label == "Result"
    assert table_screen(ending_of(table)).picture.alt == "The podium. 1st Dash; 2nd Mara"


@pytest.mark.parametrize("pictures", [True, False])
def test_the_first_line_gives_the_readers_place(stack, pictures):
    stack("2S 3H 4D", "KH QH 9H", then="2C 3S")
    screen = table_screen(ending_of(play(seated(MARA, seats=2, chips=1), "knock")))
    assert as_read(whole_text(screen, pictures=pictures)).startswith("You came 2nd of 2.\n🏆 Dash wins")


def test_the_readers_own_moments_say_you_and_the_channels_copy_names_them(stack):
    stack("2S 3H 4D", "KH QH 9H", then="2C 3S")
    table = play(seated(MARA, JO, seats=2, chips=1), "knock")
    for person in (MARA, JO):
        table.next_round(person, NOW)
    assert "⭐ Your knock backfired in round 1." in table_screen(view_of(table, MARA.id)).text
    for reader in (JO.id, None):
        assert "⭐ Mara's knock backfired in round 1." in table_screen(view_of(table, reader)).text


def test_the_ending_leads_with_play_again_and_has_one_menu_of_other_games():
    screen = table_screen(ending_of(played_out(seated(MARA, chips=1))))
    assert [[button.label for button in row] for row in screen.rows] == [["Play again"], ["Review", "Rules"]]
    [menu] = screen.menus
    assert [label for _, label in menu.choices] == ["Daily deal", "With friends", "Classic rules", "Schwimmen"]
    assert not table_screen(ending_of(played_out(seated(MARA, JO, chips=1)))).menus
