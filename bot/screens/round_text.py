"""A round in play, in words, so that it is whole without the picture."""

from itertools import groupby

from bot.engine import KNOCK, TAKE, THIRTY_ONE, score_label
from bot.model.events import Kind
from bot.model.round_view import ToldTurn
from bot.model.views import Name, Phase, SeatView, TableView
from bot.screens.language import _, ngettext
from bot.screens.words import all_named, dotted, lines, named, sentences, small, spread, when


def recap(view: TableView) -> str:
    """The round before, in one line, for as long as this one is young."""
    if not (view.recap and view.dealt.opening):
        return ""
    if not view.recap_names:
        return small(_("Last round: nobody lost."))
    names, score = all_named(view.recap_names), score_label(view.recap.score)
    if view.recap.thirty_one:
        return small(_("Last round: thirty-one for {names}.", names=names))
    if view.recap.doubled:
        return small(_("Last round: {names} knocked, lost on {score} and paid double.", names=names, score=score))
    n, places = len(view.recap_names), {"names": names, "score": score}
    return small(ngettext("Last round: {names} lost on {score}.", "Last round: {names} lost on {score}.", n, **places))


def news(view: TableView) -> str:
    told = []
    for kind, number in view.dealt.news:
        seat = view.seats[number]
        if kind is Kind.LEFT and seat.live:
            told.append(_("**{name} left.** A bot takes the seat.", name=named(seat.owner)))
        elif kind is Kind.LEFT:
            told.append(_("**{name} left.**", name=named(seat.owner)))
        elif kind is Kind.RETURNED and not seat.away:
            told.append(_("{name} is back.", name=named(seat.owner)))
        elif kind is Kind.RESUMED:
            told.append(_("I couldn't show this table for a while, so its clock was stopped."))
    return lines(*told)


def recent_turns(view: TableView) -> str:
    """The last lap. Plain draws are told together, and the reader's own not at all."""
    turns = [each for each in view.dealt.recent if each.turn.seat != view.reader or not _is_own_routine(each)]
    told = []
    for plain, alike in groupby(turns, _is_plain_draw):
        if plain:
            names = [_maker(view, each) for each in alike]
            told.append(ngettext("{names} drew.", "{names} drew.", len(names), names=all_named(names)))
        else:
            told += [_turn(view, each) for each in alike]
    return ("\n" if view.rules.discards else " ").join(told)


def own_hand(view: TableView) -> str:
    own = view.own
    if not (own and own.cards and own.score is not None):
        return ""
    new = ""
    if own.new_card and view.dealt.knocker is not None and not view.rules.discards:
        new = _("Your last card was {card}.", card=spread(own.new_card))
    elif own.new_card:
        card = spread(own.new_card)
        new = _("You took {card}.", card=card) if view.dealt.took else _("You drew {card}.", card=card)
    hand = _("Your hand: {cards} · score **{score}**", cards=spread(*own.cards), score=score_label(own.score))
    return lines(new, hand, _over_thirty_one() if own.score > THIRTY_ONE and not view.dealt.ending else "")


def _over_thirty_one() -> str:
    return small(_("Over 31 is no bust, only a high score."))


def pile(view: TableView) -> str:
    card = view.dealt.top_discard
    return _("Top of the pile: {card}", card=spread(card)) if card else ""


def what_now(view: TableView) -> str:
    played = view.dealt
    if view.resting or view.stalled:
        return ""
    knocked = played.knocker is not None
    if played.turn != view.reader:
        name = named(view.seats[played.turn].name)
        ask = _("It's **{name}**'s last turn.", name=name) if knocked else _("It's **{name}**'s turn.", name=name)
    elif view.phase is Phase.DISCARD:
        ask = _("**Discard a card.** Each button shows the score that it leaves.")
    else:
        ask = _("**It's your last turn.**") if knocked else _("**It's your turn.**")
    return sentences(ask, _("Time runs out {when}.", when=when(view.due_at)) if view.clocked else "")


