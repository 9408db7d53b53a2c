"""Plain puzzles made to order: a board and a hand, with no clues."""
