"""The complete search for Klondike with one deck and unlimited passes, on the outline of a position.

With one deck, a face-up card lies on one of two twins, and a run can always change from one to the other.
So a position needs no columns. Its outline is the waste's size and four sets of cards: those face up, those
locked (the first face-up card of those dealt to a column), those home, and the talon. The idea is
lonelybot's. After an outline wins, the complete search finds the moves, held to that order of talon cards.

It prunes only this:

- A card counts as bare if more of its kind are face up than are built on. One shift between the twins
  uncovers either.
- Outlines that differ only in unlocked cards at home are one. Sending such a card home and borrowing it
  undo each other. Every move is tried from each variant in which it first becomes possible.
- A safe card is never borrowed. `docs/engine.md` says why.
- A King with nothing under it is not locked. Moving it to a gap only changes columns.
- A waste that is not turned over stands for the turned one too. With unlimited passes it reaches the same
  cards, and more.
- Drawing one, a talon card comes to the table only when it is wanted as a base, and goes home only when it
  is safe or makes way for a card on the table. It is always at hand, so its move can wait.
- A loss when drawing one is a loss when drawing three. Drawing one reaches every card that drawing three
  does.
"""

from collections.abc import Iterable
from functools import partial
from itertools import takewhile

import numpy as np

from engine.building.compiled import slots
from engine.building.compiled.complete import Found, Growing, Proof
from engine.building.compiled.packing import RANK_STEP, card_code, higher, pack_game
from engine.building.compiled.tables import remember
from engine.building.laws import run_length
from engine.building.rules import BuildingRules
from engine.rules.cards import Card
from engine.rules.position import Position
from engine.search.budget import ENDED, FULL, NODES, POSITIONS, PROGRESS_SIZE, RUNNING, WON, Meter, Verdict
from engine.search.hashing import mix
from engine.search.jit import Array, Pointer, at, entry, inlined, inner, lowest, members, past
from engine.search.traits import ANY_VALUE, understands

# Sets of cards, with four bits for each rank.
_ODD_SUITS = 0x2AAAAAAAAAAAAAAA
_LAST_SUITS = 0x0CCCCCCCCCCCCCCC
_ACES = 0xF0


@inlined
def other_colour(cards: int) -> int:
    """For each card, one of its rank in the other colour."""
    return (cards & _ODD_SUITS) >> 1 | (cards << 1) & _ODD_SUITS


@inlined
def twins(cards: int) -> int:
    """For each card, the other one of its rank and colour."""
    return other_colour((cards & _LAST_SUITS) >> 2 | (cards << 2) & _LAST_SUITS)


@inlined
def ready(home: int) -> int:
    """The cards that go home next."""
    return (higher(home, 1) | _ACES) & ~home


@inlined
def safe(home: int) -> int:
    """The cards that `engine.building.laws.is_safe` accepts once they are next."""
    home |= 15
    other = other_colour(home & twins(home))
    return (higher(other, 2) | 0xFF) & (higher(twins(home), 3) | 0xFFF)


# The slots of an outline. A card is locked while it is the first face-up one of those dealt to its column.
SHOWN = 0  # the set of the face-up cards in the columns
LOCKED = 1  # the set of those that are locked
HOME = 2  # the set of the cards at home
TALON = 3  # the set of the cards in the stock and the waste
WASTE = 4  # how many of those are in the waste
DEPTH = 5  # how many moves led here
SIZE = 6

# The slots of a deal.
UNDER = 0  # by card: the one that was dealt under it
ORDER = 56  # the talon's cards in their order, ended by 0
_WASTE_AFTER = 112  # by card: the size of the waste after that card is played; worked out for each outline
DEAL_SIZE = 168

WAITING = 2  # the slot of its progress after POSITIONS and NODES: how many outlines are on the stack
MOST_CHILDREN = 4096
VARIANTS = 1 << 16
"""An outline's variants differ only in their foundations, whose four heights number them."""

