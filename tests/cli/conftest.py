import subprocess
import sys

import pytest

from tests.loopback.process import ROOT, BotProcess, clean_environment
from tests.loopback.server import Discord


@pytest.fixture
async def discord():
    async with Discord() as server:
        yield server


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as process:
        yield await process.start()


@pytest.fixture
def thirtyone(tmp_path):
    """Run a command that does not connect, in an empty folder."""

    def run(*arguments, **settings):
        environment = clean_environment(PYTHONPATH=str(ROOT), **settings)
        command = [sys.executable, "-m", "bot", *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
        assert "Traceback" not in done.stderr
        return done

    return run
