"""A fair race for four: each player is dealt a hand, and every puzzle suits all four equally."""

from wiresolve import Hand, generate, solve, write_booklet

hands = {
    "Red": Hand.parse("4S 3C"),
    "Blue": Hand.parse("2S 3C X D"),
    "Green": Hand.parse("3S 2C 2T"),
    "Yellow": Hand.parse("2S 4C T"),
}
puzzles = list(generate(6, count=4, hands=list(hands.values()), spare=1, seed=1))

for puzzle in puzzles:
    needed = [f"{name} {solve(puzzle.board, hand).parts}" for name, hand in hands.items()]
    print(f"'{puzzle.board}' takes these many parts: {', '.join(needed)}")

write_booklet(puzzles, "fair-set.pdf", title="A race for four")
print("Wrote fair-set.pdf")
