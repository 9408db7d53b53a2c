"""Redraws the logic pages' pictures and table: run `python docs/logic/draw_pictures.py`."""

from pathlib import Path

from wiresolve import logic
from wiresolve.logic.techniques.catalogue import TECHNIQUES

LEAD = Path(__file__).parents[2] / "examples/logic/seven_turns.txt"  # the README's puzzle
PAGE = Path(__file__).parents[1] / "logic-techniques.md"
HEADINGS = {
    "easy": "Easy: one cell, or one line",
    "medium": "Medium: the whole route, and the hand",
    "hard": "Hard: patterns",
    "expert": "Expert: suppose, and follow",
}


def pictures() -> dict[str, str]:
    """Each file's name and its SVG."""
    lead = logic.solve(logic.LogicPuzzle.load(LEAD))
    drawn = {"puzzle.svg": lead.puzzle.to_svg(), "answer.svg": lead.to_svg()}
    for technique in TECHNIQUES:
        solution = logic.solve(technique.example)
        step = [step.technique for step in solution.steps].index(technique.name)
        drawn[f"{technique.name}.svg"] = solution.to_svg(step=step)
    return drawn


def page() -> str:
    """The page of techniques, with all from its first level on made from the catalogue."""
    lines = [PAGE.read_text(encoding="utf-8").partition("\n## Easy")[0]]
    for level, heading in HEADINGS.items():
        lines += [f"## {heading}", "", "| Technique | Rule | Example |", "|---|---|---|"]
        lines += [
            f"| `{it.name}` | {it.teaches} | ![{it.title}](logic/{it.name}.svg) |"
            for it in TECHNIQUES
            if it.level == level
        ]
        lines += [""]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
    for name, svg in pictures().items():
        Path(__file__).with_name(name).write_text(svg, encoding="utf-8", newline="\n")
