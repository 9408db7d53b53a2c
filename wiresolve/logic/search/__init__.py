"""Searching for what the techniques leave open: routes by CP-SAT, and conflicts."""
