"""Moves as people type them, before they meet a position: `w3 5f d d`, `7h 3`, `10♦ to 4`, `7♥(3)→8♠`."""

import re
from typing import NamedTuple

from engine.errors import MalformedMoveError, quoted
from engine.rules.cards import RANK_LETTERS, Card
from engine.wording import Phrase, as_typed

MAX_TYPED_CHARS = 4000

_CARD = r"(?:10|[2-9atjqk])[shdc♠♥♦♣♤♡♢♧]"
_TARGET = r"(?P<target>foundation|home|f|cell|c|[0-9]{1,2})(?:x(?P<size>[0-9]{1,2}))?"
_PILE = r"waste|reserve|w|r|f[shdc]|c[1-9]|[0-9]{1,2}(?=-)|10|[1-9]"
_SOURCE = rf"(?:(?P<card>{_CARD})(?:@(?P<at>\w+))?|(?P<pile>{_PILE}))"
_MOVE = re.compile(
    rf"{_SOURCE}(?:-(?:(?P<onto>{_CARD})|(?P<gap>gap|empty))(?:@(?P<column>[0-9]{{1,2}}))?|-?{_TARGET})?"
)
_RANKS = [
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
]
_SPOKEN_CARD = re.compile(rf"\b({'|'.join(_RANKS)}|10|[2-9])\s+of\s+(spade|heart|diamond|club)s?\b")
_DRAW = re.compile(r"d+|draw|redeal|deal")
# In this order, they leave each move as one word, in which @ says where a card is.
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^then |\b(?:the|its|a(?= cell| gap)|in(?= col)) |(?<=[♠♥♦♣]) and [0-9]+ more", ""),
        (r" from (?=col|waste|reserve|home|cell)", " "),
        (r" ?(?:->|[-–—→>]|\b(?:onto|to|on)\b) ?", "-"),
        (rf"({_CARD})\+[0-9]+", r"\1"),
        (r" ?\(redeal\)", ""),
        (
            rf"({_CARD}|gap|empty) ?(?:col(?:umn)? ?([0-9]+)|\((\w+)\)|(waste|reserve|home|cell)(?=-))",
            r"\1@\2\3\4",
        ),
        (r"\bcol(?:umn)? ?(?=[0-9])", ""),
        (r"(?<!-)\bcell ?(?=[1-9]-)", "c"),
        (r" x ?(?=[0-9])", "x"),
    )
]


class Wish(NamedTuple):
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


def read_wishes(text: str, columns: int) -> list[Wish]:
    if len(text) > MAX_TYPED_CHARS:
        raise MalformedMoveError(Phrase("typed.too-long", most=MAX_TYPED_CHARS))
    text = _SPOKEN_CARD.sub(_written_card, as_typed(text))
    wishes: list[Wish] = []
    for part in re.split(r"[,;.\n]", text):
        part = " ".join(part.split())
        for pattern, replacement in _TIDYING:
            part = pattern.sub(replacement, part)
        words = part.split()[::-1]
        while words:
            word = words.pop()
            if _DRAW.fullmatch(word):
                wishes += [Wish("d", pile="d")] * (len(word) if set(word) == {"d"} else 1)
                continue
            if words and re.fullmatch(_SOURCE, word) and _is_target(words[-1], columns):
                word = f"{word} {words.pop()}"
            wishes.append(_wish(word, len(wishes) + 1))
    if not wishes:
        raise MalformedMoveError(Phrase("typed.empty"))
    return wishes


def _written_card(spoken: re.Match[str]) -> str:
    rank = spoken[1] if spoken[1].isdigit() else RANK_LETTERS[_RANKS.index(spoken[1])].lower()
    return rank + "♠♥♦♣"["shdc".index(spoken[2][0])]


def _is_target(word: str, columns: int) -> bool:
    """Two digits that name no column are a move of their own, as in `ah 56`."""
    match = re.fullmatch(_TARGET, word)
    return bool(match and not (match["target"].isdigit() and int(match["target"]) > max(columns, 10)))


def _wish(word: str, number: int) -> Wish:
    match = _MOVE.fullmatch(word.replace(" ", "-"))
    pile = match and _place(match["pile"] or match["at"])
    if (
        not match
        or match["size"] in ("0", "00")
        or (match["at"] and not re.fullmatch(r"[wrfc]|[0-9]{1,2}", pile or ""))
    ):
        raise MalformedMoveError(Phrase("typed.not-a-move", number=number, text=quoted(word)))
    card, onto = (Card.parse(text) if text else None for text in (match["card"], match["onto"]))
    size = int(match["size"]) if match["size"] else None
    wish = Wish(word, card, pile, _place(match["target"] or match["column"]), size, onto, bool(match["gap"]))
    # With nothing after it, `7h col 3` says where the card goes.
    return (
        wish._replace(pile=None, target=pile) if card and pile and pile.isdigit() and wish.aimless else wish
    )


def _place(word: str | None) -> str | None:
    return word and {"waste": "w", "reserve": "r", "home": "f", "foundation": "f", "cell": "c"}.get(
        word, word
    )
