"""About how long a game with friends takes."""

from bot.engine import Rules

# Seconds = factor × people ** a × the losses that a seat can take ** b. `python -m benchmarks.length --fit` finds
# these from games of simulated people who think for 1 to 3 seconds a press.
_FITTED = {"quick": (27.0, 0.90, 1.10), "classic": (37.5, 0.96, 1.05), "schwimmen": (14.6, 1.13, 1.09)}


def minutes_for(rules: Rules, people: int) -> int:
    factor, a, b = _FITTED[rules.name]
    seconds: float = factor * people**a * (rules.chips + rules.free_ride) ** b
    return max(1, round(seconds / 60))
