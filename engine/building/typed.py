"""Which legal moves a typed text means: `w3 5f d d`, `7h 3`, `10♦ to 4`, `7♥(3)→8♠`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.building.choices import different
from engine.errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError, quoted
from engine.family import Reading, stopped
from engine.game import Game
from engine.notation.captions import caption
from engine.rules.cards import SUIT_LETTERS, Card
from engine.rules.moves import DRAW, TO_CELL, Move, Pile
from engine.rules.position import Position
from engine.wording import Phrase

_CARD = r"(?:10|[2-9atjqk])[shdc♠♥♦♣♤♡♢♧]"
_TARGET = r"(?P<target>foundation|home|f|cell|c|[0-9]{1,2})(?:x(?P<size>[0-9]{1,2}))?"
_PILE = r"waste|reserve|w|r|f[shdc]|c[1-9]|[0-9]{1,2}(?=-)|10|[1-9]"
_SOURCE = rf"(?:(?P<card>{_CARD})(?:@(?P<at>\w+))?|(?P<pile>{_PILE}))"
_MOVE = re.compile(
    rf"{_SOURCE}(?:-(?:(?P<onto>{_CARD})|(?P<gap>gap|empty))(?:@(?P<column>[0-9]{{1,2}}))?|-?{_TARGET})?"
)
_DRAW = re.compile(r"d+|draw|redeal|deal")
# In this order, they leave each move as one word, in which @ says where a card is.
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^then |\b(?:the|its|a(?= cell| gap)|in(?= col)) |(?<=[♠♥♦♣]) and [0-9]+ more", ""),
        (r" from (?=col|waste|reserve|home|cell)", " "),
        (r" ?(?:->|[-–—→>]|\b(?:onto|to|on)\b) ?", "-"),
        (rf"({_CARD})\+[0-9]+", r"\1"),
        (r" ?\((?:redeal|draw)\)", ""),
        (r"\b(col ?[0-9]+) empty\b", r"empty \1"),  # as Romance languages say it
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


def follow(game: Game, text: str, auto: bool) -> Reading:
    waiting = read_wishes(text, len(game.position.columns))[::-1]
    face_down = game.position.face_down
    blind = False
    number = 0
    while waiting:
        wish = waiting.pop()
        number = number + 1
        joined = wish.aimed_at(waiting[-1]) if waiting else None
        if joined and (_legal(game.position, joined) or not _legal(game.position, wish)):
            wish = joined
            waiting.pop()
        try:
            move = _resolve(game.position, wish, blind)
            game = game.play((move,), auto=auto)
        except (IllegalMoveError, AmbiguousMoveError) as error:
            return stopped(game, error, wish.text, number if number > 1 or waiting else 0)
        # From here on an error must name no card: the player has not been shown this position.
        blind = blind or move == DRAW or game.position.face_down < face_down
    return Reading(game)


def _resolve(position: Position, wish: Wish, blind: bool) -> Move:
    if wish.pile == "d":
        return DRAW
    legal = _legal(position, wish)
    if position.cells and (other := wish.as_cell_move):
        legal = list(dict.fromkeys(legal + _legal(position, other)))
    if not legal:
        raise IllegalMoveError(_why_not(position, wish))
    # `5-3` is one card when that is legal, as in a record.
    if wish.target and not wish.card and (wish.pile or "").isdigit():
        return legal[0]
    # As on the buttons, a card comes back from home only where that is said, or nothing else fits.
    legal = [move for move in legal if move.source is not Pile.FOUNDATION] or legal
    if len(legal := different(position, legal) or legal[:1]) == 1:
        return legal[0]
    if blind:
        raise AmbiguousMoveError(Phrase("typed.ambiguous-unseen"))
    listed = (
        Phrase("typed.reading", move=str(move), caption=caption(position.preview(move)))
        for move in legal[:12]
    )
    raise AmbiguousMoveError(Phrase("typed.ambiguous", moves=tuple(listed)))


def _why_not(position: Position, wish: Wish) -> Phrase | None:
    if not _targets(position, wish):
        return Phrase("typed.no-base", card=wish.onto) if wish.onto else Phrase("typed.no-gap")
    tried = next(_readings(position, wish), None)
    if tried is None:
        return Phrase("typed.no-card", card=wish.card)
    return Phrase("typed.no-move") if wish.aimless else position.objection(tried)


def _legal(position: Position, wish: Wish) -> list[Move]:
    """With no place named, a card goes to a cell only if it can go nowhere else."""
    legal = [move for move in _readings(position, wish) if position.allows(move)]
    if legal or not (wish.aimless and position.cells):
        return legal
    return _legal(position, wish._replace(target="c"))


def _targets(position: Position, wish: Wish) -> list[int | None]:
    columns: list[int | None] = list(range(len(position.columns)))
    if wish.target:
        columns = [int(wish.target) - 1 if wish.target.isdigit() else TO_CELL if wish.target == "c" else None]
    if wish.onto or wish.gap:
        wanted = (wish.onto,) if wish.onto else ()
        return [at for at, (_, up) in enumerate(position.columns) if at in columns and up[-1:] == wanted]
    return columns if wish.target else [None, *columns]


def _readings(position: Position, wish: Wish) -> Iterator[Move]:
    """Every move that the words could mean, the likeliest first."""
    for source in _places_of(position, wish.card, wish.pile) if wish.card else _piles(position, wish):
        for target in _targets(position, wish):
            move = source._replace(target=target, size=wish.size or source.size)
            # Twin foundations share one notation: make sure that it picks up the card named.
            lends = wish.card and source.source is Pile.FOUNDATION and position.allows(move)
            if not lends or position.cards_moved(move) == (wish.card,):
                yield move


def _piles(position: Position, wish: Wish) -> list[Move]:
    source = wish.pile or ""
    if source[0] == "f":
        return [Move(Pile.FOUNDATION, SUIT_LETTERS.index(source[1].upper()))]
    if source[0] == "c":
        return [Move(Pile.CELL, int(source[1]) - 1)]
    if not source.isdigit():
        return [Move(Pile(source))]
    column = int(source) - 1
    run = position.run_length(column) if 0 <= column < len(position.columns) and not wish.size else 1
    sizes = list(range(1, max(run, 1) + 1))
    if wish.target and wish.target.isdigit() and 1 <= int(wish.target) <= len(position.columns) and run > 1:
        # Put first the size that would fit, so that a refusal speaks of the run that was meant.
        up = position.columns[column].up
        target = int(wish.target) - 1
        sizes.sort(key=lambda size: not position.accepts(target, up[-size]))
    return [Move(Pile.COLUMN, column, None, size) for size in sizes]


def _places_of(position: Position, card: Card, pile: str | None) -> list[Move]:
    piles = ((Pile.WASTE, position.waste), (Pile.RESERVE, position.reserve))
    places = [Move(source) for source, cards in piles if cards[-1:] == (card,)]
    places += [Move(Pile.CELL, index) for index, held in enumerate(position.cells) if held == card]
    for column, (_, up) in enumerate(position.columns):
        places += [
            Move(Pile.COLUMN, column, None, len(up) - at) for at, other in enumerate(up) if other == card
        ]
    places.sort(key=lambda move: move.size)
    if card in map(position.foundation_top, range(len(position.foundations))):
        places.append(Move(Pile.FOUNDATION, card.suit))
    return [move for move in places if pile in (None, _name_of(move))]


def _name_of(move: Move) -> str:
    return str(move.place + 1) if move.source is Pile.COLUMN else move.source.value[0]
