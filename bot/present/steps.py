"""What the last step did, in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeGuard

from engine.notation.captions import brief, caption
from engine.rules.moves import Dealt, Drew, Event, Play, Refilled, Revealed, RunLeft, TurnedUp
from engine.wording import Phrase, Voice, say

_MOST_DRAWN = 8  # cards that are named
_MOST_HOMED = 3  # cards that are named; more are counted
_MOST_PARTS = 5


def step_phrase(events: Sequence[Event]) -> Phrase:
    """All that happened, in order, except that the cards which followed home come together at the end."""
    first, *later = events
    homed = [event.cards[0] for event in later if _goes_home(event)]
    others = [first, *(event for event in later if not _goes_home(event))]
    parts: list[Phrase] = []
    for are_draws, run in groupby(others, lambda event: isinstance(event, Drew)):
        if are_draws:
            parts.append(_drew(list(run)))
        else:
            parts += map(_told, run)
    if len(parts) > _MOST_PARTS:
        kept = parts[: _MOST_PARTS - 1]
        parts = [*kept, Phrase("step.more", n=len(parts) - len(kept))]
    if homed:
        key = "step.homed" if len(homed) <= _MOST_HOMED else "step.many-homed"
        parts.append(Phrase(key, cards=tuple(homed), n=len(homed)))
    return Phrase("list.text", text=tuple(parts))


def last_text(events: Sequence[Event], voice: Voice = say) -> str:
    """The whole step, for a player who has no picture."""
    return voice("step.last", step=step_phrase(events)) if events else ""


def short_last_text(events: Sequence[Event]) -> str:
    """The last card that was placed or drawn, and how many went home. A picture marks the rest."""
    if not events:
        return ""
    first, *later = events
    deeds = [event for event in later if not (_goes_home(event) or _is_a_consequence(event))]
    named = [deeds[-1] if deeds else first]
    if isinstance(first, Play) and first.vanishes and first not in named:
        named.insert(0, first)
    parts = [brief(event) if isinstance(event, Play) else _told(event) for event in named]
    if homed := sum(map(_goes_home, later)):
        if _goes_home(first) and not deeds:
            return say("step.last", step=Phrase("step.many-homed", n=homed + 1))
        parts.append(Phrase("step.many-homed", n=homed))
    return say("step.last", step=tuple(parts))


def _goes_home(event: Event) -> TypeGuard[Play]:
    return isinstance(event, Play) and event.move.goes_home and not event.vanishes


def _is_a_consequence(event: Event) -> bool:
    return isinstance(event, TurnedUp | Revealed | Refilled)


def _drew(draws: Sequence[Event]) -> Phrase:
    tops = tuple(event.cards[-1] for event in draws if isinstance(event, Drew))
    return Phrase("step.drew" if len(tops) <= _MOST_DRAWN else "step.drew-many", cards=tops[-_MOST_DRAWN:])


def _told(event: Event) -> Phrase:
    match event:
        case Play():
            return caption(event)
        case Drew():
            return _drew([event])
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
