"""`thirtyone simulate`: plays bots against each other and prints who won."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from bot.engine import DRAW, TAKE, Action, Ending, Game, Hand, InputError, Move, score_label
from bot.players.arena import Match, interval, load_player, play_game, play_match, record_line

_VERBS = {
    Action.PASS: "passes",
    Action.SWAP: "swaps all",
    Action.KEEP: "keeps the hand",
    Action.SWITCH: "switches to the spare hand",
}
_HEADLINES = {
    Ending.THIRTY_ONE: "Thirty-one!",
    Ending.THIRTY_ONE_SHOWDOWN: "Thirty-one! Showdown:",
    Ending.THREE_ACES: "Three aces!",
}


def run_match(match: Match, games: int, record: Path | None, cores: int, *, watch: bool) -> None:
    for name in match.seats:
        load_player(name)
    wins: Counter[int] = Counter()
    with ExitStack() as stack:
        file = stack.enter_context(_written(record)) if record else None
        if watch:
            outcomes = (_watch(match, index) for index in range(games))
        else:
            played = play_match(match, games, cores=cores, record=bool(file))
            outcomes = (each for each in track(played, "Playing", games, console=Console(stderr=True), transient=True))
        for winner, lines in outcomes:
            wins[winner] += 1
            if file:
                file.write(lines)
    table = Table("seat", "player", "wins", "share", "95% interval", box=None)
    for seat, name in enumerate(match.seats):
        low, high = interval(wins[seat], games)
        table.add_row(str(seat), Text(name), str(wins[seat]), f"{wins[seat] / games:.1%}", f"{low:.1%} to {high:.1%}")
    print(f"{games} {'game' if games == 1 else 'games'}, {match.rules.name} rules, seed {match.seed}")
    Console().print(table)


@contextmanager
def _written(path: Path) -> Iterator[TextIO]:
    try:
        with path.open("w", encoding="utf-8") as file:
            yield file
    except OSError as error:
        raise InputError(f"Cannot write {str(path)[:100]}: {error.strerror}.") from None


def _watch(match: Match, index: int) -> tuple[int, str]:
    lines = ""
    for game in play_game(match, index, partial(_tell_move, index)):
        print(*_tell_ending(index, game), sep="\n")
        lines += record_line(index, game)
    assert game.winner is not None
    print(f"\nSeat {game.winner} ({match.seats[game.winner]}) wins game {index}.\n")
    return game.winner, lines


def _tell_deal(index: int, game: Game) -> Iterator[str]:
    yield f"\nGame {index}, round {game.number}. Chips: {' '.join(map(str, game.chips_before))}"
    for seat in game.round.order:
        yield f"  seat {seat} is dealt {_cards(game.round.hands[seat])}"


def _tell_move(index: int, game: Game, move: Move) -> None:
    played = game.round
    if not played.history:
        print(*_tell_deal(index, game), sep="\n")
    if played.middle and not played.picked_up and played.middles[-2:-1] != (played.middle,):
        print(f"  the middle is {_cards(played.middle)}")
    card = move.card or (played.deck[-played.cards_left] if move == DRAW else played.pile[-1] if move == TAKE else None)
    detail = card.label if card else f"on {score_label(played.scores[played.turn])}"
    print(f"  seat {played.turn} {_VERBS.get(move.action, f'{move.action}s')} {detail}")


def _tell_ending(index: int, game: Game) -> Iterator[str]:
    played = game.round
    assert played.ending
    if not played.history:
        yield from _tell_deal(index, game)
    yield f"  {_HEADLINES.get(played.ending, 'Showdown:')}"
    for seat in played.order:
        loss = f", loses {game.losses[seat]}" if seat in game.losses else ""
        yield f"    seat {seat} has {score_label(played.scores[seat])} with {_cards(played.hands[seat])}{loss}"


def _cards(hand: Hand) -> str:
    return " ".join(card.label for card in hand)
