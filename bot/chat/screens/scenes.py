"""What the picture of a table may show to one reader."""

from bot.art import Scene, SeatScene, draw_table
from bot.art.lettering import drawable
from bot.chat.screens.screen import Picture
from bot.chat.screens.words import arranged
from bot.engine import Ending, score_label
from bot.tables import Table


def table_picture(table: Table, reader: int | None) -> Picture:
    now = table.dealt.round
    seats = tuple(_seat(table, seat, reader) for seat in range(len(table.seats)))
    top = now.pile[-1] if now.pile else None
    scene = Scene(seats, _banner(table, reader), bool(now.ending), reader, now.cards_left, top)
    shown = [f"Seat {seat.number + 1} scores {score_label(seat.score)}." for seat in seats if seat.score is not None]
    return Picture(lambda: draw_table(scene), " ".join([f"The card table. {scene.banner}.", *shown]))


def _seat(table: Table, number: int, reader: int | None) -> SeatScene:
    game, now, seat = table.dealt, table.dealt.round, table.seats[number]
    hand = now.hands.get(number, ())
    face_up = bool(hand) and (bool(now.ending) or number == reader)
    return SeatScene(
        number,
        seat.name,
        game.chips[number],
        hidden=0 if face_up else len(hand),
        cards=arranged(hand) if face_up else (),
        score=game.view(number).score if face_up else None,
        new_card=now.picked_up if face_up and number == now.turn else None,
        loss=game.losses.get(number, 0),
        out=not game.lives[number],
        away=seat.away,
        knocked=number == now.knocker,
        lit=number == (table.winner if now.ending else now.turn),
    )


def _banner(table: Table, reader: int | None) -> str:
    def name(seat: int) -> str:
        whole = drawable(table.seats[seat].name, f"Player {seat + 1}")
        return whole if len(whole) <= 13 else whole[:12].rstrip() + "…"

    now = table.dealt.round
    if table.winner is not None:
        return f"{name(table.winner)} wins the game"
    if now.ending:
        return "Thirty-one!" if now.ending is Ending.THIRTY_ONE else "Showdown"
    whose = "Your" if now.turn == reader else f"{name(now.turn)}’s"
    if now.knocker is None:
        return f"{whose} turn"
    return f"{whose} last {'turn' if table.options.rules.discards else 'draw'}"
