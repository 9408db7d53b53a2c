"""Small random puzzles for property tests."""

from hypothesis import strategies as st

from wiresolve import Board, Hand, Part, Rules

parts = st.sampled_from([*Part, Part.STRAIGHT, Part.CURVE, Part.CURVE, Part.DOUBLE_STRAIGHT])


def hands(most=7, fewest=0):
    return st.lists(parts, min_size=fewest, max_size=most).map(Hand.of)


@st.composite
def boards(draw, longest=5, most_obstacles=4):
    width = draw(st.integers(1, longest))
    height = draw(st.integers(2 if width == 1 else 1, longest))
    cells = [(x, y) for x in range(1, width + 1) for y in range(1, height + 1)]
    start, end, *others = draw(st.permutations(cells))
    obstacles = others[: draw(st.integers(0, most_obstacles))]
    return Board(width, height, start, end, frozenset(obstacles))


puzzle_rules = st.builds(
    lambda long, bare: Rules().changed(long_double=long, bare_end_points=bare),
    st.sampled_from([True, True, False]),
    st.sampled_from([False, False, True]),
)


def walled_into_a_corner(board):
    """The same puzzle, on a board that is too large for the bitboard search."""
    cells = {(x, y) for x in range(1, 13) for y in range(1, 13)}
    walls = {(x, y) for x, y in cells if x > board.width or y > board.height}
    return Board(12, 12, board.start, board.end, board.obstacles | walls)


@st.composite
def begun_boards(draw, longest=5, most_steps=4):
    """A board and some first steps, which stay on free cells for as long as they can."""
    board = draw(boards(longest))
    cells, steps = [board.start], ""
    for _ in range(draw(st.integers(1, most_steps))):
        x, y = cells[-1]
        around = {"N": (x, y - 1), "E": (x + 1, y), "S": (x, y + 1), "W": (x - 1, y)}
        ways = [way for way, cell in around.items() if board.is_free(cell) and cell not in cells]
        if steps and (not ways or cells[-1] == board.end):
            break
        steps += draw(st.sampled_from(ways or "N"))
        cells.append(around[steps[-1]])
    return board, steps
