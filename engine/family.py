"""All that the rest of the engine, and the bot, may ask of a family of games.

`unseen` always counts the cards at the end of a position's stock that the player has not seen.

In `clearing`, and after a slash in `building` where that differs, these modules give the answers:

    rules                               which fields a row has, and which rows make no sense
    laws                                the deal, what is legal and why not, what is hidden or automatic
    table, starts                       which piles there are, and how a record writes a position
    choices, typed / presses, typed     which presses are offered, and what a typed move means
    guesses, reasons, coach / advice    what is a dead end, which move is good, and why
    dealing / deals                     how a deal is chosen for a level
    searches, solver, compiled          the searches, which import Numba and so are imported late
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, cast

from engine.choices import Choice, Held
from engine.facts import Comparison, Fact
from engine.game import Game
from engine.notation.local import TypedText
from engine.notation.reading import Reading
from engine.rules.moves import Move, Moves
from engine.rules.position import FAMILIES, Laws, Position
from engine.rules.shuffles import Deal
from engine.rules.spec import OwnRules, Rules
from engine.search.budget import Budget, Cancelled, Solution
from engine.table import Guide, Table
from engine.view import View
from engine.wording import Phrase

QUICK_CHECK = 150
"""How many moves the check for a dead end may look at while a press waits for it."""


class Searches(ABC, Generic[OwnRules]):
    """The part of a family that needs compiled code. It is asked only about games that it `can_search`."""

    @abstractmethod
    def solve(self, position: Position[OwnRules], budget: Budget, cancelled: Cancelled) -> Solution:
        """Search with every card known."""

    @abstractmethod
    def make_deal(
        self, rules: OwnRules, shuffles: Iterable[Deal], seed: bytes, cancelled: Cancelled, polish: int
    ) -> Deal | None:
        """Pick one of the shuffles that is of the rules' level, or ease one, and prove it.

        `polish` more searches may go into finding a shorter line.
        """

    @abstractmethod
    def plan(self, view: View[OwnRules], brief: bool) -> Moves:
        """The coach's moves, as far as the next card that is shown. `brief` thinks a tenth as long."""

    @abstractmethod
    def chance(self, view: View[OwnRules], guesses: int, first: Move | None) -> float:
        """The coach's chance to win, from so many guesses at the unseen cards.

        With `first`, it is the chance after that move, but before seeing what the move shows.
        """

    def looks_winnable(self, game: Game[OwnRules]) -> bool:
        """Whether the coach is likely to win. Where a whole game is quick to play, no deal is sifted out."""
        return True

    @abstractmethod
    def warm_up_solver(self) -> None:
        """Compile the solver, or load it from the disk cache."""

    @abstractmethod
    def warm_up_coach(self) -> None:
        """The same for the coach."""


