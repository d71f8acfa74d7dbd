"""Somebody's own bot, as docs/bots.md tells them to write it."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from bot.cli import run_command
from bot.engine import QUICK, Tell, View
from bot.players.arena import Match, SeatError, play_match

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


def first_block(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def public_names(kind):
    return {name for name in vars(kind) if not name.startswith("_")}


@pytest.fixture
def mybot(tmp_path, monkeypatch):
    """The file mybot.py in an empty working directory."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path / "mybot.py"
    sys.modules.pop("mybot", None)


def failure():
    with pytest.raises(SeatError) as raised:
        list(play_match(Match(QUICK, ("mybot:play", "normal", "normal", "normal"), 1), 1, cores=1))
    return str(raised.value)


def test_the_manuals_bot_beats_an_even_share_with_the_manuals_command(mybot, capsys):
    mybot.write_text(first_block("python"))
    program, *arguments = shlex.split(first_block("sh"))
    assert program == "thirtyone"
    with pytest.raises(SystemExit, match=r"^0$"):
        run_command([*arguments, "--cores", "1"])
    printed = capsys.readouterr().out
    assert float(re.search(r"mybot:play .* ([\d.]+)% to ", printed)[1]) > 25
    assert printed.split() == first_block("text").split()


def test_the_manual_lists_every_field_of_the_view_and_no_other():
    rows = dict(
        re.findall(r"^\| `(\w+)[^|]*\| (.*) \|$", MANUAL.split("### The view")[1].split("\n#")[0], re.MULTILINE)
    )
    assert set(rows) == public_names(View)
    assert set(re.findall(r"`(\w+)`", rows["tells"])) >= public_names(Tell)


@pytest.mark.parametrize(
    ("code", "line", "error"),
    [
        ("import random\nimport no_such_module\n", 2, "ModuleNotFoundError"),
        ("import random\n\ndef play(view, rng)\n    pass\n", 3, "SyntaxError"),
        ("def play(view, rng):\n    return best(view)\n\ndef best(view):\n    return 1 / 0\n", 5, "ZeroDivisionError"),
        ("def play(view, rng):\n    return view.score_after(None)\n", 2, "AttributeError"),
        ("def play(view, rng):\n    return rng.choice([])\n", 2, "IndexError"),
        ("import sys\ndef play(view, rng):\n    sys.exit()\n", 3, "SystemExit"),
    ],
    ids=["import", "syntax", "play", "inside the engine", "inside a library", "exit"],
)
def test_a_crash_names_its_file_and_line_and_none_of_ours(mybot, code, line, error):
    mybot.write_text(code)
    told = failure()
    assert f'{mybot}", line {line}' in told
    assert error in told.splitlines()[-1]
    assert not re.search(r"arena\.py|view\.py|importlib", told)


def test_an_illegal_move_is_told_with_the_legal_ones(mybot):
    mybot.write_text("def play(view, rng):\n    return 'pass'\n")
    assert failure().endswith("round 1: IllegalMoveError: pass is not legal: the legal moves are draw, knock")
