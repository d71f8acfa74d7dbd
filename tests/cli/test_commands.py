"""The commands that need no Discord."""

import json
import re
import subprocess
import sys
from contextlib import aclosing
from importlib.metadata import version

import pytest

from bot.cli.verify import LARGEST, verify_file
from bot.engine import RULE_SETS, Game, InputError, Move
from bot.engine.record import record_digest, round_record
from bot.model.people import Venue
from bot.players.arena import Match, SeatError, interval, load_player, play_match
from bot.storage.database.address import parse_address
from bot.storage.database.migrate import open_database
from bot.storage.schema import metadata
from tests.loopback.process import ROOT
from tests.support.cards import cards
from tests.support.service import Club
from tests.support.tables import HERE, JO, MARA


def python_in(page):
    return re.search(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_simulate_gives_the_same_games_on_any_number_of_cores(thirtyone, tmp_path):
    runs = [thirtyone("simulate", "--games", 45, "--seed", 3, "--cores", n, "--record", f"{n}.jsonl") for n in (1, 3)]
    assert runs[0].out == runs[1].out
    assert len(re.findall(r"normal +\d+ +[\d.]+% +[\d.]+% to [\d.]+%", runs[0].out)) == 4
    assert (tmp_path / "1.jsonl").read_text() == (tmp_path / "3.jsonl").read_text()
    rounds = [json.loads(line) for line in (tmp_path / "1.jsonl").read_text().splitlines()]
    firsts = [line for line in rounds if line["round"] == 1]
    assert [(line["game"], line["lead"]) for line in firsts] == [(game, game % 4) for game in range(45)]
    assert any(None in line["scores"] for line in rounds)
    for line in firsts:
        game = Game.begin(RULE_SETS[line["rules"]], cards(" ".join(line["deck"])), line["lead"])
        for _, move in line["moves"]:
            game.play(Move.parse(move))
        assert {"game": line["game"], **round_record(game)} == line


@pytest.mark.parametrize("rules", ["quick", "classic"])
def test_the_manuals_own_bot_plays_a_watched_game(thirtyone, tmp_path, monkeypatch, rules):
    monkeypatch.delitem(sys.modules, "mybot", raising=False)
    (tmp_path / "mybot.py").write_text(python_in("bots.md"))
    told = thirtyone("simulate", "--rules", rules, "--seats", "mybot:play,expert,easy", "--watch").out
    assert re.search(r"seat 0 is dealt(.|\n)*seat 0 (draws|takes) \w+[♠♥♣♦](.|\n)*Seat \d \(.*\) wins game 0", told)


def test_a_seat_that_cannot_play_is_named(thirtyone):
    with pytest.raises(SeatError, match="'genius' is not a player"):
        load_player("genius")
    with pytest.raises(SeatError, match="Could not load nowhere:play"):
        load_player("nowhere:play")
    with pytest.raises(SeatError, match=r"Seat 0 \(operator:is_\) failed in game 0, round 1: .*'False' is not a move"):
        list(play_match(Match(RULE_SETS["quick"], ("operator:is_", "easy", "easy", "easy"), 1), 1, cores=1))
    refused = thirtyone("simulate", "--seats", "normal")
    assert refused.code == 1
    assert refused.err == "A table has 2 to 9 seats, not 1."


def test_the_interval_is_wilsons():
    assert interval(250, 1000) == pytest.approx((0.2242, 0.2778), abs=0.0001)


async def test_verify_and_the_manuals_check_accept_a_true_record_only(club, thirtyone, tmp_path):
    table = await club.play_out(await club.start())
    record = await club.record(table)
    for honest in (True, False):
        (tmp_path / "record.json").write_text(json.dumps(record))
        checked = thirtyone("verify", "record.json")
        by_hand = subprocess.run(
            [sys.executable, "-c", python_in("playing.md")], cwd=tmp_path, capture_output=True, check=False
        )
        assert (checked.code == 0) == honest
        assert (by_hand.returncode == 0) == honest
        assert (record_digest(record) in checked.out) == honest
        record["rounds"][1]["deck"].reverse()
    assert "round 2: card 1 of the deck" in checked.err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (b"\x89PNG\xff", "not JSON"),
        (b"[" * 10**5, "not JSON"),
        (b"[]", "format"),
        (b" " * (LARGEST + 1), "over 2 MB"),
    ],
    ids=["empty", "picture", "deep", "list", "large"],
)
def test_verify_refuses_what_is_no_record(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        verify_file(tmp_path / "file")


async def test_the_leaderboard_is_rebuilt_from_the_command_line(club, thirtyone):
    await club.play_out(await club.start())
    board = await club.board()
    await club.sql("DELETE FROM standings")
    assert "from 1 ranked" in thirtyone("rebuild-leaderboard").out
    assert await club.board() == board


async def test_copying_to_postgres_keeps_running_games_and_refuses_a_used_target(club, thirtyone, postgres):
    await club.play_out(await club.start())
    await club.play_out(await club.service.daily.enter(HERE, MARA))
    running, dropped = await club.with_friends(MARA, JO), await club.start(venue=Venue(7))
    await club.sql(f"DELETE FROM games WHERE id = {dropped.id}")
    target = postgres.empty_database()
    first, second = thirtyone("copy-database", target), thirtyone("copy-database", target)
    assert "3 games" in first.out
    assert "already has data" in second.err
    assert postgres.PASSWORD not in first.out + second.err
    async with aclosing(await open_database(parse_address(target))) as database:
        moved = Club(database)
        for table in metadata.tables:
            assert set(await moved.sql(f"SELECT * FROM {table}")) == set(await club.sql(f"SELECT * FROM {table}"))
        assert len((await moved.play_out(running)).outcome.results) == 2
        assert (await moved.start()).id > dropped.id
        await moved.service.tournaments.open(HERE, MARA, None, 5)
        assert await moved.sql("SELECT count(*) FROM contests") == [(2,)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("simulate", "--games", 3, "--record", "/dev/full"), "No space left"),
        (("simulate", "--games", "9" * 400), "--games"),
        (("simulate", "--record", "x" * 5000), "too long"),
        (("verify", "x" * 5000), "too long"),
        (("restore", "x" * 5000), "too long"),
        (("demo", "--language", "tlh"), "no language"),
    ],
    ids=["full disk", "400 digits", "record's name", "verify's name", "restore's name", "language"],
)
def test_what_is_impossible_is_named_without_a_traceback(thirtyone, arguments, cause):
    done = thirtyone(*arguments)
    assert done.code > 0
    assert cause in done.err
    assert len(done.err) < 2000


def test_the_version_is_the_packages(thirtyone):
    assert thirtyone("--version").out == f"thirtyone {version('thirtyone')}\n"
