"""The search behind `balance`: which rules are proposed, and how they race."""
