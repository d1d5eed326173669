"""What the coach would play, and its chance. It works on a game imagined from the player's view."""

import itertools
from collections.abc import Sequence

from engine.coach.gloom import second_opinion, way_on
from engine.coach.sight import Counsel, Sight
from engine.family import Searches, family_of
from engine.game import MAX_MOVES, Game
from engine.known_lines import without_circles
from engine.reasons import explain
from engine.rules.moves import Moves
from engine.rules.spec import Rules
from engine.search.traits import unsearchable
from engine.search.unseen import imagined_game
from engine.view import View
from engine.wording import Phrase

GUESSES = 32
"""How many guesses at the unseen cards go into one chance."""

_MOST_PLANS_IN_A_HINT = 12  # in a game that clears, each card of a chain is a plan
_MOST_REPLANS = 2  # how often the moves since the last new card are held against a fresh plan


def searches_for(rules: Rules) -> Searches[Rules]:
    """Raises EngineError for a game with a rule that the searches do not know."""
    family = family_of(rules)
    if not family.can_search(rules):
        raise unsearchable(rules)
    return family.searches


def plan_of(view: View, *, brief: bool = False) -> Moves:
    """The coach's moves, as far as the next card that is shown. A brief look takes a tenth of the time."""
    plan = searches_for(view.rules).plan(view, brief)
    gives_up = not (plan or brief) and view.unshown > 0 and not view.won
    return way_on(view) if gives_up else plan


def plan_to_next_card(sight: Sight) -> Moves:
    """The coach's plans one after another until a card is shown, without moves that lead in a circle."""
    start = imagined_game(sight.view).play(sight.since)
    game = start.play(plan_being_followed(sight))
    for _ in range(_MOST_PLANS_IN_A_HINT):
        is_over = game.unshown < start.unshown or game is start or not game.unshown
        if is_over or not (plan := plan_of(game.view)):
            break
        game = game.play(plan)
    return without_circles(start.position, game.moves[start.move_count :])


def counsel(sight: Sight) -> Counsel:
    """What the coach would do. The same sight always gives the same answer."""
    game = imagined_game(sight.view).play(sight.since)
    plan = plan_being_followed(sight)
    chance = second_opinion(game.view, chance_along(game, plan, GUESSES))
    return Counsel(plan, _reason(game, plan), round(chance, 2))


def play(game: Game, plans: int | None = None) -> Game:
    """The game after the coach has played on to its end, or for so many plans. It takes nothing back."""
    for _ in itertools.count() if plans is None else range(plans):
        moves = plan_being_followed(Sight.of(game))
        if not moves or game.move_count + len(moves) > MAX_MOVES:
            break
        game = game.play(moves)
    return game


def looks_winnable(game: Game) -> bool:
    """Whether the coach's plans win with no trying out. That takes a small part of the time of `play`."""
    return searches_for(game.rules).looks_winnable(game)


def chances(views: Sequence[View], guesses: int) -> list[float]:
    """A rough chance for each view, from so many guesses at its unseen cards."""
    return [searches_for(view.rules).chance(view, guesses, None) for view in views]


def _reason(game: Game, plan: Moves) -> Phrase:
    if not plan:
        return Phrase("hint.won" if game.position.won else "coach.gives-up")
    return explain(game.position, plan, game.unseen, ()).worded()


def chance_along(game: Game, plan: Moves, guesses: int) -> float:
    """The chance of a player who follows the plan, by what can be known before it shows a card.

    An empty plan ends the game where it stands.
    """
    if not plan:
        return 1.0 if game.position.won else 0.0
    chance = searches_for(game.rules).chance
    for move in plan:
        after = game.play([move])
        if after.unshown < game.unshown:
            return chance(game.view, guesses, move)
        game = after
    return chance(game.view, guesses, None)


def plan_being_followed(sight: Sight) -> Moves:
    """The rest of the plan that was made when a card was last shown, or where the player left that plan.

    Plans that were made afresh after each move could lead back and forth.
    """
    start = imagined_game(sight.view)
    planned_at = 0  # counted in the moves since
    for _ in range(_MOST_REPLANS if sight.since else 0):
        plan = plan_of(start.play(sight.since[:planned_at]).view)
        played = sight.since[planned_at:]
        if not played:
            return plan
        followed = _common_length(played, plan)
        if followed == len(played) and followed < len(plan):
            return plan[followed:]
        has_left_the_plan = followed < len(plan) or not plan
        planned_at += followed + 1 if has_left_the_plan else followed
    return plan_of(start.play(sight.since).view)


def _common_length(one: Moves, other: Moves) -> int:
    """How many moves the two begin with alike."""
    length = 0
    while length < min(len(one), len(other)) and one[length] == other[length]:
        length += 1
    return length
