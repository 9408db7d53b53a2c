"""The steps of making a fair puzzle: plant a route, deal its hand, thin its clues, judge it."""
