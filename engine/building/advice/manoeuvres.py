"""Several moves with one aim, such as freeing a column. Together they are one hint."""

from engine.building.advice.guesses import completes_run, links, turns_up
from engine.building.rules import BuildingRules
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position, automatic_move
from engine.wording import Phrase

_LONGEST = 40  # moves of a manoeuvre in which any are looked for that can wait


def first_hint(position: Position[BuildingRules], unseen: int, plan: Moves) -> tuple[Moves, Moves]:
    before = position
    for count, move in enumerate(plan, 1):
        after = before.play(move)
        shows_a_card = after.face_down < position.face_down or len(after.stock) < unseen
        deals = move == DRAW and position.rules.deal_to_columns
        if _achieved(position, before, move) or (shows_a_card and not deals):
            needed, waiting = _needed(position, plan[:count])
            return needed, waiting + plan[count:]
        if deals:
            break
        before = after
    return plan[:1], plan[1:]


def aim(position: Position[BuildingRules], moves: Moves) -> Phrase | None:
    return _achieved(position, position.play_all(moves[:-1]), moves[-1])


def _achieved(start: Position[BuildingRules], before: Position[BuildingRules], move: Move) -> Phrase | None:
    """What a move gains over the position in which its manoeuvre started."""
    if move == DRAW:
        return None
    after = before.play(move)
    card = before.preview(move).cards[0]
    if after.won:
        return Phrase("aim.win")
    if completes_run(before, move):
        return Phrase("aim.run")
    if turns_up(before, move):
        return Phrase("aim.free", column=move.place + 1, n=len(before.columns[move.place].down))
    if len(after.reserve) < len(before.reserve):
        return Phrase("aim.reserve")
    if after.home > start.home and move.goes_home:
        return Phrase("aim.home", card=card)
    if move.source is Pile.WASTE:
        return Phrase("aim.stock", card=card)
    if _gaps(after) > _gaps(start) and move.source is Pile.COLUMN and not after.columns[move.place].up:
        return Phrase("aim.empty", column=move.place + 1)
    if start.rules.whole_runs_home and links(after) > links(start):
        return Phrase("aim.join")
    return None


def _gaps(position: Position[BuildingRules]) -> int:
    return sum(not column.up for column in position.columns)


def _needed(position: Position[BuildingRules], moves: Moves) -> tuple[Moves, Moves]:
    """The moves that the last one needs, and those that come to the same if they are made after it."""
    end = position.play_all(moves)
    gain = aim(position, moves)
    needed = moves
    waiting: Moves = ()
    for index in reversed(range(len(moves) - 1) if len(moves) <= _LONGEST else ()):
        move = needed[index]
        if move == DRAW or move == automatic_move(position.play_all(needed[:index])):
            continue
        fewer = needed[:index] + needed[index + 1 :]
        if _after(position, (*fewer, move, *waiting)) == end and aim(position, fewer) == gain:
            needed, waiting = fewer, (move, *waiting)
    return needed, waiting


def _after(position: Position[BuildingRules], moves: Moves) -> Position[BuildingRules] | None:
    for move in moves:
        if not position.allows(move):
            return None
        position = position.play(move)
    return position
