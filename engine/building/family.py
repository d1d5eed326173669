"""The answers of the games that build."""

from engine.building import choices, guesses, reasons, starts, typed
from engine.family import Family

FAMILY = Family(
    starts.read_start, starts.write_start, typed.follow, choices.choices, guesses.is_dead_end,
    guesses.best_guess, reasons.explain, reasons.lapse, "engine.solver.search", "engine.solver.dealing",
    "engine.coach.building", choices.draw_to_next_play, choices.draw_the_rest, choices.finishing_moves,
)  # fmt: skip
