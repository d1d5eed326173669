"""The family that builds, put together from its modules."""

from functools import cache

from engine.building import (
    choices,
    drawing,
    finishing,
    guesses,
    labels,
    reasons,
    rules,
    searchable,
    starts,
    table,
    typed,
)
from engine.building.freecell import boards, standard
from engine.family import Family, ForeignNotation, Searches


@cache
def _load_searches() -> Searches:
    from engine.building import coach, dealing, solver  # these import Numba

    return Searches(
        solve=solver.solve,
        make_deal=dealing.make_deal,
        plan=coach.plan,
        chance=coach.chance,
        looks_winnable=coach.looks_winnable,
        warm_up_solver=solver.warm_up,
        warm_up_coach=coach.warm_up,
    )


BUILDING = Family(
    name="building",
    laws=rules.LAWS,
    table=table.table,
    guide=table.guide,
    copies_deal=table.copies_deal,
    read_start=starts.read_start,
    write_start=starts.write_start,
    play_typed=typed.play_typed,
    foreign_notation=ForeignNotation(
        read_board=boards.read_board, read_moves=standard.read_moves, read_typed=standard.read_typed
    ),
    choices=choices.choices,
    labels=labels.labels,
    has_long_draws=drawing.has_long_draws,
    draw_on=drawing.draw_to_next_play,
    draw_rest=drawing.draw_the_rest,
    finish=finishing.finishing_moves,
    is_dead_end=guesses.is_dead_end,
    guess=guesses.best_guess,
    rival=reasons.rival,
    gain=reasons.gain,
    harm=reasons.harm,
    can_search=searchable.can_search,
    load_searches=_load_searches,
)