_SPADES = 0x1111111111111111


@inlined
def _or_twins(cards: int) -> int:
    return cards | twins(cards)


@inlined
def _bases(cards: int) -> int:
    """For each card, one of the two that it can be built on. The other is that one's twin."""
    return higher(other_colour(cards), 1)


@inlined
def _bare(shown: int, locked: int) -> int:
    """The cards of each kind of which more are shown than are built on."""
    built = _bases(shown & ~locked)
    return _or_twins(shown) & ~_or_twins(built) | shown & twins(shown) & ~(built & twins(built))


@inlined
def _placeable(game: Pointer, shown: int, locked: int) -> int:
    """The cards that could be put on the table: on a bare card, or as a King in a gap."""
    fitting = other_colour(_bare(shown, locked)) >> RANK_STEP
    return (
        fitting | game[slots.KINGS]
        if members(locked | shown & game[slots.KINGS]) < game[slots.COLUMNS]
        else fitting
    )


@inlined
def _number(home: int) -> int:
    """The number of a variant: the heights of its four foundations."""
    number = 0
    for suit in range(4):
        number = number << 4 | members(home >> suit & _SPADES)
    return number


@inlined
def _lift(game: Pointer, deal: Pointer, card: int, outline: Pointer) -> None:
    """A locked card leaves its place. A King with nothing under it is not locked: it has no use for a gap."""
    under = deal[UNDER + card]
    outline[LOCKED] ^= 1 << card
    if under:
        outline[SHOWN] |= 1 << under
        outline[LOCKED] |= 1 << under & (-1 if deal[UNDER + under] else ~game[slots.KINGS])


@inner
def _settle(game: Pointer, deal: Pointer, outline: Pointer) -> None:
    """Send home all that is safe, and all that could come straight back."""
    while True:
        unneeded = safe(outline[HOME])
        shown = outline[SHOWN]
        on_table = shown & _bare(shown, outline[LOCKED]) & (unneeded | ~outline[LOCKED])
        going = ready(outline[HOME]) & (
            on_table | (outline[TALON] & unneeded if game[slots.DRAW_SIZE] == 1 else 0)
        )
        if going == 0:
            return
        card = lowest(going)
        if outline[LOCKED] >> card & 1:
            _lift(game, deal, card, outline)
        outline[HOME] |= 1 << card
        outline[SHOWN] &= ~(1 << card)
        outline[TALON] &= ~(1 << card)


@inner
def _within_reach(game: Pointer, deal: Pointer, outline: Pointer) -> int:
    """The talon cards that drawing brings up. Notes the waste that each leaves; 0 if it comes round."""
    step = game[slots.DRAW_SIZE]
    reach = 0
    size = 0
    card = 0
    place = ORDER
    if step == 1:
        return outline[TALON]
    from_start = step
    from_here = outline[WASTE]
    while deal[place]:
        if outline[TALON] >> deal[place] & 1:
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
    return (reach | 1 << card) & outline[TALON]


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
    """Where every talon card is always at hand, it goes home only to make way for a card on the table."""
    wanted = more = shown >> RANK_STEP & talon
    while more:
        more = more >> RANK_STEP & talon
        wanted |= more
    return wanted


@inlined
def _is_new(outline: Pointer, seen: Pointer, size: int) -> bool:
    """Note an outline, and say whether it is met for the first time.

    A waste that is not turned over reaches more cards, so it stands for the turned one too.
    """
    value = mix(mix(mix(outline[LOCKED] + 1) + outline[HOME]) + outline[TALON])
    if not remember(seen, size, value + outline[WASTE] or 1):
        return False
    if outline[WASTE]:
        remember(seen, size, value or 1)
    return True


