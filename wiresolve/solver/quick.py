"""Old names, until the table game has switched."""

from wiresolve.grid.hand import NO_PARTS
from wiresolve.solver.solve import best_layout as quick_layout
from wiresolve.solver.solve import count_solved

__all__ = ["NO_PARTS", "count_solved", "quick_layout"]
