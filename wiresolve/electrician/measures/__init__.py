"""What the lab measures in the table game."""
