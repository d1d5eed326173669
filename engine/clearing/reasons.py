"""What one press gains and another costs. Each fact is read from the positions, and names only seen cards."""

from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from engine.clearing.choices import card_moves
from engine.clearing.guesses import freed_by, places_emptied
from engine.clearing.laws import free_cards
from engine.clearing.rules import ClearingRules
from engine.facts import Comparison, Fact, Habit, first_unmatched
from engine.notation.captions import caption, chain_caption
from engine.rules.cards import Card, Cards
from engine.rules.moves import DRAW, Move, Moves
from engine.rules.position import Position, is_automatic
from engine.wording import Phrase

_LONGEST_CHAIN = 7  # cards that are looked ahead


def rival(comparison: Comparison[ClearingRules]) -> Move | None:
    """The move that empties and frees the most, of those that the plan's press rules out."""
    position = comparison.position
    move = comparison.press[0]
    if is_automatic(position, move):
        return None
    others = [other for other in card_moves(position) if other != move]
    if move != DRAW and position.rules.pairs:
        others = [other for other in others if set(other.cards) & set(move.cards)]

    def appeal(other: Move) -> tuple[int, int]:
        return places_emptied(position, other), len(freed_by(position, other))

    return max(others, key=appeal, default=None)


def gain(comparison: Comparison[ClearingRules]) -> Fact | None:
    position, _, press, rest, other = comparison
    if press[0] == DRAW:
        return None if other else _reason_to_draw(position)
    matches = _gains(position, other[0], None) if other and other[0] != DRAW else ()
    return first_unmatched(_gains(position, press[0], rest), matches)


def _reason_to_draw(position: Position[ClearingRules]) -> Fact | None:
    moves = card_moves(position)
    if not moves:
        return Fact("nothing", Phrase("gain.no-move"))
    if position.rules.pairs and not any(places_emptied(position, move) for move in moves):
        return Fact("nothing", Phrase("gain.no-pair"))
    # A card of the layout stays where it is. Whether it is better kept is the coach's judgement.
    kept = next(card for move in moves for card in move.cards if card in position.layout)
    return Fact("keeps", Phrase("gain.keeps", card=kept))


def _gains(position: Position[ClearingRules], move: Move, rest: Moves | None) -> Iterator[Fact]:
    """`rest` is what the plan goes on with. Without a plan, the longest chain counts."""
    after = position.play(move)
    if after.won:
        yield Fact("wins", Phrase("gain.wins"))
    if position.rules.pairs and len(move.cards) == 1:
        yield Fact("king", Phrase("gain.king"))
    seen = _seen_in_places(position)
    if not position.rules.pairs and (chain := _chain(after, seen, rest)):
        phrase = Phrase("gain.chain", cards=chain_caption(chain))
        yield Fact("chain", phrase, len(chain), Habit.TRACE_CHAINS)

    freed = freed_by(position, move)
    if freed and not position.rules.all_face_up:
        yield Fact("turns up", Phrase("gain.reveals", n=len(freed)), len(freed), Habit.TURN_UP)
    elif freed:
        planned = [card for later in (rest or ())[:2] for card in later.cards]
        for card in sorted(freed, key=lambda card: card not in planned):
            yield Fact(("frees", card), Phrase("gain.uncovers", card=card))
    if position.rules.pairs:
        if emptied := places_emptied(position, move):
            yield Fact("empties", Phrase("gain.clears", n=emptied), emptied)
        if after.waste and position.waste[-1] in move.cards:
            yield Fact(("frees", after.waste[-1]), Phrase("gain.uncovers-waste", card=after.waste[-1]))
    else:
        yield Fact("empties", Phrase("gain.clears-one"))


def _chain(position: Position[ClearingRules], seen: set[Card], plan: Moves | None) -> Cards:
    if plan is None:
        return _longest_chain(position, seen)
    played = takewhile(lambda move: move != DRAW and move.cards[0] in seen, plan[:_LONGEST_CHAIN])
    return tuple(move.cards[0] for move in played)


def _seen_in_places(position: Position[ClearingRules]) -> set[Card]:
    return set(filter(None, position.layout) if position.rules.all_face_up else free_cards(position))


def _longest_chain(position: Position[ClearingRules], seen: set[Card], most: int = _LONGEST_CHAIN) -> Cards:
    """The most cards that can be played one after another, of those that are `seen`."""
    longest: Cards = ()
    for move in card_moves(position) if most else ():
        if move.cards[0] in seen:
            chain = (*move.cards, *_longest_chain(position.play(move), seen, most - 1))
            longest = max(longest, chain, key=len)
    return longest


def harm(comparison: Comparison[ClearingRules]) -> Fact | None:
    position, _, press, _, other = comparison
    facts = list(_harms(position, other))
    if other[0] == DRAW and press[0] != DRAW:
        after = position.play(DRAW)
        is_given_up = not position.rules.pairs or not set(press[0].cards) <= set(free_cards(after))
        if is_given_up:
            phrase = Phrase("harm.forgoes", move=caption(position.preview(press[0])))
            facts.append(Fact("forgoes", phrase, habit=Habit.USE_THE_CARD))
    return first_unmatched(facts, _harms(position, press))


def _harms(position: Position[ClearingRules], moves: Moves) -> Iterator[Fact]:
    after = position.play_all(moves)
    for card in _stuck_cards(after):
        yield Fact(("stuck", card), Phrase("harm.no-partner", card=card), habit=Habit.COUNT_PARTNERS)
    if position.redeals_left and after.redeals_left != position.redeals_left:
        used = position.redeals_left - (after.redeals_left or 0)
        yield Fact("pass", Phrase("harm.pass", n=used), used, Habit.SAVE_PASSES)


def _stuck_cards(position: Position[ClearingRules]) -> Iterator[Card]:
    """The seen cards in places that can never leave, because no card that they need can ever be at hand."""
    rules = position.rules
    if not rules.all_face_up:
        return
    for place, card in enumerate(position.layout):
        if not card or (rules.pairs and card.rank == rules.ranks):
            continue
        # Whatever lies under a card is out of its reach. So is, in a pair, whatever has to leave before it.
        out_of_reach = {other for other, over in enumerate(_places_over(rules)) if place in over}
        if rules.pairs:
            out_of_reach |= _places_over(rules)[place]
        in_places = [one for index, one in enumerate(position.layout) if one and index not in out_of_reach]
        elsewhere = position.stock + (position.waste if rules.pairs else position.waste[-1:])
        if not any(_go_together(position, card, other) for other in (*in_places, *elsewhere)):
            yield card


def _go_together(position: Position[ClearingRules], card: Card, other: Card) -> bool:
    rules = position.rules
    if rules.pairs:
        return card.rank + other.rank == rules.ranks
    apart = abs(card.rank - other.rank)
    return apart == 1 or (rules.round_the_corner and apart == rules.ranks - 1)


@cache
def _places_over(rules: ClearingRules) -> list[set[int]]:
    """For each place, all those whose cards have to leave before its own is free."""

    def over(place: int) -> set[int]:
        return set(rules.covers[place]).union(*map(over, rules.covers[place]))

    return [over(place) for place in range(len(rules.places))]
