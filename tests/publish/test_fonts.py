import warnings

import pytest
from fontTools.ttLib import TTFont

from tests.publish.support import ROBOTO, texts, unembedded_fonts
from tests.support import ROOT
from wiresolve import InputError, Puzzle, write_booklet
from wiresolve.pictures.pdf.column import Column
from wiresolve.pictures.pdf.fonts import Fonts

PUZZLE = Puzzle.parse("S.E\nhand: 3S")
HEBREW, ARABIC = "שלום", "باب"
FATHA = "\u064e"  # a vowel mark
JOINED = "ﺑﺎب"
HINDI = "किताब"


@pytest.fixture(scope="module")
def font(tmp_path_factory):
    """Roboto under another name, with its A standing for letters that it lacks."""
    made = TTFont(ROBOTO)
    for table in made["cmap"].tables:
        if table.isUnicode():
            table.cmap.update(
                dict.fromkeys(
                    map(ord, HEBREW + ARABIC + HINDI + "ت" + JOINED + FATHA + "♠「迷」"),
                    table.cmap[65],
                )
            )
    for record in made["name"].names:
        record.string = "Wider"
    path = tmp_path_factory.mktemp("font") / "wider.ttf"
    made.save(path)
    return path


@pytest.mark.parametrize("title", ["<b>Tom & (Jerry)\\", "Łódź, Κύπρος, Уровень 1"])
def test_a_title_that_can_be_printed_is_printed_in_silence(tmp_path, title):
    with warnings.catch_warnings(action="error"):
        write_booklet([PUZZLE], tmp_path / "b.pdf", title=title)
    assert all(title in page for page in texts(tmp_path / "b.pdf"))


@pytest.mark.parametrize("title", ["迷路 パズル 퍼즐", "「迷路」《一》【二】〜・ｶﾅ"])
def test_east_asian_letters_are_kept_with_one_warning_that_they_are_not_embedded(tmp_path, title):
    with pytest.warns(UserWarning, match="East Asian.*not embedded.*--font FILE") as caught:
        write_booklet([PUZZLE], tmp_path / "b.pdf", title=title, author=title)
    assert len(caught) == 1
    assert all(title in page for page in texts(tmp_path / "b.pdf"))


def test_east_asian_letters_that_a_font_has_are_embedded_in_silence(tmp_path, font):
    with warnings.catch_warnings(action="error"):
        write_booklet([PUZZLE], tmp_path / "b.pdf", title="「迷」", font=font)
    assert not unembedded_fonts(tmp_path / "b.pdf")


@pytest.mark.parametrize("lost", [HEBREW, "سلم", "ไทย", "♠", "\U00020000", "\U0001f600"])
def test_every_character_that_cannot_be_printed_is_named(lost):
    with pytest.warns(UserWarning, match="--font FILE") as caught:
        Fonts().warn_of_unprintable(f"Level {lost}", "the title")
    assert all(f"{char} (U+{ord(char):04X})" in str(caught[0].message) for char in lost)
    assert "".join(text for text, _ in Fonts().runs(lost, False)) == "?" * len(lost)


@pytest.mark.parametrize("title", [" ", "\u200b", "\u3164", " \u200b\x07"])
def test_a_title_that_takes_no_ink_gives_way_to_the_usual_one(tmp_path, title):
    write_booklet([PUZZLE], tmp_path / "book.pdf", title=title)
    assert texts(tmp_path / "book.pdf")[0].startswith("Earthquake Electrician")


def test_the_command_warns_once_of_titles_and_still_writes(cli, tmp_path):
    (tmp_path / "p.txt").write_text("title: ♠ and ♣\nS.E\nhand: 3S", encoding="utf-8")
    files = [tmp_path / "p.txt"] * 2
    result = cli("book", *files, "--title", "Ace of ♠", "--pdf", tmp_path / "b.pdf")
    title, _given_twice, puzzle = result.stderr.splitlines()
    assert (result.exit_code, "U+2660" in title, "U+2663" in puzzle) == (0, True, True)
    assert "Ace of ?" in texts(tmp_path / "b.pdf")[0]


