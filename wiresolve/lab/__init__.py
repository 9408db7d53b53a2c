"""Many seeded games, measured with intervals. It knows the rules of neither game."""
