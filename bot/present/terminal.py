"""The board for a terminal: columns side by side, within 80 characters."""

import textwrap
from itertools import zip_longest

from bot.present.marks import marks_of
from bot.present.scenes import dotted, title_parts
from engine import Card, Pile
from engine.game import Scene
from engine.wording import rank_phrase, say

_WIDTH = 80
_CELL = 6
_PAPER = "107"
_MOVED = "103"
_TURNED = "106"
_COVERED = "47"


def board_terminal(scene: Scene, colour: bool) -> str:
    """Without colour, `*` marks a card that the last step moved and `+` one that it turned up."""
    view = scene.view
    changed = marks_of(scene)
    rules = scene.view.rules

    def styled(text: str, codes: str) -> str:
        return f"\x1b[{codes}m{text}\x1b[0m" if colour else text

    def face(card: Card, paper: str = _PAPER) -> str:
        mark = " " if colour else {_MOVED: "*", _TURNED: "+"}.get(paper, " ")
        return styled(f"{say(card.phrase):>4}{mark}", f"{31 if card.red else 30};{paper}")

    def wrapped(text: str) -> list[str]:
        return textwrap.wrap(text, _WIDTH)

    lines = [styled(line, "1") for line in wrapped(dotted(*title_parts(scene)))]
    piles = [say("terminal.stock-redeal" if view.can_redeal else "terminal.stock", n=view.stock)]
    piles *= rules.has(Pile.STOCK)
    if rules.pairs and view.stock:
        piles[0] += face(view.seen_stock[0])
    if scene.par is not None:
        lines.append(
            say("terminal.next-cards", cards=" ".join(map(face, view.seen_stock)) or say("scene.empty"))
        )
    if rules.has(Pile.WASTE):
        fan = [face(card) for card in view.waste[-rules.draw if scene.par is None else 0 : -1]]
        fan += [face(card, _TURNED if changed.drawn else _PAPER) for card in view.waste[-1:]]
        piles.append(say("terminal.waste", cards=" ".join(fan) or say("scene.empty")))
    if rules.reserve:
        top = view.reserve_top
        piles.append(
            say("terminal.reserve", cards=f"{face(top)} ({view.reserve})" if top else say("scene.empty"))
        )
    if view.cells:
        cells = [
            face(card, _MOVED if index in changed.cells else _PAPER) if card else styled(" [ ] ", "2")
            for index, card in enumerate(view.cells)
        ]
        piles.append(say("terminal.cells", cards=" ".join(cells)))
    homes = [
        face(top, _MOVED if index in changed.foundations else _PAPER)
        if top
        else styled(f" [{suit.sign}] ", "2")
        for index, (top, suit) in enumerate(zip(view.foundations, rules.foundation_suits, strict=False))
    ]
    base = f"   {say('picture.base', rank=rank_phrase(view.base))}" if rules.wrap else ""
    lines += [
        "   ".join(piles),
        *[f"{say('picture.runs' if rules.whole_runs_home else 'terminal.home')}  {' '.join(homes)}{base}"]
        * bool(homes),
        "",
    ]
    if view.won:
        return "\n".join([*(line.rstrip() for line in lines), styled(say("picture.won"), "1;32")])
    for row in sorted({down for _, down in rules.places}):
        line = ""
        used = 0
        for at, ((across, down), place) in enumerate(zip(rules.places, view.layout, strict=True)):
            if place and down == row:
                paper = _TURNED if at in changed.revealed else _PAPER if place.free else _COVERED
                line += " " * (across * _CELL // 2 - used) + (
                    face(place.card, paper) if place.card else styled(" ### ", "34")
                )
                used = across * _CELL // 2 + _CELL - 1
        lines += [line] * bool(line)
    columns = []
    for number, ((down, up), change) in enumerate(zip(view.columns, changed.columns, strict=True), 1):
        papers = [_PAPER] * (len(up) - change.arrived) + [_MOVED] * change.arrived
        if change.turned:
            papers[0] = _TURNED
        cells = [styled(" ### ", "34")] * down + list(map(face, up, papers))
        columns.append([styled(f"{number:>3}  ", "1"), *(cells or [styled(" [ ] ", "2")])])
    lines += [" ".join(row) for row in zip_longest(*columns, fillvalue=" " * (_CELL - 1))]
    return "\n".join(line.rstrip() for line in lines)
