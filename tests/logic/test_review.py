import json
import re
import sys
from dataclasses import replace
from itertools import count, permutations
from random import Random

import pytest

from tests.logic.reference import all_routes, holds, random_reel_puzzle
from tests.support import cases
from wiresolve import Hand, InputError, LimitError
from wiresolve.common.limits import Deadline
from wiresolve.grid.cells import follow
from wiresolve.logic import Clue, LogicPuzzle, check, generate, review, solve
from wiresolve.logic.clue_edits import (
    THE_HAND,
    all_clues,
    clues_along,
    clues_of,
    showing,
    without,
)
from wiresolve.logic.search import routes as routes_module

BEYOND = "logic1-8x8-18s14c-3.2xxx7xx-xxx6xx3.6-13H1B4E5F6H1Z9H1TH14S"
HARD = "logic1-6x6-12s7c-xx1.2.2x-xxxxxx-2S18E8H5"
LARGE = (
    "logic1-11x11-35s32c-x4.6.5.5x9.8.8.6.7-x3.6x6.6.10.8xx9-H2H10B16B2HH19B2B1B12T2S4T4L8Z6L2Z6EH7"
)
TWO_WAYS = "S . .\n. # .\n. . E"


def shown(puzzle):
    return set(all_clues(puzzle))


def followed(puzzle, edits):
    """The puzzle that a reader gets by doing just what the words say."""
    clues, hand = {str(it): it for it in all_clues(puzzle)}, puzzle.to_dict()["hand"]
    new = []
    for edit in re.split(r", and (?=take away|add|change)", edits):
        if edit.startswith("take away"):
            hand = None if "the hand" in edit else hand
            gone = [name for name in clues if re.search(rf"{re.escape(name)}(?!\d)", edit)]
            clues = {name: clue for name, clue in clues.items() if name not in gone}
        elif match := re.fullmatch(r"change the hand to (.*)", edit):
            hand = match[1]
        elif match := re.fullmatch(r"change (.*) to (\d+|[NESW]+)( \(.*)?", edit):
            value = int(match[2]) if match[2].isdigit() else match[2]
            new.append(clues.pop(match[1])._replace(value=value))
        else:
            for value, kind, at in re.findall(r"a meter of (\d+) for (\w+) (\d+)", edit):
                new.append(
                    Clue(kind, *((0, int(at)) if kind == "row" else (int(at), 0)), int(value))
                )
            things = r"(house|obstacle|laid)(?: wire (\w+) \(.*?\))? at \((\d+), (\d+)\)"
            for kind, ports, x, y in re.findall(things, edit):
                new.append(Clue(kind, int(x), int(y), ports or None))
    return rebuilt(puzzle, [*clues.values(), *new], hand)


def rebuilt(puzzle, clues, hand):
    return LogicPuzzle.from_dict(showing(puzzle, clues).to_dict() | {"hand": hand})


def clue_of(data):
    cell = data.get("cell") or (data.get("column", 0), data.get("row", 0))
    return Clue(data["kind"], *cell, data["value"])


