"""What the lab measures in Parkour."""
