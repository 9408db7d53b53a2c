"""Moved to `wiresolve.solver.grade`."""

from wiresolve.solver.grade import grade as grade
