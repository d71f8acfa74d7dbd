"""A server's managers and moderators in a `Room`, and the menus that they use."""

from bot.screens.commands import ADMIN_COMMANDS
from tests.support.components import walk


def full_name(subcommand):
    """Return a subcommand's name as it is typed, such as "thirtyone-admin end"."""
    return f"thirtyone-admin {subcommand}" if subcommand in ADMIN_COMMANDS else f"thirtyone {subcommand}"


def menus_of(message):
    """Return each select of a message under its prompt."""
    return {each["placeholder"]: each for each in walk(message.components) if "placeholder" in each}


def offered(message, prompt):
    """Return each label of a select with its value."""
    return {each["label"]: each["value"] for each in menus_of(message)[prompt]["options"]}


async def pick(member, message, prompt, *picks):
    """Pick labels, or channels, roles or people, in the select that has this prompt."""
    values = [offered(message, prompt)[each] if isinstance(each, str) else each for each in picks]
    return await member.select(message, values, custom_id=menus_of(message)[prompt]["custom_id"])


async def dismiss(room, member):
    """Take all of a member's roles away."""
    for role_id in list(room.env.backend.get_member(room.guild.id, member.id).role_ids):
        room.env.backend.remove_member_role(room.guild.id, member.id, role_id)
    await room.env.settle()
