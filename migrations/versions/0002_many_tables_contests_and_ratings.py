"""Many tables in a channel, options stored together, events, copies, contests and ratings"""

import json
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_DEFAULTS = {
    "rules": "quick",
    "seats": 4,
    "chips": 5,
    "three_of_a_kind": False,
    "free_ride": False,
    "bots": "normal",
    "clock": 60,
    "friends": False,
    "practice": False,
}
_SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_SERVER_OPTIONS = [name for name in _DEFAULTS if name not in ("friends", "practice")]


def upgrade() -> None:
    _new_tables()
    _new_columns()
    _move_options()
    _move_messages()
    _seat_people()
    _drop_the_old()
    _new_indexes()


def _column(name: str, kind: Callable[[], Any] = sa.BigInteger, **options: Any) -> sa.Column[Any]:  # noqa: ANN401
    return sa.Column(name, kind(), **options)


def _needed(name: str, kind: Callable[[], Any] = sa.BigInteger, default: str | None = None) -> sa.Column[Any]:
    return _column(name, kind, nullable=False, server_default=default)


def _key(name: str, kind: Callable[[], Any] = sa.BigInteger) -> sa.Column[Any]:
    return _column(name, kind, primary_key=True, autoincrement=False)


def _flag(name: str) -> sa.Column[Any]:
    return _column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _contest_key() -> sa.Column[Any]:
    return sa.Column("contest_id", _SERIAL, sa.ForeignKey("contests.id", ondelete="CASCADE"), primary_key=True)


