"""How a table moves on, in memory: deals, the bots' turns, results and the next deadline."""

from random import Random

from bot.engine import THIRTY_ONE, Ending, Game, Level, Move
from bot.engine.shuffle import deck_for
from bot.players import bot_name, player_for
from bot.storage.table import Result, Seat, Status, Table

IDLE = 10 * 60
ABANDONED = 7 * 24 * 60 * 60
READING_PAUSE = 20

_rng = Random()  # the bots' whims; the cards never come from it


def change_seat(table: Table, number: int, **changes: int | str | None) -> None:
    table.seats[number] = table.seats[number]._replace(**changes)  # type: ignore[arg-type]


def deal(table: Table) -> None:
    """Fill the empty seats with bots and deal the first round."""
    rules = table.options.rules
    table.seats += [Seat(None, bot_name(seat), rules.chips) for seat in range(len(table.seats), rules.seats)]
    table.status = Status.PLAYING
    _begin_round(table, Game.begin(rules, deck_for(table.secret, 1)))


def next_round(table: Table) -> None:
    _begin_round(table, table.dealt.next_round(deck_for(table.secret, table.dealt.number + 1)))


def play(table: Table, move: Move) -> None:
    table.dealt.play(move)
    if table.dealt.round.ending:
        _note_round(table)


def play_bot_turn(table: Table) -> None:
    """A bot makes what is left of the current turn, whoever's it is."""
    game = table.dealt
    seat = game.round.turn
    # Nobody should profit from letting an expert play for them, or lose by an easy bot's blunders.
    player = player_for(table.options.bots if seat not in table.people else Level.NORMAL, seat)
    while not game.round.ending and game.round.turn == seat:
        play(table, player(game.view(seat), _rng))


def play_bots(table: Table) -> None:
    """Bots play, for people who are away too, until the round ends or a person is to move."""
    now = table.dealt.round
    while not now.ending:
        seat = table.seats[now.turn]
        if seat.user_id is not None and (table.resting or not seat.away):
            return
        play_bot_turn(table)


def is_decided(table: Table) -> bool:
    """Whether the game has a winner, or nobody but bots left in it."""
    return table.dealt.winner is not None or not any(table.dealt.lives[seat] for seat in table.people)


def play_bots_round(table: Table) -> None:
    """With no person left in the game, the bots finish this round or play the next."""
    if table.dealt.round.ending:
        next_round(table)
    play_bots(table)


def close(table: Table, status: Status, now: int) -> None:
    table.status, table.closed_at, table.due_at = status, now, None
    if status is not Status.ENDED:
        for seat in table.people:
            add_result(table, seat, now)


def unseat(table: Table, seat: int) -> None:
    """A person leaves a lobby, or hands their seat to a bot."""
    if table.status is Status.LOBBY:
        del table.seats[seat]
    else:
        change_seat(table, seat, user_id=None, name=bot_name(seat), missed=0)


def add_result(table: Table, number: int, now: int) -> None:
    seat, options = table.seats[number], table.options
    assert seat.user_id is not None
    won = number == table.winner and not seat.away
    result = Result(
        user_id=seat.user_id,
        finished_at=now,
        rules=options.rules.name,
        bots=options.bots.value,
        seats=options.rules.seats,
        ranked=options.ranked,
        won=won,
        banked=seat.chips if won and options.ranked else 0,
        thirty_ones=seat.thirty_ones,
        knocks=seat.knocks,
        backfires=seat.backfires,
    )
    table.new_results.append((seat.name, result))


def clocked_turn(table: Table) -> tuple[int, int, bool] | None:
    """Names the turn, or the pause after a round, that a clock is running on."""
    return (table.dealt.number, table.dealt.round.turns, not table.dealt.round.ending) if table.clocked else None


def set_deadline(table: Table, now: int) -> None:
    if table.clocked:
        wait = READING_PAUSE if table.dealt.round.ending else table.options.clock
    else:
        wait = IDLE if table.status is Status.LOBBY else ABANDONED
    table.timed_from, table.due_at = now, now + wait


def _begin_round(table: Table, game: Game) -> None:
    table.game = game
    if game.round.ending:
        _note_round(table)


def _note_round(table: Table) -> None:
    game = table.dealt
    table.new_rounds.append(game)
    for number in game.round.order:
        seat, knocked = table.seats[number], number == game.round.knocker
        if seat.user_id is not None:
            made_it = game.round.ending is Ending.THIRTY_ONE and game.round.scores[number] == THIRTY_ONE
            change_seat(
                table,
                number,
                thirty_ones=seat.thirty_ones + made_it,
                knocks=seat.knocks + knocked,
                backfires=seat.backfires + (knocked and number in game.losses),
            )
        if number in game.losses:
            change_seat(table, number, chips=game.chips[number])
