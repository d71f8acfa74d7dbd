"""Keeps every copy of a table or a contest on the newest state, whatever is slow, lost, refused or killed.

contents    what each kind of subject shows, and how it is read
copies      the record of one copy, and the copies of one subject
editor      the coroutine that owns a copy while it is behind
publisher   what the rest of the bot calls: answers, changes, and the timer's questions
"""

from bot.chat.publishing.publisher import Publisher

__all__ = ["Publisher"]
