"""Making proved deals of a level: pick among shuffles, and swap unseen cards if none is easy enough."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

from engine.core import packing as L
from engine.core.packing import RANK_STEP, card_code
from engine.rules.cards import Cards
from engine.rules.games import Deal
from engine.rules.moves import Moves
from engine.rules.position import Position, automatic_moves
from engine.rules.spec import Level, Rules
from engine.solver.budget import Budget, Cancelled, Meter, Verdict
from engine.solver.grading import EFFORT, Band, Panel, band
from engine.solver.lines import Line
from engine.solver.score import varied, weights_for
from engine.solver.search import find_line, quick_steps

T = TypeVar("T")
_SWAPS_PER_ROUND = 36
_TRIALS = 3  # groups of players; a swap that sets the first ones back is dropped at once
_NEIGHBOUR_PERCENT = 60


class Dice:
    """Random numbers that follow from a seed, and tell nothing about it."""

    def __init__(self, seed: bytes) -> None:
        self._seed = seed
        self._rolls = 0

    def below(self, limit: int) -> int:
        self._rolls += 1
        digest = hashlib.shake_256(b"dice:%d:%b" % (self._rolls, self._seed)).digest(8)
        return int.from_bytes(digest, "big") % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def players(self) -> int:
        """The first number of some model players that no deal has been fitted to."""
        return self.below(1 << 48)


class Draft:
    """A deal whose hidden cards are being rearranged. Places count along `Panel.cards`."""

    def __init__(self, position: Position, deck: Cards, dice: Dice) -> None:
        self.panel = Panel(position)
        self._dice = dice
        self._position = position
        self._deck = deck
        self._face_down: list[int] = []
        place = 0
        for down, up in position.columns:
            self._face_down += range(place, place + len(down))
            place += len(down) + len(up)
        self._stock = range(len(self.panel.cards) - len(position.stock), len(self.panel.cards))
        reserve = range(place, place + len(position.reserve) - 1)
        self._hidden = [*self._face_down, *reserve, *self._stock]

    def deck(self) -> Cards:
        rules = self._position.rules
        base = self._position.base
        by_code = {card_code(rules, base, card): card for card in rules.pack}
        cards = [by_code[code] for code in self.panel.cards.tolist()]
        if rules.wrap:
            place = sum(rules.columns) + rules.reserve
            cards.insert(place, self._deck[place])
        return tuple(cards)

    def climb(self) -> None:
        """One round of swaps among all the hidden cards, judged by whole games."""
        self._round(self._hidden, self._hidden, 4 if self._position.rules.whole_runs_home else 2, 0)

    def climb_by_rows(self, rounds: int, cancelled: Cancelled) -> None:
        """Where the stock is dealt in rows: fit one row after the other, judged by play up to the next.

        Whole games of this kind vary too much to tell a good swap from a lucky one.
        """
        width = len(self._position.columns)
        for dealt in range(0, len(self._stock) + 1, width):
            later = self._stock[max(0, dealt - width) :]
            row = list(later[:width]) if dealt else []
            places = self._face_down + row * (4 if dealt < 3 * width else 10)
            for _ in range(round(rounds * (1 - 0.6 * dealt / max(1, len(self._stock))))):
                if cancelled and cancelled():
                    return
                self._round(places, [*self._face_down, *later], 6, len(self._stock) - dealt)

    def _round(self, places: Sequence[int], others: Sequence[int], players: int, horizon: int) -> None:
        """Keep the swaps with which some new players get clearly further."""
        by_runs = self._position.rules.whole_runs_home
        margin, patience = (8, 10) if by_runs else (2, 0)
        first = self._dice.players()
        trials = range(first, first + _TRIALS * players, players)
        best = [self.panel.grade(trial, players, horizon).headway for trial in trials]
        for _ in range(_SWAPS_PER_ROUND if places else 0):
            place = self._dice.choice(places)
            other = self._dice.choice(others)
            if by_runs and self._dice.below(100) < _NEIGHBOUR_PERCENT:
                other = self._dice.choice(self._neighbours(place, others) or [other])
            self._swap(place, other)
            reached: list[float] = []
            for done, trial in enumerate(trials, 1):
                reached.append(self.panel.grade(trial, players, horizon).headway)
                needed = margin if done == _TRIALS else patience * (done - _TRIALS)
                if sum(reached) - sum(best[:done]) < needed:
                    self._swap(place, other)
                    break
            else:
                best = reached

    def _neighbours(self, place: int, others: Sequence[int]) -> list[int]:
        """Where the cards lie that continue the suit of one that turns up together with this place."""
        cards = self.panel.cards.tolist()
        if place in self._stock:
            width = len(self._position.columns)
            row = self._stock[(place - self._stock.start) // width * width :][:width]
            wanted = cards[self._dice.choice(row)] + self._dice.choice((-RANK_STEP, RANK_STEP))
        else:
            wanted = cards[place + 1] - RANK_STEP
        return [other for other in others if cards[other] == wanted]

    def _swap(self, place: int, other: int) -> None:
        cards = self.panel.cards
        cards[place], cards[other] = cards[other], cards[place]


_PROOFS_PER_ATTEMPT = 4
_ROUNDS = 150
_ROUNDS_AFTER_ROWS = 15
# model players for a first look, and for the verdict
_GLANCE = 6
_JURY = 48
_ROW_ROUNDS = {Level.EASY: 3.0, Level.NORMAL: 0.7}  # for each suit after the first
_POLISH_WIDTH = 12
_POLISH_PRESS = 4


def make_deal(
    rules: Rules, shuffles: Iterable[Deal], seed: bytes, cancelled: Cancelled = None, polish: int = 1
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


def _ease(rules: Rules, deck: Cards, goal: Band, dice: Dice, cancelled: Cancelled) -> Cards | None:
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


def _prove(position: Position, cancelled: Cancelled, polish: int) -> Moves:
    """A winning line, if finding one takes the effort that the level stands for."""
    rules = position.rules
    opening = automatic_moves(position)
    position = position.play_all(opening)
    state = L.pack_position(position)
    weights = weights_for(rules)
    meter = Meter(Budget(), cancelled)

    def attempt(values: Iterable[int], width: int) -> Line | None:
        game = L.pack_game(rules, position.base, L.QUICK, values)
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
