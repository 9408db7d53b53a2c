"""Speed, measured as ratios against what a user would write instead. Run `python -m benchmarks`."""
