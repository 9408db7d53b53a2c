"""What the `wiresolve logic` commands read and print."""
