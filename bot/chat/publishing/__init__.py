"""Keeps every copy of a table or a tournament on the newest version, whatever is slow, lost, refused or killed.

    a commit, an answer, the timer
      -> publisher   notes it in the subject's `audience`
      -> upkeep      reviews that audience
      -> steps       decides each message's next step, as a pure function
      -> backlog     holds an onlooker's edit back while the process is busy
      -> workers     carry the step out
      -> outcomes    notes how it ended, and the audience is reviewed again

Beside that loop are the jobs `keeping` (the database), `pings`, `unseen`, `entrants` and `preferences`.
"""

from bot.chat.publishing.publisher import Publisher

__all__ = ["Publisher"]
