import pytest


@pytest.fixture
async def room(room):
    """A server that shows `/thirtyone-admin` to everyone, so that only the bot's own checks stand in the way."""
    [admin] = [each for each in await room.env.bot.tree.fetch_commands() if each.name == "thirtyone-admin"]
    room.guild.set_command_permissions(admin.id, {room.guild.default_role: True})
    return room
