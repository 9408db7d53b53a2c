"""The checker's walk along a route, past the board's obstacles and clues."""

from wiresolve.common.text import counted
from wiresolve.grid.board import Board
from wiresolve.grid.cells import OPPOSITE
from wiresolve.logic.clues import Clues

STRAIGHT, CURVE, LAID = "scl"  # a route's shapes are a word of these letters
MISSED, BLOCKED = -1, -2


class Walk:
    def __init__(self, board: Board, steps: str) -> None:
        self.board, self.steps, self.width, self.height = board, steps, board.width, board.height
        self.step_to = [MISSED] * (self.width * self.height)  # the one that comes to each cell
        self.in_row, self.in_column = [0] * self.height, [0] * self.width
        for x, y in board.obstacles:
            self.step_to[self.place(x, y)] = BLOCKED

    def place(self, x: int, y: int) -> int:
        return (y - 1) * self.width + x - 1

    def first_stray(self) -> str | None:
        """Take the steps, for as long as they keep to new and free cells."""
        x, y = self.board.start
        self.come_to(x, y, 0)
        for number, side in enumerate(self.steps, 1):
            across, down = (side == "E") - (side == "W"), (side == "S") - (side == "N")
            x, y = x + across, y + down
            if not (0 < x <= self.width and 0 < y <= self.height):
                return f"step {number} leaves the board at {(x - across, y - down)}"
            earlier = self.step_to[self.place(x, y)]
            if earlier == BLOCKED:
                return f"step {number} runs into the obstacle at {(x, y)}"
            if earlier != MISSED:
                return f"step {number} comes to {(x, y)} a second time"
            self.come_to(x, y, number)
        if (x, y) != self.board.end:
            return f"the route stops at {(x, y)}, but the end is at {self.board.end}"
        return None

    def come_to(self, x: int, y: int, number: int) -> None:
        self.step_to[self.place(x, y)] = number
        self.in_row[y - 1] += 1
        self.in_column[x - 1] += 1

    def unmet_clues(self, clues: Clues) -> list[str]:
        unmet, steps = [], self.steps
        for x, y in clues.houses:
            if self.step_to[self.place(x, y)] == MISSED:
                unmet.append(f"the house at {(x, y)} has no power")
        for (x, y), ports in clues.laid:
            if (at := self.step_to[self.place(x, y)]) == MISSED:
                unmet.append(f"the route misses the wire laid at {(x, y)}")
            elif {*(OPPOSITE[steps[at - 1]] if at else ""), *steps[at : at + 1]} != set(ports):
                way = f"joins {ports[0]} and {ports[1]}" if ports[1:] else f"uses its {ports} side"
                unmet.append(f"the wire laid at {(x, y)} {way}, and the route does not")
        lines = ("row", self.in_row, clues.rows), ("column", self.in_column, clues.columns)
        for line, used, meters in lines:
            for at, meter in enumerate(meters):
                if meter is not None and used[at] != meter:
                    cells = counted(used[at], "cell")
                    unmet.append(f"{line} {at + 1} has {cells} on the route, and not {meter}")
        return unmet

    def shapes(self, clues: Clues) -> str:
        """Those of the cells between the terminals."""
        steps = self.steps
        shapes = [STRAIGHT if steps[at - 1] == steps[at] else CURVE for at in range(1, len(steps))]
        for (x, y), _ in clues.laid:
            if 0 < (at := self.step_to[self.place(x, y)]) < len(steps):
                shapes[at - 1] = LAID
        return "".join(shapes)
