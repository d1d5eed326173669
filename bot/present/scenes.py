"""A scene in words: its step, the picture's title and alt text, and the piles for a screen reader."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import groupby
from typing import TypeGuard

from babel.dates import format_skeleton

from engine import Card, Pile, View
from engine.game import Scene
from engine.notation.captions import brief, caption
from engine.rules.cards import Cards
from engine.rules.moves import Dealt, Drew, Event, Play, Refilled, Revealed, RunLeft, TurnedUp
from engine.wording import Phrase, Voice, locale, rank_phrase, say, speak


def counted(n: int, noun: str) -> str:
    return say(f"count.{noun}", n=n)


def duration(millis: int) -> str:
    minutes, seconds = divmod(max(millis, 0) // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def month_text(year: int, month: int) -> str:
    return format_skeleton("yMMMM", datetime(year, month, 1, tzinfo=UTC), locale=locale())


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def effort_text(millis: int, hints: int, undos: int) -> str:
    """What is none goes unsaid."""
    counts = (counted(n, noun) for n, noun in ((hints, "hint"), (undos, "undo")) if n)
    return dotted(duration(millis) if millis >= 1000 else "", *counts)


_MOST_DRAWN = 8
_MOST_PARTS = 5
_MOST_HOMED = 3


def step_phrase(events: Sequence[Event]) -> Phrase:
    """In the order of play, but for the cards that followed home, which come together at the end."""
    homed = [event.cards[0] for event in events[1:] if _goes_home(event)]
    rest = [*events[:1], *(event for event in events[1:] if not _goes_home(event))]
    parts: list[Phrase] = []
    for draws, run in groupby(rest, lambda event: isinstance(event, Drew)):
        alike = list(run)
        parts += [_drew(alike)] if draws else map(_told, alike)
    if len(parts) > _MOST_PARTS:
        parts[_MOST_PARTS - 1 :] = [Phrase("step.more", n=len(parts) - _MOST_PARTS + 1)]
    if homed:
        parts.append(
            Phrase(
                "step.homed" if len(homed) <= _MOST_HOMED else "step.many-homed",
                cards=tuple(homed),
                n=len(homed),
            )
        )
    return Phrase("list.text", text=tuple(parts))


def last_text(events: Sequence[Event], voice: Voice = say) -> str:
    return voice("step.last", step=step_phrase(events)) if events else ""


def short_last_text(events: Sequence[Event]) -> str:
    """Beside a picture, which marks the rest: the last card that was placed or drawn, and those sent home."""
    homed = sum(map(_goes_home, events[1:]))
    made = [
        event
        for event in events[1:]
        if not (_goes_home(event) or isinstance(event, TurnedUp | Revealed | Refilled))
    ]
    parts = [
        brief(event)
        if isinstance(event, Play)
        else _drew([event])
        if isinstance(event, Drew)
        else _told(event)
        for event in dict.fromkeys([*filter(_clears, events[:1]), *[*events[:1], *made][-1:]])
    ]
    parts += [Phrase("step.many-homed", n=homed)] if homed else []
    return say("step.last", step=tuple(parts)) if parts else ""


def _goes_home(event: Event) -> TypeGuard[Play]:
    return isinstance(event, Play) and event.move.goes_home and not event.move.cards


def _clears(event: Event) -> bool:
    return isinstance(event, Play) and bool(event.move.cards)


def _drew(draws: Sequence[Event]) -> Phrase:
    tops = tuple(event.cards[-1] for event in draws if isinstance(event, Drew))
    return Phrase("step.drew" if len(tops) <= _MOST_DRAWN else "step.drew-many", cards=tops[-_MOST_DRAWN:])


def _told(event: Event) -> Phrase:
    match event:
        case Play():
            return caption(event)
        case TurnedUp(card, None):
            return Phrase("step.reserve-turned", card=card)
        case TurnedUp(card, int(column)):
            return Phrase("step.turned", card=card, column=column + 1)
        case Revealed(card):
            return Phrase("step.revealed", card=card)
        case Refilled(card, column):
            return Phrase("step.refilled", card=card, column=column + 1)
        case RunLeft(cards):
            return Phrase("step.run-left", suit=cards[0].suit)
    return Phrase("step.dealt" if isinstance(event, Dealt) else "step.redealt")


ALT_LIMIT = 1024
TEXT_LIMIT = 1500


def passes_text(view: View) -> str:
    passes = view.rules.passes
    left = view.redeals_left
    if view.won or not view.rules.has(Pile.STOCK) or (view.layout and passes == 1):
        return ""
    if view.rules.deal_to_columns:
        return say("scene.deals-left", n=view.deals_left)
    if left is None:
        return say("scene.unlimited")
    passes = passes or left + 1  # a position may limit a game that has no limit
    return say("scene.pass", n=passes - left, of=passes)


def progress_parts(scene: Scene) -> list[str]:
    if scene.par is None:
        return list(filter(None, (passes_text(scene.view), counted(scene.moves, "move"))))
    left = scene.par - scene.moves
    if scene.view.won:
        return [counted(scene.moves, "move")]
    return [say("scene.left" if left >= 0 else "scene.over", n=abs(left))]


def title_parts(scene: Scene) -> list[str]:
    rules = scene.view.rules
    tag = say(scene.tag) if scene.tag else ""
    return list(filter(None, (say(rules.phrase), say(rules.level.phrase), tag, *progress_parts(scene))))


def hint_text(scene: Scene, voice: Voice = say) -> str:
    if not scene.hint:
        return ""
    return voice("scene.hint", move=caption(scene.hint) if scene.hint.cards else scene.view.draw)


def alt_text(scene: Scene) -> str:
    """The picture in at most 1,024 characters. The last step is left out before any card is."""
    title = say("list.sentence", text=say("list.comma").join(title_parts(scene)))
    if scene.view.won:
        return f"{title} {say(f'scene.won-{scene.view.rules.family}', n=scene.view.home)}"
    for voice, events in ((speak, scene.events), (say, scene.events), (say, ())):
        last = (told := last_text(events, voice)) and say("list.sentence", text=told)
        parts = title, last, hint_text(scene, voice), *map(voice, _piles(scene, tuple))
        text = " ".join(filter(None, parts))
        if len(text) <= ALT_LIMIT:
            break
    return text[:ALT_LIMIT]


def piles_text(scene: Scene) -> str:
    """A line for each pile, with a column's playable card last. At most 1,500 characters."""
    for voice in (speak, say):
        piles = map(voice, _piles(scene, partial(_as_ranges, scene.view)))
        text = "" if scene.view.won else "\n".join((f"{', '.join(progress_parts(scene))}.", *piles))
        if len(text) <= TEXT_LIMIT:
            break
    return text[:TEXT_LIMIT]


