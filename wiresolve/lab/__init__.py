"""Many seeded games, measured with intervals. It knows the rules of neither game."""

# These are here so that a command can show its defaults without importing the rest.
DEFAULT_GAMES = 1000
DEFAULT_BUDGET = 100_000  # games, for the search of `balance`
MOST_TO_CONFIRM = 20_000  # games, where the user leaves the number to us
