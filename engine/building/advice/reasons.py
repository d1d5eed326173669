"""What one press gains and another costs. Each fact is read from the positions, and names only seen cards."""

from collections.abc import Iterator

from engine.building.advice.guesses import completes_run, is_dead_end, turns_up
from engine.building.advice.outcomes import Opening, Outcome
from engine.building.laws import foundation_for, is_safe, run_length
from engine.building.presses.choices import is_minor
from engine.building.presses.equal_moves import distinct_moves, effect
from engine.building.rules import BuildingRules, Together
from engine.facts import Comparison, Fact, Habit, first_unmatched
from engine.family import QUICK_CHECK
from engine.rules.moves import DRAW, Move, Moves, Pile, Play
from engine.rules.position import Position, is_automatic
from engine.wording import Phrase


def rival(comparison: Comparison[BuildingRules]) -> Move | None:
    """The most obvious move that the plan rules out. A plain draw passes over them all."""
    position, unseen, press, rest, _ = comparison
    own = Outcome(position, unseen, press)
    if own.play and len(press) == 1 and is_automatic(position, press[0]):
        return None
    if not own.play and _is_a_free_look(position, unseen):
        return None
    planned = {Opening.of(play) for _, play in own.foreseen(rest)}
    tempting = []
    for move in _obvious_moves(position):
        play = position.preview(move)
        is_the_same = len(press) == 1 and own.play and effect(position, move) == effect(position, press[0])
        if not is_the_same and (not own.play or _rules_out(own, own.play, play, planned)):
            tempting.append(move)
    return min(tempting, key=lambda move: (not turns_up(position, move), not move.goes_home), default=None)


def _obvious_moves(position: Position[BuildingRules]) -> list[Move]:
    """Without those to a cell, and those that only shift a card from one base to its equal."""
    return [
        move
        for move in distinct_moves(position)
        if not is_minor(position, move)
        and (move.goes_home or (move.column is not None and not _is_built(position, move)))
    ]


def _is_built(position: Position[BuildingRules], move: Move) -> bool:
    return move.source is Pile.COLUMN and move.size < run_length(position, move.place)


def _rules_out(own: Outcome, own_play: Play, other: Play, planned: set[Opening]) -> bool:
    if other.cards == own_play.cards:
        return True
    return Opening.of(other) not in planned and Opening.of(other) not in own.openings


def _is_a_free_look(position: Position[BuildingRules], unseen: int) -> bool:
    return unseen > 0 and position.redeals_left is None


def gain(comparison: Comparison[BuildingRules]) -> Fact | None:
    position, unseen, press, rest, other_moves = comparison
    own = Outcome(position, unseen, press)
    if not own.play:
        return _reason_to_draw(comparison)
    facts = [*_direct_gains(own), *_planned_gains(own, rest), *_small_gains(own)]
    if not other_moves:
        return facts[0] if facts else None
    other = Outcome(position, unseen, other_moves)
    matches = [*_direct_gains(other), *_small_gains(other)]
    possible = other.openings | ({Opening.of(other.play)} if other.play else set())
    unique = (fact for fact in facts if fact.kind not in possible)
    return first_unmatched(unique, matches)


def _reason_to_draw(comparison: Comparison[BuildingRules]) -> Fact | None:
    position = comparison.position
    if comparison.other:
        return None
    if _is_a_free_look(position, comparison.unseen):
        return Fact("look", Phrase("gain.free-look"))
    others = [move for move in position.legal_moves() if move != DRAW]
    if not others:
        return Fact("nothing", Phrase("gain.no-move"))
    if position.rules.deal_to_columns:
        has_gain = any(turns_up(position, move) or completes_run(position, move) for move in others)
        return None if has_gain else Fact("nothing", Phrase("gain.nothing-new"))
    if not position.stock:
        return Fact("again", Phrase("gain.redeal"))
    if not any(move.source is Pile.WASTE for move in others):
        return Fact("wait", Phrase("gain.can-wait"))
    if position.redeals_left != 0:
        return Fact("returns", Phrase("gain.comes-again", card=position.waste[-1]))
    return None


