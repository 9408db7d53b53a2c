"""The numbers by which the kernels know cards.

A card's code is its suit's first code plus its order, which runs from 0 to 12 by rising value,
whatever values the rules give the ranks. A hand is a word with the bit of each code of a spade, a
club or a heart. Diamonds are only ever discarded, so the word just counts them, from bit 48 up.
Only the search for the cheapest cards gives each diamond its own bit, as it adds up their values.

A kernel that imports one of these gives it a C type in its own .pxd file.
"""

SPADES, CLUBS, HEARTS, DIAMONDS = FIRST_CODES = (0, 16, 32, 48)
ORDER_BITS = 15  # of a code
SUIT_BITS = 0x1FFF  # the 13 cards of a suit, once shifted down by its first code
NO_RUN_UP = 0  # any other run-up is the code of its heart
ONE = 1  # typed as a word, so that it can be shifted past bit 31
ONE_DIAMOND = 1 << DIAMONDS  # in a word that counts them
WORD = 0xFFFFFFFFFFFFFFFF
STEPS_BETWEEN_CHECKS = 1024  # of the time limit
