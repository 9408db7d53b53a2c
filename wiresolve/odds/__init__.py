"""The exact chance that a hand, or a draw of parts, solves a board."""
