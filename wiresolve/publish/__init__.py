"""Things to print or hand out: books of puzzles on paper and in HTML, and the table game's kit."""
