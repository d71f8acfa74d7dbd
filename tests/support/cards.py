"""Stacked decks."""

from bot.engine import QUICK, Card, Game, Move, RoundLog


def cards(spelling):
    return tuple(map(Card.parse, spelling.split()))


def stacked(*hands, then="", rules=QUICK):
    """A deck that deals these hands, from the leader on, and then gives these cards."""
    top = [card for lap in zip(*map(cards, hands), strict=True) for card in lap] + list(cards(then))
    return (*top, *(card for card in rules.deck if card not in top))


def dealt(*hands, then="", rules=QUICK, lives=None, **house):
    rules = rules.with_house({"seats": len(lives or hands), **house})
    deck = stacked(*hands, then=then, rules=rules)
    return Game(rules, RoundLog(1, 0, lives, ((),) * len(lives), deck)) if lives else Game.begin(rules, deck)


def played(game, *moves):
    for move in moves:
        game.play(Move.parse(move))
    return game
