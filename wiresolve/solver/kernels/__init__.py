"""The compiled searches. `solver/search.py` chooses among them, and is the place to start."""
