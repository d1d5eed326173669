"""The complete search for Klondike with one deck and unlimited passes, on the outline of a position.

An outline is sets of cards, with no columns. `docs/solver.md` says why that loses no win.
"""

from collections.abc import Iterable
from functools import partial
from itertools import takewhile

import numpy as np

from engine.core import ENDED, FULL, NODES, POSITIONS, PROGRESS_SIZE, RUNNING, WON, understands
from engine.core import packing as L
from engine.core.jit import Array, Pointer, at, entry, inlined, inner, lowest, members, past
from engine.core.packing import RANK_STEP, higher
from engine.core.tables import mix, remember
from engine.rules.cards import Card
from engine.rules.position import Position
from engine.solver.budget import Meter, Verdict
from engine.solver.complete import Found, Growing, Proof

_ODD_SUITS = 0x2AAAAAAAAAAAAAAA
_LAST_SUITS = 0x0CCCCCCCCCCCCCCC
_ACES = 0xF0


@inlined
def other_colour(cards: int) -> int:
    """For each card, one of its rank in the other colour."""
    return (cards & _ODD_SUITS) >> 1 | (cards << 1) & _ODD_SUITS


@inlined
def twins(cards: int) -> int:
    """Of the same rank and colour."""
    return other_colour((cards & _LAST_SUITS) >> 2 | (cards << 2) & _LAST_SUITS)


@inlined
def ready(home: int) -> int:
    return (higher(home, 1) | _ACES) & ~home


@inlined
def safe(home: int) -> int:
    """The cards that `engine.building.rules.is_safe` accepts once they are next."""
    home |= 15
    other = other_colour(home & twins(home))
    return (higher(other, 2) | 0xFF) & (higher(twins(home), 3) | 0xFFF)


# An outline. A card is locked while it is the first face-up one of the cards dealt to its column.
SHOWN, LOCKED, HOME, TALON, WASTE, DEPTH, SIZE = range(7)
# What never changes: the card under each locked one, the talon's order, and room for a waste size by card.
UNDER = 0
ORDER = 56
_WASTE_AFTER = 112
DEAL_SIZE = 168
WAITING = 2  # kept between calls, with POSITIONS and NODES
MOST_CHILDREN = 4096
VARIANTS = 1 << 16
"""An outline's variants differ only in their foundations, whose four heights number them."""

_SPADES = 0x1111111111111111


@inlined
def _or_twins(cards: int) -> int:
    return cards | twins(cards)


@inlined
def _bases(cards: int) -> int:
    """One for each card, and its twin is the other."""
    return higher(other_colour(cards), 1)


@inlined
def _bare(shown: int, locked: int) -> int:
    """The cards of each kind of which more are shown than are built on."""
    built = _bases(shown & ~locked)
    return _or_twins(shown) & ~_or_twins(built) | shown & twins(shown) & ~(built & twins(built))


@inlined
def _placeable(g: Pointer, shown: int, locked: int) -> int:
    fitting = other_colour(_bare(shown, locked)) >> RANK_STEP
    return fitting | g[L.KINGS] if members(locked | shown & g[L.KINGS]) < g[L.COLUMNS] else fitting


@inlined
def _number(home: int) -> int:
    number = 0
    for suit in range(4):
        number = number << 4 | members(home >> suit & _SPADES)
    return number


@inlined
def _lift(g: Pointer, deal: Pointer, card: int, o: Pointer) -> None:
    """A locked card leaves its place. A King with nothing under it is not locked: it has no use for a gap."""
    under = deal[UNDER + card]
    o[LOCKED] ^= 1 << card
    if under:
        o[SHOWN] |= 1 << under
        o[LOCKED] |= 1 << under & (-1 if deal[UNDER + under] else ~g[L.KINGS])


@inner
def _settle(g: Pointer, deal: Pointer, o: Pointer) -> None:
    """Send home all that is safe, and all that could come straight back."""
    while True:
        unneeded = safe(o[HOME])
        shown = o[SHOWN]
        on_table = shown & _bare(shown, o[LOCKED]) & (unneeded | ~o[LOCKED])
        going = ready(o[HOME]) & (on_table | (o[TALON] & unneeded if g[L.DRAW_SIZE] == 1 else 0))
        if going == 0:
            return
        card = lowest(going)
        if o[LOCKED] >> card & 1:
            _lift(g, deal, card, o)
        o[HOME] |= 1 << card
        o[SHOWN] &= ~(1 << card)
        o[TALON] &= ~(1 << card)


@inner
def _within_reach(g: Pointer, deal: Pointer, o: Pointer) -> int:
    """The talon cards that drawing brings up. Notes the waste that each leaves; 0 if it comes round."""
    step = g[L.DRAW_SIZE]
    reach = 0
    size = 0
    card = 0
    place = ORDER
    if step == 1:
        return o[TALON]
    from_start = step
    from_here = o[WASTE]
    while deal[place]:
        if o[TALON] >> deal[place] & 1:
            card = deal[place]
            size = size + 1
            deal[_WASTE_AFTER + card] = 0 if size == from_start - step + 1 else size - 1
            if size == from_start:
                reach = reach | 1 << card
                from_start = from_start + step
            if size == from_here:
                reach = reach | 1 << card
                from_here = from_here + step
        place += 1
    deal[_WASTE_AFTER + card] = 0
    return (reach | 1 << card) & o[TALON]


