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
