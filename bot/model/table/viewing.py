"""From a table to one reader's view of it. This is the only place that decides who sees which card."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import KEEP, Action, Game, TurnKind
from bot.model.names import SHORTEST, namesakes, shortened
from bot.model.people import Person
from bot.model.table.events import Kind, PlayedRound
from bot.model.table.guests import GuestState
from bot.model.table.moments import worth_telling
from bot.model.table.outcome import place_of_leaver, placings
from bot.model.table.round_view import new_card, round_view
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.model.table.views import Name, Phase, SeatView, TableView, Wins
from bot.players import bot_name


def view_of(table: Table, user_id: int | None = None) -> TableView:
    """Return the table as a person sees it, seated or not, or else as the channel does, which sees a solo hand."""
    if table.rounds is None:
        return _lobby(table, user_id)
    only_person = table.people[0] if table.people and not table.options.friends else None
    seat = only_person if user_id is None else table.seat_of(user_id)
    return _dealt(table, PlayedRound(table.dealt, table.play.events), seat, user_id, _phase(table, seat))


def view_of_round(table: Table, played: PlayedRound, user_id: int) -> TableView:
    """A round that has ended, as it stood then."""
    view = _dealt(table, played, table.seat_of(user_id), user_id, Phase.ROUND_OVER)
    return replace(view, legal=(), recap=None, teaching=False)


def _phase(table: Table, seat: int | None) -> Phase:
    played, ready = table.dealt.round, table.play.ready
    if table.status is Status.FINISHED:
        return Phase.FINISHED if (ready if seat is None else seat in ready) else Phase.DECIDED
    if table.status.closed:
        return Phase.BROKEN_OFF
    if played.ending:
        return Phase.ROUND_OVER
    if not played.picked_up:
        return Phase.DEALERS_CHOICE if KEEP in played.legal else Phase.PICK_UP
    return Phase.DRAWN if played.rules.turn_kind is TurnKind.GROWING else Phase.DISCARD


def _lobby(table: Table, user_id: int | None) -> TableView:
    options, (names, _) = table.options, _names(table)
    return TableView(
        id=table.id,
        phase=Phase.BROKEN_OFF if table.status.closed else Phase.LOBBY,
        status=table.status,
        options=options,
        rules=replace(options.rules, seats=max(options.rules.seats, len(names))),
        seats=tuple(
            SeatView(number, name, name, options.rules.chips, live=True, carried=table.seats[number].carried)
            for number, name in enumerate(names)
        ),
        reader=None,
        due_at=table.clock.due_at,
        closer=table.outcome.closer,
        reader_id=user_id,
        joinable=table.roster.why_not_join(user_id) is None,
        locked=table.guests.locked,
        can_call=table.can_call,
        tally=_tally(table),
    )


def _dealt(table: Table, played: PlayedRound, seat: int | None, user_id: int | None, phase: Phase) -> TableView:
    game, rounds, outcome = played.game, table.play, table.outcome
    owners, bots = _names(table)

    def holders(number: int) -> list[Name]:
        return [owners[n] if each.is_persons_in(number) else bots[n] for n, each in enumerate(table.seats)]

    arriving = [number for number in table.people if not table.seats[number].is_persons_in(game.number)]
    own, reader = None if seat is None else table.seats[seat], None if seat in arriving else seat
    learners = table.people if seat is None else [seat]
    # The channel's buttons are for whoever is to move, so they name no card from a hand.
    may_move = not table.status.closed and (user_id is None if reader is None else reader == game.round.turn)
    legal = [move for move in game.round.legal if may_move and (own or move.action is not Action.DISCARD)]
    won = None if outcome.winner is None else table.seats[outcome.winner]
    moments = [moment for moment in rounds.moments if not table.seats[moment.seat].carried]
    # That a seat's earlier person left is not news about the one who has it now.
    events = tuple(
        event for event in played.events if event.kind is not Kind.LEFT or not _before_joining(table, event.seat, game)
    )
    return TableView(
        id=table.id,
        phase=phase,
        status=table.status,
        options=table.options,
        rules=game.rules,
        seats=_seats(table, game, reader, phase, holders(game.number), owners),
        reader=reader,
        due_at=table.clock.due_at,
        round=round_view(PlayedRound(game, events)),
        since=rounds.since,
        legal=tuple(legal),
        alone=table.roster.company < 2,
        clocked=table.clocked,
        resting=not table.status.closed and rounds.resting,
        stalled=table.clock.stalled,
        teaching=any(table.seats[number].novice for number in learners),
        recap=rounds.recap,
        recap_names=tuple(holders(game.number - 1)[number] for number in rounds.recap.seats) if rounds.recap else (),
        winner=outcome.winner,
        played_on=outcome.winner is not None and game.winner is None,
        moments=worth_telling(moments, outcome.winner) if table.status is Status.FINISHED else (),
        closer=outcome.closer,
        entry=table.entry,
        standings=outcome.standings,
        reader_id=user_id,
        victor=(bots if won.held_by_a_bot else owners)[outcome.winner or 0] if won else None,
        joinable=table.roster.why_not_join(user_id) is None,
        waiting=(*(owners[number] for number in arriving), *map(_name_of, table.guests.who_are(GuestState.WAITING))),
        promised=tuple(map(_name_of, table.guests.who_are(GuestState.PROMISED))),
        at_stake=bool(own and reader is not None and not own.carried),
        unseated=_unseated(table),
        tally=_tally(table),
        unranked=own.unranked if own and table.options.ranked else None,
        open_games=own.open_games if own else (),
    )


def _before_joining(table: Table, seat: int, game: Game) -> bool:
    return game.number < (table.seats[seat].joined_in or 0)


def _seats(
    table: Table, game: Game, reader: int | None, phase: Phase, names: Sequence[Name], owners: Sequence[Name]
) -> tuple[SeatView, ...]:
    played, finished = game.round, phase is Phase.FINISHED
    places = placings(table.seats, final=table.status.closed) if not all(game.lives) or table.status.closed else None
    results = {result.user_id: result for result in table.outcome.results}
    at_showdown = game is table.game and played.ending is not None and not table.status.closed
    ready, unready = (table.play.ready, table.play.unready) if at_showdown else ((), ())
    views = []
    for number, seat in enumerate(table.seats):
        hand = played.hands.get(number, ())
        face_up = bool(hand) and (played.ending is not None or number == reader)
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
                ready=number in ready,
                awaited=number in unready,
                arriving=seat.present and not seat.is_persons_in(game.number),
                carried=seat.carried,
                removed=table.guests.state_of(seat.user_id or 0) is GuestState.REMOVED_BY_MODERATOR,
            )
        )
    return tuple(views)


def _unseated(table: Table) -> tuple[SeatView, ...]:
    """List those whose seats latecomers have taken, with their places. Their numbers follow the seats'."""
    results = {result.user_id: result for result in table.outcome.results}
    views = []
    for number, (left_at, person) in enumerate(table.guests.unseated.items(), start=len(table.seats)):
        name, place = _name_of(person), place_of_leaver(table.seats, left_at)
        removed = table.guests.state_of(person.id) is GuestState.REMOVED_BY_MODERATOR
        view = SeatView(number, name, name, 0, live=False, left=True, place=place, removed=removed)
        views.append(view._replace(result=results.get(person.id)))
    return tuple(views)


