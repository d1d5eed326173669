"""Making proved deals of a level: pick among shuffles, and swap unseen cards if none is easy enough."""

from collections.abc import Iterable

from engine.building.compiled import slots
from engine.building.compiled.grading import Panel
from engine.building.compiled.lines import Line
from engine.building.compiled.packing import pack_game, pack_position
from engine.building.compiled.weights import varied, weights_for
from engine.building.deals.easing import Dice, Draft
from engine.building.deals.levels import EFFORT, Band, band
from engine.building.rules import BuildingRules
from engine.building.solver import find_line, quick_steps
from engine.rules.cards import Cards
from engine.rules.moves import Moves
from engine.rules.position import Position, automatic_moves
from engine.rules.shuffles import Deal
from engine.rules.spec import Level
from engine.search.budget import Budget, Cancelled, Meter, Verdict

_PROOFS_PER_ATTEMPT = 4
_ROUNDS = 150  # of swaps, before a deal is given up as too hard
_ROUNDS_AFTER_ROWS = 15  # the same, where each row of the stock has been fitted first
_ROW_ROUNDS = {Level.EASY: 3.0, Level.NORMAL: 0.7}  # for a row, for each suit after the first
_GLANCE = 6  # model players for a first look
_JURY = 48  # model players for the verdict
_POLISH_WIDTH = 12  # of a search for a shorter line
_POLISH_PRESS = 4  # how many times more a press counts in it


def make_deal(
    rules: BuildingRules, shuffles: Iterable[Deal], seed: bytes, cancelled: Cancelled = None, polish: int = 1
) -> Deal | None:
    """The first of the shuffles that is of `rules.level`, or else an eased one, with its line."""
    goal = band(rules)
    dice = Dice(seed)
    proofs = 0
    too_hard: list[tuple[float, Cards]] = []
    for deal in shuffles:
        if proofs == _PROOFS_PER_ATTEMPT or (cancelled and cancelled()):
            return None
        position = Position.deal(rules, deal.deck)
        panel = Panel(position)
        glance = panel.grade(dice.players(), _GLANCE)
        if goal.holds(glance, 0.15) and goal.holds(panel.grade(dice.players(), _JURY)):
            proofs += 1
            if line := _prove(position, cancelled, polish):
                return deal._replace(line=line)
        elif glance.wins <= goal.wins[1]:
            too_hard.append((glance.headway, deal.deck))
    if rules.level is Level.HARD or not too_hard:
        return None
    deck = _ease(rules, max(too_hard)[1], goal, dice, cancelled)
    if deck and (line := _prove(Position.deal(rules, deck), cancelled, polish)):
        return Deal(deck, None, line)
    return None


def _ease(rules: BuildingRules, deck: Cards, goal: Band, dice: Dice, cancelled: Cancelled) -> Cards | None:
    """The deck with hidden cards swapped until it is in the band, or None if it does not get there."""
    position = Position.deal(rules, deck)
    draft = Draft(position, deck, dice)
    if rules.deal_to_columns:
        draft.climb_by_rows(round(_ROW_ROUNDS[rules.level] * (len(set(rules.suits)) - 1)), cancelled)
    for _ in range(_ROUNDS_AFTER_ROWS if rules.deal_to_columns else _ROUNDS):
        if cancelled and cancelled():
            break
        draft.climb()
        glance = draft.panel.grade(dice.players(), 2 * _GLANCE)
        if glance.home >= goal.home[0] and glance.wins >= goal.wins[0]:
            grade = draft.panel.grade(dice.players(), _JURY)
            if goal.holds(grade):
                return draft.deck()
            if grade.wins > goal.wins[1]:
                break
    return None


def _prove(position: Position[BuildingRules], cancelled: Cancelled, polish: int) -> Moves:
    """A winning line, if finding one takes the effort that the level stands for."""
    rules = position.rules
    opening = automatic_moves(position)
    position = position.play_all(opening)
    state = pack_position(position)
    weights = weights_for(rules)
    meter = Meter(Budget(), cancelled)

    def attempt(values: Iterable[int], width: int) -> Line | None:
        game = pack_game(rules, position.base, slots.QUICK, values)
        steps = quick_steps(game, state, width, meter, meter.bytes)
        return None if steps is None else Line(game, state, steps)

    if band(rules).tricky and attempt(weights, 1) is not None:
        return ()
    found = find_line(position, Meter(Budget(positions=EFFORT[rules.level]), cancelled))
    if isinstance(found, Verdict):
        return ()
    thrifty = weights._replace(press=weights.press * _POLISH_PRESS)
    others = (attempt(varied(thrifty, number), _POLISH_WIDTH) for number in range(polish))
    best = min([found, *(line for line in others if line is not None)], key=lambda line: line.presses)
    best.shorten(meter)
    return opening + best.moves(position) if meter.may_shorten() else ()
