"""Making a deal easier by swapping its hidden cards, so that its opening table stays that of a shuffle."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

from engine.building.compiled.grading import Panel
from engine.building.compiled.packing import RANK_STEP, card_code
from engine.building.rules import BuildingRules
from engine.rules.cards import Cards
from engine.rules.position import Position
from engine.search.budget import Cancelled

T = TypeVar("T")
_SWAPS_PER_ROUND = 36
_TRIALS = 3  # groups of players; a swap that sets the first ones back is dropped at once
_NEIGHBOUR_PERCENT = 60  # of the swaps that fetch a card which continues a suit, where only runs go home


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

    def __init__(self, position: Position[BuildingRules], deck: Cards, dice: Dice) -> None:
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
        """Swap one of the `places` with one of the `others`, many times over.

        A swap is kept if some new model players get clearly further with it.
        """
        by_runs = self._position.rules.whole_runs_home
        margin = 8 if by_runs else 2  # of headway, by which a swap has to gain in all
        patience = 10 if by_runs else 0  # by which it may trail, for each group that is still to play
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