def _tally(table: Table) -> tuple[Wins, ...]:
    if not table.options.friends:
        return ()
    tally = table.guests.after(table.seats, table.outcome.winner)
    alike = namesakes({user_id: guest.person.name for user_id, guest in tally.by_id.items()})
    lines = [
        Wins(_name_of(guest.person)._replace(ambiguous=user_id in alike), guest.wins)
        for user_id, guest in tally.by_id.items()
    ]
    return tuple(sorted((each for each in [*lines, Wins(None, tally.bot_wins)] if each.wins), key=lambda e: -e.wins))


def _name_of(person: Person) -> Name:
    return Name(person.name, person.username, user_id=person.id)


def _names(table: Table) -> tuple[list[Name], list[Name]]:
    """Two names for each seat: its owner's, who is a bot if it never had a person, and its bot's."""
    bots = [Name(bot_name(number), bot=number) for number in range(len(table.seats))]
    people = {n: seat for n, seat in enumerate(table.seats) if seat.user_id is not None or seat.left_in is not None}
    # A seat that its person has left goes by two names, so the bots are keyed apart from the people.
    playing_bots = {-1 - number: bots[number].text for number, seat in enumerate(table.seats) if not seat.present}
    # Compared as the table cuts them, because friends' names can all begin with one clan's tag.
    alike = namesakes({number: shortened(seat.name, SHORTEST) for number, seat in people.items()} | playing_bots)
    owners = list(bots)
    for number, seat in people.items():
        owners[number] = Name(seat.name, seat.username, number in alike, seat.user_id)
    return owners, bots
