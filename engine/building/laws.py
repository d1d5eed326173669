"""The laws of the games that build: which moves are legal and why not, what they do, and which are safe."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, lru_cache

from engine.building.rules import Build, BuildingRules, Gap, Together
from engine.rules.cards import Card, Cards, Suit
from engine.rules.moves import DRAW, TO_CELL, Dealt, Event, Move, Pile, Play, Refilled, RunLeft, TurnedUp
from engine.rules.position import Column, Position
from engine.wording import Phrase


def wanted_home(position: Position[BuildingRules]) -> Mapping[Card, int]:
    """The cards that can be played to a foundation, each with the first that takes it."""
    return _wanted_home(position.rules, position.base, position.foundations)


@lru_cache(maxsize=1024)
def _wanted_home(rules: BuildingRules, base: int, foundations: tuple[int, ...]) -> Mapping[Card, int]:
    return {
        Card(rules.rank_at(height + 1, base), rules.foundation_suits[index]): index
        for index, height in reversed(list(enumerate(foundations)))
        if height < rules.ranks and not rules.whole_runs_home
    }


def foundation_for(position: Position[BuildingRules], card: Card) -> int | None:
    """The foundation that a card can be played to."""
    return wanted_home(position).get(card)


def accepts(position: Position[BuildingRules], column: int, card: Card) -> bool:
    """Whether this card may be put on the column."""
    up = position.columns[column].up
    if up:
        return card in position.rules.followers[up[-1]]
    return position.rules.gap is Gap.ANY or card.rank == position.rules.highest_rank


def run_length(position: Position[BuildingRules], column: int, *, one_suit: bool = False) -> int:
    """How many cards at the end of a column are each built on the one before."""
    up = position.columns[column].up
    followers = position.rules.followers
    length = min(len(up), 1)
    while length < len(up) and up[-length] in followers[up[-length - 1]]:
        if one_suit and up[-length].suit != up[-length - 1].suit:
            break
        length += 1
    return length


def room_for(position: Position[BuildingRules], target: int) -> int:
    """In a game with cells, the longest run that can move to a column."""
    gaps = sum(not up for index, (_, up) in enumerate(position.columns) if index != target)
    return (position.cells.count(None) + 1) << gaps


def cards_moved(position: Position[BuildingRules], move: Move) -> Cards:
    """The face-up cards that a move picks up; none if there are not that many."""
    if move.source is Pile.COLUMN:
        pile = position.columns[move.place].up
    elif move.source is Pile.FOUNDATION:
        index = lender(position, move)
        top = None if index is None else position.foundation_top(index)
        pile = (top,) if top else ()
    elif move.source is Pile.STOCK:
        pile = ()
    elif move.source is Pile.CELL:
        pile = tuple(filter(None, position.cells[move.place : move.place + 1]))
    else:
        pile = position.waste[-1:] if move.source is Pile.WASTE else position.reserve[-1:]
    return pile[-move.size :] if 0 < move.size <= len(pile) else ()


def lender(position: Position[BuildingRules], move: Move) -> int | None:
    """The foundation that a borrowing move takes from: one that fits, or else any with a card."""
    found = None
    for index in reversed(range(len(position.foundations))):
        if position.rules.foundation_suits[index] == move.place and (top := position.foundation_top(index)):
            if _may_lend(position, move, top):
                return index
            found = index
    return found


def _may_lend(position: Position[BuildingRules], move: Move, card: Card) -> bool:
    """A gap takes only a King from home, or a move's notation could mean either of two cards."""
    if move.column is None or not accepts(position, move.column, card):
        return False
    return bool(position.columns[move.column].up) or card.rank == position.rules.highest_rank