def lesson(view: TableView) -> str:
    """For someone in their first two games: what scores, and what the buttons in front of them do."""
    if view.reader is None:
        return small(_("Players: **My hand** shows your cards."))
    if not (view.teaching and view.legal) or view.phase is Phase.DISCARD:
        return ""
    if view.rules.discards:
        turn = _("**Draw** an unseen card or **Take** the pile's, then discard one. Make 31 and everyone else pays.")
        knock = _("**Knock** gives the others one last turn. If you alone are then lowest, you pay double.")
    else:
        knock = _("**Knock** gives everyone one last card. If you alone are then lowest, you pay double.")
        if view.phase is Phase.PICK_UP:
            turn = _("**Draw** adds a card, and you can still knock after it.")
        elif view.alone:
            turn = _("**Draw again** lets the bots play, then adds a card. Make exactly 31 and everyone else pays.")
        else:
            turn = _("**End turn** plays on without a knock. Make exactly 31 and everyone else pays.")
    scoring = _("Your best suit scores: ace 11, court cards 10. The lowest hand loses a chip.")
    told = scoring if view.phase is Phase.PICK_UP else "", turn, knock if KNOCK in view.legal else ""
    return small(lines(*told))


def absences(view: TableView) -> str:
    """Who is out, away or waited for, and what each of them can do about it."""
    own, away = view.own, [seat.name for seat in view.seats if seat.away and seat.live]
    if view.stalled:
        return _("The clock is stopped, because I couldn't show the table. It goes on at a player's next press.")
    if own and own.away and own.live:
        return _("You missed two turns, so a bot has your seat and a win won't count for you. Press **I'm back**.")
    if not away:
        return ""
    names = all_named(away)
    told = _("The table rests until one of these is back: {names}.", names=names) if view.resting else ""
    if own:
        return told
    return lines(
        told, small(_("Away: {names}. **My hand** takes your seat back; a bot's win won't count.", names=names))
    )


def chips_line(view: TableView) -> str:
    def held(seat: SeatView) -> str:
        if not seat.live:
            return _("{name} out", name=named(seat.name))
        if not seat.chips:
            return _("{name} **0** (free ride)", name=named(seat.name))
        return f"{named(seat.name)}\u00a0**{seat.chips}**"

    return _("Chips: {seats}", seats=dotted(*map(held, view.seats)))


def _is_own_routine(told: ToldTurn) -> bool:
    return told.by in (Kind.PLAYED, Kind.FORCED) and not told.turn.knocked


def _is_plain_draw(told: ToldTurn) -> bool:
    return not (told.turn.knocked or told.turn.threw) and told.by not in (Kind.TIMED_OUT, Kind.STOOD_IN)


def _maker(view: TableView, told: ToldTurn) -> Name:
    seat = view.seats[told.turn.seat]
    return seat.name if told.by is Kind.BOT_PLAYED else seat.owner


def _turn(view: TableView, told: ToldTurn) -> str:
    turn, owner = told.turn, named(_maker(view, told))
    name = _("A bot") if told.by in (Kind.TIMED_OUT, Kind.STOOD_IN) else owner
    if turn.knocked:
        deed = _("**{name} knocked!**", name=name)
    elif turn.threw and turn.offered and turn.pick_up == TAKE:
        deed = _(
            "{name} took {taken} and discarded {card}.", name=name, taken=spread(turn.offered), card=spread(turn.threw)
        )
    elif turn.threw:
        deed = _("{name} drew and discarded {card}.", name=name, card=spread(turn.threw))
    else:
        deed = ngettext("{names} drew.", "{names} drew.", 1, names=name)
    if told.by is Kind.TIMED_OUT:
        return sentences("⏱️", _("Time ran out for {name}.", name=owner), deed)
    return sentences(_("{name} is away.", name=owner) if told.by is Kind.STOOD_IN else "", deed)
