"""Parkour's compiled searches, and the encoding of cards that they share."""
