"""What the last step did, in words."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeGuard

from engine.notation.captions import brief, caption
from engine.rules.moves import Dealt, Drew, Event, Play, Refilled, Revealed, RunLeft, TurnedUp
from engine.wording import Phrase, Voice, say

_MOST_NAMED = 4  # cards in one sentence; more are counted
_MOST_SENTENCES = 8


def news_text(events: Sequence[Event], voice: Voice = say) -> str:
    """All that a step did, as sentences in the order in which it happened, for a player with no picture."""
    sentences: list[Phrase] = []
    for tell_together, run in groupby(events, _teller_of_a_run):
        if tell_together:
            sentences.append(tell_together(list(run)))
        else:
            sentences += map(_told, run)
    if len(sentences) > _MOST_SENTENCES:
        left_out = Phrase("told.more", n=len(sentences) - _MOST_SENTENCES + 1)
        sentences[_MOST_SENTENCES - 2 : -1] = [left_out]
    return " ".join(_capitalised(voice(sentence)) for sentence in sentences)


def _teller_of_a_run(event: Event) -> Callable[[Sequence[Event]], Phrase] | None:
    """What makes one sentence of such events in a row. None if each has a sentence of its own."""
    if _goes_home(event):
        return _homed
    return _drew if isinstance(event, Drew) else None


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def short_last_text(events: Sequence[Event]) -> str:
    """The last card that was placed or drawn, and how many went home. A picture marks the rest."""
    if not events:
        return ""
    first, *later = events
    deeds = [event for event in later if not (_goes_home(event) or _is_a_consequence(event))]
    named = [deeds[-1] if deeds else first]
    if isinstance(first, Play) and first.vanishes and first not in named:
        named.insert(0, first)
    parts = [brief(event) if isinstance(event, Play) else _in_short(event) for event in named]
    if homed := sum(map(_goes_home, later)):
        if _goes_home(first) and not deeds:
            return say("step.last", step=Phrase("step.many-homed", n=homed + 1))
        parts.append(Phrase("step.many-homed", n=homed))
    return say("step.last", step=tuple(parts))


def _goes_home(event: Event) -> TypeGuard[Play]:
    return isinstance(event, Play) and event.move.goes_home and not event.vanishes


def _is_a_consequence(event: Event) -> bool:
    return isinstance(event, TurnedUp | Revealed | Refilled)


def _in_short(event: Event) -> Phrase:
    match event:
        case Drew(cards):
            return Phrase("step.drew", cards=cards[-1])
        case RunLeft(cards):
            return Phrase("step.run-left", suit=cards[0].suit)
    return Phrase("step.dealt" if isinstance(event, Dealt) else "step.redealt")


def _homed(plays: Sequence[Event]) -> Phrase:
    cards = tuple(play.cards[0] for play in plays if isinstance(play, Play))
    return Phrase("told.homed" if len(cards) <= _MOST_NAMED else "told.many-homed", cards=cards, n=len(cards))


def _drew(draws: Sequence[Event]) -> Phrase:
    tops = tuple(event.cards[-1] for event in draws if isinstance(event, Drew))
    if len(tops) <= _MOST_NAMED:
        return Phrase("told.drew", cards=tops)
    return Phrase("told.drew-many", n=len(tops), card=tops[-1])


def _told(event: Event) -> Phrase:
    match event:
        case Play() if event.vanishes:
            return Phrase("told.cleared", cards=caption(event))
        case Play():
            return Phrase("told.moved", move=caption(event))
        case TurnedUp(card, None):
            return Phrase("told.reserve", card=card)
        case TurnedUp(card, int(column)):
            return Phrase("told.turned", card=card, column=column + 1)
        case Revealed(card):
            return Phrase("told.revealed", card=card)
        case Refilled(card, column):
            return Phrase("told.refilled", card=card, column=column + 1)
        case RunLeft(cards):
            return Phrase("told.run-left", suit=cards[0].suit)
    return Phrase("told.dealt" if isinstance(event, Dealt) else "told.redealt")
