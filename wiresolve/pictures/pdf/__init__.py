"""PDF files: their fonts, their pages, and columns of text."""
