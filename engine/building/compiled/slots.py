"""The name of each slot in a packed state and in a packed game.

A state is 144 bytes. A card is one byte, from its suit and its height in a foundation, and 0 is no card.

     15  where each pile starts among the cards: the columns, the reserve, the talon, and the end
     12  DOWN: the face-down cards of each column
      8  FOUNDATIONS: the height of each
      3  WASTE, REDEALS, HOME: talon cards in the waste; redeals left, negative if unlimited; cards home
      2  DUTY, DUTY_COLUMN: what the last move obliges the next one to do, and where
    104  CARDS: the piles end to end, deepest card first; cells take the bytes that one deck leaves free

The talon is the waste followed by the stock, so a draw only changes WASTE. A state is always settled:
`play` makes the automatic moves too.

A game is an array of 64-bit words: the rules as numbers, sets of cards as masks, the search's mode, and the
weights. `weights.WEIGHT` names the place of each field of `Weights`, so a new weight is a field there and a
term in `score.py`.
"""

from engine.building.searchable import MAX_CARDS, MAX_COLUMNS, MAX_FOUNDATIONS

# A state is SIZE bytes. Its piles lie end to end from CARDS on: the columns, the reserve, and then the
# talon, which is the waste followed by the stock. `state[pile]` says where a pile starts among the cards,
# and so `state[pile + 1]` where it ends.
DOWN = MAX_COLUMNS + 3  # by column: its face-down cards
FOUNDATIONS = DOWN + MAX_COLUMNS  # by foundation: its height
WASTE = FOUNDATIONS + MAX_FOUNDATIONS  # how many talon cards are in the waste
REDEALS = WASTE + 1  # how many are left; negative when unlimited
HOME = REDEALS + 1  # how many cards are on the foundations
DUTY = HOME + 1  # what the last move obliges the next one to do
DUTY_COLUMN = DUTY + 1  # and where
CARDS = DUTY_COLUMN + 1
SIZE = CARDS + MAX_CARDS
FIRST_CELL = SIZE - 1  # the other cells come before it, in bytes that the pack leaves free

# A game is GAME_SIZE words of 64 bits.
COLUMNS = 0  # how many there are, which is also the number of the pile that is the reserve or the cells
TALON = 1  # the number of the pile that is the talon
RANKS = 2
PACK = 3  # how many cards there are
DRAW_SIZE = 4
CELLS = 5  # how many there are
BORROW = 6  # whether a card may come back from home
WRAP = 7  # whether building wraps from King to Ace
DEALS = 8  # whether a draw deals a row on the columns
RUNS_HOME = 9  # whether only whole runs go home
MOVES_RUNS = 10  # whether any run moves together
MOVES_SUIT_RUNS = 11  # whether only a run of one suit does
MOVES_KING_RUNS = 12  # whether only a King's run does, and only to a gap
SPARE_SHIFTS = 13  # whether a run loses nothing by staying on one of two equal bases
GAP_TAKES = 14  # the set of the cards that an empty column takes
KINGS = 15  # the set of the cards of the highest rank
MODE = 16  # which moves are generated: one of the three values below
FIRST_FOUNDATION = 17  # by suit, and one more: the number of its first foundation
LAG = FIRST_FOUNDATION + 5  # by two suits: how far the second may trail a safe card of the first
FOLLOWERS = LAG + 16  # by card: the set of the cards that go on it
BASES = FOLLOWERS + 56  # by card: the set of the cards that it goes on
LOWER = BASES + 56  # by card: the set of the cards of its suit that go home before it
GUIDE = LOWER + 56  # by the size of the talon: the set of the cards that may leave it
WEIGHTS = GUIDE + MAX_CARDS + 1  # the fields of `score.Weights`, and at the end those of `planner.Habits`
GAME_SIZE = WEIGHTS + 64

# The values of MODE.
COMPLETE = 0  # all moves that a proof needs
QUICK = 1  # the promising ones
BLIND = 2  # those that a player can see

MAX_MOVES = 2048
"""The most moves that one state can have: 104 talon cards with 13 targets each, and the table's moves."""
