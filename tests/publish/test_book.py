import json
import re
import signal
from dataclasses import replace
from itertools import pairwise
from subprocess import PIPE, Popen

import pytest
from pypdf import PdfReader

from tests.publish.support import is_inside, labels, rectangles, texts
from tests.support import COMMAND, ROOT, cases, needs_compiled, posix_only, run_process
from wiresolve import (
    Board,
    Hand,
    ImpossibleError,
    InputError,
    LimitError,
    Puzzle,
    Rules,
    generate,
    logic,
    ramp,
    solve,
    write_booklet,
)
from wiresolve.grid.cells import follow
from wiresolve.logic import LEVELS, LogicPuzzle
from wiresolve.publish.book import Book
from wiresolve.publish.entries import checked, entry_of
from wiresolve.publish.html_book import write_html_book
from wiresolve.publish.jsonl_book import write_jsonl_book
from wiresolve.publish.paper import rules_pages
from wiresolve.publish.paper.book import PdfBook
from wiresolve.publish.paper.pages import STREET, STREET_ROUTE
from wiresolve.publish.paper.teaching import WHERE, WHY
from wiresolve_cli import book_output

EXAMPLES = ROOT / "examples"
PLAIN = list(generate(5, count=7, difficulty="easy", seed=1))
EXAMPLE = rules_pages.LOGIC_EXAMPLE


def logic_case(routes):
    return next(case for case in cases("logic") if len(case["routes"]) == routes)


def json_file(path, puzzles):
    path.write_text("".join(json.dumps(puzzle.to_dict()) + "\n" for puzzle in puzzles))
    return path


def heading(page):
    return max(labels(page), key=lambda label: label[2])[0]


def pages_headed(path, pattern):
    return [page for page in PdfReader(path).pages[1:] if re.fullmatch(pattern, heading(page))]


def puzzle_pages(path):
    return pages_headed(path, r"(?!How to).*[Pp]uzzles")


def boards(page, least=25):
    return [box for box in rectangles(page) if box.width > least]


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "book.pdf"


@pytest.fixture(scope="module")
def climb():
    return list(ramp(8, seed=3))


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, climb):
    path = tmp_path_factory.mktemp("book") / "mixed.pdf"
    puzzles = [*reversed(climb), Puzzle.load(EXAMPLES / "detour.txt"), *PLAIN]
    write_booklet(puzzles, path, title="Rainy days", paper="letter")
    return path


def test_a_book_has_its_parts_in_order_on_numbered_pages_that_its_contents_name(mixed):
    title, *pages = PdfReader(mixed).pages
    headings = list(dict.fromkeys(map(heading, pages)))
    assert headings[:2] == ["How to solve plain puzzles", "How to solve logic puzzles"]
    assert headings[-2:] == [WHY, "Answers"]
    for number, page in enumerate(pages, 2):
        assert [text for text, *_ in labels(page)[-2:]] == ["Rainy days", str(number)]
    contents = " ".join(title.extract_text().split())
    assert "16 wiring puzzles, from easy to expert" in contents
    for name in (WHERE, WHY, "Answers"):
        assert f"{name} {2 + list(map(heading, pages)).index(name)} " in contents
    first, page = re.search(r"Expert logic puzzles nos. (\d+).16 (\d+)", contents).groups()
    assert first == "15"
    assert heading(pages[int(page) - 2]) == "Expert logic puzzles: what is new"
    assert "Expert, logic" in puzzle_pages(mixed)[-1].extract_text()


def test_every_puzzle_has_its_board_a_hint_and_an_answer_within_the_margins(mixed):
    assert sum(len(boards(page)) for page in puzzle_pages(mixed)) == 16
    assert sum(len(boards(page, 15)) for page in pages_headed(mixed, "Answers")) == 16
    hints = " ".join(text for text in texts(mixed)[1:] if WHERE in text)
    assert len(re.findall(r"\d+ \d+ parts will do. Go", hints)) == 8
    assert all(is_inside(page, margin=8) for page in PdfReader(mixed).pages)


@needs_compiled
def test_puzzles_go_from_easy_to_hard_unless_told_otherwise(climb, pdf):
    def order_in_book(**options):
        write_booklet(climb[::-1], pdf, **options)
        words = "".join(texts(pdf)).replace(" ", "")
        return sorted(climb, key=lambda puzzle: words.index(puzzle.id))

    assert order_in_book() == climb
    assert order_in_book(order="given") == climb[::-1]


