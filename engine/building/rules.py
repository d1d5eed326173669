"""The laws of the games that build: which moves are legal and why not, what they do, and which are safe."""

from collections.abc import Callable, Collection, Iterator
from functools import cache, lru_cache

from engine.rules.cards import Card, Cards, Suit
from engine.rules.moves import TO_CELL, Dealt, Event, Move, Pile, Play, Refilled, RunLeft, TurnedUp
from engine.rules.position import Column, Laws, Position
from engine.rules.spec import Build, Rules, Together
from engine.wording import Phrase


def _objection(position: Position, move: Move) -> Phrase | None:
    rules = position.rules
    columns = position.columns
    if move.cards:
        return Phrase("rule.needs-places", game=rules)
    for column in (move.place if move.source is Pile.COLUMN else None, move.column):
        if column is not None and not 0 <= column < len(columns):
            return Phrase("rule.columns", game=rules, n=len(columns))
    if move.source is Pile.FOUNDATION and not rules.borrow:
        return Phrase("rule.no-borrowing", game=rules)
    if move.target == TO_CELL and (reason := _objection_to_cell(position, move)):
        return reason
    cards = position.cards_moved(move)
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
    if position.accepts(move.target, cards[0]):
        return None
    if columns[move.target].up:
        return Phrase(f"rule.building-{rules.build.name.lower()}", game=rules)
    return Phrase("rule.gap", game=rules)


def _objection_to_cell(position: Position, move: Move) -> Phrase | None:
    if not position.cells:
        return Phrase("rule.no-pile", game=position.rules, pile=Pile.CELL)
    if move.source is not Pile.COLUMN or move.size != 1:
        return Phrase("rule.cell-takes")
    return None if None in position.cells else Phrase("rule.cells-full")


def _nothing_to_move(position: Position, move: Move) -> Phrase:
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


def _objection_to_home(position: Position, move: Move, card: Card) -> Phrase | None:
    if position.rules.whole_runs_home:
        return Phrase("rule.whole-runs", game=position.rules)
    if move.source is Pile.FOUNDATION:
        return Phrase("rule.already-home")
    if move.size > 1:
        return Phrase("rule.home-singly")
    if position.foundation_for(card) is None:
        return Phrase("rule.not-next-home", card=card)
    return None


def _objection_to_run(position: Position, move: Move, lead: Card, target: int) -> Phrase | None:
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
    if rules.cells and move.size > (room := position.room_for(target)):
        return Phrase("rule.no-room", n=room)
    return None


def _longest_run(position: Position, column: int) -> int:
    together = position.rules.together
    if together is Together.SINGLE:
        return 1
    return position.run_length(column, one_suit=together is Together.SUIT_RUN)


def _deal(rules: Rules, rest: Cards) -> Position:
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


def takers(position: Position) -> Callable[[Card], list[int | None]]:
    """A function that gives the columns which accept a card, and before them None if a foundation does."""
    places: dict[Card, list[int | None]] = {card: [None] for card in position.wanted_home}
    gaps: list[int] = []
    for index, column in enumerate(position.columns):
        if not column.up:
            gaps.append(index)
            continue
        for card in position.rules.followers[column.up[-1]]:
            places.setdefault(card, []).append(index)

    def targets(card: Card) -> list[int | None]:
        fits_a_gap = gaps and position.accepts(gaps[0], card)
        return [*places.get(card, ()), *(gaps if fits_a_gap else ())]

    return targets


def _candidates(position: Position) -> Iterator[Move]:
    """Every card of a run, with those on it, to wherever it is accepted. `_objection` knows the rest."""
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


def _preview(position: Position, move: Move) -> Play:
    cards = position.cards_moved(move)
    if move.target is None:
        return Play(move, cards, None, position.foundation_for(cards[0]) if cards else None)
    if move.target == TO_CELL:
        return Play(move, cards, cell=position.cells.index(None))
    up = position.columns[move.target].up
    return Play(
        move,
        cards,
        up[-1] if up else None,
        position.lender(move) if move.source is Pile.FOUNDATION else None,
    )


def _play(position: Position, move: Move, effects: list[Event]) -> Position:
    rules = position.rules
    columns = list(position.columns)
    foundations = list(position.foundations)
    stock = position.stock
    waste = position.waste
    reserve = position.reserve
    redeals = position.redeals_left
    cards = position.cards_moved(move)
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
        foundations[position.lender(move) or 0] -= 1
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
        foundations[position.foundation_for(cards[0]) or 0] += 1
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


def _clear_runs(rules: Rules, columns: list[Column], foundations: list[int], effects: list[Event]) -> None:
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


def _hidden(position: Position) -> int:
    """The first column has the lowest 16 bits, the next column the next 16, and the reserve the highest."""
    hidden = (1 << len(position.reserve[:-1])) - 1
    for down, _ in reversed(position.columns):
        hidden <<= max(len(down), 16)
        hidden |= (1 << len(down)) - 1
    return hidden


def is_safe(position: Position, card: Card) -> bool:
    """Whether sending this card home can never cost a win. `docs/engine.md` gives the argument."""
    return card in _safe_cards(position.rules, position.base, position.foundations)


@lru_cache(maxsize=1024)
def _safe_cards(rules: Rules, base: int, foundations: tuple[int, ...]) -> frozenset[Card]:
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


def lag(rules: Rules, suit: Suit, other: Suit) -> int:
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


def exposed(position: Position, *, waste: bool) -> Iterator[tuple[Move, Card]]:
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


def _automatic(position: Position, held: Collection[Card]) -> Move | None:
    """The next automatic move. Never from a draw-three waste, where it would regroup later draws."""
    safe = _safe_cards(position.rules, position.base, position.foundations)
    for move, card in exposed(position, waste=position.rules.draw == 1):
        if card in safe and card not in held:
            return move
    return None


LAWS = Laws(
    deal=_deal,
    candidates=_candidates,
    objection=_objection,
    play=_play,
    preview=_preview,
    hidden=_hidden,
    is_safe=is_safe,
    automatic=_automatic,
)
