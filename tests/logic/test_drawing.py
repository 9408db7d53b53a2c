from xml.etree.ElementTree import fromstring

from wiresolve.grid.board import Board
from wiresolve.logic import Clues, LogicPuzzle, Mark
from wiresolve.logic.drawing import logic_svg
from wiresolve.pictures.shapes import COPPER, FOCUS, LAMP
from wiresolve.publish.paper.rules_pages import LOGIC_EXAMPLE, LOGIC_ROUTE, LOGIC_STEPS

HANDLESS = LogicPuzzle(LOGIC_EXAMPLE.board, None, LOGIC_EXAMPLE.clues)


def elements(svg, tag, **attributes):
    found = fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}")
    return [each for each in found if attributes.items() <= each.attrib.items()]


def words(svg, **attributes):
    return [text.text for text in elements(svg, "text", **attributes)]


def wire(svg):
    return "".join(path.get("d") for path in elements(svg, "path", stroke=COPPER))


def test_a_puzzle_shows_its_clues_and_its_hand_and_no_more_wire_than_is_laid():
    assert words(logic_svg(LOGIC_EXAMPLE), **{"font-weight": "bold"}) == [
        *"SE2",
        "\u00d73",
        "\u00d75",
    ]
    assert len(elements(logic_svg(HANDLESS), "polygon")) == 1  # the house has a shape of its own
    assert wire(logic_svg(HANDLESS)) == "M168,96C168,109.248 157.248,120 144,120"


def test_a_meter_of_nought_is_shown():
    puzzle = LogicPuzzle(Board.parse("S.E/..."), clues=Clues(rows=(None, 0)))
    assert "0" in words(logic_svg(puzzle))


def test_an_answer_is_one_unbroken_wire_from_the_start_to_the_end_that_lights_the_house():
    svg = logic_svg(HANDLESS, routes=[LOGIC_ROUTE])
    _, _laid, route = wire(svg).split("M")
    assert (route[:6], route[-7:]) == ("24,24L", "L72,168")
    assert len(elements(svg, "polygon", fill=LAMP)) == 1


def test_a_step_shades_and_outlines_its_cells_and_says_why():
    step = LOGIC_STEPS[0]
    svg = logic_svg(HANDLESS, step=step)
    shaded = {(box.get("x"), box.get("y")) for box in elements(svg, "rect", fill=FOCUS)}
    assert shaded == {("0", str(48 * row)) for row in range(4)}
    assert any(path.get("stroke-dasharray") for path in elements(svg, "path"))
    assert step.says in " ".join(words(svg))


def test_earlier_marks_give_way_to_a_steps_own():
    earlier, step = LOGIC_STEPS[0].marks, LOGIC_STEPS[1]
    assert wire(logic_svg(HANDLESS, marks=earlier, step=step)) == wire(
        logic_svg(HANDLESS, step=step)
    )
    assert logic_svg(HANDLESS, marks=earlier, step=step) != logic_svg(HANDLESS, step=step)


def test_the_four_kinds_of_mark_all_look_different():
    places = [((2, 2),), ((2, 2), (2, 3))]
    marks = [[], *([Mark(cells, on)] for cells in places for on in (True, False))]
    assert len({logic_svg(HANDLESS, marks=each) for each in marks}) == 5


def test_two_routes_are_shaded_where_they_part():
    svg = logic_svg(HANDLESS, routes=[LOGIC_ROUTE, "SEENESSWSW"])
    assert len(elements(svg, "rect", fill=FOCUS)) == 2 * 4


def test_a_caption_never_breaks_within_the_name_of_a_cell():
    lines = words(logic_svg(HANDLESS, caption="Cell (13, 12), " * 30), **{"font-size": "13"})
    assert len(lines) > 5
    assert all(line.count("(") == line.count(")") for line in lines)


def test_a_title_stays_text():
    assert '<b>&"' in words(logic_svg(HANDLESS, title='<b>&"'))
