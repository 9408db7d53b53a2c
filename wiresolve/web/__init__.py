"""The app in the browser, and the book of puzzles in one HTML file."""