def objection(position: Position[BuildingRules], move: Move) -> Phrase | None:
    rules = position.rules
    columns = position.columns
    if move == DRAW:
        return None if all(column.up for column in columns) else Phrase("rule.deal-on-gap", game=rules)
    if move.cards:
        return Phrase("rule.needs-places", game=rules)
    for column in (move.place if move.source is Pile.COLUMN else None, move.column):
        if column is not None and not 0 <= column < len(columns):
            return Phrase("rule.columns", game=rules, n=len(columns))
    if move.source is Pile.FOUNDATION and not rules.borrow:
        return Phrase("rule.no-borrowing", game=rules)
    if move.target == TO_CELL and (reason := _objection_to_cell(position, move)):
        return reason
    cards = cards_moved(position, move)
    if not cards:
        return _nothing_to_move(position, move)
    if move.target == TO_CELL:
        return None
    if move.target is None:
        return _objection_to_home(position, move, cards[0])
    if move.source is Pile.COLUMN and move.place == move.target:
        return Phrase("rule.same-column")
    if move.size > 1 and (reason := _objection_to_run(position, move, cards[0], move.target)):
        return reason
    if accepts(position, move.target, cards[0]):
        is_lent = move.source is Pile.FOUNDATION
        return Phrase("rule.gap-from-home") if is_lent and not _may_lend(position, move, cards[0]) else None
    if columns[move.target].up:
        return Phrase(f"rule.building-{rules.build.name.lower()}", game=rules)
    return Phrase("rule.gap", game=rules)


def _objection_to_cell(position: Position[BuildingRules], move: Move) -> Phrase | None:
    if not position.cells:
        return Phrase("rule.no-pile", game=position.rules, pile=Pile.CELL)
    if move.source is not Pile.COLUMN or move.size != 1:
        return Phrase("rule.cell-takes")
    return None if None in position.cells else Phrase("rule.cells-full")


def _nothing_to_move(position: Position[BuildingRules], move: Move) -> Phrase:
    """Why a move finds no card to pick up."""
    rules = position.rules
    if move.source is Pile.COLUMN:
        if position.columns[move.place].up:
            return Phrase("rule.short-column", column=move.place + 1, n=move.size)
        return Phrase("rule.empty-column", column=move.place + 1)
    if move.source is Pile.CELL and rules.cells:
        if move.place >= rules.cells:
            return Phrase("rule.cells", game=rules, n=rules.cells)
        return Phrase("rule.cell-takes") if move.size != 1 else Phrase("rule.empty-cell", n=move.place + 1)
    if move.size != 1:
        return Phrase("rule.top-only", pile=move.source)
    return (
        Phrase("rule.empty-pile", pile=move.source)
        if rules.has(move.source)
        else Phrase("rule.no-pile", game=rules, pile=move.source)
    )


def _objection_to_home(position: Position[BuildingRules], move: Move, card: Card) -> Phrase | None:
    if position.rules.whole_runs_home:
        return Phrase("rule.whole-runs", game=position.rules)
    if move.source is Pile.FOUNDATION:
        return Phrase("rule.already-home")
    if move.size > 1:
        return Phrase("rule.home-singly")
    if foundation_for(position, card) is None:
        return Phrase("rule.not-next-home", card=card)
    return None


def _objection_to_run(
    position: Position[BuildingRules], move: Move, lead: Card, target: int
) -> Phrase | None:
    rules = position.rules
    if rules.together is Together.SINGLE:
        return Phrase("rule.singly", game=rules)
    if rules.together is Together.KING_RUN and (
        lead.rank != rules.highest_rank or position.columns[target].up
    ):
        return Phrase("rule.king-run", game=rules)
    if move.size > _longest_run(position, move.place):
        return (
            Phrase("rule.suit-run", game=rules)
            if rules.together is Together.SUIT_RUN
            else Phrase(f"rule.run-{rules.build.name.lower()}")
        )
    if rules.cells and move.size > (room := room_for(position, target)):
        return Phrase("rule.no-room", n=room)
    return None


def _longest_run(position: Position[BuildingRules], column: int) -> int:
    together = position.rules.together
    if together is Together.SINGLE:
        return 1
    return run_length(position, column, one_suit=together is Together.SUIT_RUN)


def deal(rules: BuildingRules, deck: Cards) -> Position[BuildingRules]:
    rest = deck
    columns = []
    for size in rules.columns:
        down = 0 if rules.all_face_up else max(size - 1, 0)
        columns.append(Column(rest[:down], rest[down:size]))
        rest = rest[size:]
    reserve = rest[: rules.reserve]
    rest = rest[rules.reserve :]
    foundations = [0] * len(rules.suits)
    base = rules.lowest_rank
    if rules.wrap:
        foundations[rules.foundation_suits.index(rest[0].suit)] = 1
        base = rest[0].rank
        rest = rest[1:]
    cells = (None,) * rules.cells
    return Position(rules, tuple(columns), tuple(foundations), rest, (), reserve, rules.redeals, base, cells)


