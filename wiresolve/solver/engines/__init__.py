"""The searches behind every answer. `finder.py` chooses among them, and is the place to start."""
