"""Keeping suit signs readable. A client may draw a bare one as an emoji, whatever lies behind it."""

import re

AS_TEXT = "\ufe0e"
"""After a sign, this asks for a letter in the colour of the text, and not for an emoji."""

# The black emoji vanish on a dark theme. The red ones read well there, but not on a coloured button.
_BLACK_SUITS = re.compile("([♠♣])[\ufe0e\ufe0f]?")
_ALL_SUITS = re.compile("([♠♥♦♣])[\ufe0e\ufe0f]?")


def readable(text: str, limit: int, *, on_colour: bool = False) -> str:
    """The text with its suits marked, unless Discord's `limit` on its length leaves no room for that."""
    marked = (_ALL_SUITS if on_colour else _BLACK_SUITS).sub(rf"\1{AS_TEXT}", text)
    return marked if len(marked) <= limit else text
