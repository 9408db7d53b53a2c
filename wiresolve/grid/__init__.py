"""Parts, boards and layouts: their notation, their dice, and the checker that judges them."""
