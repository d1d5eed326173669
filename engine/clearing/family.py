"""The family that clears, put together from its modules."""

from engine.clearing import choices as presses
from engine.clearing import guesses, laws, manoeuvres, reasons, searchable, starts, typed
from engine.clearing import table as tables
from engine.clearing.rules import ClearingRules
from engine.family import Family, Searches


class Clearing(Family[ClearingRules]):
    deal = staticmethod(laws.deal)
    candidates = staticmethod(laws.candidates)
    objection = staticmethod(laws.objection)
    play = staticmethod(laws.play)
    preview = staticmethod(laws.preview)
    hidden = staticmethod(laws.hidden)
    is_safe = staticmethod(laws.is_safe)
    automatic = staticmethod(laws.automatic)
    is_free = staticmethod(laws.is_free)

    table = staticmethod(tables.table)
    guide = staticmethod(tables.guide)
    copies_deal = staticmethod(tables.copies_deal)

    read_start = staticmethod(starts.read_start)
    write_start = staticmethod(starts.write_start)
    play_typed = staticmethod(typed.play_typed)

    choices = staticmethod(presses.choices)
    labels = staticmethod(presses.labels)
    chain_lengths = staticmethod(presses.chain_lengths)

    is_dead_end = staticmethod(guesses.is_dead_end)
    guess = staticmethod(guesses.best_guess)
    first_hint = staticmethod(manoeuvres.first_hint)
    aim = staticmethod(manoeuvres.aim)
    rival = staticmethod(reasons.rival)
    gain = staticmethod(reasons.gain)
    harm = staticmethod(reasons.harm)

    can_search = staticmethod(searchable.can_search)

    @property
    def searches(self) -> Searches[ClearingRules]:
        from engine.clearing.searches import ClearingSearches

        return ClearingSearches()
