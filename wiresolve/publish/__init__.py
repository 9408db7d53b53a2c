"""Things to print or hand out: books of puzzles on paper and in HTML, and the table game's kit."""

ELECTRICIAN_CREDIT = (
    "Earthquake Electrician is by the author of the game-design blog post "
    "\u201cThe Common Uncommon\u201d (March 2012)."
)
