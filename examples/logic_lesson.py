"""Make a logic puzzle, and let the hints teach its first few steps."""

from wiresolve import logic

puzzle = next(logic.generate(6, level="hard", seed=1)).puzzle
print(puzzle)

marks: list[logic.Mark] = []
for _ in range(5):
    hint = logic.hint(puzzle, marks)
    print(hint.look, hint.says)
    marks += hint.marks

print()
print(logic.solve(puzzle))
