"""Run a module with discord.py pointed at the loopback server: `launch.py PORT MODULE [ARGUMENT...]`."""

import os
import runpy
import sys

import discord.gateway
import discord.http
import yarl

_, port, *sys.argv = sys.argv
discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
sys.path[0] = os.getcwd()  # noqa: PTH109
runpy.run_module(sys.argv[0], run_name="__main__")