def test_the_html_book_has_the_same_order_as_the_pdf(cli, tmp_path, pdf, climb):
    html = tmp_path / "book.html"
    assert cli("book", climb[2].id, climb[0].id, "--html", html, "--pdf", pdf).exit_code == 0
    for words in (html.read_text(encoding="utf-8"), " ".join(texts(pdf))):
        assert words.index(climb[0].id) < words.index(climb[2].id)


@pytest.mark.filterwarnings("ignore:stopped early")
def test_python_writes_the_html_book_that_the_command_does_and_keeps_what_was_made(cli, tmp_path):
    def two_and_no_more():
        yield from (EXAMPLE, PLAIN[0])
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_html_book(two_and_no_more(), tmp_path / "python.html", title="</script>")
    kept = json_file(tmp_path / "kept.jsonl", [EXAMPLE, PLAIN[0]])
    cli("book", kept, "--html", tmp_path / "command.html", "--title", "</script>")
    page = (tmp_path / "python.html").read_text(encoding="utf-8")
    assert page == (tmp_path / "command.html").read_text(encoding="utf-8")
    book = json.loads(re.search(r'id="book">(.*?)</script>', page)[1])
    kinds = [(each["number"], each["puzzle"]["kind"]) for each in book["pages"]]
    assert (book["title"], kinds) == ("</script>", [("1", "plain"), ("2", "logic")])


@pytest.mark.parametrize(("order", "told"), [("difficulty", True), ("given", False)])
def test_a_book_that_renumbers_the_puzzles_shown_says_how(pdf, climb, capsys, order, told):
    puzzles, flags = iter([climb[at] for at in (2, 4, 0)]), book_output.BookFlags(pdf, order=order)
    book_output.give_each(puzzles, 3, print, None, flags, as_json=False)
    assert ("3, 1, 2" in capsys.readouterr().out) == told


def test_a_ramp_climbs_through_every_level_and_follows_its_seed(climb):
    assert [puzzle.level for puzzle in climb] == [level for level in LEVELS for _ in range(2)]
    sides = [made.puzzle.board.width for made in climb]
    assert (sides == sorted(sides), sides[0], sides[-1]) == (True, 5, 10)
    assert next(ramp(8, seed=3)) == climb[0] != next(ramp(8, seed=4))


@needs_compiled
def test_one_command_makes_a_book_from_nothing(cli, pdf):
    result = cli("book", "--count", 4, "--seed", 1, "--pdf", pdf, "--json")
    assert json.loads(result.stdout) == {
        "files": [str(pdf)],
        "puzzles": 4,
        "seed": 1,
        "pages": len(texts(pdf)),
    }
    assert all(words in texts(pdf)[0] for words in ("from easy to expert", "Seed 1."))


@pytest.mark.parametrize(("most", "spread"), [(None, [4, 3]), (3, [3, 2, 2]), (9, [7])])
def test_pages_are_filled_evenly(pdf, most, spread):
    write_booklet(PLAIN, pdf, per_page=most)
    assert [len(boards(page)) for page in puzzle_pages(pdf)] == spread


@pytest.mark.filterwarnings("ignore:.* is the same puzzle")
def test_cells_are_large_enough_for_a_pencil_or_there_is_a_warning(pdf):
    def empty(side):
        return Puzzle(Board(side, side, (1, 1), (3, 1)), Hand(straight=3))

    write_booklet([empty(12)] * 6, pdf)
    assert min(box.width for page in puzzle_pages(pdf) for box in boards(page)) >= 12 * 7
    with pytest.warns(UserWarning, match="puzzle 2 is so large"):
        write_booklet([empty(45), empty(5)], pdf)


@pytest.mark.filterwarnings("ignore:puzzle 1 is so large")
@pytest.mark.parametrize(("width", "height"), [(20, 20), (200, 200), (200, 3), (3, 200)])
@needs_compiled
def test_the_parts_of_a_large_board_are_still_large_enough_to_tick(pdf, width, height):
    write_booklet([Puzzle(Board(width, height, (1, 1), (3, 1)), Hand(straight=3))], pdf)
    [page] = puzzle_pages(pdf)
    assert sum(2.8 <= box.width == box.height < 6 for box in rectangles(page)) == 3
    assert is_inside(page, margin=8)


def test_beside_a_puzzle_is_a_box_for_each_of_its_few_parts_and_nothing_of_the_answer(pdf):
    puzzle = Puzzle.parse("title: Errand\nS../.../..E\nhand: 23S 2C X")
    write_booklet([puzzle], pdf, title="Set", ids=False)
    [page] = puzzle_pages(pdf)
    assert len(rectangles(page)) == 1 + 3
    expected = "S E \u00d723 \u00d72 \u00d71 1 Errand Easy Easy plain puzzles Set 3"
    assert page.extract_text().split() == expected.split()
    write_booklet([puzzle], pdf)
    assert "S../.../..E" in puzzle_pages(pdf)[0].extract_text()


