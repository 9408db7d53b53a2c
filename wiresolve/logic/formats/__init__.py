"""The ways to write a logic puzzle down: the file, the ID and JSON."""
