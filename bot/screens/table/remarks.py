"""What the bots say at a showdown, when every card is face up."""

# Room: one line of small print after the bot's name: about 34 letters.

import zlib
from typing import NamedTuple

from bot.model.table.views import TableView
from bot.screens.language import _, later
from bot.screens.words import briefly

_ROUNDS_COVERED = 18  # about the longest game at the default chips


class Character(NamedTuple):
    pleased: tuple[str, ...]
    stung: tuple[str, ...]


# By seat. The three who sit at every solo table have the most to say. A comment holds for its whole group.
_CHARACTERS = (
    Character(
        # Translators: a quip by the cool penguin, pleased with a round. Translate it freely.
        (later("Cool as ice."), later("That went smoothly."), later("I never break a sweat.")),
        # Translators: a quip by the cool penguin, after losing a round. Translate it freely.
        (later("I slipped."), later("That was thin ice."), later("A cold deck, that.")),
    ),
    Character(
        (
            # Translators: a quip by the hasty hare, pleased with a round. Translate it freely.
            later("Too slow!"),
            later("Blink and you miss it."),
            later("Why wait?"),
            later("First past the post!"),
            later("Quick paws win."),
            later("Catch me if you can."),
        ),
        (
            # Translators: a quip by the hasty hare, after losing a round. Translate it freely.
            later("Should I look at my cards?"),
            later("I tripped over my ears."),
            later("That was too fast, even for me."),
            later("Again! Quick, deal again!"),
            later("Who put that fence there?"),
            later("I need a carrot."),
        ),
    ),
    Character(
        (
            # Translators: a quip by the learned owl, pleased with a round. Translate it freely.
            later("Just as I calculated."),
            later("The odds do not lie."),
            later("Patience pays."),
            later("I counted every card."),
            later("A textbook round."),
            later("I saw that coming."),
        ),
        (
            # Translators: a quip by the learned owl, after losing a round. Translate it freely.
            later("A costly lesson."),
            later("That was most improbable."),
            later("I must check my sums."),
            later("My book did not cover this."),
            later("Even owls can blink."),
            later("I shall make a note of it."),
        ),
    ),
    Character(
        (
            # Translators: a quip by the bold fox, pleased with a round. Translate it freely.
            later("Fortune loves a fox."),
            later("I am on fire tonight!"),
            later("No risk, no fun."),
            later("Never in doubt."),
            later("Did you see that?"),
            later("Outfoxed you."),
        ),
        (
            # Translators: a quip by the bold fox, after losing a round. Translate it freely.
            later("I needed just one more card."),
            later("I burnt my tail."),
            later("It was worth a try."),
            later("I regret nothing."),
            later("Next time I go even bigger."),
            later("I didn't want that chip anyway."),
        ),
    ),
    Character(
        # Translators: a quip by the timid mouse, pleased with a round. Translate it freely.
        (later("Small paws, big hand."), later("Who's timid now?"), later("Cheese for everyone!")),
        # Translators: a quip by the timid mouse, after losing a round. Translate it freely.
        (later("Eek!"), later("I knew it was a trap."), later("Where can I hide?")),
    ),
    Character(
        # Translators: a quip by the frog, pleased with a round. Translate it freely.
        (later("One good leap."), later("I landed on my feet."), later("Like catching a fly.")),
        # Translators: a quip by the frog, after losing a round. Translate it freely.
        (later("Back to the pond."), later("I jumped too soon."), later("Splash.")),
    ),
    Character(
        # Translators: a quip by the vain cat, pleased with a round. Translate it freely.
        (later("I meant to do that."), later("You may applaud."), later("That was too easy.")),
        # Translators: a quip by the vain cat, after losing a round. Translate it freely.
        (later("I have eight more lives."), later("Nobody saw that."), later("This game bores me.")),
    ),
    Character(
        # Translators: a quip by the thieving raccoon, pleased with a round. Translate it freely.
        (later("Finders keepers."), later("Look what I found!"), later("Ooh, shiny.")),
        # Translators: a quip by the thieving raccoon, after losing a round. Translate it freely.
        (later("Who shuffled this?"), later("I've been robbed!"), later("That hand was rubbish.")),
    ),
    Character(
        # Translators: a quip by the sleepy bear, pleased with a round. Translate it freely.
        (later("No need to hurry."), later("Sweet as honey."), later("Slow and steady.")),
        # Translators: a quip by the sleepy bear, after losing a round. Translate it freely.
        (later("Wake me for the next round."), later("I must have dozed off."), later("Is it winter yet?")),
    ),
)


def remark(view: TableView) -> str:
    """Now and then a bot that stood out says something, and never the same thing twice in a game.

    A game is cut into as many stretches of rounds as the bot has lines. It may speak in one round of each stretch.
    """
    played = view.dealt
    for seat in view.seats:
        stood_out = seat.loss or seat.number == played.knocker or seat.number in played.makers
        if seat.name.bot is None or not stood_out:
            continue
        character = _CHARACTERS[seat.name.bot]
        lines = character.stung if seat.loss else character.pleased
        length, luck = _ROUNDS_COVERED // len(lines), zlib.crc32(f"{view.id}:{seat.number}".encode())
        stretch, place = divmod(played.number - 1, length)
        speaks_at = zlib.crc32(f"{luck}:{stretch}".encode()) % length
        if stretch < len(lines) and place == speaks_at:
            return f"{briefly(seat.name)}: *{_(lines[(luck + stretch) % len(lines)])}*"
    return ""