def test_a_race_has_an_answer_for_each_hand_even_from_its_stored_line(tmp_path, pdf):
    race = generate(5, hands=[Hand.parse("3S 2C"), Hand.parse("2S 2C X")], seed=1)
    write_booklet([json_file(tmp_path / "race.jsonl", race)], pdf)
    assert {"1a", "1b"} <= set(texts(pdf)[-1].split())


def test_stored_puzzles_make_the_same_book_as_new_ones(cli, tmp_path, pdf, climb):
    write_booklet([*PLAIN, *climb[:3]], pdf)
    lines = json_file(tmp_path / "kept.jsonl", [*PLAIN, climb[0]]).read_text()
    (tmp_path / "one.txt").write_text(str(climb[1].puzzle))
    files = "-", tmp_path / "one.txt", climb[2].id
    assert cli("book", *files, "--pdf", tmp_path / "kept.pdf", input=lines).exit_code == 0
    assert (tmp_path / "kept.pdf").read_bytes() == pdf.read_bytes()


@pytest.mark.parametrize(
    "write",
    [
        lambda lines: "\ufeff" + "\r\n\r\n".join(map(json.dumps, lines)),
        lambda lines: "\r".join(f" {json.dumps(line)}\t" for line in lines),
        lambda lines: json.dumps(lines),
        lambda lines: json.dumps(lines, indent=2),
        lambda lines: (
            f"{json.dumps({'BOARD': lines[0]['board'], 'Hand': str(PLAIN[0].hand)})}\n{EXAMPLE.id}"
        ),
    ],
)
def test_files_are_read_as_people_save_them(tmp_path, write):
    (tmp_path / "set").write_bytes(write([PLAIN[0].to_dict(), EXAMPLE.to_dict()]).encode())
    plain, other = checked([tmp_path / "set"], None, None, None)
    assert (plain.board, plain.answers[0].hand) == (PLAIN[0].board, PLAIN[0].hand)
    assert other.solution.puzzle == EXAMPLE


@pytest.mark.parametrize(
    "write", [lambda puzzles: "\n".join(map(str, puzzles)), lambda p: json.dumps([x.id for x in p])]
)
def test_a_book_takes_every_logic_puzzle_of_a_file(tmp_path, climb, write):
    puzzles = [replace(climb[0].puzzle, hand=None), climb[1].puzzle, EXAMPLE]
    (tmp_path / "set").write_text(write(puzzles), encoding="utf-8")
    read = checked([tmp_path / "set"], None, None, None)
    assert [LogicPuzzle.parse(entry.id) for entry in read] == puzzles


def test_a_stored_level_or_route_is_never_trusted():
    [entry] = checked([EXAMPLE.to_dict() | {"level": "trivial", "route": "EE"}], None, None, None)
    assert (entry.level, entry.solution.route) == (
        logic.solve(EXAMPLE).level,
        rules_pages.LOGIC_ROUTE,
    )


def test_each_puzzle_that_no_book_should_hold_is_named_and_nothing_is_written(cli, tmp_path, pdf):
    lines = [PLAIN[0].to_dict(), logic_case(routes=0), logic_case(routes=2), {"board": "S.E"}]
    (tmp_path / "set.jsonl").write_text("\n".join([*map(json.dumps, lines), "{oops"]))
    pdf.write_bytes(b"last week's")
    result = cli("book", tmp_path / "set.jsonl", EXAMPLES / "one_short.txt", "--pdf", pdf)
    complaints = (
        "line 2: it has no solution",
        "line 3: it has several solutions",
        "line 4: hand: it is missing",
        "line 5: this is not valid JSON",
        "one_short.txt ('One part short'): it has no solution: too few parts",
    )
    assert all(c in line for c, line in zip(complaints, result.stderr.splitlines(), strict=True))
    assert (result.exit_code, pdf.read_bytes()) == (2, b"last week's")


def test_running_out_of_time_is_no_refusal(pdf):
    with pytest.raises(LimitError, match="puzzle 1"):
        write_booklet([LogicPuzzle.from_dict(logic_case(routes=2))], pdf, time_limit=0)
    assert not pdf.exists()


def test_plain_puzzles_are_read_by_the_marks_and_solved_under_the_rules_given(cli, tmp_path, pdf):
    (tmp_path / "p.txt").write_text("A 0 B\n1 1 0\nhand: S")
    command = "book", tmp_path / "p.txt", "--marks", "free=0 obstacle=1 start=A end=B", "--pdf", pdf
    assert "no solution" in cli(*command).stderr
    assert cli(*command, "--set", "bare_end_points=true").exit_code == 0
    assert "S and E take no part" in texts(pdf)[1]


