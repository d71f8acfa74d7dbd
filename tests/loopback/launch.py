"""Run a module with discord.py pointed at the loopback server: `launch.py PORT MODULE [ARGUMENT...]`.

With port 0 discord.py is left as it is. With LOOPBACK_SEED, its games have the same secrets at every run.
Its contests get ready-made deals, unless LOOPBACK_CHOOSE_DECKS is set. SIGUSR1 sets its clock back an hour.
"""

import datetime
import os
import random
import runpy
import secrets
import signal
import sys
from types import SimpleNamespace

import discord.ext.tasks
import discord.gateway
import discord.http
import yarl


class AnHourAgo(datetime.datetime):
    @classmethod
    def now(cls, tz=None):
        return datetime.datetime.now(tz) - datetime.timedelta(hours=1)


def set_the_clock_back(*_):
    discord.utils.utcnow = lambda: AnHourAgo.now(datetime.UTC)
    discord.utils.datetime = discord.ext.tasks.datetime = SimpleNamespace(**vars(datetime) | {"datetime": AnHourAgo})


os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `thirtyone` does, before numpy is imported
signal.signal(signal.SIGUSR1, set_the_clock_back)
_, port, *sys.argv = sys.argv
if int(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.Asset.BASE = f"http://127.0.0.1:{port}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
if seed := os.environ.get("LOOPBACK_SEED"):
    secrets.token_bytes = random.Random(seed).randbytes
sys.path[0] = os.getcwd()  # noqa: PTH109
if sys.argv[0] == "bot" and not os.environ.get("LOOPBACK_CHOOSE_DECKS"):
    from bot.service.contests import stock
    from tests.support.deals import ready_made

    stock.choose_in_child = ready_made
runpy.run_module(sys.argv[0], run_name="__main__")
