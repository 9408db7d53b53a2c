"""The searches behind the solver's answers, and the choice between them."""