def assert_the_advice_holds(found):
    """Each piece of it, followed from its words and from its JSON."""
    puzzle, data = found.puzzle, json.loads(json.dumps(found.to_dict()))
    says, hand = " ".join(data["says"]), puzzle.to_dict()["hand"]
    for mend in data["mends"]:
        removed, added = ([clue_of(it) for it in mend[key]] for key in ("removed", "added"))
        held = None if THE_HAND in removed else hand
        held = next((clue.value for clue in added if clue.kind == "hand"), held)
        rest = [clue for clue in (*(shown(puzzle) - {*removed}), *added) if clue.kind != "hand"]
        fair = rebuilt(puzzle, rest, held)
        assert fair == followed(puzzle, mend["edits"]) == LogicPuzzle.from_dict(mend["puzzle"])
        assert (solve(fair).level, solve(fair).route) == (mend["level"], mend["route"])
        assert f"{mend['edits'][1:]}. The level is then {mend['level']}." in says
    for going in (*data["spare"], *(it for it in data["culprits"] if "id" in it)):
        fewer = rebuilt(puzzle, shown(puzzle) - {clue_of(going)}, going["hand"])
        assert fewer == followed(puzzle, going["edits"]) == LogicPuzzle.parse(going["id"])
        solution = solve(fewer)
        assert solution and solution.level == going.get("level", solution.level)
        if going["kind"] == "laid":
            line = next(it for it in data["says"][::-1] if str(tuple(going["cell"])) in it)
            gain = (
                fewer.hand and fewer.hand != puzzle.hand and (fewer.hand - puzzle.hand).in_words()
            )
            assert f"if the hand gains {gain}" in line if gain else "gains" not in line * found.fair
    mended = [clue_of(it) for mend in data["mends"] for it in mend["removed"]]
    assert all("id" in it or clue_of(it) in mended for it in data["culprits"])
    assert bool(found.mends) != found.fair and not found.unknown


def assert_sound(found, routes):
    puzzle, fair = found.puzzle, found.suggestion
    assert found.routes == (len(routes) if len(routes) <= 100 else None)
    assert found.fair == (solve(puzzle).level is not None) == (fair is None)
    assert all(holds(mark, puzzle, route) for mark in found.marks for route in routes)
    assert_the_advice_holds(found)
    if fair:
        assert all_routes(fair) == [found.route] and solve(fair).level == found.suggested_level
        assert not routes or found.route in routes


def test_a_review_agrees_with_exhaustive_search_and_its_advice_holds():
    statuses = set()
    for puzzle in map(random_reel_puzzle, range(7000, 7120)):
        assert_sound(found := review(puzzle), all_routes(puzzle))
        statuses.add(found.status)
    assert statuses >= {"fair", "several", "unsolvable"}


@pytest.mark.parametrize("theme", ["classic", "few-curves", "zigzag", "doubles"])
def test_the_advice_holds_on_made_puzzles_with_clues_missing(theme):
    rng = Random(theme)
    for made in generate(7, level="hard", theme=theme, count=3, seed=3):
        for count_gone in (0, 2, 5):
            clues = all_clues(made.puzzle)[1:]
            fewer = without(made.puzzle, rng.sample(clues, min(count_gone, len(clues))))
            assert_the_advice_holds(review(fewer))


@pytest.mark.parametrize("theme", ["classic", "few-curves", "zigzag", "doubles"])
def test_a_mistyped_meter_or_two_swapped_are_among_the_mends(theme):
    rng, tried = Random(theme), 0
    for made in generate(8, level="hard", theme=theme, count=5, seed=5):
        meters = [clue for clue in all_clues(made.puzzle) if isinstance(clue.value, int)]
        pairs = [(a, b) for a, b in permutations(meters, 2) if a.kind == b.kind]
        for one, two in rng.sample(pairs, min(len(pairs), 1)):
            for typed in ({one: (one.value + 1) % 9}, {one: two.value, two: one.value}):
                clues = [it._replace(value=typed.get(it, it.value)) for it in shown(made.puzzle)]
                if (found := review(showing(made.puzzle, clues))).status == "unsolvable":
                    assert made.puzzle in [mend.puzzle for mend in found.mends]
                    assert_the_advice_holds(found)
                    tried += 1
    assert tried >= 3


def test_two_likely_slips_are_offered_and_marked_alike(cli):
    tracks = "8x8:jCj6b6aCg3b9wAb,4,8,8,6,5,S7,6,2,3,6,8,S6,7,7,7,3"
    found, printed = review(tracks), cli("logic", "review", tracks).stdout
    assert [it.edits for it in found.mends] == [f"change the 7 of row {y} to 6" for y in (5, 7)]
    assert printed.count("[7]") == 2 and all(it.puzzle.id in printed for it in found.mends)
    assert "row 5" in found.to_svg() and "row 7" in found.to_svg()