@inlined
def _needed_as_bases(shown: int, locked: int, home: int, talon: int) -> int:
    """Where every talon card is always at hand, it comes to the table only when its place is wanted next."""
    wanted = more = _or_twins(_bases(locked | home & ~(home >> RANK_STEP)) | shown & ready(home))
    while more:
        more = _or_twins(_bases(more & talon)) & ~wanted
        wanted |= more
    return wanted & ~_bare(shown, locked)


@inlined
def _needed_at_home(shown: int, talon: int) -> int:
    """Likewise it goes home only to make way for a card on the table."""
    wanted = more = shown >> RANK_STEP & talon
    while more:
        more = more >> RANK_STEP & talon
        wanted |= more
    return wanted


@inlined
def _is_new(o: Pointer, seen: Pointer, size: int) -> bool:
    """A waste that is not turned over reaches more cards, so it stands for the other one too."""
    value = mix(mix(mix(o[LOCKED] + 1) + o[HOME]) + o[TALON])
    if not remember(seen, size, value + o[WASTE] or 1):
        return False
    if o[WASTE]:
        remember(seen, size, value or 1)
    return True


@inner
def _children(
    g: Pointer, deal: Pointer, o: Pointer, cards: int, homewards: bool, out: Pointer, seen: Pointer, size: int
) -> int:
    """Play each of the cards from the talon or from its lock. Writes the new outlines, and counts them."""
    count = 0
    while cards:
        card = lowest(cards)
        child = past(out, count * SIZE)
        cards &= cards - 1
        for word in range(SIZE):
            child[word] = o[word]
        if o[TALON] >> card & 1:
            child[TALON] ^= 1 << card
            child[WASTE] = deal[_WASTE_AFTER + card]
        else:
            _lift(g, deal, card, child)
        if homewards:
            child[HOME] |= 1 << card
            child[SHOWN] &= ~(1 << card)
        else:
            child[SHOWN] |= 1 << card
        _settle(g, deal, child)
        count += _is_new(child, seen, size)
    return count


@inner
def _expand(
    g: Pointer, deal: Pointer, o: Pointer, out: Pointer, seen: Pointer, size: int, variants: Pointer,
    stamps: Pointer, p: Pointer,
) -> int:  # fmt: skip
    """The moves that cannot be taken back, from each variant in which one first becomes possible."""
    reach = _within_reach(g, deal, o)
    locked = o[LOCKED]
    in_play = o[SHOWN] | o[HOME]
    count = 0
    waiting = 3
    stamp = p[POSITIONS] + 1
    variants[0] = o[HOME]
    variants[1] = 0
    variants[2] = 0
    stamps[_number(o[HOME])] = stamp
    while waiting and count < MOST_CHILDREN - 128:
        waiting -= 3
        home = variants[waiting]
        shown = in_play & ~home
        o[HOME] = home
        o[SHOWN] = shown
        placeable = _placeable(g, shown, locked)
        homing = ready(home) & (reach | shown & _bare(shown, locked))
        to_table = placeable & (reach | locked)
        to_home = homing & (reach | locked)
        if g[L.DRAW_SIZE] == 1:
            to_table &= locked | _needed_as_bases(shown, locked, home, reach)
            to_home &= locked | _needed_at_home(shown, reach)
        new_to_table = to_table & ~variants[waiting + 1]
        new_to_home = to_home & ~variants[waiting + 2]
        for turn in range(4):  # the most promising come last, and so are tried first
            cards = (new_to_home if turn & 1 else new_to_table) & (locked if turn & 2 else reach)
            count += _children(g, deal, o, cards, turn & 1 == 1, past(out, count * SIZE), seen, size)
        tops = home & ~(home >> RANK_STEP)
        changing = homing & ~(reach | locked) | tops & placeable & ~safe(home)
        while changing:
            other = home ^ 1 << lowest(changing)
            changing &= changing - 1
            if stamps[_number(other)] != stamp:
                stamps[_number(other)] = stamp
                variants[waiting] = other
                variants[waiting + 1] = to_table
                variants[waiting + 2] = to_home
                waiting += 3
        p[POSITIONS] += 1
    return -1 if waiting else count


