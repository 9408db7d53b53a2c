"""What every other package needs: errors, limits, seeds, text and files."""
