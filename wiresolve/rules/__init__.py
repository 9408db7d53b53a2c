"""The options of both games, and the rules file that holds them."""
