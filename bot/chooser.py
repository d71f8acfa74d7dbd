"""`python -m bot.chooser RULE_SET` chooses the decks of one contest and prints the deal as JSON.

The bot runs it as a child process, so that the search shares no interpreter with presses and leaves no memory behind.
"""

import json
import os
import secrets
import signal
import sys

_NICENESS = 10  # presses come first, and on a busy machine the search still gets about a tenth of a core


def main(rule_set: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then ends this process
    if sys.platform != "win32":
        os.nice(_NICENESS)
    # Imported only now, so that this work too is done at the low priority.
    from bot.engine.shuffle import SECRET_BYTES
    from bot.model.contests.choosing import choose_deal

    deal = choose_deal(secrets.token_bytes(SECRET_BYTES), rule_set)
    print(json.dumps([deal.secret.hex(), deal.decks, deal.par]))


if __name__ == "__main__":
    main(sys.argv[1])
