"""The goal of a whole game: to win. Its points, hints, "Can I still win?", and the way back."""

import asyncio
from dataclasses import dataclass, replace

from bot.play import RefusedError
from bot.play.calendar import moment
from bot.play.games.actions import Ask, Control, Do
from bot.play.games.session import Asking, Goal, Outlook, Session, Summary, Telling, points
from bot.store.standings import Result
from engine import Game
from engine.coach import Counsel, Sight
from engine.family import family_of
from engine.hints import Basis, Plan, known_rest, last_on_line, plan_for
from engine.rules.games import DECIDED, IMPOSSIBLE, MICROSOFT_NUMBERS
from engine.rules.moves import DRAW, Moves
from engine.solver import Solution, Verdict
from engine.wording import Phrase

HINT_SECONDS = 2.0
_PROBES = 6
_PROBE_SECONDS = 0.5
_KEPT_MOVES = 160  # of a plan: enough to draw through a whole stock and explain the move after it


@dataclass(frozen=True)
class ToWin(Goal):
    name = "win"
    priced = True

    def title(self, game: Summary) -> tuple[Phrase, ...]:
        parts = Phrase("board.name", game=game.rules), game.rules.level.phrase
        if game.number is None or game.occasion.scored:
            return (*parts, Phrase("deal.winnable")) if game.proved else parts
        return *parts, Phrase(_numbering(game, game.number), number=str(game.number))

    def telling(self, session: Session, now: int, *, stuck: bool) -> Telling:
        played = session.game.steps
        ranked = session.occasion.ranked
        offers: dict[Control, object] = {Do.OUTLOOK: True}
        if not session.open:
            offers = {
                Ask.NEW_GAME: True, Ask.EXPORT: True, Ask.SHARE: ranked,
                Ask.SAME_DEAL: session.game.deck and session.occasion.counted,
                Ask.LEADERBOARD: ranked, Ask.COACH: not session.occasion.against_coach,
                Ask.REVIEW: played, Ask.REPLAY: played,
            }  # fmt: skip
        fresh = session.open and not (played or session.hint or stuck)
        return Telling(self.title(session.summary), (_welcome(session),) if fresh else (), offers)

    def result(self, session: Session) -> Result | None:
        if not session.occasion.scored:
            return None
        best = best_try(session)
        ledger = session.ledger
        rules = session.game.rules
        home = best.position.home
        untouched = not (best.steps or session.best)
        return Result(
            session.owner, rules.id, str(session.occasion.day or ""), int(best.position.won), home,
            session.hints, 0 if untouched else points(home, rules.goal, session.hints, ledger),
            session.undos, best.move_count, (session.ended_at or session.started_at) - session.started_at,
            ledger.charged if ledger else 0,
        )  # fmt: skip

    async def hint(self, asking: Asking, session: Session) -> Session:
        """A hint stays until its move is made, and is counted once. One that tells nothing new is free."""
        shown = session.hint
        if shown and shown.basis is not Basis.HURRIED:
            return session
        plan, line = await _plan(asking, session)
        free = plan.moves[:1] == (DRAW,) and _must_draw(session)
        if free:
            plan = plan._replace(moves=(DRAW,))  # what the draw leads to would be real help
        if plan == shown:
            return session
        if plan.basis is Basis.HURRIED and session.priced and not free:
            raise RefusedError("refused.solver-busy")  # a guess is not worth the points
        helped = session.helped() if plan.moves and not (shown or free) else session
        return replace(helped.knowing(session.game, line), hint=plan)

    async def outlook(self, asking: Asking, session: Session) -> tuple[Session, Outlook]:
        """Asking counts as a hint."""
        if _keeps_secrets(session):
            if not (advice := await _coach(asking, session)):
                raise RefusedError("refused.solver-busy")
            return session.helped(), Outlook(Verdict.UNKNOWN, chance=advice.chance)
        secret = session.occasion.secret_until(asking.now)
        # In a contest the refusal comes first, or it would tell that the player has left the stored line.
        if secret and not await asking.searcher.has_room(asking.player):
            raise RefusedError("refused.solver-busy")
        if not (found := await _judge(asking, session)):
            raise RefusedError("refused.solver-busy")
        known, outlook = await _way_back(asking, session, found)
        return known.helped(), outlook

    async def go_back(self, asking: Asking, session: Session) -> tuple[Session, Outlook | None]:
        """To the last position known to be winnable; in a scored game, where that is a hint, one decision."""
        if not session.priced:
            session, outlook = await _way_back(asking, session, Solution(Verdict.UNWINNABLE))
            if outlook.steps_back > session.steps_to_last_decision:
                return session, outlook
            if outlook.steps_back:
                return session.taken_back(outlook.steps_back), None
        return await super().go_back(asking, session)


