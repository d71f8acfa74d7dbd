"""Every option of a game, guests and the tally, readiness at a showdown, and seats that are unranked"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import sqlalchemy as sa
from alembic import op

from bot.engine import RULE_SETS, Card, Game, Move, RoundLog

revision = "0006"
down_revision = "0005"

_DEFAULTS = {
    "friends": False,
    "rules": "quick",
    "bots": "normal",
    "practice": False,
    "seats": 4,
    "chips": 5,
    "three_of_a_kind": False,
    "free_ride": False,
    "clock": 60,
    "private": False,
    "knock_after": 0,
}
_RANKED_GAMES = 3
_BATCH = 500


def upgrade() -> None:
    _new_columns()
    _store_every_option()
    _give_format_0001_events_and_exits()
    _count_entrants_losses()
    _give_out_slots()
    op.execute("UPDATE games SET opened_at = timed_from, since = version")
    op.execute("UPDATE games SET ready = '0 1 2 3 4 5 6 7 8' WHERE status = 'finished'")  # their results were shown
    for column in ("steps", "digest"):  # a digest follows from the stored rounds
        op.execute(f"ALTER TABLE games DROP COLUMN {column}")
    in_use = sa.text("slot IS NOT NULL")
    op.create_index(
        "uq_seats_slot", "seats", ["slot", "user_id"], unique=True, sqlite_where=in_use, postgresql_where=in_use
    )


def _run(statement: str, rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(sa.text(statement), rows)


def _select(statement: str, **values: object) -> Sequence[sa.Row[Any]]:
    return op.get_bind().execute(sa.text(statement), values).all()


def _new_columns() -> None:
    added: dict[str, list[sa.Column[Any]]] = {
        "games": [
            sa.Column("chosen", sa.Text, nullable=False, server_default="{}"),
            sa.Column("opened_at", sa.BigInteger, nullable=False, server_default="0"),
            sa.Column("since", sa.Integer, nullable=False, server_default="0"),
            sa.Column("ready", sa.Text, nullable=False, server_default=""),
            sa.Column("losses", sa.Text),
            sa.Column("bot_wins", sa.Integer, nullable=False, server_default="0"),
            sa.Column("called", sa.Boolean, nullable=False, server_default=sa.false()),
        ],
        "seats": [
            sa.Column("joined_in", sa.Integer),
            sa.Column("slot", sa.Text),
            sa.Column("unranked", sa.Text),
            sa.Column("wish", sa.Text),
            sa.Column("wins", sa.Integer, nullable=False, server_default="0"),
        ],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)


def _store_every_option() -> None:
    """Games of 3 and 4 chips are ranked from now on. Those already dealt stay unranked, as practice."""

    def values(chosen: str, **others: object) -> str:
        return json.dumps(_DEFAULTS | json.loads(chosen) | others, sort_keys=True)

    op.execute("UPDATE games SET chosen = options")
    op.execute("CREATE INDEX ix_games_chosen ON games (chosen)")
    kinds = [row.chosen for row in _select("SELECT DISTINCT chosen FROM games")]
    setting = "UPDATE games SET options = :options WHERE chosen = :chosen"
    _run(setting, [{"chosen": chosen, "options": values(chosen)} for chosen in kinds])
    short = [chosen for chosen in kinds if json.loads(chosen).get("chips") in (3, 4)]
    _run(f"{setting} AND round IS NOT NULL", [{"chosen": c, "options": values(c, practice=True)} for c in short])
    op.drop_index("ix_games_chosen", "games")


def _give_format_0001_events_and_exits() -> None:
    """That format kept neither who made each move, nor when a seat went out."""
    for table, key in (("games", "id"), ("rounds", "game_id")):
        for rows in _rounds_without_events(table, key):
            ids = ", ".join({str(row.game) for row in rows})
            bots = {
                tuple(row)
                for row in _select(f"SELECT game_id, seat FROM seats WHERE game_id IN ({ids}) AND user_id IS NULL")
            }
            told = [
                {
                    "game": row.game,
                    "round": row.round,
                    "events": " ".join(f"{'b' if (row.game, seat) in bots else 'p'}{seat}" for seat in _movers(row)),
                }
                for row in rows
            ]
            _run(f"UPDATE {table} SET events = :events WHERE {key} = :game AND round = :round", told)
    # Format 0002 left open whether a seat on its free ride went out in the round on the table.
    riders = """SELECT seats.game_id, seat, games.round FROM seats JOIN games ON games.id = seats.game_id
        WHERE games.status = 'playing' AND seats.chips = 0 AND out_at IS NULL"""
    out = [dict(row._mapping) for row in _select(riders) if _is_out(row.game_id, row.seat)]
    _run("UPDATE seats SET out_at = :round, claim = NULL WHERE game_id = :game_id AND seat = :seat", out)


def _rounds_without_events(table: str, key: str) -> Iterator[Sequence[sa.Row[Any]]]:
    query = f"""SELECT {key} AS game, round, leader, lives, moves FROM {table}
        WHERE {key} >= :game AND events IS NULL AND round IS NOT NULL ORDER BY {key} LIMIT {_BATCH}"""
    game = 0
    while rows := _select(query, game=game):
        yield rows
        game = rows[-1].game


def _movers(row: sa.Row[Any]) -> Iterator[int]:
    """The seat that made each move of a round of quick or classic."""
    lives, moves = row.lives.split(), row.moves.split(",") if row.moves else []
    clockwise = [(row.leader + step) % len(lives) for step in range(len(lives))]
    order, turn, knocked = [seat for seat in clockwise if lives[seat] != "0"], 0, False
    for move, following in pairwise([*moves, ""]):
        yield order[turn % len(order)]
        knocked |= move == "knock"
        last_draw = knocked and move == "draw" and not following.startswith("discard")
        turn += last_draw or move not in ("draw", "take")


def _is_out(game_id: int, seat: int) -> bool:
    """Replay the round on the table. One that does not replay cannot be read by the bot either."""
    [row] = _select("SELECT * FROM games WHERE id = :game", game=game_id)
    try:
        options, lives = json.loads(row.options), tuple(map(int, row.lives.split()))
        rules = RULE_SETS[options["rules"]].with_house(options | {"seats": len(lives)})
        deck, moves = map(Card.parse, row.deck.split()), map(Move.parse, filter(None, row.moves.split(",")))
        log = RoundLog(row.round, row.leader, lives, ((),) * len(lives), tuple(deck), tuple(moves))
        return not Game(rules, log).lives[seat]
    except (ValueError, LookupError):
        return False


def _count_entrants_losses() -> None:
    for game in _select("SELECT id FROM games WHERE contest_id IS NOT NULL AND status = 'playing'"):
        dealt = _select("SELECT lives FROM rounds WHERE game_id = :game ORDER BY round", game=game.id)
        left = _select("SELECT chips FROM seats WHERE game_id = :game AND seat = 0", game=game.id)
        chips = [*(int(row.lives.split()[0]) for row in dealt), *(row.chips for row in left)]
        losses = " ".join(str(before - after) for before, after in pairwise(chips))
        _run("UPDATE games SET losses = :losses WHERE id = :game", [{"game": game.id, "losses": losses}])


def _give_out_slots() -> None:
    """A person's three oldest ranked games in a server count as their open ones. Any others stay ranked too."""
    held: Counter[tuple[int, int]] = Counter()
    slots = []
    for row in _select("""SELECT game_id, seat, user_id, guild_id, options FROM seats JOIN games ON games.id = game_id
        WHERE claim IS NOT NULL AND status = 'playing' AND guild_id IS NOT NULL ORDER BY game_id"""):
        options, person = json.loads(row.options), (row.guild_id, row.user_id)
        unusual = any(options[name] != _DEFAULTS[name] for name in ("practice", "chips", "free_ride", "knock_after"))
        if not unusual and options["bots"] != "easy" and options["seats"] >= 4 and held[person] < _RANKED_GAMES:
            slots.append({"game": row.game_id, "seat": row.seat, "slot": f"{row.guild_id} {held[person]}"})
            held[person] += 1
    _run("UPDATE seats SET slot = :slot WHERE game_id = :game AND seat = :seat", slots)