@inner
def _children(
    game: Pointer,
    deal: Pointer,
    outline: Pointer,
    cards: int,
    homewards: bool,
    out: Pointer,
    seen: Pointer,
    size: int,
) -> int:
    """Play each of the cards from the talon or from its lock. Writes the new outlines, and counts them."""
    count = 0
    while cards:
        card = lowest(cards)
        child = past(out, count * SIZE)
        cards &= cards - 1
        for word in range(SIZE):
            child[word] = outline[word]
        if outline[TALON] >> card & 1:
            child[TALON] ^= 1 << card
            child[WASTE] = deal[_WASTE_AFTER + card]
        else:
            _lift(game, deal, card, child)
        if homewards:
            child[HOME] |= 1 << card
            child[SHOWN] &= ~(1 << card)
        else:
            child[SHOWN] |= 1 << card
        _settle(game, deal, child)
        if _is_new(child, seen, size):
            count += 1
    return count


@inner
def _expand(
    game: Pointer,
    deal: Pointer,
    outline: Pointer,
    out: Pointer,
    seen: Pointer,
    size: int,
    variants: Pointer,
    stamps: Pointer,
    progress: Pointer,
) -> int:
    """Write the new outlines that one move leads to, and count them. -1 if they do not fit.

    Only moves that cannot be taken back are made, each from the variant in which it first becomes possible. A
    variant waits in `variants` as three words: its cards at home, and the cards that could already go to the
    table and home before it.
    """
    reach = _within_reach(game, deal, outline)
    locked = outline[LOCKED]
    in_play = outline[SHOWN] | outline[HOME]
    count = 0
    waiting = 3
    stamp = progress[POSITIONS] + 1
    variants[0] = outline[HOME]
    variants[1] = 0
    variants[2] = 0
    stamps[_number(outline[HOME])] = stamp
    while waiting and count < MOST_CHILDREN - 128:
        waiting -= 3
        home = variants[waiting]
        shown = in_play & ~home
        outline[HOME] = home
        outline[SHOWN] = shown
        placeable = _placeable(game, shown, locked)
        homing = ready(home) & (reach | shown & _bare(shown, locked))
        to_table = placeable & (reach | locked)
        to_home = homing & (reach | locked)
        if game[slots.DRAW_SIZE] == 1:
            to_table &= locked | _needed_as_bases(shown, locked, home, reach)
            to_home &= locked | _needed_at_home(shown, reach)
        new_to_table = to_table & ~variants[waiting + 1]
        new_to_home = to_home & ~variants[waiting + 2]
        for turn in range(4):  # the most promising come last, and so are tried first
            cards = (new_to_home if turn & 1 else new_to_table) & (locked if turn & 2 else reach)
            count += _children(game, deal, outline, cards, turn & 1 == 1, past(out, count * SIZE), seen, size)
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
        progress[POSITIONS] += 1
    return -1 if waiting else count


@entry
def advance(
    game_array: Array,
    progress_array: Array,
    deal: Array,
    stack: Array,
    talons: Array,
    seen: Array,
    variants: Array,
    stamps: Array,
    until: int,
) -> int:
    """Search depth-first from the outline on the stack. After WON, `talons` has those on the way, then -1."""
    game = at(game_array, 0)
    progress = at(progress_array, 0)
    deal_words = at(deal, 0)
    outline = at(stack, 0)
    if progress[NODES] == 0:
        for word in range(SIZE):
            stack[SIZE + word] = outline[word]
        _settle(game, deal_words, past(outline, SIZE))
        progress[NODES] = 1
        progress[WAITING] = 1
    while progress[POSITIONS] < until:
        if progress[WAITING] == 0:
            return ENDED
        keys = (progress[NODES] + MOST_CHILDREN) * min(
            game[slots.DRAW_SIZE], 2
        )  # a waste may add a second one
        if (progress[WAITING] + MOST_CHILDREN) * SIZE > len(stack) or 5 * keys > 4 * len(seen):
            return FULL
        last = past(outline, progress[WAITING] * SIZE)
        for word in range(SIZE):
            outline[word] = last[word]
        talons[outline[DEPTH]] = outline[TALON]
        outline[DEPTH] += 1
        if outline[SHOWN] | outline[TALON] == 0:
            talons[outline[DEPTH]] = -1
            return WON
        count = _expand(
            game, deal_words, outline, last, at(seen, 0), len(seen), at(variants, 0), at(stamps, 0), progress
        )
        if count < 0:
            return FULL
        progress[WAITING] += count - 1
        progress[NODES] += count
    return RUNNING


