"""The rules of the games that build once more, and their searches, in Python that Numba compiles.

Functions take pointers: `game` has the rules as numbers, and `state` a position. `slots.py` draws both.
Nothing is bounds-checked, so `packing.pack_position` checks what comes in.

A move is one word, read and written only through `move.py`: source, target, amount, duty and presses.
"Draw until this card, then play it" is one move.

    state, moves            playing a move; listing the moves
    pruning                 a named function for each rule that leaves moves out
    slots, packing, move    the layout of a state and a game; filling them; the layout of a move
    tables                  a state's hash, the table of those seen, and the queue of those to come
    quick, score, weights   finding wins, by a weighted count of obstacles
    complete, outline       proving losses; the same for Klondike, on sets of cards
    lines                   shortening a line
    grading                 the model players, who grade a deal
    cheapest                a puzzle's par, themes and difficulty
    planner, network        the coach's search, and its network

`inner` marks a function that only compiled code calls, `inlined` one that is copied into its callers, and
`entry` one that Python calls. `engine.clearing.compiled` has a state of its own. `engine.search` has what
both share: budgets, compiling, and compiled code on disk.
"""
