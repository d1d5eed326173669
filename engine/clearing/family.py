"""The family that clears, put together from its modules."""

from functools import cache

from engine.clearing import choices, guesses, reasons, rules, searchable, starts, table, typed
from engine.family import Family, Searches


@cache
def _load_searches() -> Searches:
    from engine.clearing import coach, dealing, solver  # these import Numba

    return Searches(
        solve=solver.solve,
        make_deal=dealing.make_deal,
        plan=coach.plan,
        chance=coach.chance,
        looks_winnable=coach.looks_winnable,
        warm_up_solver=solver.warm_up,
        warm_up_coach=coach.warm_up,
    )


CLEARING = Family(
    name="clearing",
    laws=rules.LAWS,
    table=table.table,
    guide=table.guide,
    copies_deal=table.copies_deal,
    read_start=starts.read_start,
    write_start=starts.write_start,
    play_typed=typed.play_typed,
    choices=choices.choices,
    labels=choices.labels,
    chain_lengths=choices.chain_lengths,
    is_dead_end=guesses.is_dead_end,
    guess=guesses.best_guess,
    rival=reasons.rival,
    gain=reasons.gain,
    harm=reasons.harm,
    can_search=searchable.can_search,
    load_searches=_load_searches,
)