TO_WIN = ToWin()


def _numbering(game: Summary, number: int) -> str:
    if not game.rules.microsoft_numbers:
        return "deal.number" if game.proved else "deal.unproved"
    if number >= MICROSOFT_NUMBERS:
        return "deal.own"
    if number == IMPOSSIBLE:
        return "deal.microsoft-lost"
    if number in DECIDED:
        return "deal.microsoft"
    return "deal.microsoft-proved" if game.proved else "deal.microsoft-unproved"


def _welcome(session: Session) -> Phrase:
    if deadline := session.occasion.deadline:
        return Phrase("board.clock", when=moment(deadline))
    return Phrase("sparring.how" if session.occasion.against_coach else f"summary.{session.game.rules.id}")


def best_try(session: Session) -> Game:
    """The try that got furthest. Its cards home come from replaying its moves, not from a counter."""
    best = session.game.opening.play_steps((move,) for move in session.best)
    return best if best.position.home > session.game.position.home else session.game


def _must_draw(session: Session) -> bool:
    offered = family_of(session.game.rules).choices(session.game.position, session.unseen, None, None)
    return all(choice.minor for choice in offered)


def _keeps_secrets(session: Session) -> bool:
    """Where points are at stake, no help may rest on a card that the player has not seen."""
    return session.priced and bool(session.game.position.face_down or session.unseen)


async def _judge(asking: Asking, session: Session) -> Solution | None:
    """What is known or quickly found about the position; None if the solver is busy."""
    if known := await asyncio.to_thread(known_rest, session.game, session.lines):
        return Solution(Verdict.WINNABLE, known)
    return await asking.searcher.solve(asking.player, session.game.position, HINT_SECONDS)


async def _coach(asking: Asking, session: Session) -> Counsel | None:
    return await asking.searcher.counsel(asking.player, await asyncio.to_thread(Sight.of, session.game))


async def _plan(asking: Asking, session: Session) -> tuple[Plan, Moves]:
    """The plan, and the whole winning line if it has one."""
    position = session.game.position
    found = None
    if not _keeps_secrets(session):
        found = await _judge(asking, session)
        if found and found.verdict is not Verdict.UNKNOWN:
            return Plan(Basis.PROVED if found.moves else Basis.LOST, found.moves[:_KEPT_MOVES]), found.moves
    advice = await _coach(asking, session) if found or _keeps_secrets(session) else None
    if advice and advice.plan:
        return Plan(Basis.COACH, advice.plan[:_KEPT_MOVES]), ()
    plan = await asyncio.to_thread(plan_for, position, session.unseen)
    if plan.basis is Basis.STUCK and not found:
        # With no move to suggest, a proof of the loss takes no thinking away.
        found = await _judge(asking, session)
        return Plan(Basis.LOST) if found and found.verdict is Verdict.UNWINNABLE else plan, ()
    return plan._replace(basis=Basis.HURRIED) if plan.moves and not advice else plan, ()


async def _way_back(asking: Asking, session: Session, now: Solution) -> tuple[Session, Outlook]:
    game = session.game
    stage, line = (game, now.moves) if now.moves else await _last_winnable(asking, session) or (game, ())
    steps = len(game.steps) - len(stage.steps)
    outlook = Outlook(now.verdict, steps, game.move_count - stage.move_count, session.price_of(steps))
    return session.knowing(stage, line), outlook


async def _last_winnable(asking: Asking, session: Session) -> tuple[Game, Moves] | None:
    """Bisect the steps between the last one on a known line and the present."""
    game = session.game
    best = await asyncio.to_thread(last_on_line, game, session.lines)
    low, high = len(best[0].steps) if best else -1, len(game.steps)
    for _ in range(_PROBES):
        if high - low <= 1:
            break
        middle = (low + high) // 2
        probe = await asyncio.to_thread(game.undo, len(game.steps) - middle)
        if not (found := await asking.searcher.solve(asking.player, probe.position, _PROBE_SECONDS)):
            break
        if found.verdict is Verdict.WINNABLE:
            low = middle
            best = (probe, found.moves)
        else:
            high = middle
    return best
