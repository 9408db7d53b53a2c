"""Making fair puzzles, and judging them."""
