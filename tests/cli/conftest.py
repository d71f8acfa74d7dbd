import asyncio
import logging
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import discord as discord_py
import pytest
import yarl

from bot.cli import run_command
from bot.cli.run import serve
from bot.settings import NAMES, Settings
from bot.storage.database.address import Address
from tests.loopback.process import eventually
from tests.loopback.server import TOKEN
from tests.support.deals import ready_made


class Done(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def url(sqlite_url):
    return sqlite_url


@pytest.fixture
def live(tmp_path, migrated):
    """An empty database where the commands look for one."""
    return shutil.copy(migrated, tmp_path / "thirtyone.db")


@pytest.fixture
def thirtyone(tmp_path, monkeypatch, capsys):
    """Run a command in an empty folder, in this process. An exception that would print a traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(logging.root, "handlers", [])
    level = logging.root.level

    def run(*arguments, **settings):
        for name in NAMES:
            monkeypatch.setenv(name, settings.get(name, ""))
        capsys.readouterr()
        with ThreadPoolExecutor(1) as thread:  # this thread's event loop may be running
            ended = thread.submit(run_command, [str(each) for each in arguments]).exception()
        if not isinstance(ended, SystemExit):
            raise ended
        out, err = capsys.readouterr()
        return Done(1, out, err + ended.code) if isinstance(ended.code, str) else Done(ended.code or 0, out, err)

    yield run
    logging.root.setLevel(level)


@pytest.fixture
def pointed_at_loopback(discord, monkeypatch):
    monkeypatch.setattr(discord_py.http.Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
    monkeypatch.setattr(discord_py.Asset, "BASE", f"http://127.0.0.1:{discord.port}/cdn")
    gateway = yarl.URL(f"ws://127.0.0.1:{discord.port}/gateway")
    monkeypatch.setattr(discord_py.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)


@pytest.fixture
async def start_bot(discord, pointed_at_loopback, live, caplog, monkeypatch):
    """Start in this process what `thirtyone run` serves, which is much cheaper than a child process."""
    caplog.set_level(logging.INFO, "bot")
    monkeypatch.setattr("bot.service.contests.stock.choose_in_child", ready_made)
    stop, running = asyncio.Event(), []

    async def start(address=None, **settings):
        running.append(asyncio.create_task(serve(Settings(**settings), TOKEN, address or Address(live), stop)))
        await eventually(lambda: discord.sessions or running[0].done())

    yield start
    stop.set()
    await asyncio.gather(*running)
