"""The wheel in a clean environment, and a plain folder as a hosting panel gets it."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.loopback.payloads import Sitter
from tests.loopback.players import Player
from tests.loopback.process import ROOT, BotProcess, clean_environment
from tests.loopback.server import TOKEN, Discord


@pytest.mark.slow
async def test_the_installed_wheel_runs_with_its_migrations_font_and_catalogues(tmp_path):
    def run(*command, check=True):
        return subprocess.run(
            command, cwd=tmp_path, env=clean_environment(PYTHONPATH=""), capture_output=True, text=True, check=check
        )

    python, thirtyone = tmp_path / "clean/bin/python", tmp_path / "clean/bin/thirtyone"
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    venv.create(tmp_path / "clean", symlinks=True)
    pinned = ("--no-compile", "--constraint", ROOT / "constraints.txt")
    run(sys.executable, "-m", "pip", "--python", python, "install", *pinned, *tmp_path.glob("*.whl"))

    assert "95% interval" in run(thirtyone, "simulate", "--games", "3").stdout
    assert "needs the demo extra" in run(thirtyone, "demo", check=False).stderr
    async with Discord() as discord, BotProcess(discord, tmp_path, PYTHONPATH="", LOOPBACK_CHOOSE_DECKS="1") as bot:
        await bot.start(python)
        press = await (await Player(discord, Sitter(1, 1, locale="de")).start()).press()
        assert press.upload > 10_000
        assert "Runde" in press.text


async def test_main_py_runs_an_uploaded_folder_with_its_migrations_and_translations(tmp_path):
    for folder in ("bot", "migrations"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.mo"))
    shutil.copy(ROOT / "main.py", tmp_path)
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    async with Discord() as discord, BotProcess(discord, tmp_path, command=("main",), DISCORD_TOKEN="") as bot:
        await bot.start()
        assert "Runde" in (await (await Player(discord, Sitter(1, 1, locale="de")).start()).press()).text
    assert (tmp_path / "bot/screens/locales/de.mo").exists()


@pytest.mark.parametrize(
    ("line", "driver"), [("# DATABASE_URL=postgres://db/games", False), ("DATABASE_URL='postgres://db/games'", True)]
)
def test_make_run_installs_the_driver_only_for_postgres(tmp_path, line, driver):
    for name in ("Makefile", "pyproject.toml", "requirements.txt", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".env").write_text(line)
    steps = subprocess.check_output(["make", "--dry-run", "run"], cwd=tmp_path, env=clean_environment(), text=True)
    assert '--editable "."' in steps
    assert ("psycopg" in steps) == driver


def test_make_mends_an_environment_that_was_left_without_pip(tmp_path):
    for name in ("Makefile", "pyproject.toml", "requirements.txt", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/python").symlink_to(shutil.which("true"))
    command = ["make", "--silent", ".venv/has-bot", "PYTHON=echo"]
    assert "-m venv" in subprocess.check_output(command, cwd=tmp_path, env=clean_environment(), text=True)
