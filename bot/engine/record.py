"""Rounds and games written as JSON values, and the check of such a record."""

import hashlib
import json
import re
from collections.abc import Sequence
from typing import Any

from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.rules import QUICK, RULE_SETS, Rules
from bot.engine.shuffle import FINGERPRINT_DIGITS, deck_for, fingerprint

FORMAT = "thirtyone-record-1"
# A record may be older than the other house rules.
_IN_EVERY_RECORD = ("seats", "chips", "three_of_a_kind", "free_ride")
_GAME_FIELDS = ("format", "fingerprint", "secret", "rules", "house_rules", "winner", "deck_numbers", "rounds")
_ROUND_FIELDS = ("round", "rules", "lead", "chips_before", "deck", "moves", "scores", "chips_after")


class NotARecordError(ValueError):
    """The value does not have a record's shape."""


class FalseRecordError(ValueError):
    """The record says something that its secret and the rules do not give."""


def round_record(game: Game) -> dict[str, Any]:
    """Write one round as a JSON value. If it was broken off, it has no scores."""
    played = game.round
    return {
        "round": game.number,
        "rules": game.rules.name,
        "lead": played.order[0],
        "chips_before": list(game.chips_before),
        "deck": [str(card) for card in played.deck],
        "moves": [[seat, str(move)] for seat, move in played.history],
        "scores": [played.scores.get(seat) for seat in range(game.rules.seats)] if played.ending else None,
        "chips_after": list(game.chips),
    }


def game_record(secret: bytes, rounds: Sequence[Game], deck_numbers: Sequence[int] | None = None) -> dict[str, Any]:
    """Write a whole game, with its secret, as a JSON value. It names seats by number only.

    A contest gives the numbers of the decks that it chose, one for each round. Without them, round n has deck n.
    """
    last = rounds[-1]
    return {
        "format": FORMAT,
        "fingerprint": fingerprint(secret),
        "secret": secret.hex(),
        "rules": last.rules.name,
        "house_rules": last.rules.house,
        "winner": last.winner,
        **({"deck_numbers": list(deck_numbers)} if deck_numbers else {}),
        "rounds": [round_record(game) for game in rounds],
    }


def record_digest(record: dict[str, Any]) -> str:
    """Hash a true record's secret, rules, deck numbers and moves, which decide all the rest of it.

    House rules at their defaults are left out, so that a digest stays the same when a release adds one.
    """
    house = sorted((name, value) for name, value in _rules(record).house.items() if value != QUICK.house[name])
    moves = [[move for _, move in played["moves"]] for played in record["rounds"]]
    chosen = [record["deck_numbers"]] if "deck_numbers" in record else []
    whole = json.dumps([record["secret"].lower(), record["rules"], house, moves, *chosen])
    return hashlib.sha256(whole.encode()).hexdigest()[:FINGERPRINT_DIGITS]


def check_record(record: object) -> Game:
    """Replay a record from its secret and return the last round, or raise for the first thing that is wrong."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise NotARecordError(f'it has no "format": "{FORMAT}"')
    if not re.fullmatch("[0-9a-fA-F]{64}", _field(record, "secret", str)):
        raise NotARecordError("its secret is not 64 hex digits")
    secret, rules = bytes.fromhex(record["secret"]), _rules(record)
    if _field(record, "fingerprint", str) != fingerprint(secret):
        raise FalseRecordError(f"the fingerprint is not that of the secret, which gives {fingerprint(secret)}")
    game: Game | None = None
    rounds = _field(record, "rounds", list)
    for number, (claimed, deck_number) in enumerate(zip(rounds, _deck_numbers(record), strict=False), start=1):
        deck = deck_for(secret, deck_number, rules)
        try:
            game = game.next_round(deck) if game else Game.begin(rules, deck)
            _check_round(game, claimed)
        except ValueError as error:
            raise FalseRecordError(f"round {number}: {error}") from None
    if game is None:
        raise NotARecordError("it has no rounds")
    _expect("the winner", record.get("winner"), game.winner)
    return game


def unknown_fields(record: dict[str, Any]) -> list[str]:
    """List the fields of a true record that `check_record` did not look at, each once."""
    names = [name for name in record if name not in _GAME_FIELDS]
    names += [f"house_rules.{name}" for name in record["house_rules"] if name not in QUICK.house]
    names += [f"rounds.{name}" for played in record["rounds"] for name in played if name not in _ROUND_FIELDS]
    return list(dict.fromkeys(names))


def _deck_numbers(record: dict[str, Any]) -> Sequence[int]:
    if "deck_numbers" not in record:
        return range(1, len(record["rounds"]) + 1)
    numbers: list[int] = _field(record, "deck_numbers", list)
    if not all(type(number) is int and number > 0 for number in numbers):
        raise NotARecordError("its deck numbers are not all whole numbers from 1 up")
    if len(numbers) < len(record["rounds"]):
        raise FalseRecordError("it has more rounds than deck numbers")
    return numbers


def _field(record: object, name: str, kind: type) -> Any:  # noqa: ANN401
    if not isinstance(record, dict) or type(record.get(name)) is not kind:
        raise NotARecordError(f'"{name}" is missing or of the wrong kind')
    return record[name]


def _rules(record: dict[str, Any]) -> Rules:
    given = _field(record, "house_rules", dict)
    known = [name for name in QUICK.house if name in given or name in _IN_EVERY_RECORD]
    house = {name: _field(given, name, type(QUICK.house[name])) for name in known}
    if _field(record, "rules", str) not in RULE_SETS:
        raise NotARecordError(f"its rules are not {' or '.join(RULE_SETS)}")
    try:
        return RULE_SETS[record["rules"]].with_house(house)
    except ValueError as error:
        raise NotARecordError(f"its house rules are impossible. {error}".removesuffix(".")) from None


def _check_round(game: Game, claimed: dict[str, Any]) -> None:
    deck, dealt = _field(claimed, "deck", list), round_record(game)
    for name in ("round", "rules", "lead", "chips_before"):
        _expect(f'"{name}"', claimed.get(name), dealt[name])
    _expect("the deck's size", len(deck), len(dealt["deck"]))
    for place, (card, true_card) in enumerate(zip(deck, dealt["deck"], strict=True), start=1):
        _expect(f"card {place} of the deck", card, true_card)
    for place, entry in enumerate(_field(claimed, "moves", list), start=1):
        match entry:
            case [seat, str(spelling)]:
                if not game.round.ending:
                    _expect(f"the seat of move {place}", seat, game.round.turn)
                try:
                    game.play(Move.parse(spelling[:20]))
                except ValueError as error:
                    raise FalseRecordError(f"move {place}: {error}") from None
            case _:
                raise FalseRecordError(f"move {place} is not a seat and a move")
    ended = round_record(game)
    for name in ("scores", "chips_after"):
        _expect(f'"{name}"', claimed.get(name), ended[name])


def _expect(what: str, claimed: object, true: object) -> None:
    if claimed != true:
        raise FalseRecordError(f"{what} is {json.dumps(claimed)[:60]} but should be {json.dumps(true)}")