def _as_ranges(view: View, cards: Cards) -> tuple[Card | Phrase, ...]:
    parts: list[Card | Phrase] = []
    for run in view.runs(cards):
        parts += [Phrase("scene.range", first=run[0], last=run[-1])] if len(run) > 2 else run
    return tuple(parts)


def _piles(scene: Scene, listed: Callable[[Cards], Hashable]) -> Iterator[Phrase]:
    view = scene.view
    rules = scene.view.rules
    empty = Phrase("scene.empty")
    puzzle = scene.par is not None
    if puzzle and view.stock:
        yield Phrase("scene.stock-shown", cards=view.seen_stock)
    elif rules.pairs and view.stock:
        yield Phrase("scene.stock-top", n=view.stock, card=view.seen_stock[0])
    elif rules.has(Pile.STOCK):
        yield Phrase("scene.stock-redeal" if view.can_redeal else "scene.stock", n=view.stock or empty)
    if under := view.waste[0 if puzzle else -rules.draw : -1]:
        yield Phrase("scene.waste-fan", card=view.waste[-1], under=under[::-1])
    elif rules.has(Pile.WASTE):
        yield Phrase("scene.waste", card=view.waste[-1:] or empty)
    if rules.reserve:
        yield Phrase(
            "scene.reserve" if view.reserve else "scene.no-reserve", card=view.reserve_top, n=view.reserve
        )
    if view.cells:
        held = tuple(card or Phrase("scene.free") for card in view.cells)
        yield (
            Phrase("scene.cells", cards=held) if any(view.cells) else Phrase("scene.free-cells", n=len(held))
        )
    if view.layout:
        yield from _places(view)
    elif rules.whole_runs_home:
        yield Phrase("scene.runs", n=view.home // rules.ranks, of=len(view.foundations))
    else:
        tops = tuple(filter(None, view.foundations)) or empty
        yield Phrase(
            "scene.home-base" if rules.wrap else "scene.home", cards=tops, rank=rank_phrase(view.base)
        )
    for number, (down, up) in enumerate(view.columns, 1):
        yield Phrase(
            "scene.column-down" if down else "scene.column", column=number, n=down, cards=listed(up) or empty
        )


def _places(view: View) -> Iterator[Phrase]:
    """By rows, or by columns where no card lies on two."""
    upright = all(len(over) < 2 for over in view.rules.covers)
    laid = zip(view.rules.places, view.layout, strict=True)
    for number, (_, line) in enumerate(groupby(laid, lambda spot: spot[0][not upright]), 1):
        places = [place for _, place in line if place or not upright]
        cards = tuple(
            (place.card or Phrase("scene.face-down")) if place else Phrase("scene.gone") for place in places
        )
        if any(places):
            yield Phrase("scene.column" if upright else "scene.row", column=number, n=number, cards=cards)
    yield Phrase("scene.free-cards", cards=tuple(place.card for place in view.layout if place and place.free))
