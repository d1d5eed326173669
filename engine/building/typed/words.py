"""What typed words ask for, before any position is looked at: `w3 5f d d`, `7h 3`, `10♦ to 4`, `7♥(3)→8♠`."""

import re
from collections import deque
from typing import NamedTuple

from engine.errors import MalformedMoveError
from engine.notation.local import TypedText
from engine.rules.cards import TYPED_CARD, Card
from engine.wording import Phrase

_TARGET = r"(?P<target>foundation|home|f|cell|c|[0-9]{1,2})(?:x(?P<size>[0-9]{1,2}))?"
_PILE = r"waste|reserve|w|r|f[shdc]|c[1-9]|[0-9]{1,2}(?=-)|10|[1-9]"
_SOURCE = rf"(?:(?P<card>{TYPED_CARD})(?:@(?P<at>\w+))?|(?P<pile>{_PILE}))"
_MOVE = re.compile(
    rf"{_SOURCE}(?:-(?:(?P<onto>{TYPED_CARD})|(?P<gap>gap|empty))(?:@(?P<column>[0-9]{{1,2}}))?|-?{_TARGET})?"
)
_BREAK = ","  # no move reaches across it
_DRAW = re.compile(r"d+|draw|redeal|deal")
# In this order, they leave each move as one word, in which @ says where a card is.
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\ba (?=cell|gap)", ""),
        (r" ?(?:->|[-–—→>]|\b(?:onto|to|on)\b) ?", "-"),
        (rf"({TYPED_CARD})\+[0-9]+", r"\1"),
        (r" ?\((?:redeal|draw)\)", ""),
        (r"\b(col(?: ?[0-9]+)?) empty\b", r"empty \1"),  # as Romance languages say it
        (r"\b(gap|empty) col\b(?! ?[0-9])", r"\1"),
        (r"\(col ?([0-9]+)\)", r"(\1)"),
        (
            rf"({TYPED_CARD}|gap|empty) ?(?:col ?([0-9]+)|\((\w+)\)|(waste|reserve|home|cell)(?=-))",
            r"\1@\2\3\4",
        ),
        (r"\bcol ?(?=[0-9])", ""),
        (r"(?<!-)\bcell ?(?=[1-9]-)", "c"),
        (r" x ?(?=[0-9])", "x"),
    )
]


class Wish(NamedTuple):
    """One typed move, with whatever it says of its card, its source and its target."""

    text: str
    card: Card | None = None
    pile: str | None = None
    """Where the move starts: d, w, r, f with or without a suit, c with or without a number, or a column."""
    target: str | None = None
    """f, c, or a column's number."""
    size: int | None = None
    onto: Card | None = None
    gap: bool = False

    @property
    def aimless(self) -> bool:
        """Whether it does not say where the card goes."""
        return not (self.target or self.onto or self.gap or self.pile == "d")

    @property
    def as_cell_move(self) -> "Wish | None":
        """`5c` is the 5♣, but where there are cells it is also column 5 to a cell, as `5f` goes home."""
        return Wish(self.text, pile=self.text[0], target="c") if re.fullmatch("[2-9]c", self.text) else None

    def aimed_at(self, other: "Wish") -> "Wish | None":
        """`7h 8s` read as one move, if it can be."""
        if not (self.aimless and other.card and other.aimless):
            return None
        return self._replace(text=f"{self.text} {other.text}", onto=other.card)


def read_wishes(text: TypedText, columns: int) -> list[Wish]:
    """The moves that a text asks for. Raises MalformedMoveError for a word that is none."""
    wishes: list[Wish] = []
    words = deque(words_of(text.english))
    while words:
        word = words.popleft()
        if word == _BREAK:
            continue
        if _DRAW.fullmatch(word):
            draws = len(word) if set(word) == {"d"} else 1
            wishes += [Wish(word, pile="d")] * draws
            continue
        if words and re.fullmatch(_SOURCE, word) and _is_target(words[0], columns):
            word = f"{word} {words.popleft()}"
        wish = _wish(word)
        if not wish:
            raise text.not_understood("typed.not-a-move", word, len(wishes) + 1, words_of)
        wishes.append(wish)
    if not wishes:
        raise MalformedMoveError(Phrase("typed.empty"))
    return wishes


def words_of(english: str) -> list[str]:
    """The text with each move as one word, or as two where its target follows a space."""
    english = re.sub(r"[,;.\n]", f" {_BREAK} ", english)
    english = " ".join(english.split())
    for pattern, replacement in _TIDYING:
        english = pattern.sub(replacement, english)
    return english.split()


def _is_target(word: str, columns: int) -> bool:
    """Two digits that name no column are a move of their own, as in `ah 56`."""
    match = re.fullmatch(_TARGET, word)
    return bool(match and not (match["target"].isdigit() and int(match["target"]) > max(columns, 10)))


def _wish(word: str) -> Wish | None:
    match = _MOVE.fullmatch(word.replace(" ", "-"))
    pile = _place(match["pile"] or match["at"]) if match else None
    is_nowhere = match and match["at"] and not re.fullmatch(r"[wrfc]|[0-9]{1,2}", pile or "")
    if not match or is_nowhere or match["size"] in ("0", "00"):
        return None
    wish = Wish(
        text=word,
        card=Card.parse(match["card"]) if match["card"] else None,
        pile=pile,
        target=_place(match["target"] or match["column"]),
        size=int(match["size"]) if match["size"] else None,
        onto=Card.parse(match["onto"]) if match["onto"] else None,
        gap=bool(match["gap"]),
    )
    # With nothing after it, `7h col 3` says where the card goes.
    if wish.card and pile and pile.isdigit() and wish.aimless:
        return wish._replace(pile=None, target=pile)
    return wish


def _place(word: str | None) -> str | None:
    """A pile's name as its letter. A letter or a column's number stays as it is."""
    letters = {"waste": "w", "reserve": "r", "home": "f", "foundation": "f", "cell": "c"}
    return letters.get(word, word) if word else None