def takers(position: Position[BuildingRules]) -> Callable[[Card], list[int | None]]:
    """A function that gives the columns which accept a card, and before them None if a foundation does."""
    places: dict[Card, list[int | None]] = {card: [None] for card in wanted_home(position)}
    gaps: list[int] = []
    for index, column in enumerate(position.columns):
        if not column.up:
            gaps.append(index)
            continue
        for card in position.rules.followers[column.up[-1]]:
            places.setdefault(card, []).append(index)

    def targets(card: Card) -> list[int | None]:
        fits_a_gap = gaps and accepts(position, gaps[0], card)
        return [*places.get(card, ()), *(gaps if fits_a_gap else ())]

    return targets


def candidates(position: Position[BuildingRules]) -> Iterator[Move]:
    """Every card of a run, with those on it, to wherever it is accepted. `objection` knows the rest."""
    targets = takers(position)
    for source, pile in ((Pile.WASTE, position.waste), (Pile.RESERVE, position.reserve)):
        if pile:
            yield from (Move(source, 0, target) for target in targets(pile[-1]))
    for index, card in enumerate(position.cells):
        if card:
            yield from (Move(Pile.CELL, index, target) for target in targets(card))
    for index, (_, up) in enumerate(position.columns):
        run = up[-_longest_run(position, index) :] if len(up) > 1 else up
        for size, card in enumerate(reversed(run), 1):
            for target in targets(card):
                yield Move(Pile.COLUMN, index, target, size)
            if size == 1 and position.cells:
                yield Move(Pile.COLUMN, index, TO_CELL)
    if position.rules.borrow:
        tops = filter(None, map(position.foundation_top, range(len(position.foundations))))
        borrowings = [Move(Pile.FOUNDATION, top.suit, target) for top in tops for target in targets(top)]
        yield from dict.fromkeys(borrowings)  # twin foundations give the same move


def preview(position: Position[BuildingRules], move: Move) -> Play:
    cards = cards_moved(position, move)
    if move.target is None:
        return Play(move, cards, None, foundation_for(position, cards[0]) if cards else None)
    if move.target == TO_CELL:
        return Play(move, cards, cell=position.cells.index(None))
    up = position.columns[move.target].up
    return Play(
        move,
        cards,
        up[-1] if up else None,
        lender(position, move) if move.source is Pile.FOUNDATION else None,
    )


def play(position: Position[BuildingRules], move: Move, effects: list[Event]) -> Position[BuildingRules]:
    rules = position.rules
    columns = list(position.columns)
    foundations = list(position.foundations)
    stock = position.stock
    waste = position.waste
    reserve = position.reserve
    redeals = position.redeals_left
    cards = cards_moved(position, move)
    cells = position.cells

    if move.source is Pile.COLUMN:
        _lift(columns, move.place, move.size, effects)
        if reserve and not columns[move.place].up:
            effects.append(Refilled(reserve[-1], move.place))
            columns[move.place] = Column((), reserve[-1:])
            reserve = reserve[:-1]
    elif move.source is Pile.WASTE:
        waste = waste[:-1]
    elif move.source is Pile.RESERVE:
        reserve = reserve[:-1]
    elif move.source is Pile.CELL:
        cells = _with_cell(cells, move.place, None)
    elif move.source is Pile.FOUNDATION:
        foundations[lender(position, move) or 0] -= 1
    else:
        effects.append(Dealt(stock[: len(columns)]))
        columns = [column.plus(stock[index : index + 1]) for index, column in enumerate(columns)]
        stock = stock[len(columns) :]

    if reserve and reserve is not position.reserve:
        effects.append(TurnedUp(reserve[-1], None))
    if move.target == TO_CELL:
        cells = _with_cell(cells, cells.index(None), cards[0])
    elif move.target is not None:
        columns[move.target] = columns[move.target].plus(cards)
    elif cards:
        foundations[foundation_for(position, cards[0]) or 0] += 1
    if rules.whole_runs_home:
        _clear_runs(rules, columns, foundations, effects)
    return Position(
        rules, tuple(columns), tuple(foundations), stock, waste, reserve, redeals, position.base, cells
    )


