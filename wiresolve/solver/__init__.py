"""Proved answers about one board: the best layout, why there is none, and how many routes fit."""
