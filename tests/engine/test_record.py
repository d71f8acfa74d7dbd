import hashlib
import hmac
import json
from pathlib import Path

import pytest

from bot.engine import CLASSIC, Game
from bot.engine.record import FalseRecordError, NotARecordError, check_record, game_record, record_digest
from bot.engine.shuffle import deck_for, fingerprint

SECRET = bytes(range(32))


@pytest.fixture
def record():
    rounds = [Game.begin(CLASSIC.with_house({"chips": 2}), deck_for(SECRET, 1))]
    while (game := rounds[-1]).winner is None:
        if game.round.ending:
            rounds.append(game.next_round(deck_for(SECRET, game.number + 1)))
        else:
            game.play(game.round.legal[-1 if game.round.turns > 2 else 0])
    return json.loads(json.dumps(game_record(SECRET, rounds)))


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


def test_another_way_of_playing_the_same_decks_has_another_digest(record):
    other = Game.begin(CLASSIC.with_house({"chips": 2}), deck_for(SECRET, 1))
    retold = game_record(SECRET, [other])
    assert check_record(retold).rules == other.rules
    assert (retold["fingerprint"], record_digest(retold) != record_digest(record)) == (record["fingerprint"], True)
