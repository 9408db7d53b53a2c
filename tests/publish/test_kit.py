import json
from collections import Counter
from functools import cache

import pytest
from pypdf import PdfReader

from tests.publish.support import (
    MM,
    assert_fit_for_a_printer,
    is_inside,
    labels,
    rectangles,
    texts,
    unembedded_fonts,
)
from wiresolve import InputError, Rules, write_kit
from wiresolve.electrician import event_cards

HOUSE = Rules().changed(
    "target=140",
    "long_double=false",
    "bare_end_points=true",
    "finish_round=true",
    "keep_used_parts=true",
    "starting_parts=3",
    "hand_limit=9",
    "helpers=1",
    "head_start.4=2",
    "failure_cost.6=11",
    "points.5=17",
    "part_deck.straight=7",
    "part_deck.four-way=0",
    "part_deck.double-straight=5",
    "event_deck.theft=0",
    "cards.easy-wire.score=3",
    "cards.windfall.draw=4",
    "event_deck.windfall=6",
    "hand_size=7",
    "decline_draw=true",
    "ranks.A=1",
)
KITS = {"usual": (Rules(), "a4"), "house": (HOUSE, "letter")}


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    paths = {name: tmp_path_factory.mktemp("kit") / "kit.pdf" for name in KITS}
    for name, (rules, paper) in KITS.items():
        write_kit(paths[name], rules=rules, paper=paper)
    return paths


@cache
def sheets(path, name):
    return [page for page in PdfReader(path).pages if name in page.extract_text()]


def counted_labels(path, name):
    return Counter(text for page in sheets(path, name) for text, *_ in labels(page))


def counted_sizes(path, name):
    return Counter(box[2:] for page in sheets(path, name) for box in rectangles(page))


@pytest.mark.parametrize("name", KITS)
def test_the_tiles_are_the_parts_deck(kits, name):
    found = counted_labels(kits[name], "Tiles and markers")
    for part, copies in KITS[name][0].electrician.part_deck.items():
        assert found[part.replace("double-", "double ")] == copies
    assert (found["start marker"], found["end marker"], found["score marker"]) == (1, 1, 4)
    assert found["obstacle marker"] == 4 + 3 + 1  # a 6x6's, three Foreign Objects and a Tremor


def test_tiles_are_to_scale_with_the_boards_and_a_long_double_is_two_cells(kits):
    boards = counted_sizes(kits["usual"], "Size die:")
    assert boards == {(28.0 * side, 28.0 * side): 1 for side in (3, 4, 5, 6)}
    usual, house = (counted_sizes(kits[name], "Tiles and markers") for name in KITS)
    assert (usual[56, 28], usual[28, 28]) == (6, 74 + 15)  # with the markers
    assert (house[56, 28], house[28, 28]) == (0, 48 + 15)


@pytest.mark.parametrize("name", KITS)
def test_the_cards_are_the_event_deck_at_poker_size(kits, name):
    cards = event_cards(KITS[name][0])
    found = counted_labels(kits[name], "Event cards,")
    words = " ".join(text for text in texts(kits[name]) if "Event cards," in text)
    for card in cards:
        assert found[card.title] == card.copies
        assert words.count(card.text) >= card.copies
    assert counted_sizes(kits[name], "Event cards,")[88.9, 63.5] == sum(c.copies for c in cards)
    assert words.count("HOUSE RULE") == sum(card.copies for card in cards if card.house_rule)


@pytest.mark.parametrize("name", KITS)
def test_everything_is_where_a_printer_can_reach(kits, name):
    pages = PdfReader(kits[name]).pages
    size = {"usual": (210, 297), "house": (216, 279)}[name]
    assert {(round(p.mediabox.width / MM), round(p.mediabox.height / MM)) for p in pages} == {size}
    assert all(is_inside(page, margin=6) for page in pages)


@pytest.mark.parametrize("name", KITS)
def test_every_font_is_embedded_and_the_ink_is_fit_for_a_printer(kits, name):
    assert not unembedded_fonts(kits[name])
    for page in PdfReader(kits[name]).pages:
        assert_fit_for_a_printer(page)


def test_paper_too_small_for_pieces_to_scale_is_refused(tmp_path):
    with pytest.raises(InputError, match="a4 or letter"):
        write_kit(tmp_path / "kit.pdf", paper="6x9")


def test_the_ruler_is_as_long_as_it_says(kits):
    page, operands = sheets(kits["usual"], "This ruler is 100 mm")[0], []
    for values, operator in page.get_contents().operations:
        operands += [values] * (operator in (b"m", b"l"))
    (left, y), (right, same_y) = operands[-2 * 102 :][:2]  # the line, and then its 101 ticks
    assert (round((right - left) / MM, 1), y) == (100, same_y)


def test_the_sheets_credit_the_authors_and_mark_our_rulings(kits):
    first, *pieces, last = texts(kits["usual"])
    assert all("The Common Uncommon" in text for text in (first, *pieces))
    assert "Brian Shurtleff" in last
    assert "roll it again.†" in first
    assert "‡" not in first + last


def test_the_rules_sheets_follow_the_rules_in_force(kits):
    first, *_, scores, last = (t for t in texts(kits["house"]) if "ruler is" not in t)
    for words in (
        "first to 140 points‡",
        "Deal everyone 3 parts.‡",
        "2 for seat 4.‡",
        "down to 9 parts",
        "one-cell crossover",
        "take no part",
        "keep the parts that you laid.‡",
        "at most 1 helper,",
        "play the round out.‡",
        "Points‡ 4 4 4 6 17 12",
        "Failure costs‡ 1 2 3 4 5 11",
    ):
        assert words in first
    assert "Each lap of the track is 100 points" in scores
    assert all(words in last for words in ("yourself 7 cards‡", "may decline", "12 13 1 "))


def test_a_card_with_every_effect_keeps_its_words_on_the_card(tmp_path):
    effects = "draw pick steal lose lose_percent score obstacles skip_turns next_puzzle_points"
    name = "w" * 40
    settings = [f"cards.{name}.{effect}=2" for effect in effects.split()]
    settings += [f"cards.{name}.{switch}=true" for switch in ("tremor", "persuade")]
    nothing = [f"event_deck.{card.name}=0" for card in event_cards()]
    write_kit(
        tmp_path / "k.pdf", rules=Rules().changed(*settings, *nothing, f"event_deck.{name}=1")
    )
    [page] = sheets(tmp_path / "k.pdf", "Event cards,")
    [card] = rectangles(page)
    on_it = [(x, text) for text, x, y in labels(page) if card.y < y < card.y + card.height]
    assert len(on_it) > 10
    assert min(on_it)[1].startswith("EVENT")  # the card lies on its side, with its foot on the left


def test_the_command_writes_the_same_kit_as_the_function(cli, kits, tmp_path):
    result = cli("electrician", "kit", "--pdf", tmp_path / "k.pdf", "--json")
    assert json.loads(result.stdout)["pages"] == len(PdfReader(tmp_path / "k.pdf").pages)
    assert (tmp_path / "k.pdf").read_bytes() == kits["usual"].read_bytes()


@pytest.mark.parametrize(("least", "actions"), [(1, "two actions"), (7, "one action")])
def test_a_die_that_decides_nothing_is_said_to(tmp_path, least, actions):
    write_kit(tmp_path / "kit.pdf", rules=Rules().changed(two_actions_from=least, combo_bonus=0))
    first, *_, last = texts(tmp_path / "kit.pdf")
    assert f"You have {actions}, whatever it shows" in first
    assert "draw 1 card, and no more" in last
