"""Stepping through a saved game of Parkour."""

from wiresolve_cli.parkour.reports import show_replay

__all__ = ["show_replay"]
