"""Whose games these are, as every printed thing says."""

ELECTRICIAN_CREDIT = (
    "Earthquake Electrician is by the author of the game-design blog post "
    "\u201cThe Common Uncommon\u201d (March 2012)."
)
PARKOUR_CREDIT = "Parkour is by Brian Shurtleff (2009)."
