"""The name of each slot in a packed deal, and the parts of a position's key and of a time.

A deal numbers its cards: first those in places, then the waste and the stock. A set of cards has a bit for
each.
"""

# A deal is DEAL_SIZE words of 64 bits.
PAIRS = 0  # whether cards leave in pairs
ROUND_THE_CORNER = 1  # whether King and Ace are neighbours
RANKS = 2
LAID = 3  # how many cards lie in places
CARDS = 4  # how many there are in all
REDEALS = 5  # how many are left at the start
START = 6  # the time at the start
TO_WIN = 7  # whether a position that cannot be won may be dropped
RANK = 8  # by card: its rank
COVERS = RANK + 64  # by card: the set of the cards that have to leave before it is free
STACKED = COVERS + 64  # by card: the set of the cards that lie over or under it
OF_RANK = STACKED + 64  # by rank: the set of its cards
WORST = 511  # the highest rating of a position
COUNTS = OF_RANK + 16  # by rating: room to count the positions that have it
MOVES = COUNTS + WORST + 1  # room for the moves of one position

# The slots of one move.
KEY_AFTER = 0
TIME_AFTER = 1
DRAWS = 2  # how many come before its card is played
MOVE_SIZE = 3

DEAL_SIZE = MOVES + MOVE_SIZE * 512

WASTE_RANK_BIT = 56
"""A position's key is the set of its cards.

Where cards go to the waste, that one's rank is from this bit on.
"""

PASS = 64
"""A time is PASS times the number of the pass, plus the number of the stock's next card."""