def _with_cell(cells: tuple[Card | None, ...], index: int, card: Card | None) -> tuple[Card | None, ...]:
    return (*cells[:index], card, *cells[index + 1 :])


def _lift(columns: list[Column], index: int, count: int, effects: list[Event]) -> None:
    """Take cards off a column, and turn up the one that this exposes."""
    down = columns[index].down
    up = columns[index].up[:-count]
    if down and not up:
        up = down[-1:]
        down = down[:-1]
        effects.append(TurnedUp(up[0], index))
    columns[index] = Column(down, up)


def _clear_runs(
    rules: BuildingRules, columns: list[Column], foundations: list[int], effects: list[Event]
) -> None:
    """Send each whole run of one suit home."""
    for index, (_, up) in enumerate(columns):
        if len(up) < rules.ranks or up[-1].rank != rules.lowest_rank:
            continue
        suit = up[-1].suit
        if all(up[-1 - step] == (rules.lowest_rank + step, suit) for step in range(1, rules.ranks)):
            foundation = foundations.index(0, rules.foundation_suits.index(suit))
            foundations[foundation] = rules.ranks
            effects.append(RunLeft(up[-rules.ranks :], index, foundation))
            _lift(columns, index, rules.ranks, effects)


def hidden(position: Position[BuildingRules]) -> int:
    """The first column has the lowest 16 bits, the next column the next 16, and the reserve the highest."""
    hidden = (1 << len(position.reserve[:-1])) - 1
    for down, _ in reversed(position.columns):
        hidden <<= max(len(down), 16)
        hidden |= (1 << len(down)) - 1
    return hidden


def is_safe(position: Position[BuildingRules], card: Card) -> bool:
    """Whether sending this card home can never cost a win. `docs/engine.md` gives the argument."""
    return card in _safe_cards(position.rules, position.base, position.foundations)


@lru_cache(maxsize=1024)
def _safe_cards(rules: BuildingRules, base: int, foundations: tuple[int, ...]) -> frozenset[Card]:
    if rules.whole_runs_home:
        return frozenset()
    heights = list(zip(rules.foundation_suits, foundations, strict=True))
    lowest = 1 if rules.wrap else 0  # where building wraps, a card of the base rank can still be built on
    safe = set()
    for suit, height in heights:
        others_keep_up = all(reached > height - lag(rules, suit, other) for other, reached in heights)
        if lowest <= height < rules.ranks and others_keep_up:
            safe.add(Card(rules.rank_at(height + 1, base), suit))
    return frozenset(safe)


def lag(rules: BuildingRules, suit: Suit, other: Suit) -> int:
    """How far a foundation of the other suit may trail a safe card."""
    if suit == other:
        return 1  # or the card takes the place that its twin may need first
    if rules.build is Build.SUIT or other not in rules.foundation_suits:
        return rules.ranks
    if rules.build is Build.ANY or suit.red != other.red:
        return 1 if rules.wrap else 2
    return 3


@cache
def _home_from(column: int) -> Move:
    return Move(Pile.COLUMN, column)


def exposed(position: Position[BuildingRules], *, waste: bool) -> Iterator[tuple[Move, Card]]:
    """Each card that nothing lies on, with its move home, legal or not. The waste's only with `waste`."""
    if waste and position.waste:
        yield Move(Pile.WASTE), position.waste[-1]
    if position.reserve:
        yield Move(Pile.RESERVE), position.reserve[-1]
    for index, card in enumerate(position.cells):
        if card:
            yield Move(Pile.CELL, index), card
    for index, (_, up) in enumerate(position.columns):
        if up:
            yield _home_from(index), up[-1]


def automatic(position: Position[BuildingRules], held: Collection[Card]) -> Move | None:
    """The next automatic move. Never from a draw-three waste, where it would regroup later draws."""
    safe = _safe_cards(position.rules, position.base, position.foundations)
    for move, card in exposed(position, waste=position.rules.draw == 1):
        if card in safe and card not in held:
            return move
    return None
