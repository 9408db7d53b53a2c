"""What the Parkour commands print and ask."""
