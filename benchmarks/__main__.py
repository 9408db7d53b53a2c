"""`python -m benchmarks [SUITE]...` prints a Markdown table, and fails if a target is missed."""

import sys
from importlib import import_module

SUITES = ("solver", "generator", "parkour", "electrician", "lab")
HEADER = "| What | wiresolve | Baseline | Ratio | Target |\n|---|---|---|---|---|"


def main(suites: list[str]) -> int:
    if unknown := set(suites) - set(SUITES):
        sys.exit(f"no suite {', '.join(unknown)}; there are {', '.join(SUITES)}")
    missed = False
    for suite in suites or SUITES:
        print(f"\n### {suite}\n\n{HEADER}")
        for row in import_module(f"benchmarks.{suite}").rows():
            missed |= row.met is False
            target = row.target + (" MISSED" if row.met is False else "")
            print(
                f"| {row.what} | {row.ours} | {row.baseline} | {row.ratio} | {target} |", flush=True
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
