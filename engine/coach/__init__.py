"""A player that sees only what the human sees. Compiled code loads on first use."""

from engine.coach.advice import chances, counsel, looks_winnable, play
from engine.coach.judging import Finding, examine, glances
from engine.coach.reviews import Moment, MomentKind, Review, review
from engine.coach.sight import Counsel, Sight

__all__ = [
    "Counsel",
    "Finding",
    "Moment",
    "MomentKind",
    "Review",
    "Sight",
    "chances",
    "counsel",
    "examine",
    "glances",
    "looks_winnable",
    "play",
    "review",
]
