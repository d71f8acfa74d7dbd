"""The floor: a bare discord.py bot with no game and no database, which answers every press with one fixed edit."""

import asyncio
import io
import os
import re
from pathlib import Path
from typing import Any, Self

import discord
import uvloop
from discord import ui

PICTURE = Path("floor.png").read_bytes()  # if it is empty, no picture is sent
TEXT = "A line of fixed text, as long as those of a table.\n" * 6


class Fixed(ui.DynamicItem[ui.Button[ui.LayoutView]], template=r"31:.*"):
    @classmethod
    async def from_custom_id(cls, _: discord.Interaction, item: Any, __: re.Match[str], /) -> Self:  # noqa: ANN401
        return cls(item)

    async def callback(self, interaction: discord.Interaction) -> None:
        await interaction.response.edit_message(view=layout(), attachments=pictures())


def pictures() -> list[discord.File]:
    return [discord.File(io.BytesIO(PICTURE), "table.png")] if PICTURE else []


def layout() -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay("### Floor"))
    if PICTURE:
        view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://table.png", description="A table.")))
    view.add_item(ui.TextDisplay(TEXT))
    for row in (("rules:1:0:", "review:1:0:"), ("move:1:1:draw", "move:1:1:knock")):
        view.add_item(ui.ActionRow(*(ui.Button(label=each, custom_id=f"31:{each}") for each in row)))
    view.add_item(ui.TextDisplay("-# Small print"))
    view.stop()
    return view


client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
client.add_dynamic_items(Fixed)


@client.event
async def on_interaction(interaction: discord.Interaction) -> None:
    if interaction.type is discord.InteractionType.application_command:
        await interaction.response.send_message(view=layout(), files=pictures())


discord.utils.setup_logging()
with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:  # the loop that the bot runs on
    runner.run(client.start(os.environ["DISCORD_TOKEN"]))
