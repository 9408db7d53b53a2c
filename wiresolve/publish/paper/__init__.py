"""A book on paper."""
