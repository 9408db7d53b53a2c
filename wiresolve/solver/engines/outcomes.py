"""How an engine's search ends. They are plain integers so that kernels can hold them in C."""

FOUND = 0  # a layout
IMPOSSIBLE = 1  # a proof that there is none
UNDECIDED = 2  # neither: the question goes to the next engine
