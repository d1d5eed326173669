"""A position in words: the picture's alt text, and the board for screen readers."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from bot.render.changes import changes
from bot.render.scene import Scene, counted, draw_word, hint_cards, passes_left, tag_of, usable_hint
from engine import Card, Pile, View

ALT_LIMIT = 1024
TEXT_LIMIT = 1500
_RANKS = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}

Namer = Callable[[Card], str]


def _rank(rank: int) -> str:
    return _RANKS.get(rank, str(rank))


def in_full(card: Card) -> str:
    return f"{_rank(card.rank)} of {card.suit.name.lower()}"


def _briefly(card: Card) -> str:
    return f"{_rank(card.rank)} {card.suit.name.lower().removesuffix('s')}"


def _by_sign(card: Card) -> str:
    return card.name


def _listed(cards: Iterable[Card], name: Namer) -> str:
    return ", ".join(map(name, cards))


def heading(scene: Scene) -> list[str]:
    view = scene.view
    passes = "" if view.won else passes_left(view)
    parts = (view.rules.name, view.rules.level.label, tag_of(scene), passes, counted(scene.moves, "move"))
    return [part for part in parts if part]


def hint_words(scene: Scene, name: Namer = _by_sign) -> str:
    view, move = scene.view, usable_hint(scene)
    if move is None:
        return ""
    if move.source is Pile.STOCK:
        return f"Hint: {draw_word(view)}."
    source = f"column {move.place + 1}" if move.source is Pile.COLUMN else f"the {move.source.name.lower()}"
    target = "a foundation" if move.target is None else f"column {move.target + 1}"
    more = f" and {move.size - 1} more" if move.size > 1 else ""
    return f"Hint: {name(hint_cards(view, move)[0])}{more} from {source} to {target}."


def last_press(scene: Scene, name: Namer = _by_sign) -> str:
    view, changed, parts = scene.view, changes(scene), []
    if changed.restocked:
        parts.append("cards went back to the stock")
    if changed.drawn:
        parts.append(f"drew {_listed(changed.drawn, name)}")
    if changed.returned:
        parts.append(f"{name(view.waste[-1])} to the waste")
    for number, (change, (_, up)) in enumerate(zip(changed.columns, view.columns, strict=True), 1):
        if change.arrived:
            more = f" and {change.arrived - 1} more" if change.arrived > 1 else ""
            parts.append(f"{name(up[-change.arrived])}{more} to column {number}")
        if change.turned:
            parts.append(f"turned up {name(up[0])} in column {number}")
    if tops := [top for index in changed.foundations if (top := view.foundations[index])]:
        parts.append(f"{_listed(tops, name)} went home")
    return f"Last: {'; '.join(parts)}." if parts else ""


def _piles(view: View, name: Namer) -> Iterator[str]:
    rules = view.rules
    yield f"Stock: {view.stock or 'empty'}{', can be redealt' if view.can_redeal else ''}."
    if view.waste:
        under = view.waste[-rules.draw : -1][::-1]
        yield f"Waste: {name(view.waste[-1])}{f', covering {_listed(under, name)}' if under else ''}."
    elif not rules.deal_to_columns:
        yield "Waste: empty."
    if rules.reserve:
        top = view.reserve_top
        yield f"Reserve: {f'{name(top)}, {view.reserve} in all' if top else 'empty'}."
    if rules.whole_runs_home:
        yield f"Finished runs: {view.home // rules.ranks} of {len(view.foundations)}."
    else:
        base = f", base rank {_rank(view.base)}" if rules.wrap else ""
        yield f"Foundations{base}: {_listed(filter(None, view.foundations), name) or 'empty'}."
    for number, (down, up) in enumerate(view.columns, 1):
        yield f"Column {number}: {f'{down} face down, ' if down else ''}{_listed(up, name) or 'empty'}."


def _fitted(scene: Scene, limit: int, joint: str, namers: Sequence[Namer]) -> str:
    """The fullest wording that fits. The last press is left out before any card is."""
    title = ", ".join(heading(scene)) + "."
    if scene.view.won:
        return f"{title}{joint}You won! All {scene.view.home} cards are home."
    text = ""
    for name, with_last in [*((name, True) for name in namers), (namers[-1], False)]:
        last = last_press(scene, name) if with_last else ""
        text = joint.join(filter(None, (title, last, hint_words(scene, name), *_piles(scene.view, name))))
        if len(text) <= limit:
            break
    return text[:limit]


def alt_text(scene: Scene) -> str:
    """The picture in at most 1,024 characters."""
    return _fitted(scene, ALT_LIMIT, " ", (in_full, _by_sign))


def board_text(scene: Scene) -> str:
    """A line for each pile, with a column's playable card last. At most 1,500 characters."""
    return _fitted(scene, TEXT_LIMIT, "\n", (in_full, _briefly))
