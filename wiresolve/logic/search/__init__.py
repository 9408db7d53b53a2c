"""Searching for what the techniques leave open: routes, and clues that conflict."""
