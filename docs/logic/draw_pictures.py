"""Redraws the pictures of the logic pages: run `python docs/logic/draw_pictures.py`."""

from pathlib import Path

from wiresolve import logic

# For each technique, a puzzle and the number of the step that shows it.
EXAMPLES = {
    "links-complete": ("logic1-5x5-6s2c-xxxxx-xxxxx-F4E3I9I1S3", 0),
    "dead-end": ("logic1-5x5-6s6c-x4.2.2x-5xx4x-E2B3S17", 0),
    "only-way": ("logic1-5x5-5s7c-x3.1x2-x3xxx-9S5H3B4E", 0),
    "meter-met": ("logic1-5x5-5s6c-xx3.1x-3.4xx2-13E2H4S3", 0),
    "meter-needs-all": ("logic1-5x5-6s8c-x5.2.3x-1x3xx-2H2S2E12H3", 0),
    "no-loop": ("logic1-5x5-4s6c-xxxxx-xxxxx-3HEL3H11HS2", 2),
    "too-soon": ("logic1-5x5-5s9c-xxx2.4-3xx2x-13SE10", 0),
    "joined": ("logic1-5x5-3s7c-xxxxx-xxxxx-S3T2B4B1B9E", 15),
    "length-met": ("logic1-5x5-4s7c-xxxxx-xxxxx-8E3HH2SHH1H1H1H", 2),
    "length-needs-all": ("logic1-5x5-7s8c-xxxxx-xxxxx-3B2B1B6B1S5EB", 3),
    "out-of-curves": ("logic1-5x5-8s3c-xxxxx-xxxxx-H3H5S11E1H", 3),
    "out-of-straights": ("logic1-5x5-2s6c-xxxxx-xxxxx-4E4IS2B6L1Z2", 5),
    "cut-off": ("logic1-5x5-3s9c-xx1x4-xxxxx-HE9H12S", 6),
    "one-to-go": ("logic1-5x5-5s8c-2xxx3-x3.3.3.2-13S5E2HH1", 0),
    "spoken-for": ("logic1-5x5-7s8c-3.4.4x3-4x3xx-11S3E5H1H1", 0),
    "one-to-spare": ("logic1-5x5-7s5c-4x2.3.4-3xxxx-1E8S4H9", 0),
    "hidden-meters": ("logic1-5x5-4s7c-x3.3.2.3-3xxxx-3HS7E4H7", 0),
    "pocket": ("logic1-6x6-10s7c-xxxxxx-xxxxxx-5H2HB4E3I1F1Z2S1B5B2", 5),
    "bottleneck": ("logic1-5x5-7s4c-xxxxx-xxxxx-10BBB1S3EB5", 1),
    "closed-border": ("logic1-5x5-6s5c-xxxxx-xxxxx-7BB1HB4E7S", 1),
    "too-far": ("logic1-5x5-8s3c-xxxxx-xxxxx-3H2BBH4HH4HE2HS", 0),
    "room-for-doubles": ("logic1-5x5-10c2d-4x3.3.2-4xx3.2-1E4S2H1B4H8", 13),
    "suppose": ("logic1-5x5-5s10c-x1xxx-2.3.3xx-1E19S3", 0),
}


def pictures() -> dict[str, str]:
    """Each file's name and its SVG."""
    made = next(logic.generate(7, level="hard", seed=6))
    drawn = {"puzzle.svg": made.to_svg(), "answer.svg": logic.solve(made.puzzle).to_svg()}
    for technique, (puzzle, step) in EXAMPLES.items():
        drawn[f"{technique}.svg"] = logic.solve(puzzle).to_svg(step=step)
    return drawn


if __name__ == "__main__":
    for name, svg in pictures().items():
        Path(__file__).with_name(name).write_text(svg, encoding="utf-8", newline="\n")
