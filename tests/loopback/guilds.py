"""Servers that the bot is a member of, with the roles that it may give."""

from collections import defaultdict

from tests.loopback import payloads
from tests.loopback.messages import RefusalError

BOTS_ROLE = payloads.Role(898, payloads.MANAGE_ROLES, position=5)


class Guilds:
    def __init__(self):
        self.roles = defaultdict(dict)  # by server and id
        self.members = defaultdict(dict)  # the ids of each one's roles, by server and id

    def add(self, guild_id, channel_id, roles, user_ids):
        """Set a server up, and return the GUILD_CREATE that tells a bot without the members intent of it."""
        everyone = payloads.Role(guild_id, payloads.PERMISSIONS, position=0)
        self.roles[guild_id] = {role.id: role for role in (everyone, BOTS_ROLE, *roles)}
        self.members[guild_id] = {user_id: set() for user_id in user_ids} | {payloads.APPLICATION: {BOTS_ROLE.id}}
        described = [
            {"id": str(role.id), "name": "role", "permissions": str(role.permissions), "position": role.position}
            for role in self.roles[guild_id].values()
        ]
        own = [self.member(guild_id, payloads.APPLICATION)]
        channel = {"id": str(channel_id), "name": "cards", "type": 0, "position": 0}
        about = {"id": str(guild_id), "name": "Server", "owner_id": "1"}
        return about | {"roles": described, "members": own, "channels": [channel]}

    def member(self, guild_id, user_id):
        return payloads.member(payloads.Sitter(user_id, 0, guild_id, roles=tuple(self._roles_of(guild_id, user_id))))

    def set_role(self, guild_id, user_id, role_id, *, worn):
        theirs, role = self._roles_of(guild_id, user_id), self.roles[guild_id].get(role_id)
        if role is None:
            raise RefusalError(404, 10011)
        if role.position >= BOTS_ROLE.position:
            raise RefusalError(403, 50013)
        (theirs.add if worn else theirs.discard)(role_id)

    def _roles_of(self, guild_id, user_id):
        if user_id not in self.members[guild_id]:
            raise RefusalError(404, 10007)
        return self.members[guild_id][user_id]
