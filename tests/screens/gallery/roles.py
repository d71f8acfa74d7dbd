from dataclasses import replace
from functools import partial

from bot.model.servers import Obstacle
from bot.model.table.viewing import view_of
from bot.screens.servers import roles
from bot.screens.table.lobby import lobby_screen
from tests.screens.gallery.tables import NINE
from tests.support.tables import NOW, lobby


def screens():
    problems = roles.CANNOT_GIVE, roles.CANNOT_TAKE, roles.CANNOT_MENTION, roles.CANNOT_CREATE
    return [
        *((roles.hindered_notice, problem, 7, Obstacle.NO_PERMISSION) for problem in problems),
        *((partial(roles.role_changed, worn=worn), 7) for worn in (False, True)),
        (roles.call_to_lobby, NINE[0].name, 7),
        (lobby_screen, replace(view_of(lobby(NINE[0])), can_call=True)),
        (roles.called_already, NOW),
    ]
