"""The words for the techniques of `chains_kernel`."""

from wiresolve.logic.techniques.wording import Facts, Words, cells_named, claim


def supposition(it: Facts) -> Words:
    assert it.supposed is not None
    *followed, last = it.chain
    said = [step.says for step in followed]
    if said:
        said[0] = f"Then {_as_clause(said[0])}"
    says = [
        f"Suppose that {claim(it.supposed)}.",
        *said,
        f"{'Now' if said else 'Then'} {_as_clause(last.says)}",
        f"That cannot be, so {claim(it.marks[0])}",
    ]
    cells = [*it.supposed.cells, *(cell for step in it.chain for cell in step.because)]
    return Words(cells_named(list(it.supposed.cells)), " ".join(says), cells)


def _as_clause(says: str) -> str:
    return says[0].lower() + says[1:]