_TRAITS = dict.fromkeys(("columns", "ranks", "all_face_up", "draw"), ANY_VALUE)


def has_outline(position: Position[BuildingRules]) -> bool:
    """Whether the rules are Klondike's with one deck and unlimited passes, and only runs lie face up."""
    rules = position.rules
    return (
        understands(_TRAITS, rules)
        and position.redeals_left is None
        and all(run_length(position, at) == len(up) for at, (_, up) in enumerate(position.columns))
    )


class OutlineRun:
    def __init__(self, position: Position[BuildingRules], draw: int, memory: int) -> None:
        """With a `draw` of 1 every talon card is always at hand, which can only make a game easier."""
        rules = position.rules

        def code(card: Card) -> int:
            return card_code(rules, position.base, card)

        def mask(cards: Iterable[Card]) -> int:
            return sum(1 << code(card) for card in cards)

        self._game = pack_game(rules, position.base, slots.COMPLETE)
        self._game[slots.DRAW_SIZE] = draw
        self._deal = np.zeros(DEAL_SIZE, np.int64)
        talon = position.waste + position.stock
        self._deal[ORDER : ORDER + len(talon)] = list(map(code, talon))
        for down, up in position.columns:
            for under, card in zip(down, down[1:] + up[:1], strict=False):
                self._deal[UNDER + code(card)] = code(under)
        shown = mask(card for _, up in position.columns for card in up)
        locked = mask(
            up[0] for down, up in position.columns if down or (up and up[0].rank < rules.highest_rank)
        )
        home = mask(
            card for card in rules.pack if position.height_of(card) <= position.foundations[card.suit]
        )
        waste_size = len(position.waste) if draw > 1 else 0
        self._stack = np.empty(4 * MOST_CHILDREN * SIZE, np.int64)
        self._stack[:SIZE] = shown, locked, home, mask(talon), waste_size, 0
        self._talons = np.zeros(len(rules.pack) + 2, np.int64)
        self._seen = np.zeros(min(memory // 8, 1 << 31), np.int64)
        self._variants = np.empty(4 * VARIANTS, np.int64)
        self._stamps = np.zeros(VARIANTS, np.int64)
        self.progress = np.zeros(PROGRESS_SIZE, np.int64)

    def advance(self, until: int) -> int:
        return advance(
            self._game,
            self.progress,
            self._deal,
            self._stack,
            self._talons,
            self._seen,
            self._variants,
            self._stamps,
            until,
        )

    def guided(self, game: Array) -> Array:
        """After a win: the game in which talon cards may be played only in the order of that win."""
        game = game.copy()
        for talon in takewhile(lambda talon: talon >= 0, self._talons[1:].tolist()):
            sizes = game[slots.GUIDE + talon.bit_count() + 1 : slots.WEIGHTS]
            sizes[sizes == -1] = ~talon
        return game


class OutlineProof:
    """Searches the outlines of the game, and those of the easier one that draws single cards."""

    def __init__(self, position: Position[BuildingRules], game: Array, state: Array, memory: int) -> None:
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


def proof_for(
    position: Position[BuildingRules], game: Array, state: Array, memory: int
) -> Proof | OutlineProof:
    """The search that can prove this position lost soonest."""
    return (
        OutlineProof(position, game, state, memory) if has_outline(position) else Proof(game, state, memory)
    )
