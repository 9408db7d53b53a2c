"""Exact odds, a measure of difficulty, and a generator of puzzles that meet both."""