@entry
def advance(
    game: Array, progress: Array, deal: Array, stack: Array, talons: Array, seen: Array, variants: Array,
    stamps: Array, until: int,
) -> int:  # fmt: skip
    """Search depth-first from the outline on the stack. After WON, `talons` has those on the way, then -1."""
    g = at(game, 0)
    p = at(progress, 0)
    d = at(deal, 0)
    o = at(stack, 0)
    if p[NODES] == 0:
        for word in range(SIZE):
            stack[SIZE + word] = o[word]
        _settle(g, d, past(o, SIZE))
        p[NODES] = 1
        p[WAITING] = 1
    while p[POSITIONS] < until:
        if p[WAITING] == 0:
            return ENDED
        keys = (p[NODES] + MOST_CHILDREN) * min(g[L.DRAW_SIZE], 2)  # a waste may add a second one
        if (p[WAITING] + MOST_CHILDREN) * SIZE > len(stack) or 5 * keys > 4 * len(seen):
            return FULL
        last = past(o, p[WAITING] * SIZE)
        for word in range(SIZE):
            o[word] = last[word]
        talons[o[DEPTH]] = o[TALON]
        o[DEPTH] += 1
        if o[SHOWN] | o[TALON] == 0:
            talons[o[DEPTH]] = -1
            return WON
        count = _expand(g, d, o, last, at(seen, 0), len(seen), at(variants, 0), at(stamps, 0), p)
        if count < 0:
            return FULL
        p[WAITING] += count - 1
        p[NODES] += count
    return RUNNING


_TRAITS = dict.fromkeys(("columns", "ranks", "all_face_up", "draw"))


def has_outline(position: Position) -> bool:
    """Klondike's rules with one deck and unlimited passes, and nothing but runs face up."""
    rules = position.rules
    return (
        understands(_TRAITS, rules)
        and position.redeals_left is None
        and all(position.run_length(at) == len(up) for at, (_, up) in enumerate(position.columns))
    )


class OutlineRun:
    def __init__(self, position: Position, draw: int, memory: int) -> None:
        """With a `draw` of 1 every talon card is always at hand, which can only make a game easier."""
        rules = position.rules

        def code(card: Card) -> int:
            return L.card_code(rules, 1, card)

        def mask(cards: Iterable[Card]) -> int:
            return sum(1 << code(card) for card in cards)

        self._game = L.pack_game(rules, 1, L.COMPLETE)
        self._game[L.DRAW_SIZE] = draw
        self._deal = np.zeros(DEAL_SIZE, np.int64)
        talon = position.waste + position.stock
        self._deal[ORDER : ORDER + len(talon)] = list(map(code, talon))
        for down, up in position.columns:
            for under, card in zip(down, down[1:] + up[:1], strict=False):
                self._deal[UNDER + code(card)] = code(under)
        shown = mask(card for _, up in position.columns for card in up)
        locked = mask(up[0] for down, up in position.columns if down or (up and up[0].rank < rules.ranks))
        home = mask(card for card in rules.pack if card.rank <= position.foundations[card.suit])
        self._stack = np.empty(4 * MOST_CHILDREN * SIZE, np.int64)
        self._stack[:SIZE] = shown, locked, home, mask(talon), len(position.waste) * (draw > 1), 0
        self._talons = np.zeros(len(rules.pack) + 2, np.int64)
        self._seen = np.zeros(min(memory // 8, 1 << 31), np.int64)
        self._variants = np.empty(4 * VARIANTS, np.int64)
        self._stamps = np.zeros(VARIANTS, np.int64)
        self.progress = np.zeros(PROGRESS_SIZE, np.int64)

    def advance(self, until: int) -> int:
        return advance(
            self._game, self.progress, self._deal, self._stack, self._talons, self._seen, self._variants,
            self._stamps, until,
        )  # fmt: skip

    def guided(self, game: Array) -> Array:
        """After a win: the game in which talon cards may be played only in the order of that win."""
        game = game.copy()
        for talon in takewhile(lambda talon: talon >= 0, self._talons[1:].tolist()):
            sizes = game[L.GUIDE + talon.bit_count() + 1 : L.WEIGHTS]
            sizes[sizes == -1] = ~talon
        return game


class OutlineProof:
    """Searches the outlines of the game, and those of the easier one that draws single cards."""

    def __init__(self, position: Position, game: Array, state: Array, memory: int) -> None:
        self._game = game
        self._state = state
        self._memory = memory
        draws = sorted({position.rules.draw, 1}, reverse=True)
        self._searches = [
            Growing(partial(OutlineRun, position, draw), memory // len(draws)) for draw in draws
        ]
        self._filling: Proof | None = None

    @property
    def memory(self) -> int:
        return self._filling.memory if self._filling else sum(search.memory for search in self._searches)

    def advance(self, meter: Meter, positions: int) -> Found:
        if self._filling is None:
            if any(search.advance(meter, positions) == ENDED for search in self._searches):
                return Verdict.UNWINNABLE
            if self._searches[0].status != WON:
                return Verdict.UNKNOWN
            # An outline has no columns, so a search that follows its order of talon cards finds the moves.
            self._filling = Proof(self._searches[0].run.guided(self._game), self._state, self._memory)
            self._searches.clear()
        found = self._filling.advance(meter, positions)
        return Verdict.UNKNOWN if isinstance(found, Verdict) else found


def proof_for(position: Position, game: Array, state: Array, memory: int) -> Proof | OutlineProof:
    return (
        OutlineProof(position, game, state, memory) if has_outline(position) else Proof(game, state, memory)
    )
