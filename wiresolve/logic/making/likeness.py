"""Knowing a puzzle again when it is turned, mirrored or has its ends exchanged."""

from wiresolve.logic.puzzle import LogicPuzzle


def likeness(puzzle: LogicPuzzle) -> int:
    """A hash that is the same for just the puzzles that are alike in those ways.

    It is of a picture with the meters on all four sides, one mark for both terminals, and room
    between the cells for the links of laid wire. So turning the puzzle is turning the picture.
    """
    board, clues = puzzle.board, puzzle.clues
    across = 2 * board.width + 3
    picture = bytearray(b"." * across * (2 * board.height + 3))
    shown = {b"#": board.obstacles, b"S": (board.start, board.end), b"H": clues.houses}
    for sign, cells in shown.items():
        for x, y in cells:
            picture[2 * (y * across + x)] = sign[0]
    steps = {"N": -across, "E": 1, "S": across, "W": -1}
    for (x, y), ports in clues.laid:
        picture[2 * (y * across + x)] += 128
        for side in ports:
            picture[2 * (y * across + x) + steps[side]] = ord("=")
    for y, meter in enumerate(clues.rows, 1):
        if meter is not None:
            picture[2 * y * across] = picture[2 * y * across + across - 1] = meter
    for x, meter in enumerate(clues.columns, 1):
        if meter is not None:
            picture[2 * x] = picture[2 * x - across] = meter
    rows = [picture[at : at + across] for at in range(0, len(picture), across)]
    columns = [picture[x::across] for x in range(across)]
    words = [b"/".join(order) for lines in (rows, columns) for order in (lines, lines[::-1])]
    return hash((min(words + [word[::-1] for word in words]), puzzle.hand, puzzle.endless))
