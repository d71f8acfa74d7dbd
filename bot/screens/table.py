"""The table's message, public or private."""

from bot.model.standings import ROUNDS
from bot.model.views import Phase, TableView
from bot.screens import contests, ending, pictures, round_text, verdict
from bot.screens.controls import controls
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _
from bot.screens.lobby import lobby_screen
from bot.screens.options import options_line, rule_set
from bot.screens.pictures import AvatarLookup, no_avatars
from bot.screens.screen import GREY, Button, Picture, Screen
from bot.screens.titles import whose
from bot.screens.words import dotted, lines, paragraphs, when

_SMALL_TABLE = 5  # at a larger one, what the picture shows is not said again in words


def table_screen(view: TableView, avatars: AvatarLookup = no_avatars) -> Screen:
    picture: Picture | None
    match view.phase:
        case Phase.LOBBY:
            return lobby_screen(view)
        case Phase.BROKEN_OFF:
            text = paragraphs(ending.broken_off(view), ending.standings(view), ending.digest(view))
            return Screen(text, _title(view), None, controls(view), _footer(view), GREY)
        case Phase.FINISHED:
            text, picture = _contest_over(view, avatars) if view.entry else _game_over(view, avatars)
        case Phase.ROUND_OVER:
            text, picture = _round_over(view, avatars)
        case _:
            text, picture = _in_play(view, avatars)
    return Screen(text, _title(view), picture, controls(view), _footer(view))


def ended_round_screen(view: TableView, avatars: AvatarLookup = no_avatars) -> Screen:
    """An earlier round's hands, for whoever asks."""
    number = view.dealt.number
    picture = pictures.showdown(view, avatars)._replace(instead=verdict.hands_shown(view))
    review = Button(_("Review"), ButtonId(Verb.REVIEW, view.id, view.version, str(number)))
    text = lines(round_text.recent_turns(view), verdict.verdict(view), round_text.own_hand(view))
    return Screen(text, _("Round {n}", n=number), picture, [[review]] if view.own and view.own.cards else [])


def _title(view: TableView) -> str:
    if view.status.closed:
        return dotted(whose(view), _("Game over"))
    number = view.dealt.number
    return dotted(
        whose(view), _("Round {n} of {all}", n=number, all=ROUNDS) if view.entry else _("Round {n}", n=number)
    )


def _footer(view: TableView) -> str:
    about = rule_set(view.rules.name) if view.entry else options_line(view.options, view.rules)
    closes = _("Finish before it closes {when}", when=when(view.entry.closes_at)) if view.entry else ""
    shuffle = _("Shuffle fingerprint {fingerprint}", fingerprint=view.fingerprint) if view.round else ""
    return lines(dotted(about, "" if view.status.closed else closes), shuffle)


def _in_play(view: TableView, avatars: AvatarLookup) -> tuple[str, Picture | None]:
    picture, chips = pictures.in_play(view, avatars), round_text.chips_line(view)
    so_far = lines(round_text.recap(view), round_text.news(view), round_text.recent_turns(view), round_text.pile(view))
    now = lines(round_text.own_hand(view), ending.own_exit(view), round_text.what_now(view), round_text.absences(view))
    in_words = picture is None or len(view.seats) <= _SMALL_TABLE or (view.shared and view.own is not None)
    text = paragraphs(so_far, lines(now, round_text.lesson(view)), chips if in_words else "")
    return text, picture._replace(instead="" if in_words else chips) if picture else None


def _round_over(view: TableView, avatars: AvatarLookup) -> tuple[str, Picture]:
    deal = _("The next round is dealt {when}.", when=when(view.due_at)) if view.clocked else ""
    told = lines(
        round_text.recap(view),
        round_text.news(view),
        round_text.recent_turns(view),
        verdict.verdict(view),
        verdict.remark(view),
    )
    shown, small_table = lines(verdict.hands_shown(view), round_text.chips_line(view)), len(view.seats) <= _SMALL_TABLE
    after = lines(round_text.own_hand(view), ending.own_exit(view), deal, round_text.absences(view))
    picture = pictures.showdown(view, avatars)._replace(instead="" if small_table else shown)
    return paragraphs(told, shown if small_table else "", after), picture


def _game_over(view: TableView, avatars: AvatarLookup) -> tuple[str, Picture]:
    last_round = lines(
        round_text.news(view), round_text.recent_turns(view), verdict.verdict(view), round_text.own_hand(view)
    )
    result = lines(ending.winner(view), ending.placings(view))
    text = paragraphs(last_round, result, ending.moments(view), lines(ending.standings(view), ending.digest(view)))
    return text, pictures.podium(view, avatars)


def _contest_over(view: TableView, avatars: AvatarLookup) -> tuple[str, Picture]:
    last_round = lines(verdict.verdict(view), round_text.own_hand(view))
    result = contests.own_result(view.standings, view.seats[0].chips)
    picture = pictures.showdown(view, avatars)._replace(instead=verdict.hands_shown(view))
    return paragraphs(last_round, lines(result, ending.digest(view))), picture