def _direct_gains(outcome: Outcome) -> Iterator[Fact]:
    """What its move achieves by itself."""
    if not outcome.play:
        return
    before = outcome.before
    move = outcome.play.move
    if outcome.after.won:
        yield Fact("wins", Phrase("gain.wins"))
    if completes_run(before, move):
        yield Fact("completes", Phrase("gain.completes"))
    if turns_up(before, move):
        hidden = len(before.columns[move.place].down)
        yield Fact(
            "turns up", Phrase("gain.turns-up", column=move.place + 1, n=hidden), hidden, Habit.TURN_UP
        )
    if len(outcome.after.reserve) < len(before.reserve):
        yield Fact("reserve", Phrase("gain.reserve"))
    if move.goes_home and is_safe(before, outcome.play.cards[0]):
        yield Fact("safe", Phrase("gain.safe"))


def _planned_gains(own: Outcome, rest: Moves) -> Iterator[Fact]:
    """What the plan goes on to do that it could not do before."""
    assert own.play
    new_openings = own.openings - Outcome(own.start, own.unseen, ()).openings
    foreseen = list(own.foreseen(rest))
    for _, play in foreseen:
        if own.play.move.source is Pile.FOUNDATION and play.move.goes_home and play.cards == own.play.cards:
            if play.move.source is not Pile.COLUMN or play.move.place != own.play.move.column:
                yield Fact(Opening.of(play), Phrase("gain.twin-home", card=play.cards[0]))
            break
    for stage, play in foreseen:
        if Opening.of(play) in new_openings and _is_possible_at_once(own, play):
            yield Fact(Opening.of(play), _next_move(stage, play))


def _is_possible_at_once(own: Outcome, play: Play) -> bool:
    """Whether the very place that a later move takes is there right after the press."""
    column = play.move.column
    return column is None or own.after.columns[column].up[-1:] == ((play.onto,) if play.onto else ())


def _next_move(position: Position[BuildingRules], play: Play) -> Phrase:
    card = play.cards[0]
    if turns_up(position, play.move):
        return Phrase("gain.then-turns-up", card=card)
    if play.move.goes_home:
        return Phrase("gain.then-home", card=card)
    if play.cell is not None:
        return Phrase("gain.uncovers", card=card)
    return Phrase("gain.then-onto" if play.onto else "gain.then-gap", card=card, other=play.onto)


def _small_gains(outcome: Outcome) -> Iterator[Fact]:
    """What can be said for a move that achieves nothing at once."""
    if not outcome.play:
        return
    before = outcome.before
    after = outcome.after
    play = outcome.play
    move = play.move
    card = play.cards[0]
    if _gaps(after) > _gaps(before) and move.source is Pile.COLUMN:
        yield Fact("empties", Phrase("gain.empties", column=move.place + 1))
    if before.rules.deal_to_columns and before.stock and _gaps(after) < _gaps(before):
        yield Fact("fills", Phrase("gain.fills"))
    if before.rules.whole_runs_home and play.onto and play.onto.suit == card.suit and move.column is not None:
        length = run_length(after, move.column, one_suit=True)
        yield Fact("in suit", Phrase("gain.in-suit", n=length), length, Habit.BUILD_IN_SUIT)
    if move.source is Pile.CELL:
        yield Fact("cell", Phrase("gain.cell"))

    under = before.columns[move.place].up[: -move.size] if move.source is Pile.COLUMN else ()
    if move.source is Pile.WASTE and before.redeals_left == 0:
        under = before.waste[:-1]
    lower = [one for one in under if one.suit == card.suit and before.height_of(one) < before.height_of(card)]
    has_twins = len(set(before.rules.pack)) < len(before.rules.pack)  # of which the other could serve
    if lower and not (move.goes_home or has_twins):
        yield Fact(("digs", lower[-1]), Phrase("gain.digs-lower", card=lower[-1]))
    if wanted := [one for one in under[:-1] if foundation_for(after, one) is not None]:
        yield Fact(("digs", wanted[-1]), Phrase("gain.digs", card=wanted[-1]))
    if move.source is Pile.WASTE and before.redeals_left == 0 and before.stock:
        yield Fact(("saves", card), Phrase("gain.saves", card=card), habit=Habit.USE_THE_CARD)
    if under:
        yield Fact(("uncovers", under[-1]), Phrase("gain.uncovers", card=under[-1]))
    if move.source is Pile.WASTE:
        yield Fact("from the stock", Phrase("gain.from-stock"))


def _gaps(position: Position[BuildingRules]) -> int:
    return [column.up for column in position.columns].count(())


