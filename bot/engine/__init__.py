"""The rules of Thirty-One. Pure: no I/O, clock or randomness."""

from bot.engine.cards import DECK, THIRTY_ONE, Card, Hand, Score, Suit, best_suit, score_label
from bot.engine.endings import Ending
from bot.engine.game import Game, RoundLog
from bot.engine.moves import DRAW, KEEP, KNOCK, PASS, SWAP, SWITCH, TAKE, Action, Move
from bot.engine.round import IllegalMoveError, Round
from bot.engine.rules import CLASSIC, QUICK, RULE_SETS, SCHWIMMEN, InputError, Level, Rules, RulesError, TurnKind
from bot.engine.view import Tell, View

__all__ = [
    "CLASSIC",
    "DECK",
    "DRAW",
    "KEEP",
    "KNOCK",
    "PASS",
    "QUICK",
    "RULE_SETS",
    "SCHWIMMEN",
    "SWAP",
    "SWITCH",
    "TAKE",
    "THIRTY_ONE",
    "Action",
    "Card",
    "Ending",
    "Game",
    "Hand",
    "IllegalMoveError",
    "InputError",
    "Level",
    "Move",
    "Round",
    "RoundLog",
    "Rules",
    "RulesError",
    "Score",
    "Suit",
    "Tell",
    "TurnKind",
    "View",
    "best_suit",
    "score_label",
]
