"""The commands as Discord is given them."""

import discord
import pytest

from bot.model.options import OPTIONS, SWITCH
from bot.screens.language import _, languages, speaking
from tests.support.room import new_bot


@pytest.fixture
async def tree(database):
    return new_bot(database).tree


@pytest.fixture
def commands(tree):
    return {command.name: command for group in tree.get_commands() for command in group.commands}


async def test_the_staffs_commands_are_out_of_a_players_sight(tree):
    play, admin = (tree.get_command(name).to_dict(tree) for name in ("thirtyone", "thirtyone-admin"))
    staffs = {"settings", "moderate", "end", "reset"}
    assert {each["name"] for each in admin["options"]} == staffs
    assert not staffs & {each["name"] for each in play["options"]}
    assert admin["default_member_permissions"] == discord.Permissions(manage_messages=True).value
    assert admin["contexts"] == [0]
    assert play["default_member_permissions"] is None


def values_of(parameter):
    if parameter.choices:
        return [choice.value for choice in parameter.choices]
    return SWITCH if parameter.type.name == "boolean" else range(parameter.min_value, parameter.max_value + 1)


@pytest.mark.parametrize("name", ["start", "settings"])
async def test_a_command_takes_each_option_of_a_game_with_its_values(commands, name):
    wanted = {option.name: list(option.values) for option in OPTIONS if option.for_servers or name == "start"}
    names = {option.name for option in OPTIONS}
    taken = {each.name: list(values_of(each)) for each in commands[name].parameters if each.name in names}
    assert taken == wanted


async def test_start_takes_nothing_else_but_a_person_to_invite(commands):
    others = {each.name for each in commands["start"].parameters} - {option.name for option in OPTIONS}
    assert others == {"invite"}


@pytest.mark.parametrize("name", ["thirtyone", "thirtyone-admin"])
async def test_all_texts_fit_discords_limit_in_their_longest_translations(tree, name):
    def longest(english):
        lengths = []
        for language in languages():
            with speaking(language):
                lengths.append(len(_(english)))
        return max(lengths)

    group = tree.get_command(name)
    total = len(name) + longest(group.description)
    for command in group.commands:
        total += len(command.name) + longest(command.description)
        for parameter in command.parameters:
            total += len(parameter.name) + longest(parameter.description)
            total += sum(longest(choice.name) + len(str(choice.value)) for choice in parameter.choices)
    assert total <= 8000
