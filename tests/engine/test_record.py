import hashlib
import hmac
import json
from pathlib import Path

import pytest

from bot.cli.verify import verify_file
from bot.engine import CLASSIC, SCHWIMMEN, Game
from bot.engine.record import FalseRecordError, NotARecordError, check_record, game_record, record_digest
from bot.engine.shuffle import deck_for, fingerprint

SECRET = bytes(range(32))


def recorded(rules, deck_numbers=None):
    """The record of a whole game in which somebody soon knocks."""
    decks = (deck_for(SECRET, number, rules) for number in deck_numbers or range(1, 99))
    rounds = [Game.begin(rules, next(decks))]
    while (game := rounds[-1]).winner is None:
        if game.round.ending:
            rounds.append(game.next_round(next(decks)))
        else:
            game.play(game.round.legal[-1 if game.round.turns > 2 else 0])
    return json.loads(json.dumps(game_record(SECRET, rounds, deck_numbers)))


@pytest.fixture
def record():
    return recorded(CLASSIC.with_house({"chips": 2}))


@pytest.fixture
def contest():
    return recorded(CLASSIC.with_house({"chips": 2, "seats": 2}), [9, 4, 30, 7, 12, 5, 6])


def test_a_deck_is_the_cards_in_the_order_of_their_hmacs():
    digests = [hmac.new(SECRET, f"3:{card}".encode(), hashlib.sha256).hexdigest() for card in deck_for(SECRET, 3)]
    assert digests == sorted(set(digests))
    assert len(digests) == 52
    assert fingerprint(SECRET) == "630dcd2966c4336691125448bbb25b4f"


def test_a_true_record_holds(record):
    assert check_record(record).winner == record["winner"]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda record: record.update(secret="00" * 32), "the fingerprint is not that of the secret"),
        (lambda record: record["rounds"][1]["deck"].reverse(), "round 2: card 1 of the deck"),
        (lambda record: record["rounds"][0]["deck"].pop(), "round 1: the deck's size"),
        (lambda record: record["rounds"][0]["moves"].insert(1, [0, "knock"]), "round 1: move 2: knock is not legal"),
        (lambda record: record["rounds"][0]["moves"].insert(0, [3, "draw"]), "round 1: the seat of move 1"),
        (lambda record: record["rounds"][0]["moves"].insert(0, 7), "move 1 is not a seat and a move"),
        (lambda record: record["rounds"][0]["moves"].pop(), 'round 1: "scores"'),
        (lambda record: record["rounds"][1].update(chips_after=[9, 9, 9, 9]), 'round 2: "chips_after"'),
        (lambda record: record["rounds"].pop(1), 'round 2: "round"'),
        (lambda record: record["rounds"].pop(), "the winner"),
        (lambda record: record["rounds"].append(record["rounds"][0]), "the game is over"),
        (lambda record: record["house_rules"].update(chips=3), 'round 1: "chips_before"'),
    ],
)
def test_the_first_wrong_thing_is_named(record, change, named):
    change(record)
    with pytest.raises(FalseRecordError, match=named):
        check_record(record)


def test_a_false_claim_is_set_beside_the_truth(record):
    record["rounds"][0]["lead"] = 2
    with pytest.raises(FalseRecordError, match=r"is 2 but should be 0$"):
        check_record(record)


@pytest.mark.parametrize(
    "damage", [{"format": 1}, {"secret": "xyz"}, {"rules": "poker"}, {"rules": []}, {"house_rules": {}}, {"rounds": []}]
)
def test_what_is_no_record_is_refused(record, damage):
    with pytest.raises(NotARecordError):
        check_record(record | damage)


def test_a_released_record_still_holds_and_keeps_its_digest():
    record = json.loads((Path(__file__).parents[1] / "storage/released/0001-record.json").read_text())
    assert check_record(record).winner == record["winner"]
    assert record_digest(record) == "7f9faf0a9e93dfc3f9d3e94334b44b60"
    assert (
        record_digest(record | {"house_rules": record["house_rules"] | {"knock_after": 0}})
        == "7f9faf0a9e93dfc3f9d3e94334b44b60"
    )


def test_other_moves_on_the_same_decks_have_another_digest(record):
    other = Game.begin(CLASSIC.with_house({"chips": 2}), deck_for(SECRET, 1))
    retold = game_record(SECRET, [other])
    assert check_record(retold).rules == other.rules
    assert retold["fingerprint"] == record["fingerprint"]
    assert record_digest(retold) != record_digest(record)


def test_a_schwimmen_record_holds_with_its_short_decks():
    record = recorded(SCHWIMMEN)
    assert len(record["rounds"][0]["deck"]) == 32
    assert check_record(record).rules == SCHWIMMEN


def test_a_contests_record_holds_only_with_its_own_deck_numbers(contest):
    assert check_record(contest).winner == contest["winner"]
    with pytest.raises(FalseRecordError, match="round 2: card 1"):
        check_record(contest | {"deck_numbers": [9, 2, 30, 7, 12, 5, 6]})
    with pytest.raises(FalseRecordError, match="more rounds than deck numbers"):
        check_record(contest | {"deck_numbers": [9]})


@pytest.mark.parametrize("numbers", [None, "9", ["9"] * 7, [True] * 7, [0] * 7, [9.0] * 7])
def test_deck_numbers_of_the_wrong_kind_are_refused(contest, numbers):
    with pytest.raises(NotARecordError):
        check_record(contest | {"deck_numbers": numbers})


def test_the_digest_covers_the_deck_numbers(contest):
    assert record_digest(contest | {"deck_numbers": [9, 4, 30, 7, 12, 5, 8]}) != record_digest(contest)


def test_verify_names_each_field_that_it_did_not_check(contest, tmp_path):
    def verified():
        (tmp_path / "record.json").write_text(json.dumps(contest))
        return verify_file(tmp_path / "record.json")

    assert "9, 4, 30, 7, 12, 5, 6." in verified()
    assert "unknown" not in verified()
    contest["name\x1b"] = contest["house_rules"]["jokers"] = 1
    for played in contest["rounds"]:
        played["note"] = 1
    assert 'not checked: "name\\u001b", "house_rules.jokers", "rounds.note".' in verified()