def harm(comparison: Comparison[BuildingRules]) -> Fact | None:
    position, unseen, press, rest, other_moves = comparison
    own = Outcome(position, unseen, press)
    other = Outcome(position, unseen, other_moves)
    wanted = [play for _, play in own.foreseen(rest)]
    if own.play:
        wanted.insert(0, own.play)
    facts = [
        *_dead_end(other),
        *_costs_in_the_stock(other, wanted),
        *_lost_places(other, wanted),
        *_costs(other),
    ]
    return first_unmatched(facts, [*_dead_end(own), *_costs_in_the_stock(own, []), *_costs(own)])


def _dead_end(outcome: Outcome) -> Iterator[Fact]:
    if not outcome.shows and is_dead_end(
        outcome.after, min(outcome.unseen, len(outcome.after.stock)), QUICK_CHECK
    ):
        yield Fact("dead end", Phrase("harm.dead-end"))


def _costs_in_the_stock(outcome: Outcome, wanted: list[Play]) -> Iterator[Fact]:
    """`wanted` are the moves of the better plan."""
    passed = list(outcome.drawn_past())
    buried = [card for card, is_last_pass in passed if is_last_pass]
    from_the_waste = [play.cards[0] for play in wanted if play.move.source is Pile.WASTE]
    if buried:
        named = next(
            (card for card in from_the_waste if card in buried), min(buried, key=outcome.start.height_of)
        )
        phrase = Phrase("harm.buries", card=named, n=len(buried))
        is_wanted = named in from_the_waste
        yield Fact(("buries", named) if is_wanted else "buries", phrase, len(buried), Habit.CHECK_BURIED)
    if outcome.start.redeals_left and outcome.after.redeals_left != outcome.start.redeals_left:
        used = outcome.start.redeals_left - (outcome.after.redeals_left or 0)
        yield Fact("pass", Phrase("harm.pass", n=used), used, Habit.SAVE_PASSES)
    for card in from_the_waste[:1]:
        if (card, False) in passed:
            yield Fact(("skips", card), Phrase("harm.skips", card=card), habit=Habit.USE_THE_CARD)
    if outcome.start.rules.deal_to_columns and DRAW in outcome.moves:
        yield Fact("deals", Phrase("harm.deals"), habit=Habit.TIDY_FIRST)


def _lost_places(other: Outcome, wanted: list[Play]) -> Iterator[Fact]:
    """The cards that the better plan plays, and that the other press leaves without their place."""
    if not other.play or other.shows:
        return
    now = Outcome(other.start, other.unseen, ()).openings
    playable_later = {opening.card for opening in other.openings}
    for play in wanted:
        card = play.cards[0]
        if Opening.of(play) not in now or card in playable_later or card == other.play.cards[0]:
            continue
        if other.play.onto == card:
            yield Fact(("covers", card), Phrase("harm.covers", card=card), habit=Habit.KEEP_UNCOVERED)
        elif not (play.move.source is Pile.WASTE and DRAW in other.moves):
            yield Fact(("no place", card), Phrase("harm.no-place", card=card), habit=Habit.KEEP_PLACES)


def _costs(outcome: Outcome) -> Iterator[Fact]:
    """What its move uses up on the table."""
    if not outcome.play:
        return
    before = outcome.before
    rules = before.rules
    play = outcome.play
    column = play.move.column
    if play.cell is not None:
        yield Fact("cell", Phrase("harm.cell"), habit=Habit.KEEP_CELLS)
    if column is None:
        return
    if not play.onto:
        if not _gaps(outcome.after):
            yield Fact("gap", Phrase("harm.gap"), habit=Habit.KEEP_GAPS)
        return
    if foundation_for(before, play.onto) is not None:
        yield Fact("covers", Phrase("harm.covers-home", card=play.onto), habit=Habit.KEEP_UNCOVERED)
    if rules.whole_runs_home and play.onto.suit != play.cards[0].suit:
        yield Fact("mixes", Phrase("harm.mixes"), habit=Habit.BUILD_IN_SUIT)
    hidden = len(before.columns[column].down)
    if hidden and rules.together is not Together.RUN and not turns_up(before, play.move):
        yield Fact("blocks", Phrase("harm.blocks", column=column + 1, n=hidden), hidden, Habit.TURN_UP)