def test_wire_that_could_go_says_what_the_hand_gains():
    found = review(LogicPuzzle.load("examples/logic/first_light.txt"))
    words = "This could go if the hand gains 1 straight, making it hard: the wire laid at (2, 3)."
    assert words in found.says


@pytest.mark.parametrize(
    "text",
    [
        "logic2-10x10-ncnd-xxx1xxxx8.8-xxx4xxxxxx-xx-6S33E32H20BB4",
        "S H H H H\nH H H H H\nH H H H E\nhand: any curves, any doubles",
        "H H H H\nH H H H\nS H H H\nH H H H\nE H H H\nhand: any curves, any doubles",
    ],
)
def test_a_hand_of_doubles_gets_a_suggestion_too(text):
    found = review(text)
    assert_the_advice_holds(found)
    assert len(found.added) <= 7


def test_a_review_takes_endless_parts_and_wire_on_a_terminal():
    for case in cases("reels")[::7]:
        assert_sound(review(case), case["routes"])


@pytest.mark.parametrize(
    ("board", "routes"), [("S.../..../...E", 38), ("S.../..../..../...E", None)]
)
def test_routes_are_counted_up_to_100(board, routes):
    found = review(board)
    assert (found.status, found.routes, found.at_least) == ("several", routes, routes or 101)
    assert f"there are {routes or 'more than 100'} routes" in found.says[0]


def test_a_count_that_is_too_much_work_says_at_least_whatever_the_clock(monkeypatch):
    monkeypatch.setattr(routes_module, "SEARCH_TURN", 2000)
    monkeypatch.setattr(routes_module, "COUNTING", 1)
    board = "logic1-4x4-any-xxxx-xxxx-S14E"
    found = review(board)
    assert (found.status, found.routes, found.unknown) == ("several", None, ("routes",))
    assert found == review(board) and f"at least {found.at_least} routes" in found.says[0]
    assert 2 <= found.at_least < 100 and check(found.suggestion, found.route)
    assert review(board, time_limit=None).at_least == 101


def test_the_picture_has_what_all_routes_share_and_where_they_differ():
    found = review("S . . #\n# . . E")
    assert [mark.cells for mark in found.marks] == [((1, 1), (2, 1)), ((3, 2), (4, 2))]
    assert found.open_cells == ((2, 1), (2, 2), (3, 1), (3, 2))
    assert "where the routes differ" in found.to_svg()


def test_the_suggestion_is_for_the_route_that_was_meant():
    for route in ("EESS", "SSEE"):
        found = review(TWO_WAYS, route=route)
        assert len(found.added) == 1 and solve(found.suggestion).route == route
    with pytest.raises(InputError, match=r"step 2 runs into the obstacle at \(2, 2\)"):
        review(TWO_WAYS, route="ESSE")


def test_where_one_clue_is_enough_only_one_is_added():
    made = solve(HARD)
    for clue in clues_of(made.puzzle)[1:]:
        found = review(without(made.puzzle, [clue]), route=made.route)
        assert len([it for it in found.added if it.kind != "hand"]) == (not found.fair)


def test_a_puzzle_beyond_the_techniques_is_not_fair_and_one_clue_helps(cli):
    found = review(BEYOND)
    assert (found.status, found.fair, found.routes, len(found.added)) == ("beyond", False, 1, 1)
    assert found.open_cells and solve(found.suggestion).level
    assert "Not fair: there is one route" in cli("logic", "solve", BEYOND).stdout
    assert "fair" not in cli("logic", "solve", BEYOND, "--engine", "cpsat").stdout


def test_the_spare_clues_are_just_those_that_leave_it_fair():
    made = solve(HARD)
    taken = {clue.cell for clue in shown(made.puzzle)}
    extra = next(it for it in clues_along(made.puzzle.board, made.route) if it.cell not in taken)
    puzzle = showing(made.puzzle, [*shown(made.puzzle), extra])
    levels = {clue: solve(without(puzzle, [clue])).level for clue in shown(puzzle)}
    found = review(puzzle)
    assert dict(found.spare) == {clue: level for clue, level in levels.items() if level}
    assert dict(found.spare)[extra] == made.level and found.sticking_points


