"""The wheel, in a clean environment outside the checkout."""

import subprocess
import sys
import venv

from tests.loopback.payloads import Sitter
from tests.loopback.players import Player
from tests.loopback.process import ROOT, BotProcess, clean_environment
from tests.loopback.server import Discord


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
