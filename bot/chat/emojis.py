"""Finds the application's emojis by name, and uploads those that are missing."""

import asyncio
import logging

import discord

from bot.chat.delivery.sending import CALL_FAILED
from bot.screens import emojis

log = logging.getLogger(__name__)

_FIRST_WAIT = 10  # seconds until the second look; each further wait is twice the last
_LONGEST_WAIT = 5 * 60


async def keep_emojis(client: discord.Client, *, uploads: bool) -> None:
    """Look again and again, so that what another process uploads, or a person deletes, is noticed.

    Of the processes that share an application, only one may upload.
    """
    wait, last_failure = _FIRST_WAIT, ""
    while True:
        try:
            await (upload_missing(client) if uploads else look_up(client))
        except CALL_FAILED as error:
            if str(error) != last_failure:
                log.warning("The emojis will be tried again. Until they are uploaded, cards are text: %s", error)
            last_failure = str(error)
        await asyncio.sleep(wait)
        wait = min(2 * wait, _LONGEST_WAIT)


async def look_up(client: discord.Client) -> dict[str, int]:
    """Tell the screens which of the bot's emojis the application has, and return their ids by name."""
    wanted = set(emojis.names())
    found = {each.name: each.id for each in await client.fetch_application_emojis() if each.name in wanted}
    emojis.use(found)
    return found


async def upload_missing(client: discord.Client) -> dict[str, int]:
    """Upload what is missing, one at a time, and return every id. discord.py waits wherever Discord rations it."""
    found = await look_up(client)
    if missing := [name for name in emojis.names() if name not in found]:
        log.info("Uploading %d emojis in the background", len(missing))
    for name in missing:
        image = await asyncio.to_thread(emojis.draw, name)
        found[name] = (await client.create_application_emoji(name=name, image=image)).id
        emojis.use(found)
    return found
