"""From a table to one reader's view of it. This is the only place that decides who sees which card."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.engine import Game
from bot.engine.shuffle import fingerprint
from bot.model.events import PlayedRound
from bot.model.round_view import new_card, round_view
from bot.model.seats import placings
from bot.model.status import Status
from bot.model.table import Table
from bot.model.views import Name, Phase, SeatView, TableView
from bot.players import bot_name


def view_of(table: Table, user_id: int | None = None) -> TableView:
    """With no reader it is for the channel, which sees a hand only if one person was dealt in."""
    if table.game is None:
        return _lobby(table)
    only_person = table.people[0] if table.people and not table.shared else None
    reader = only_person if user_id is None else table.seat_of(user_id)
    return _dealt(table, PlayedRound(table.game, table.events), reader, _phase(table))


def view_of_round(table: Table, played: PlayedRound, user_id: int) -> TableView:
    """A round that has ended, as it stood then."""
    view = _dealt(table, played, table.seat_of(user_id), Phase.ROUND_OVER)
    return replace(view, legal=(), recap=None, teaching=False)


def _phase(table: Table) -> Phase:
    played = table.dealt.round
    if table.status.closed:
        return Phase.FINISHED if table.status is Status.FINISHED else Phase.BROKEN_OFF
    if played.ending:
        return Phase.ROUND_OVER
    if not played.picked_up:
        return Phase.PICK_UP
    return Phase.DISCARD if played.rules.discards else Phase.DRAWN


def _lobby(table: Table) -> TableView:
    names, _ = _names(table)
    seats = tuple(SeatView(n, name, name, table.seats[n].chips, live=True) for n, name in enumerate(names))
    phase = Phase.BROKEN_OFF if table.status.closed else Phase.LOBBY
    options = table.options
    rules = replace(options.rules, seats=max(options.rules.seats, len(seats)))
    return TableView(
        table.id, table.version, phase, table.status, options, rules, seats, None, table.due_at, closer=table.closer
    )


def _dealt(table: Table, played: PlayedRound, reader: int | None, phase: Phase) -> TableView:
    game, now = played.game, played.game.round
    owners, bots = _names(table)

    def holders(number: int) -> list[Name]:
        left = [seat.left_in is not None and seat.left_in <= number for seat in table.seats]
        return [bot if gone else owner for gone, owner, bot in zip(left, owners, bots, strict=True)]

    learners = table.people if reader is None else [reader]
    may_move = not table.status.closed and reader in (None, now.turn)
    return TableView(
        id=table.id,
        version=table.version,
        phase=phase,
        status=table.status,
        options=table.options,
        rules=game.rules,
        seats=_seats(table, game, reader, phase, holders(game.number), owners),
        reader=reader,
        due_at=table.due_at,
        round=round_view(played),
        legal=tuple(move for move in now.legal if may_move and (reader is not None or not move.card)),
        step=sum(table.steps) if reader is None else table.steps[reader],
        shared=table.shared,
        alone=len(table.people) < 2,
        clocked=table.clocked,
        resting=not table.status.closed and table.resting,
        stalled=table.stalled,
        teaching=any(table.seats[seat].novice for seat in learners),
        recap=table.recap,
        recap_names=tuple(holders(game.number - 1)[seat] for seat in table.recap.seats) if table.recap else (),
        fingerprint=fingerprint(table.secret),
        digest=table.digest,
        winner=table.winner,
        played_on=table.winner is not None and game.winner is None,
        moments=table.moments,
        closer=table.closer,
        entry=table.entry,
        standings=table.standings,
    )


def _seats(
    table: Table, game: Game, reader: int | None, phase: Phase, names: Sequence[Name], owners: Sequence[Name]
) -> tuple[SeatView, ...]:
    now, finished = game.round, phase is Phase.FINISHED
    places = placings(table.seats, final=table.status.closed) if not all(game.lives) or table.status.closed else None
    results = {result.user_id: result for result in table.results}
    views = []
    for number, seat in enumerate(table.seats):
        hand = now.hands.get(number, ())
        face_up = bool(hand) and (now.ending is not None or number == reader)
        views.append(
            SeatView(
                number=number,
                name=names[number],
                owner=owners[number],
                chips=seat.chips if finished else game.chips[number],
                live=bool(game.lives[number]),
                away=seat.away,
                left=seat.left_in is not None and seat.left_at is not None,
                chips_after=game.chips[number],
                held=len(hand),
                cards=hand if face_up else (),
                score=game.view(number).score if face_up else None,
                new_card=new_card(game, number) if face_up else None,
                loss=game.losses.get(number, 0),
                paid=game.chips_before[number] - game.chips[number],
                place=places[number] if places else None,
                result=results.get(seat.user_id or 0),
            )
        )
    return tuple(views)


def _names(table: Table) -> tuple[list[Name], list[Name]]:
    """Whoever was dealt into each seat, and the bot that has it otherwise."""
    bots = [Name(bot_name(number), bot=number) for number in range(len(table.seats))]
    people = {n: seat for n, seat in enumerate(table.seats) if seat.user_id is not None or seat.left_in is not None}
    in_use = [seat.name for seat in people.values()]
    in_use += [bot.text for bot, seat in zip(bots, table.seats, strict=True) if not seat.present]
    uses = Counter(map(_as_read, in_use))
    owners = list(bots)
    for number, seat in people.items():
        owners[number] = Name(seat.name, seat.username, uses[_as_read(seat.name)] > 1, seat.user_id)
    return owners, bots


def _as_read(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().strip()
