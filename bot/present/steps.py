"""What a step did, as told by its events."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeGuard

from engine.notation.captions import brief, caption
from engine.rules.moves import Dealt, Drew, Event, Play, Refilled, RunLeft, TurnedUp
from engine.wording import Phrase, Voice, say

_MOST_DRAWN, _MOST_PARTS, _MOST_HOMED = 8, 5, 3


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
        event for event in events[1:] if not (_goes_home(event) or isinstance(event, TurnedUp | Refilled))
    ]
    parts = [
        brief(event)
        if isinstance(event, Play)
        else _drew([event])
        if isinstance(event, Drew)
        else _told(event)
        for event in [*events[:1], *made][-1:]
    ]
    parts += [Phrase("step.many-homed", n=homed)] if homed else []
    return say("step.last", step=tuple(parts)) if parts else ""


def _goes_home(event: Event) -> TypeGuard[Play]:
    return isinstance(event, Play) and event.move.goes_home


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
        case Refilled(card, column):
            return Phrase("step.refilled", card=card, column=column + 1)
        case RunLeft(cards):
            return Phrase("step.run-left", suit=cards[0].suit)
    return Phrase("step.dealt" if isinstance(event, Dealt) else "step.redealt")