class Family(Laws[OwnRules]):
    """Games that share their laws and their searches. A method that is not abstract suits a simple family."""

    # What front ends show.

    @abstractmethod
    def table(self, view: View[OwnRules]) -> Table:
        """The piles of a view."""

    @abstractmethod
    def guide(self, rules: OwnRules) -> Guide:
        """What is said of a game, whatever its position."""

    @abstractmethod
    def copies_deal(self, view: View[OwnRules], deal: View[OwnRules]) -> bool:
        """Whether a view, at any stage of its game, is of this deal.

        It goes only by the cards that the deal shows, or the answer would confirm a guess at the others.
        """

    # Records and typed moves.

    @abstractmethod
    def read_start(self, rules: OwnRules, start: Mapping[str, object]) -> Position[OwnRules]:
        """The position in the `start` of a format 2 record."""

    @abstractmethod
    def write_start(self, position: Position[OwnRules]) -> dict[str, object]:
        """The keys of a `start` that are the family's own."""

    @abstractmethod
    def play_typed(self, game: Game[OwnRules], text: TypedText, auto: bool) -> Reading:
        """Play typed moves, a step for each. With `auto` the automatic moves follow each."""

    def read_foreign_board(self, text: str) -> tuple[Game[OwnRules], str] | None:
        """The game that a text begins with, as another program writes it, and the rest of the text."""
        return None

    def read_foreign_moves(self, start: Position[OwnRules], text: str) -> Moves | None:
        """A record's moves, if they are in another program's notation."""
        return None

    def read_foreign_typed(
        self, game: Game[OwnRules], text: str, auto: bool, read_our_way: Callable[[], Reading]
    ) -> Reading:
        """Decide between another program's meaning of a typed text and our own."""
        return read_our_way()

    # Presses.

    @abstractmethod
    def choices(
        self, position: Position[OwnRules], unseen: int, held: Held, wanted: Move | None
    ) -> dict[Choice, Moves]:
        """Every press but the draw, with its moves, in a fixed order that gives no advice.

        Of moves that do the same only one is listed, and `wanted` is that one.
        """

    @abstractmethod
    def labels(
        self, view: View[OwnRules], offered: Sequence[Choice], name_all_twins: bool
    ) -> dict[str, Phrase]:
        """A different label for each choice, by its key."""

    def has_long_draws(self, position: Position[OwnRules]) -> bool:
        """Whether `draw_on` and `draw_rest` could save a press here."""
        return False

    def draw_on(self, position: Position[OwnRules], held: Held) -> Moves:
        """The draws until there is something new to decide."""
        return ()

    def draw_rest(self, position: Position[OwnRules], held: Held) -> Moves:
        """The draws to the end of the pass."""
        return ()

    def finish(self, position: Position[OwnRules], unseen: int) -> Moves | None:
        """The rest of the game, if every card is known and no decision remains."""
        return None

    def chain_lengths(self, rules: OwnRules, moves: Moves) -> list[int]:
        """Where playing card after card without a draw is the art of the game: how long each chain was."""
        return []

    # Advice.

    @abstractmethod
    def is_dead_end(self, position: Position[OwnRules], unseen: int, effort: float) -> bool | None:
        """Whether no move can help any more. None if that takes more than `effort` moves to tell."""

    @abstractmethod
    def guess(self, position: Position[OwnRules], unseen: int) -> Moves:
        """A short plan from the visible cards; empty if none helps. Following these never circles."""

    @abstractmethod
    def first_hint(self, position: Position[OwnRules], unseen: int, plan: Moves) -> tuple[Moves, Moves]:
        """A plan's moves as far as its first aim or its first new card, and the rest of the plan.

        Moves that the aim does not need may be put off to the rest.
        """

    @abstractmethod
    def aim(self, position: Position[OwnRules], moves: Moves) -> Phrase | None:
        """What a manoeuvre achieves, as a sentence that tells the player to do it."""

    @abstractmethod
    def rival(self, comparison: Comparison[OwnRules]) -> Move | None:
        """The most tempting move that a plan passes over, if it has a rival."""

    @abstractmethod
    def gain(self, comparison: Comparison[OwnRules]) -> Fact | None:
        """The best thing that is true of the plan's press and false of the other."""

    @abstractmethod
    def harm(self, comparison: Comparison[OwnRules]) -> Fact | None:
        """The worst thing that is true of the other press and false of the plan's."""

    # Searches.

    @abstractmethod
    def can_search(self, rules: OwnRules) -> bool:
        """Whether the searches know every rule of a game. Asking loads nothing."""

    @property
    @abstractmethod
    def searches(self) -> Searches[OwnRules]:
        """This imports Numba, and so is asked for only when a search is wanted."""


def family_of(rules: OwnRules) -> Family[OwnRules]:
    return cast(Family[OwnRules], FAMILIES[type(rules)])


def families() -> list[Family[Any]]:
    return [family for family in FAMILIES.values() if isinstance(family, Family)]


def table_of(view: View) -> Table:
    return family_of(view.rules).table(view)


def guide_of(rules: Rules) -> Guide:
    return family_of(rules).guide(rules)


def chain_lengths(game: Game) -> list[int]:
    """The length of each chain that has been played, in a game that has chains."""
    return family_of(game.rules).chain_lengths(game.rules, game.moves)
