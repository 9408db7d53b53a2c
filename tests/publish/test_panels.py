from math import ceil

from hypothesis import given
from hypothesis import strategies as st

from wiresolve.pictures.shapes import CELL, Picture
from wiresolve.publish.paper.panels import Fit, Panel, paginate

FIT = Fit(515, 720, (6, 4, 2, 1), smallest_cell=20, largest_cell=56)


def panels(*runs):
    """From (section, side, how many)."""
    sized = [(section, side) for section, side, count in runs for _ in range(count)]
    return [
        Panel(Picture(CELL * side, CELL * (side + 1), ()), (side, side), 0, str(number), section)
        for number, (section, side) in enumerate(sized)
    ]


def counts(*runs):
    return [len(page.panels) for page in paginate(panels(*runs), FIT)]


def test_no_page_is_left_with_a_straggler():
    assert counts(("easy", 6, 7)) == [4, 3]
    assert counts(("easy", 6, 13)) == [5, 4, 4]
    assert counts(("easy", 6, 6), ("easy", 10, 6)) == [4, 4, 4]


def test_a_section_starts_a_page_unless_that_would_leave_pages_half_empty():
    assert counts(("easy", 6, 5), ("hard", 6, 11)) == [5, 6, 5]
    assert counts(("easy", 6, 2), ("medium", 6, 1), ("hard", 6, 3)) == [6]
    assert counts(("easy", 6, 6), ("hard", 6, 1)) == [4, 3]


def test_one_large_board_does_not_thin_out_the_small_ones():
    assert counts(("easy", 6, 12), ("easy", 20, 1)) == [6, 6, 1]


def test_a_wide_board_and_a_tall_one_share_no_page_that_would_make_their_type_too_small():
    wide, tall = (Panel(Picture(*size, ()), size) for size in [(1200, 200), (200, 1700)])
    assert [len(page.panels) for page in paginate([wide, wide, tall], FIT)] == [2, 1]


@given(
    st.lists(st.tuples(st.sampled_from("ab"), st.integers(3, 20), st.integers(1, 9)), min_size=1)
)
def test_every_panel_is_placed_in_order_with_room_for_a_pencil(runs):
    pages = paginate(panels(*runs), FIT)
    assert [panel for page in pages for panel in page.panels] == panels(*runs)
    assert all(
        ceil(len(page.panels) / page.columns) * page.slot.height < FIT.height + 1 for page in pages
    )
    assert min(page.cell for page in pages) >= FIT.smallest_cell
