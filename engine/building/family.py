"""The family that builds, put together from its modules."""

from engine.building import laws, searchable, starts
from engine.building import table as tables
from engine.building.advice import guesses, manoeuvres, reasons
from engine.building.freecell import boards, standard
from engine.building.presses import choices as presses
from engine.building.presses import drawing, finishing
from engine.building.presses import labels as press_labels
from engine.building.rules import BuildingRules
from engine.building.typed import moves as typed
from engine.family import Family, Searches


class Building(Family[BuildingRules]):
    deal = staticmethod(laws.deal)
    candidates = staticmethod(laws.candidates)
    objection = staticmethod(laws.objection)
    play = staticmethod(laws.play)
    preview = staticmethod(laws.preview)
    hidden = staticmethod(laws.hidden)
    is_safe = staticmethod(laws.is_safe)
    automatic = staticmethod(laws.automatic)

    table = staticmethod(tables.table)
    guide = staticmethod(tables.guide)
    copies_deal = staticmethod(tables.copies_deal)

    read_start = staticmethod(starts.read_start)
    write_start = staticmethod(starts.write_start)
    play_typed = staticmethod(typed.play_typed)
    read_foreign_board = staticmethod(boards.read_game)
    read_foreign_moves = staticmethod(standard.read_moves)
    read_foreign_typed = staticmethod(standard.read_typed)

    choices = staticmethod(presses.choices)
    labels = staticmethod(press_labels.labels)
    has_long_draws = staticmethod(drawing.has_long_draws)
    draw_on = staticmethod(drawing.draw_to_next_play)
    draw_rest = staticmethod(drawing.draw_the_rest)
    finish = staticmethod(finishing.finishing_moves)

    is_dead_end = staticmethod(guesses.is_dead_end)
    guess = staticmethod(guesses.best_guess)
    first_hint = staticmethod(manoeuvres.first_hint)
    aim = staticmethod(manoeuvres.aim)
    rival = staticmethod(reasons.rival)
    gain = staticmethod(reasons.gain)
    harm = staticmethod(reasons.harm)

    can_search = staticmethod(searchable.can_search)

    @property
    def searches(self) -> Searches[BuildingRules]:
        from engine.building.searches import BuildingSearches

        return BuildingSearches()
