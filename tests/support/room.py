"""The real client in a server of SimCord's."""

import json

import discord

from bot.chat import ThirtyOneBot, discord_clock
from bot.model.people import Venue
from bot.service import Service, Shards
from tests.support.components import button, buttons_of, simple_press, text_of
from tests.support.staff import full_name
from tests.support.tables import AT_ONCE


def new_bot(database):
    return ThirtyOneBot(Service(database, discord_clock, Shards(1)))


class Room:
    def __init__(self, env, database):
        self.env = env
        self.database = database
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        self.mara, self.jo = self.member("Mara"), self.member("Jo")

    def member(self, nick, username="someone", **permissions):
        if permissions.get("manage_guild"):  # or Discord would hide the staff's commands from them
            permissions.setdefault("manage_messages", True)
        roles = [self.guild.create_role("staff", permissions=discord.Permissions(**permissions))] if permissions else []
        return self.guild.add_member(self.env.create_user(username), nick=nick, roles=roles)

    async def restart(self):
        self.env.bot.timer.tick.cancel()  # or the new bot would hear of its writes before it has logged in
        self.env.bot.timer.tick.cancel()  # or the new bot would hear of the old one's writes before it has logged in
        await self.env.restart_bot(new_bot(self.database))

    async def command(self, member, name, channel=None, **options):
        result = await member.slash(channel or self.channel, full_name(name), **options)
        return result.response

    async def press(self, member, message, label):
        result = await member.click(message, custom_id=button(message.components, label))
        assert result.acknowledged
        return result

    async def deal(self, *members, **options):
        table = await self.command(members[0], "start", friends=True, **AT_ONCE | options)
        for member in members[1:]:
            await self.press(member, table, "Join")
        await self.press(members[0], table, "Deal")
        return table

    async def hand(self, member, table):
        return (await self.press(member, table, "My hand")).response

    async def play_out(self, member, table):
        while await self.step(member, table):
            pass

    async def step(self, member, message):
        """Make a simple player's move, if there is one."""
        if choice := simple_press(message.components):
            await member.click(message, custom_id=choice)
        return choice

    async def stored(self):
        """The channel's newest table that is not over."""
        return next(iter(await Service(self.database, discord_clock).store.open_in(Venue(self.channel.id))), None)

    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    def pings(self):
        return [message.content for message in self.channel.history() if message.content]

    def sent_since(self, calls):
        return [call for call in self.env.http_requests[calls:] if call.json]


def text(message):
    return text_of(message.components)


def labels(message):
    return list(buttons_of(message.components))


def whole(message):
    """All that a message says: text, labels, button ids and alt text."""
    return json.dumps(message.components, ensure_ascii=False)


async def dealt_with_hands(room, *members, **options):
    table = await room.deal(*members, **options)
    return table, [await room.hand(member, table) for member in members]
