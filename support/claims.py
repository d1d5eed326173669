"""Checks what a review claims. It uses the ordinary rules alone, and no code of the coach or the solver."""

from collections.abc import Collection, Iterator

from engine import Game, Position
from engine.coach import Ending, MomentKind, Review

_MOST_POSITIONS = 6000  # in the search for a win that would refute a claim of a loss


def checked_claims(game: Game, hinted: Collection[int], review: Review) -> Iterator[tuple[str, bool | None]]:
    """Each claim with whether it holds. None for a loss that the search could neither confirm nor refute."""
    stages = [game.opening.position]
    for move in game.moves:
        stages.append(stages[-1].play(move))

    yield "won or not", (review.ending is Ending.WON) == stages[-1].won
    yield "the count of moves", review.moves == len(game.moves)
    yield "the count of draws", review.drawn_past == _draws_past_a_card(game, stages, hinted)
    if review.ending is Ending.UNWINNABLE:
        yield "the deal is lost", _is_lost(stages[0])
    if review.ending in (Ending.STILL_WINNABLE, Ending.MISTAKE, Ending.UNLUCKY):
        yield "there is one proved moment", sum(bool(moment.line) for moment in review.moments) == 1

    for moment in review.moments:
        if moment.line:
            yield "the way on wins", stages[moment.moves_made].play_all(moment.line).won
        if moment.line and moment.kind is not MomentKind.STOPPED:
            yield f"move {moment.first} loses", _is_lost(stages[moment.last])
        if moment.kind is MomentKind.MISTAKE:
            yield f"move {moment.first} was no hint", moment.first not in hinted
            yield (
                f"move {moment.first} was not undone",
                stages[moment.moves_made] not in stages[moment.last :],
            )
    if stages[-1].won:
        yield "the chart of a win is never at nothing", min(review.chances.values()) > 0


def _draws_past_a_card(game: Game, stages: list[Position], hinted: Collection[int]) -> int:
    count = 0
    for made, move in enumerate(game.moves):
        others = [str(other) for other in stages[made].legal_moves() if str(other) != "d"]
        has_a_play = any(other.startswith("w") or "-" not in other for other in others)
        count += str(move) == "d" and made + 1 not in hinted and has_a_play
    return count


def _is_lost(start: Position) -> bool | None:
    seen = {start}
    waiting = [start]
    while waiting:
        position = waiting.pop()
        if position.won:
            return False
        if len(seen) > _MOST_POSITIONS:
            return None
        following = {position.play(move): None for move in position.legal_moves()}
        new = [after for after in following if after not in seen]
        seen.update(new)
        waiting += sorted(new, key=lambda after: after.home - after.face_down)
    return True