def test_a_font_supplies_what_is_lacking(cli, tmp_path, font):
    level = ROOT / "examples" / "level1.txt"
    result = cli("book", level, "--title", "Ace of ♠", "--font", font, "--pdf", tmp_path / "b.pdf")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Ace of ♠" in texts(tmp_path / "b.pdf")[0]


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        (f"{HEBREW} (12)", f"(12) {HEBREW[::-1]}"),
        (f"Set {HEBREW}", f"Set {HEBREW[::-1]}"),
        (f"Set {HEBREW} (12) out", f"Set (12) {HEBREW[::-1]} out"),
        (f"Set {HEBREW} [{HEBREW}]", f"Set [{HEBREW[::-1]}] {HEBREW[::-1]}"),
        (f"Set ({HEBREW}) {HEBREW}", f"Set ({HEBREW[::-1]}) {HEBREW[::-1]}"),
        (f"{HEBREW} PDF (A4)", f"PDF (A4) {HEBREW[::-1]}"),
        (ARABIC, JOINED[::-1]),
        (ARABIC[0] + FATHA + ARABIC[1:], (JOINED[0] + FATHA + JOINED[1:])[::-1]),
        ("Cafe\u0301\u200d\u2068", "Caf\u00e9"),
    ],
)
def test_letters_stand_as_their_readers_expect(font, typed, seen):
    assert "".join(text for text, _ in Fonts(font).runs(typed, False)) == seen


@pytest.mark.parametrize(
    ("first", "second", "seen"),
    [
        ("We greet you", f"{HEBREW} and go.", ["We greet you", f"{HEBREW[::-1]} and go."]),
        (f"{HEBREW * 3}", f"PDF {HEBREW}.", [HEBREW[::-1] * 3, f".{HEBREW[::-1]} PDF"]),
        (
            f"Say {HEBREW * 2},",
            f"{HEBREW} too",
            [f"Say ,{HEBREW[::-1] * 2}", f"{HEBREW[::-1]} too"],
        ),
    ],
)
def test_a_wrapped_line_keeps_its_paragraphs_direction(font, first, second, seen):
    fonts = Fonts(font)
    column = Column(fonts, max(fonts.width(first, 10), fonts.width(second, 10)) + 1, size=10)
    column.text(f"{first} {second}")
    lines = column.picture().shapes
    assert ["".join(text for text, _ in fonts.runs(line.text, False)) for line in lines] == seen
    assert {line.anchor for line in lines} == {"start" if first[0].isascii() else "end"}


def test_a_script_that_cannot_be_shaped_is_named_and_never_misspelt(tmp_path, font):
    with pytest.warns(UserWarning, match="the title .* cannot shape Devanagari"):
        write_booklet([PUZZLE], tmp_path / "b.pdf", title=f"My {HINDI}", font=font)
    assert texts(tmp_path / "b.pdf")[0].startswith("My ?????")


def test_nor_is_arabic_left_unjoined_by_a_font_without_its_forms(font):
    with pytest.warns(UserWarning, match="U.FE97.*lacks them too"):
        Fonts(font).warn_of_unprintable("تا", "the title")


@pytest.mark.parametrize(
    "data", [b"", b"not a font", b"OTTO" + bytes(99), ROBOTO.read_bytes()[:900]], ids=len
)
def test_a_file_that_is_no_font_is_refused_before_any_work(tmp_path, data):
    (tmp_path / "bad.ttf").write_bytes(data)
    with pytest.raises(InputError, match=r"bad\.ttf cannot be used as a font"):
        write_booklet([PUZZLE], tmp_path / "b.pdf", font=tmp_path / "bad.ttf")
    assert not (tmp_path / "b.pdf").exists()
