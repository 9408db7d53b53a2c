"""The table game at the keyboard."""
