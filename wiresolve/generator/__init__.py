"""Fair plain puzzles: their grades, and the generator that makes them to order."""