def _new_tables() -> None:
    op.create_table(
        "copies",
        _key("subject", sa.Text),
        _key("subject_id"),
        _key("role", sa.Text),
        _key("user_id"),
        _needed("message_id"),
        _column("token", sa.Text),
        _column("expires_at"),
        _flag("original"),
        _flag("pictures"),
        _needed("language", sa.Text),
    )
    op.create_table(
        "ratings",
        _key("board_id"),
        _key("user_id"),
        _needed("mu", sa.Double),
        _needed("sigma", sa.Double),
        *(_needed(name, sa.Integer) for name in ("games", "established", "points")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "contests",
        sa.Column("id", _SERIAL, primary_key=True),
        _needed("version", sa.Integer),
        _column("day", sa.Integer),
        *map(_column, ("guild_id", "channel_id", "opener_id")),
        *(_needed(name, sa.Text) for name in ("opener", "language", "rules", "secret")),
        _needed("closes_at"),
        _flag("closed"),
        _column("par", sa.Text),
        sa.UniqueConstraint("day", name="uq_contests_day"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "entries",
        _contest_key(),
        _key("user_id"),
        _needed("game_id"),
        _column("score", sa.Text),
        _column("streak", sa.Integer),
    )
    op.create_table(
        "scores",
        _contest_key(),
        _key("user_id"),
        _key("board_id"),
        _needed("name", sa.Text),
        _column("chips", sa.Integer),
        _column("taken", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "weeks",
        _key("board_id"),
        _key("monday", sa.Integer),
        _key("user_id"),
        _needed("name", sa.Text),
        _needed("chips", sa.Integer),
        _needed("taken", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_table("tournament_wins", _key("user_id"), _key("board_id"), _key("contest_id"))
    op.create_table("preferences", _key("user_id"), _flag("pings"), _flag("pictures"), _column("language", sa.Text))
    op.create_table(
        "servers",
        _key("guild_id"),
        _needed("defaults", sa.Text, "{}"),
        _column("language", sa.Text),
        _column("daily_channel"),
        _column("daily_language", sa.Text),
        _needed("posted_day", sa.Integer, "0"),
        _flag("member"),
        _column("removed_at"),
    )
    op.create_table("logins", _key("bucket"), _needed("free_at"))


def _new_columns() -> None:
    added = {
        "games": [
            _needed("options", sa.Text, "{}"),
            _needed("language", sa.Text, "en"),
            *map(_column, ("contest_id", "rematch_of", "closer_id")),
            *(_column(name, sa.Text) for name in ("events", "recap", "steps", "closer", "digest", "moments")),
            _flag("stalled"),
        ],
        "seats": [
            _needed("username", sa.Text, ""),
            _flag("novice"),
            _flag("settled"),
            *(_column(name, sa.Integer) for name in ("left_in", "left_at", "out_at")),
            _column("claim", sa.Text),
        ],
        "rounds": [_column("events", sa.Text)],
        "results": [
            _column("place", sa.Integer),
            _column("rivals", sa.Text),
            _column("rating_before", sa.Double),
            _column("rating", sa.Double),
            _column("rated_games", sa.Integer),
        ],
        "heartbeats": [_column("shown_until")],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)


def _move_options() -> None:
    def as_json(values: dict[str, Any]) -> str:
        switches = {name: bool(value) for name, value in values.items() if isinstance(_DEFAULTS[name], bool)}
        return json.dumps(values | switches, sort_keys=True)

    connection = op.get_bind()
    columns = ", ".join(_DEFAULTS)
    connection.execute(sa.text(f"CREATE INDEX ix_games_old_options ON games ({columns})"))
    alike = " AND ".join(f"{name} = :{name}" for name in _DEFAULTS)
    for row in connection.execute(sa.text(f"SELECT DISTINCT {columns} FROM games")).mappings().all():
        if chosen := {name: value for name, value in row.items() if value != _DEFAULTS[name]}:
            setting = sa.text(f"UPDATE games SET options = :options WHERE {alike}")
            connection.execute(setting, {**row, "options": as_json(chosen)})
    op.drop_index("ix_games_old_options", "games")
    for row in connection.execute(sa.text("SELECT * FROM server_defaults")).mappings().all():
        chosen = {name: row[name] for name in _SERVER_OPTIONS if row[name] is not None}
        adding = sa.text("INSERT INTO servers (guild_id, defaults) VALUES (:guild, :defaults)")
        connection.execute(adding, {"guild": row["guild_id"], "defaults": as_json(chosen)})


def _move_messages() -> None:
    into = "INSERT INTO copies (subject, subject_id, role, user_id, message_id, pictures, language"
    for role, column in (("public", "message_id"), ("ping", "ping_id")):
        op.execute(
            f"{into}) SELECT 'game', id, '{role}', 0, {column}, pictures, 'en' FROM games "
            f"WHERE {column} IS NOT NULL AND closed_at IS NULL"
        )
    op.execute(
        f"{into}, token, expires_at) SELECT 'game', game_id, 'private', user_id, hands.message_id, pictures, 'en', "
        "token, expires_at FROM hands JOIN games ON games.id = game_id"
    )


def _seat_people() -> None:
    op.drop_index("uq_games_open_channel", "games")
    # Setting a game aside raised its version without drawing it again. This makes its posted buttons count.
    op.execute("UPDATE games SET status = 'playing', version = version - 1 WHERE status = 'aside'")
    op.execute("UPDATE seats SET name = '', left_in = 1000000 WHERE user_id IS NULL AND name = 'Someone'")
    op.execute("UPDATE seats SET left_at = 1000000 WHERE missed >= 2")
    connection = op.get_bind()
    unfinished = "games.status IN ('lobby', 'playing')"
    # A seat went out in the last round that it was dealt into. Finished games keep the order too.
    lives = "SELECT game_id, round, lives FROM rounds UNION SELECT id, round, lives FROM games WHERE round IS NOT NULL"
    connection.execute(sa.text(f"CREATE TEMPORARY TABLE dealt AS {lives}"))
    connection.execute(sa.text("UPDATE dealt SET lives = replace(replace(lives, '11', '9'), '10', '9')"))
    connection.execute(sa.text("CREATE INDEX ix_dealt ON dealt (game_id)"))
    op.execute(
        "UPDATE seats SET out_at = (SELECT max(round) FROM dealt WHERE dealt.game_id = seats.game_id "
        "AND substr(lives, 2 * seat + 1, 1) <> '0') WHERE chips = 0"
    )
    op.execute("DROP TABLE dealt")
    op.execute(  # on a free ride, or with its last round still to lose
        "UPDATE seats SET out_at = NULL WHERE EXISTS (SELECT 1 FROM games WHERE games.id = game_id AND "
        f"(games.winner = seat OR {unfinished} AND games.free_ride AND games.round = out_at))"
    )
    # Setting aside let a person collect several games in a channel. All go on; `start` shows the latest.
    seated = f"""SELECT game_id, seat, user_id, channel_id, friends FROM seats JOIN games ON games.id = game_id
        WHERE {unfinished} AND user_id IS NOT NULL AND out_at IS NULL ORDER BY active_at, game_id"""
    latest = {
        (row.user_id, f"{'friends' if row.friends else 'own'} {row.channel_id}"): row
        for row in connection.execute(sa.text(seated))
    }
    claims = [{"claim": claim, "game": row.game_id, "seat": row.seat} for (_, claim), row in latest.items()]
    if claims:
        connection.execute(sa.text("UPDATE seats SET claim = :claim WHERE game_id = :game AND seat = :seat"), claims)


def _drop_the_old() -> None:
    connection = op.get_bind()
    op.drop_table("hands")
    op.drop_table("server_defaults")
    on_sqlite = connection.dialect.name == "sqlite"
    last_id = connection.scalar(sa.text("SELECT seq FROM sqlite_sequence WHERE name = 'games'")) if on_sqlite else None
    with op.batch_alter_table("games", table_kwargs={"sqlite_autoincrement": True}) as games:
        for column in (*_DEFAULTS, "active_at", "message_id", "pictures", "ping_id"):
            games.drop_column(column)
    if last_id:  # rebuilding the table forgets the ids of the games that were dropped
        op.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
        connection.execute(sa.text("INSERT INTO sqlite_sequence VALUES ('games', :last)"), {"last": last_id})


def _new_indexes() -> None:
    def partial(name: str, table: str, *columns: str, where: str = "") -> None:
        condition = sa.text(where or f"{columns[0]} IS NOT NULL")
        unique = name.startswith("uq")
        op.create_index(name, table, columns, unique=unique, sqlite_where=condition, postgresql_where=condition)

    partial("uq_games_rematch_of", "games", "rematch_of", where="status = 'lobby'")
    partial("ix_games_closer_id", "games", "closer_id")
    partial("uq_seats_claim", "seats", "claim", "user_id")
    partial("ix_copies_expires_at", "copies", "expires_at")
    partial("ix_servers_posted_day", "servers", "posted_day", where="daily_channel IS NOT NULL")
    partial("ix_servers_removed_at", "servers", "removed_at")
    for table, *columns in (
        ("games", "guild_id"),
        ("copies", "user_id"),
        ("ratings", "board_id", "established", "points", "user_id"),
        ("contests", "closes_at"),
        ("contests", "closed"),
        ("entries", "user_id"),
        ("scores", "user_id"),
        ("scores", "board_id", "contest_id", "chips", "taken", "user_id"),
        ("weeks", "monday"),
        ("weeks", "user_id"),
        ("weeks", "board_id", "monday", "chips", "taken", "user_id"),
        ("tournament_wins", "board_id"),
    ):
        op.create_index(f"ix_{table}_{columns[0]}", table, columns)
