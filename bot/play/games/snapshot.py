"""One board: all that a front end needs. It holds no hidden card and no English."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.play.games.actions import Action, Ask, Choose, Control, Do
from bot.play.games.extras import BoardExtras, Outlook
from bot.play.games.scoring import HINT_PRICE
from bot.play.games.session import Session, Status, Summary
from bot.play.players import Preferences
from bot.store.puzzles import RatingRow
from bot.store.standings import Result
from engine import DRAW, View
from engine.choices import Choice, Held, Kind
from engine.family import family_of
from engine.hints import Basis, words_of
from engine.reasons import Press, first_press
from engine.rules.moves import Moves
from engine.scene import Scene
from engine.wording import Phrase

__all__ = ["Effort", "RatingRow", "Snapshot", "Team", "held_cards", "snapshot_of"]

_ALWAYS: tuple[Control, ...] = (Do.HINT, Do.GIVE_UP, Ask.MORE, Ask.TYPE, Ask.RULES)
_DISCLOSING = frozenset((Ask.SAME_DEAL, Ask.REVIEW, Ask.REPLAY, Ask.EXPORT))


class Team(NamedTuple):
    """A name is None for a player who has since been forgotten."""

    last: str | None
    steps: tuple[tuple[str | None, int], ...]
    """Everybody who has played, with the steps of theirs that stand, the most first."""


class Effort(NamedTuple):
    millis: int
    hints: int
    undos: int
    restarts: int


@dataclass(frozen=True)
class Snapshot:
    game: Summary
    owner: int
    status: Status
    scene: Scene
    """The view, the last step's events and the hint's arrow."""
    extras: BoardExtras
    preferences: Preferences
    private: bool
    secret_until: int | None
    effort: Effort
    allowed: frozenset[Control] = frozenset()
    later: frozenset[Control] = frozenset()
    """Allowed once the deal is no longer secret."""
    choices: tuple[Choice, ...] = ()
    no_draw: Phrase | None = None
    """The rule that forbids drawing."""
    hint: Phrase | None = None
    basis: Basis | None = None
    """What stands behind the hint."""
    hinted: Action | None = None
    """The press that is lit."""
    hinted_moves: int = 0
    dead_end: bool = False
    result: Result | None = None
    standing: Result | None = None
    """The best try so far, where one may try again."""
    ratings: tuple[RatingRow, ...] = ()
    """The changes of the player's rating that the board tells of."""
    outlook: Outlook | None = None
    prices: Mapping[Control, int] = field(default_factory=dict)
    """The points that an action costs, where it costs any."""
    team: Team | None = None
    longest_chain: int = 0

    @property
    def open(self) -> bool:
        return self.status is Status.OPEN

    @property
    def stuck(self) -> bool:
        """Whether no move is known that helps."""
        return self.dead_end or (self.hint is not None and not self.hinted)

    @property
    def lost(self) -> bool:
        """Whether it is proved that the game cannot be won from here."""
        return self.dead_end or self.basis in (Basis.LOST, Basis.DEAD_END)


def held_cards(session: Session, preferences: Preferences) -> Held:
    """The cards that automatic moves leave alone, or None if automatic moves are off."""
    return session.game.held if preferences.auto and session.goal.shortcuts else None


def snapshot_of(session: Session, preferences: Preferences, now: int, *, dead_end: bool = False) -> Snapshot:
    game = session.game
    secret_until = session.occasion.secret_until(now)
    stuck = dead_end or (session.plan is not None and not session.plan.moves)
    extras = session.goal.extras(session, now, stuck=stuck)
    board = Snapshot(
        game=session.summary,
        owner=session.owner,
        status=session.status,
        scene=extras.scene or replace(session.goal.scene(game), view=View.of(game.position, session.unseen)),
        extras=extras,
        preferences=preferences,
        private=session.private or secret_until is not None,
        secret_until=secret_until,
        effort=Effort(
            (session.ended_at or now) - session.started_at,
            session.hints,
            session.undos,
            session.goal.restarts,
        ),
        dead_end=dead_end,
    )
    return _playing(session, board, stuck) if session.open else _ended(session, board)


