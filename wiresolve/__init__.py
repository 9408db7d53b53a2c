"""Solve, generate, play and balance Earthquake Electrician and Parkour."""

from wiresolve import kernels as kernels  # first: it decides how the kernels are loaded
from wiresolve.errors import IllegalMoveError, InputError, LimitError, WiresolveError
from wiresolve.figure import Figure
from wiresolve.rules import Rules

__all__ = [
    "Figure",
    "IllegalMoveError",
    "InputError",
    "LimitError",
    "Rules",
    "WiresolveError",
]
