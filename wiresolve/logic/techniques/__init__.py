"""The techniques that a person would use, and the words for their steps."""