def _playing(session: Session, board: Snapshot, stuck: bool) -> Snapshot:
    """The board of an open game, with its choices, controls and hint."""
    position = session.game.position
    family = family_of(position.rules)
    held = held_cards(session, board.preferences)
    plan = session.plan.moves if session.plan else board.extras.urged
    offered = family.choices(position, session.unseen, held, plan[0] if plan else None)
    if not session.goal.shortcuts:
        offered = {choice: moves for choice, moves in offered.items() if choice.kind is Kind.MOVE}
    allowed = _allowed(session, board, offered, stuck)
    names_twins = board.extras.names_twins
    press = first_press(position, plan, session.unseen, held, name_all_twins=names_twins) if plan else None
    hint = words_of(position, session.plan, session.unseen, press) if session.plan else None
    scene = board.scene.hinting(press) if hint and press else board.scene
    hinted = _action_of(press) if press else None
    if press and (hinted := _press_for_all(session, offered, held) or hinted) is Do.FOLLOW:
        allowed |= {Do.FOLLOW}
    return replace(
        board,
        scene=replace(scene, marked=board.extras.marked),
        allowed=allowed,
        choices=tuple(offered),
        no_draw=position.objection(DRAW),
        hint=hint,
        basis=session.plan.basis if session.plan else None,
        hinted=hinted,
        hinted_moves=len(plan),
        prices=_prices(session, stuck) if session.priced else {},
    )


def _press_for_all(session: Session, offered: Mapping[Choice, Moves], held: Held) -> Action | None:
    """The one press that makes all the moves of a manoeuvre. None for any other hint."""
    plan = session.plan
    if not (plan and plan.is_one_hint and len(plan.moves) > 1):
        return None

    def step_of(moves: Moves) -> Moves:
        return session.game.play(moves, auto=held is not None).steps[-1]

    whole = step_of(plan.moves)
    presses: dict[Action, Moves] = {Choose(choice.key): moves for choice, moves in offered.items()}
    presses[Do.DRAW] = (DRAW,)
    starting = (action for action, moves in presses.items() if whole[: len(moves)] == moves)
    return next((action for action in starting if step_of(presses[action]) == whole), Do.FOLLOW)


def _action_of(press: Press) -> Action:
    return Choose(press.choice.key) if press.choice else Do.DRAW


def _allowed(session: Session, board: Snapshot, offered: Iterable[Choice], stuck: bool) -> frozenset[Control]:
    position = session.game.position
    family = family_of(position.rules)
    has_steps = bool(session.own_steps)
    long_draws = session.goal.shortcuts and family.has_long_draws(position)
    can_finish = session.goal.shortcuts and family.finish(position, session.unseen) is not None
    has_fetches = any(choice.kind is Kind.FETCH for choice in offered)
    conditions: dict[Control, bool] = {
        Do.DRAW: position.allows(DRAW),
        Do.DRAW_ON: long_draws and session.unseen > 0 and not has_fetches,  # a seen card has its own shortcut
        Do.DRAW_REST: long_draws,
        Do.FINISH: can_finish,
        Do.UNDO: has_steps,
        Do.RESTART: has_steps,
        Do.GO_BACK: has_steps and stuck,
        Do.REDO: bool(session.redo),
        Ask.STOCK: bool(position.stock or position.waste),
    }
    conditions |= dict.fromkeys(_ALWAYS, True)
    conditions |= board.extras.offers
    if can_finish:  # that is free, and playing out is not
        conditions[Do.PLAY_OUT] = False
    return _those(conditions)


def _prices(session: Session, stuck: bool) -> dict[Control, int]:
    prices: dict[Control, int] = {
        Do.UNDO: session.price_of(1),
        Do.RESTART: session.price_of(len(session.game.steps)),
        Do.GO_BACK: session.price_of(session.steps_to_last_decision) if stuck else 0,
        Do.HINT: 0 if session.plan or stuck else HINT_PRICE,
        Do.OUTLOOK: HINT_PRICE,
    }
    return {action: price for action, price in prices.items() if price}


def _ended(session: Session, board: Snapshot) -> Snapshot:
    offered = _those(board.extras.offers)
    later = offered & _DISCLOSING if board.secret_until else frozenset()
    return replace(
        board,
        allowed=offered - later,
        later=later,
        result=session.result,
        longest_chain=session.longest_chain,
    )


def _those(conditions: Mapping[Control, bool]) -> frozenset[Control]:
    return frozenset(action for action, holds in conditions.items() if holds)
