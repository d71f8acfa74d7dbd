"""What a seat sees, and what the table remembers of it."""

from bot.engine import CLASSIC, DRAW, KNOCK, PASS, TAKE, Card, Tell
from bot.engine.game import REMEMBERED_ROUNDS
from bot.engine.view import Turn, turns_of
from tests.support.cards import cards, dealt, played, stacked

WEAK = "2S 3H 4D", "2H 3D 4C"


def test_a_view_has_everything_public_and_the_seats_own_hand():
    game = played(dealt(*WEAK, then="9S 8S", rules=CLASSIC, lives=(3, 0, 2)), "knock")
    view = game.view(2)
    assert view.seat == 2
    assert view.hand == cards(WEAK[1])
    assert view.legal == (DRAW, TAKE)
    assert view.knocker == 0
    assert view.chips == (3, 0, 2)
    assert view.lives == (3, 0, 2)
    assert view.order == (0, 2)
    assert view.history == ((0, KNOCK),)
    assert view.upcard == Card.parse("9S")
    assert view.top_discard == Card.parse("9S")
    assert view.pile == cards("9S")
    assert view.cards_left == 45
    assert view.rules == game.rules
    assert view.tells == ((), (), ())
    assert game.view(0).legal == ()
    assert game.view(1).hand == ()


def test_while_a_discard_is_due_the_score_is_the_best_that_it_can_leave():
    view = played(dealt("KS QS 2S", WEAK[1], then="4H 9S", rules=CLASSIC), "draw").view(0)
    assert view.score == 29
    assert sorted(map(view.score_after, view.legal)) == [21, 21, 22, 29]


def test_moves_are_grouped_into_turns():
    game = played(dealt(*WEAK, then="9S 8S", rules=CLASSIC), "take", "discard 3H", "knock", "draw")
    nine, three = cards("9S 3H")
    assert turns_of(game.round.history, game.round.upcard) == [
        Turn(0, nine, TAKE, three),
        Turn(1, three, knocked=True),
        Turn(0, three, DRAW),
    ]
    assert turns_of(((0, DRAW), (0, PASS)), None) == [Turn(0, None, DRAW)]


def test_habits_are_carried_into_the_next_round():
    game = played(dealt(*WEAK, then="5S 5H 6S 6H 7S"), "draw", "pass", "draw", "pass", "draw", "knock", "draw", "draw")
    assert game.next_round(stacked(*WEAK)).view(1).tells == ((Tell(1, 2, 3, 20, early=True),), (Tell(1, None, 2, 13),))


def test_a_classic_pick_up_lets_a_knock_go_by_unless_someone_has_knocked():
    game = dealt(*WEAK, then="9S 8S", rules=CLASSIC)
    game = played(game, "take", "discard 3H", "knock", "draw", "discard 4D")
    assert game.next_round(stacked(*WEAK)).tells == ((Tell(0, None, 2, 19),), (Tell(None, 0, 0, 4),))


def test_a_pass_says_nothing_while_nobody_may_knock():
    game = played(dealt(*WEAK, then="5S 5H 6S 6H 7S 7H", knock_after=1), "draw", "pass", "draw", "pass", "draw", "pass")
    game = played(game, "knock", "draw", "draw")
    assert [tells[0].declined_at for tells in game.next_round(stacked(*WEAK)).tells] == [2, None]


def test_only_the_last_rounds_are_remembered():
    game = dealt("AS KS QS", "AH KH QH")
    for _ in range(REMEMBERED_ROUNDS + 2):
        game = game.next_round(stacked("AS KS QS", "AH KH QH"))
    assert [len(tells) for tells in game.tells] == [REMEMBERED_ROUNDS] * 2
