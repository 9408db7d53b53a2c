"""Books of puzzles: which puzzles go in, in what order, and their pages."""
