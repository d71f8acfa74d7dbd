"""A game in words, so that it is whole without the picture."""

from itertools import groupby

from bot.chat.screens.words import as_text, count, lines, listed, ordinal, spread
from bot.engine import DRAW, PASS, TAKE, THIRTY_ONE, Ending, score_label
from bot.engine.view import Turn, turns_of
from bot.tables import Result, Table

_FIRST_ADVICE = "Your best suit scores, and the lowest hand loses a chip. Knock when you feel safe."


def name(table: Table, seat: int) -> str:
    return as_text(table.seats[seat].name)


def recent_turns(table: Table, reader: int | None) -> str:
    """What the others have done since the seat that is to move last played."""
    now = table.dealt.round
    turns = turns_of(now.history, now.upcard)[-len(now.order) + (not now.ending and not now.picked_up) :]
    others = [turn for turn in turns if turn.seat != reader]
    told = [
        f"{listed([name(table, turn.seat) for turn in alike])} {deeds}." for deeds, alike in groupby(others, _deeds)
    ]
    if reader is not None and now.ending and (reader, DRAW) in now.history[-len(turns) :] and not now.upcard:
        told.append(f"You drew {spread(now.hands[reader][-1])}.")
    return ("\n" if now.upcard else " ").join(told)


def own_hand(table: Table, reader: int) -> str:
    view, now = table.dealt.view(reader), table.dealt.round
    verb = "drew" if now.history and now.history[-1][1] == DRAW else "took"
    new = f"You {verb} {spread(now.picked_up)}." if now.picked_up and now.turn == reader else ""
    return lines(new, f"Your hand: {spread(*view.hand)} · score **{score_label(view.score)}**")


def pile(table: Table) -> str:
    cards = table.dealt.round.pile
    return f"Top of the pile: {spread(cards[-1])}" if cards else ""


def what_now(table: Table, reader: int | None) -> str:
    game, now = table.dealt, table.dealt.round
    knock = ""
    if now.knocker is not None:
        knock = "**You knocked.**" if now.knocker == reader else f"**{name(table, now.knocker)} knocked!**"
    if now.turn != reader:
        ask = f"It's **{name(table, now.turn)}**'s {'last ' if knock else ''}turn."
        if reader is None:
            ask += (
                " Cards and discards are under **My hand**." if game.rules.discards else " Cards are under **My hand**."
            )
    elif now.legal[0].card:
        ask = "Discard a card. Each button shows the score that it leaves."
    elif PASS in now.legal:
        ask = "**Knock**, or **End turn**." if table.shared else "**Knock**, or **Draw again** after the bots."
    elif TAKE in now.legal:
        ask = (
            "This turn is your last: **Draw** or **Take**." if knock else "Your turn: **Draw**, **Take** or **Knock**."
        )
    else:
        ask = "This draw is your last." if knock else "Your turn: **Draw** a card. You can still knock after it."
    advice = _FIRST_ADVICE if game.number == 1 and now.turns < len(now.order) and not (knock or now.picked_up) else ""
    return lines(f"{knock} {ask}".strip(), clock(table, "A bot makes the turn"), advice)


def clock(table: Table, then: str) -> str:
    if table.clocked:
        return f"{then} <t:{table.due_at}:R>."
    return "Everyone is away, so the table rests. Press any button to go on." if table.shared else ""


def chips(table: Table) -> str:
    def held(seat: int) -> str:
        if table.game and not table.game.lives[seat]:
            return "out"
        number = table.game.chips[seat] if table.game else table.seats[seat].chips
        notes = ["free ride"] * (not number) + ["away"] * table.seats[seat].away
        return f"**{number}** ({', '.join(notes)})" if notes else f"**{number}**"

    return "Chips: " + " · ".join(f"{name(table, seat)} {held(seat)}" for seat in range(len(table.seats)))


def verdict(table: Table) -> str:
    """Who lost how many chips, and why."""
    game, now = table.dealt, table.dealt.round
    low = min(now.scores.values())
    lowest = [seat for seat in now.order if now.scores[seat] == low]
    if now.ending is Ending.THIRTY_ONE:
        makers = listed([name(table, seat) for seat in now.order if now.scores[seat] == THIRTY_ONE])
        why = f"**Thirty-one!** {makers} made it{'' if now.history else ' on the deal'}."
    else:
        why = {
            Ending.EMPTY_DECK: "**The deck ran out.**",
            Ending.TURN_LIMIT: f"**{game.rules.turn_limit} turns are up.**",
        }.get(now.ending or Ending.KNOCK, "**Showdown.**")
        had = (
            "tied for lowest on"
            if len(lowest) > 1
            else "knocked but was lowest, on"
            if lowest == [now.knocker]
            else "was lowest, on"
        )
        why += f" {listed([name(table, seat) for seat in lowest])} {had} {score_label(low)}."
        if now.knocker in lowest and now.knocker not in now.losses():
            why += " The knocker is safe in a tie."
    if not game.losses:
        return f"{why} Nobody loses{', since that would put everyone out' if now.losses() else ''}."
    return f"{why} {_losses(table)}"


def hands_shown(table: Table) -> str:
    game = table.dealt
    return "\n".join(
        f"**{score_label(game.round.scores[seat])}** {name(table, seat)}: {spread(*game.round.hands[seat])}"
        for seat in sorted(game.round.order, key=lambda seat: -game.round.scores[seat])
    )


def outcome(table: Table) -> str:
    """The winner, and what the game did for each person."""
    winner = ""
    if table.winner is not None:
        played_on = "The bots played on. " if table.dealt.winner is None else ""
        left = count(table.seats[table.winner].chips, "chip")
        winner = f"🏆 {played_on}**{name(table, table.winner)} wins** with {left} left."
        if table.seats[table.winner].away:
            winner += " A bot was holding the seat, so the win is nobody's."
    seated = {table.seats[seat].user_id: seat for seat in table.people}
    mine = [_earned(name(table, seated[each.user_id]), each) for each in table.results if each.user_id in seated]
    return lines(winner, *mine)


def _earned(who: str, result: Result) -> str:
    if result.rank is None:
        return ""
    banked = f"banks **{count(result.banked, 'chip')}**" if result.won else "banks nothing"
    streak = f" That's {result.streak} wins in a row! 🔥" if (result.streak or 0) > 1 else ""
    return f"{who} {banked} and is **{ordinal(result.rank)}** on the leaderboard.{streak}"


def _losses(table: Table) -> str:
    game = table.dealt
    losers: dict[tuple[str, str], list[str]] = {}
    for seat in game.losses:
        paid = game.chips_before[seat] - game.chips[seat]
        fate = "out" if not game.lives[seat] else "" if game.chips[seat] else "riding free"
        losers.setdefault((count(paid, "chip") if paid else "the free ride", fate), []).append(name(table, seat))
    sentences = []
    for (cost, fate), names in losers.items():
        loses, now = ("lose", "are") if len(names) > 1 else ("loses", "is")
        sentences.append(f"**{listed(names)} {loses} {cost}**{f' and {now} {fate}' if fate else ''}.")
    return " ".join(sentences)


def _deeds(turn: Turn) -> str:
    deeds = []
    if turn.pick_up:
        deeds.append(f"took {spread(turn.offered)}" if turn.pick_up == TAKE and turn.offered else "drew")
    if turn.threw:
        deeds.append(f"threw {spread(turn.threw)}")
    return listed(deeds + ["knocked"] * turn.knocked)
