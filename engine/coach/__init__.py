"""A player that sees only what the human sees. Compiled code loads on first use."""

from engine.coach.advice import chances, counsel, looks_winnable, plan_to_next_card, play
from engine.coach.findings import Ending, Moment, MomentKind, Review
from engine.coach.judging import Finding, examine, glances
from engine.coach.reviews import review
from engine.coach.sight import Counsel, Sight

__all__ = [
    "Counsel",
    "Ending",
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
    "plan_to_next_card",
    "play",
    "review",
]