def test_puzzles_made_under_different_rules_each_get_their_rules(pdf):
    bare = generate(4, rules=Rules().changed("bare_end_points=true"), seed=1)
    write_booklet([PLAIN[0], *bare], pdf)
    assert len(pages_headed(pdf, "How to.*")) == 2
    assert "plain (bare ends)" in puzzle_pages(pdf)[0].extract_text()


@pytest.mark.parametrize(
    ("puzzles", "options", "complaint"),
    [
        ([], {}, "number of puzzles"),
        ([Puzzle.parse("S.E")], {}, "puzzle 1: it has no hand"),
        ([PLAIN[0], 7], {}, "puzzle 2 is of type int"),
        (["nowhere.txt"], {}, "cannot read nowhere.txt"),
        (PLAIN, {"per_page": 0}, "to a page"),
        (PLAIN, {"order": "size"}, "difficulty or given"),
        (PLAIN, {"paper": "b5"}, "a4 or letter, or a width and height in inches"),
        (PLAIN, {"paper": "148x210"}, "in inches, from 4 to 40"),
        (PLAIN, {"author": "a" * 201}, "author.*limit of 200"),
    ],
)
def test_bad_input_is_explained(pdf, puzzles, options, complaint):
    with pytest.raises(InputError, match=complaint):
        write_booklet(puzzles, pdf, **options)
    assert not pdf.exists()


def test_the_command_needs_somewhere_to_write_and_takes_no_seed_with_files(cli, pdf):
    level = EXAMPLES / "level1.txt"
    assert "--pdf FILE" in cli("book", level).stderr
    assert "for new puzzles" in cli("book", level, "--seed", 1, "--pdf", pdf).stderr


@pytest.mark.parametrize("stop", [KeyboardInterrupt, LimitError, ImpossibleError, OSError])
def test_the_puzzles_already_made_are_kept(pdf, stop):
    def three_and_no_more():
        yield from PLAIN[:3]
        raise stop

    with pytest.warns(UserWarning, match="kept 3 puzzles in"), pytest.raises(stop):
        write_booklet(three_and_no_more(), pdf)
    assert "3 wiring puzzles" in texts(pdf)[0]


@posix_only
def test_ctrl_c_in_a_generators_command_leaves_a_book_of_what_it_printed(pdf):
    arguments = ["logic", "generate", "--size", "6", "--count", "2000", "--json", "--pdf", pdf]
    arguments += ["--seed", "1"]
    with Popen([*COMMAND, *arguments], stdout=PIPE, stderr=PIPE, text=True) as process:
        printed = [process.stdout.readline() for _ in range(3)]
        process.send_signal(signal.SIGINT)
        printed += process.stdout.readlines()
        kept = int(re.search(r"kept (\d+) puzzles in", process.stderr.read())[1])
    assert (process.returncode, abs(kept - len(printed)) <= 1) == (130, True)
    assert f"{kept} wiring puzzles" in PdfReader(pdf).pages[0].extract_text()


@pytest.mark.parametrize("write", [write_booklet, write_html_book, write_jsonl_book])
@pytest.mark.parametrize("given", [list, iter])
def test_part_of_a_book_never_replaces_a_file_and_is_kept_beside_it(tmp_path, write, given):
    path = tmp_path / "book.out"
    write(PLAIN[:2], tmp_path / "two")
    path.write_bytes(b"last week's")
    for part in ("book.partial.1.out", "book.partial.2.out"):
        with (
            pytest.warns(UserWarning, match=f"kept 2 puzzles in .*{part}, and .* as it was"),
            pytest.raises(KeyboardInterrupt),
        ):
            write(given(PLAIN), path, progress=lambda done: done < 2 or signal.raise_signal(2))
        assert (tmp_path / part).read_bytes() == (tmp_path / "two").read_bytes()
    assert path.read_bytes() == b"last week's"


@pytest.mark.parametrize(
    "command", ["book --count 8 --jsonl b.jsonl", "generate --count 8", "logic generate --count 8"]
)
@pytest.mark.parametrize(("stop", "status"), [(KeyboardInterrupt, 130), (LimitError, 3)])
def test_nor_does_a_command_that_ends_early(cli, tmp_path, monkeypatch, command, stop, status):
    def two_and_no_more(*args, calls=iter(range(9))):  # noqa: B008
        if next(calls) == 2:
            raise stop
        return entry_of(*args)

    monkeypatch.setattr("wiresolve.publish.entries.entry_of", two_and_no_more)
    monkeypatch.chdir(tmp_path)
    words = [*command.split(), "--pdf", "b.pdf", "--html", "b.html", "--seed", "1"]
    files = [tmp_path / word for word in words if word.startswith("b.")]
    for file in files:
        file.write_bytes(b"last week's")
    result = cli(*words)
    assert (result.exit_code, {file.read_bytes() for file in files}) == (status, {b"last week's"})
    assert all(f"2 puzzles in b.partial.1{file.suffix}" in result.stderr for file in files)
    assert "2 wiring puzzles" in texts("b.partial.1.pdf")[0]


