"""`python -m benchmarks [--quick] [SUITE]...` prints Markdown, and fails on a missed target."""

import sys
from argparse import ArgumentParser
from importlib import import_module

from benchmarks import harness

SUITES = (
    "solver",
    "model",
    "regressions",
    "count",
    "generator",
    "logic",
    "setting",
    "parkour",
    "electrician",
    "lab",
    "paper",
    "web",
    "install",
)
HEADER = "| What | wiresolve | Baseline | Ratio | Target |\n|---|---|---|---|---|"


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=", ".join(SUITES))
    parser.add_argument("--quick", action="store_true", help="smaller samples, in a few minutes")
    asked = parser.parse_args()
    if unknown := set(asked.suites) - set(SUITES):
        parser.error(f"no suite {', '.join(unknown)}; there are {', '.join(SUITES)}")
    harness.QUICK = asked.quick
    missed = False
    for suite in asked.suites or SUITES:
        print(f"\n### {suite}\n\n{HEADER}")
        for row in import_module(f"benchmarks.{suite}").rows():
            missed |= row.met is False
            target = row.target + (" MISSED" if row.met is False else "")
            print(
                f"| {row.what} | {row.ours} | {row.baseline} | {row.ratio} | {target} |", flush=True
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
