"""What every result of the lab can do: print itself as tables, and draw itself as charts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Self

from wiresolve.common.files import FilePath
from wiresolve.lab.tables import Report, Table


class Result(ABC):
    """`print(result)` shows what the command prints."""

    __slots__ = ()

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """What the command's `--json` prints."""

    def plot(self, path: FilePath) -> None:
        """Draw the figures in a PNG, SVG or PDF file. It needs the `plot` extra."""
        from wiresolve.lab.charts import write_charts

        write_charts(self._report(), path)

    def __str__(self) -> str:
        return str(self._report())

    @abstractmethod
    def _report(self) -> Report: ...

    def _tables_missing_from(self, base: Self) -> Iterable[Table]:
        """For `compare`: a variant's figures that the rules in force have nothing to set beside."""
        return ()
