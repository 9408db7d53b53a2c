"""The `wiresolve logic` commands, and what they read and print."""
