"""The board for a terminal: columns side by side, within 80 characters."""

import textwrap
from itertools import zip_longest

from bot.present.figures import dotted
from bot.present.marks import marks_of
from bot.present.piles import playable_phrases
from bot.present.scenes import title_parts
from engine import Card
from engine.scene import Scene
from engine.wording import rank_phrase, say

_WIDTH = 80
_MOST_PLAYABLE = 12  # cards of the stock that are named
_CARD_WIDTH = 5
_PITCH = _CARD_WIDTH + 1

# ANSI codes.
_BOLD = "1"
_FAINT = "2"
_BLACK = "30"
_RED = "31"
_BLUE = "34"
_BOLD_GREEN = "1;32"
# Those of a card's paper.
_PLAIN = "107"
_MOVED = "103"
_TURNED = "106"
_COVERED = "47"


def board_terminal(scene: Scene, colour: bool) -> str:
    """Without colour, `*` marks a card that the last step moved and `+` one that it turned up."""
    return "\n".join(line.rstrip() for line in _Board(scene, colour).lines())


class _Board:
    def __init__(self, scene: Scene, colour: bool) -> None:
        self._scene = scene
        self._table = scene.table
        self._marks = marks_of(scene)
        self._colour = colour

    def lines(self) -> list[str]:
        title = textwrap.wrap(dotted(*title_parts(self._scene)), _WIDTH)
        lines = [self._styled(line, _BOLD) for line in title]
        if self._scene.par is not None:
            cards = " ".join(map(self._face, self._scene.view.seen_stock))
            lines.append(say("terminal.next-cards", cards=cards or say("scene.empty")))
        piles = self._stock(), self._waste(), self._reserve(), self._cells()
        lines.append("   ".join(filter(None, piles)))
        if self._table.foundations:
            lines.append(self._foundations())
        for phrase in playable_phrases(self._table.coming, _MOST_PLAYABLE):
            lines += textwrap.wrap(say(phrase), _WIDTH)
        lines.append("")
        if self._scene.view.won:
            return [*lines, self._styled(say("picture.won"), _BOLD_GREEN)]
        return [*lines, *self._places(), *self._columns()]

    def _styled(self, text: str, codes: str) -> str:
        return f"\x1b[{codes}m{text}\x1b[0m" if self._colour else text

    def _face(self, card: Card, paper: str = _PLAIN) -> str:
        mark = " " if self._colour else {_MOVED: "*", _TURNED: "+"}.get(paper, " ")
        ink = _RED if card.red else _BLACK
        return self._styled(f"{say(card.phrase):>4}{mark}", f"{ink};{paper}")

    def _back(self) -> str:
        return self._styled(" ### ", _BLUE)

    def _empty(self, sign: str = " ") -> str:
        return self._styled(f" [{sign}] ", _FAINT)

    def _stock(self) -> str:
        stock = self._table.stock
        if not stock:
            return ""
        text = say("terminal.stock-redeal" if stock.can_redeal else "terminal.stock", n=stock.size)
        return text + self._face(stock.top) if stock.top else text

    def _waste(self) -> str:
        waste = self._table.waste
        if not waste:
            return ""
        shown = waste.cards[-waste.of_last_draw :] if self._scene.par is None else waste.cards
        faces = [self._face(card) for card in shown[:-1]]
        if shown:
            faces.append(self._face(shown[-1], _TURNED if self._marks.drawn else _PLAIN))
        return say("terminal.waste", cards=" ".join(faces) or say("scene.empty"))

    def _reserve(self) -> str:
        reserve = self._table.reserve
        if not reserve:
            return ""
        cards = f"{self._face(reserve.top)} ({reserve.size})" if reserve.top else say("scene.empty")
        return say("terminal.reserve", cards=cards)

    def _cells(self) -> str:
        cells = [
            self._face(card, _MOVED if index in self._marks.cells else _PLAIN) if card else self._empty()
            for index, card in enumerate(self._table.cells)
        ]
        return say("terminal.cells", cards=" ".join(cells)) if cells else ""

    def _foundations(self) -> str:
        table = self._table
        tops = []
        for index, (suit, top) in enumerate(table.foundations):
            paper = _MOVED if index in self._marks.foundations else _PLAIN
            tops.append(self._face(top, paper) if top else self._empty(suit.sign))
        name = say("terminal.home" if table.finished_runs is None else "picture.runs")
        base = say("picture.base", rank=rank_phrase(table.base_rank)) if table.base_rank else ""
        return f"{name}  {' '.join(tops)}   {base}"

    def _places(self) -> list[str]:
        rows: dict[int, str] = {}
        used: dict[int, int] = {}  # a row's width on the screen, which its ANSI codes do not add to
        for index, place in enumerate(self._table.places):
            if place.is_empty:
                continue
            paper = _PLAIN if place.is_free else _COVERED
            if index in self._marks.revealed:
                paper = _TURNED
            start = place.across * _PITCH // 2
            card = self._face(place.card, paper) if place.card else self._back()
            rows[place.down] = rows.get(place.down, "") + " " * (start - used.get(place.down, 0)) + card
            used[place.down] = start + _CARD_WIDTH
        return [rows[down] for down in sorted(rows)]

    def _columns(self) -> list[str]:
        columns = []
        for index, (down, up) in enumerate(self._table.columns):
            change = self._marks.columns[index]
            papers = [_PLAIN] * (len(up) - change.arrived) + [_MOVED] * change.arrived
            if change.turned:
                papers[0] = _TURNED
            cards = [self._back()] * down + list(map(self._face, up, papers))
            columns.append([self._styled(f"{index + 1:>3}  ", _BOLD), *(cards or [self._empty()])])
        return [" ".join(row) for row in zip_longest(*columns, fillvalue=" " * _CARD_WIDTH)]
