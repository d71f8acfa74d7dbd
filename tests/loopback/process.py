"""The real `thirtyone run` as a child process."""

import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path

from bot.settings import NAMES
from tests.loopback.server import TOKEN

ROOT = Path(__file__).parents[2]
LAUNCH = Path(__file__).with_name("launch.py")


def clean_environment(**settings):
    """Without the bot's settings. Bytecode is kept, or each of the many child processes would compile it again."""
    dropped = {*NAMES, "PYTHONDONTWRITEBYTECODE"}
    return {name: value for name, value in os.environ.items() if name.upper() not in dropped} | settings


async def eventually(condition, seconds=60, every=0.005):
    give_up = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < give_up, "it never happened"
        await asyncio.sleep(every)
    return found


class BotProcess:
    def __init__(self, discord, folder, *, command=("bot", "run"), checkout=ROOT, **settings):
        self._discord = discord
        self.folder = folder
        self._command = command
        self._launcher = checkout / "tests/loopback/launch.py"
        self._settings = {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(checkout)} | settings
        self._log = tempfile.NamedTemporaryFile(dir=folder, suffix=".log", delete=False)  # noqa: SIM115
        self.process = None

    @property
    def log(self):
        return Path(self._log.name).read_text()

    async def launch(self, python=sys.executable):
        self.process = await asyncio.create_subprocess_exec(
            *(python, self._launcher, str(self._discord.port), *self._command),
            cwd=self.folder,
            env=clean_environment(LOOPBACK_SEED=f"31:{self._discord.sessions}", **self._settings),
            stdout=self._log,
            stderr=self._log,
        )
        return self

    async def start(self, python=sys.executable):
        """Launch, and wait until it has connected to the gateway."""
        sessions = self._discord.sessions
        await self.launch(python)
        await eventually(lambda: self._discord.sessions > sessions or self.process.returncode is not None)
        assert self.process.returncode is None, self.log
        return self

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), 60)

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.kill()
        self._log.close()