@needs_compiled
def test_a_ramp_as_data_climbs_steadily_and_each_line_reads_back(cli, tmp_path):
    result = cli("book", "--count", 40, "--seed", 5, "--jsonl", tmp_path / "b.jsonl", "--json")
    lines = [json.loads(line) for line in (tmp_path / "b.jsonl").read_text().splitlines()]
    assert json.loads(result.stdout)["pages"] is None
    assert [line["number"] for line in lines] == list(range(1, 41))
    assert all(1 <= after["effort"] / line["effort"] < 1.35 for line, after in pairwise(lines))
    for line in lines[::3]:
        solution = logic.solve(LogicPuzzle.from_dict(line))
        assert (line["effort"], line["route"]) == (solution.effort, solution.route)
        assert line["placements"] == [laid.to_dict() for laid in solution.placements]


def test_the_lines_of_stored_puzzles_are_their_generators_with_more(tmp_path):
    race = generate(5, hands=[Hand.parse("3S 2C"), Hand.parse("2S 2C X")], seed=1)
    made = [*race, *logic.generate(5, level="easy", seed=1)]
    write_jsonl_book(made, tmp_path / "b.jsonl")
    for puzzle, line in zip(made, (tmp_path / "b.jsonl").read_text().splitlines(), strict=True):
        assert puzzle.to_dict().items() <= json.loads(line).items()
        assert json.loads(line)["placements"]
    assert len(list(checked([tmp_path / "b.jsonl"], None, None, None))) == 2


def test_ctrl_c_while_the_pages_are_laid_out_loses_nothing(pdf, monkeypatch):
    save = PdfBook.save
    monkeypatch.setattr(PdfBook, "save", lambda *args: (signal.raise_signal(2), save(*args)))
    with pytest.raises(KeyboardInterrupt):
        write_booklet(iter(PLAIN), pdf)
    assert "7 wiring puzzles" in texts(pdf)[0]


def test_nor_does_a_second_that_comes_before_the_saving_has_begun(pdf, monkeypatch):
    save = Book._save
    monkeypatch.setattr(Book, "_save", lambda *a, **k: (signal.raise_signal(2), save(*a, **k)))
    with pytest.warns(UserWarning, match="kept 2 puzzles"), pytest.raises(KeyboardInterrupt):
        write_booklet(PLAIN, pdf, progress=lambda done: done < 2 or signal.raise_signal(2))
    assert "2 wiring puzzles" in texts(pdf)[0]


def test_a_book_is_the_same_bytes_in_another_process(cli, tmp_path, pdf):
    arguments = "book", EXAMPLES / "level1.txt", EXAMPLE.id, "--title", "Łódź", "--pdf"
    cli(*arguments, pdf)
    run_process(*arguments, tmp_path / "again.pdf", PYTHONHASHSEED="5")
    assert (tmp_path / "again.pdf").read_bytes() == pdf.read_bytes()


def test_the_logic_example_has_one_route_and_its_steps_find_all_of_it():
    solution = logic.solve(EXAMPLE)
    assert (solution.route, solution.unique) == (rules_pages.LOGIC_ROUTE, True)
    assert not logic.solve(replace(EXAMPLE, hand=None)).unique  # so the last step is needed
    cells = follow(EXAMPLE.board.start, solution.route)
    links = {frozenset(link) for link in pairwise(cells)}
    marks = [mark for step in rules_pages.LOGIC_STEPS for mark in step.marks]
    assert {frozenset(mark.cells) for mark in marks if mark.wire} == links
    ruled_out = {frozenset(mark.cells) for mark in marks if not mark.wire}
    assert ruled_out.isdisjoint(links | {frozenset([cell]) for cell in cells})
    assert logic.check(STREET, STREET_ROUTE)


@pytest.mark.parametrize("bare", ["true", "false"])
def test_the_plain_example_turns_down_where_its_words_say(bare):
    rules = Rules().changed(f"bare_end_points={bare}")
    assert solve(*rules_pages.PLAIN_EXAMPLE, rules=rules).route == "EESES"
