import json

import pytest

from tests.support import json_lines
from wiresolve.logic import LogicPuzzle

RECORD = {"board": "S../.../..E", "hand": {"four-way": 5}, "clues": {"rows": [None, 3, None]}}
PUZZLE = LogicPuzzle.from_dict(RECORD)
FORMS = {
    "file": str(PUZZLE),
    "no clue but the hand": str(LogicPuzzle.from_dict(RECORD | {"clues": {}})),
    "id": PUZZLE.id,
    "json": json.dumps(RECORD),
    "no header": "S . .\n. H .\n. . E",
    "meters that could be a title": "12 10 3\nS . .\n. . .\n. . E",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("command", ["solve --hand 5X", "count --hand 5X", "needs", "odds"])
def test_no_plain_command_overlooks_a_logic_puzzles_clues(cli, tmp_path, command, form):
    (tmp_path / "a.txt").write_text(FORMS[form])
    for given in (tmp_path / "a.txt", FORMS[form]):
        result = cli(*command.split(), given)
        assert (result.exit_code, "logic puzzle" in result.stderr) == (2, True)


def test_nor_does_a_batch(cli):
    result = cli("solve", "--batch", "-", "--json", input=json.dumps(RECORD))
    assert "logic puzzle" in json_lines(result.stdout)[0]["reason"]