def slips(made):
    puzzle, cells = made.puzzle, follow(made.puzzle.board.start, made.route)
    meter = next(it for it in clues_of(puzzle) if it.kind == "row" and it.value)
    yield meter._replace(value=meter.value - 1), shown(puzzle) - {meter}
    taken = {clue.cell for clue in shown(puzzle)}
    yield Clue("obstacle", *next(it for it in cells[20:] if it not in taken)), shown(puzzle)


def test_one_slip_on_a_large_board_is_named_and_mended():
    made = solve(LARGE)
    for slip, others in slips(made):
        found = review(showing(made.puzzle, [*others, slip]))
        assert found.status == "unsolvable" and slip in found.culprits
        assert len(found.removed) == 1 and solve(found.suggestion).level


def test_a_miscounted_hand_is_mended():
    found = review(replace(LogicPuzzle.parse("S . . E"), hand=Hand(3)))
    assert found.mends[0].edits == "change the hand to 2 straights"


def test_two_slips_are_both_taken_away():
    found = review("S # . # E")
    assert not found.culprits and {clue.cell for clue in found.removed} == {(2, 1), (4, 1)}


@pytest.mark.parametrize("text", ["S .\n. E", "S H . 2\n. . E", "S . E\nH . . 0"])
def test_whenever_time_runs_out_nothing_false_is_said(text, monkeypatch):
    whole = review(text)
    for allowed in (int(1.5**power) - 1 for power in count(1)):
        checks = count()

        def check_clock(deadline, checks=checks, allowed=allowed):
            if next(checks) >= allowed:
                raise LimitError("time ran out")

        monkeypatch.setattr(Deadline, "check", check_clock)
        found = review(text)
        assert found.status in ("unknown", whole.status) and found.fair in (None, whole.fair)
        assert found.routes in (None, whole.routes) and found.at_least <= whole.at_least
        assert found.suggestion is None or check(found.suggestion, found.route)
        if not found.unknown:
            break
        assert "Unknown" in found.says[-1]
    assert found == whole and allowed > 1


@pytest.mark.parametrize(
    ("args", "status", "words"),
    [
        (["S H . 2/. . E"], 0, "Fair: one route"),
        (["S../.#./..E", "--route", "2E 2S"], 1, "Route: EESS"),
        (["S#E"], 1, "take away the obstacle at (2, 1)"),
        (["S../.#./..E", "--time-limit", 0], 3, "Unknown"),
    ],
)
def test_the_command(cli, tmp_path, args, status, words):
    result = cli("logic", "review", *args, "--svg", tmp_path / "review.svg")
    assert result.exit_code == status and words in result.stdout
    assert (tmp_path / "review.svg").exists()
    data = json.loads(cli("logic", "review", *args, "--json").stdout)
    assert data.keys() >= {"fair", "level", "routes", "spare", "suggestion"}
    assert data["suggestion"] is None or solve(data["suggestion"]).level


def test_a_puzzle_known_not_to_be_fair_is_a_proved_no_though_time_runs_out(cli, monkeypatch):
    def run_out(*_, **__):
        raise LimitError("the time limit ran out")

    monkeypatch.setattr(sys.modules["wiresolve.logic.review"], "made_fair", run_out)
    result = cli("logic", "review", TWO_WAYS, "--json")
    data = json.loads(result.stdout)
    assert (result.exit_code, data["fair"], data["unknown"]) == (1, False, ["suggestion"])


def test_a_gain_for_the_hand_is_said_only_of_the_clue_that_needs_it():
    says = review("logic1-5x5-3s7c3t1d-xx4.3x-xxxxx-2S7FT10E2").says
    assert [line for line in says if "also" in line] == [
        "There is also a route without the 4 of row 3 or the 3 of row 4.",
        "There is also a route without the wire laid at (1, 3) if the hand gains 1 curve.",
    ]
