"""The goal of a whole game: to win. Its points, hints, "Can I still win?", and the way back."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.play import RefusedError
from bot.play.calendar import moment
from bot.play.games.actions import Ask, Control, Do
from bot.play.games.extras import BoardExtras, Outlook
from bot.play.games.hinting import judge, keeps_secrets, next_hint, solve
from bot.play.games.scoring import bonus_for, points
from bot.play.games.session import Goal, Request, Session, Summary
from bot.play.searcher import Urgency, has_coach, require_coach
from bot.play.worker import WorkerError
from bot.store.standings import Result
from engine import Game, Rules, coach, house_rules, solver
from engine.coach import Sight
from engine.family import family_of
from engine.games import house_rules_of
from engine.hints import Basis
from engine.known_lines import last_on_line
from engine.rules.moves import DRAW, Moves
from engine.solver import Budget, Solution, Verdict
from engine.wording import Phrase

QUICK_PROOF = Budget(positions=30_000, megabytes=8)
_QUICK_PROOF_SECONDS = 0.1  # that a move waits for it
_PROBES = 6  # searches for the last position that could be won
_PROBE_SECONDS = 0.5


@dataclass(frozen=True)
class ToWin(Goal):
    name = "win"
    priced = True

    def title(self, game: Summary) -> tuple[Phrase, ...]:
        parts = _name(game.rules), game.rules.level.phrase
        if game.number is None or game.occasion.scored:
            return (*parts, Phrase("deal.winnable")) if game.proved and not game.occasion.ranked else parts
        return *parts, game.rules.deal_phrase(game.number, proved=game.proved)

    def extras(self, session: Session, now: int, *, stuck: bool) -> BoardExtras:
        title = self.title(session.summary)
        if not session.open:
            return BoardExtras(title, offers=_offers_afterwards(session))
        offers: dict[Control, bool] = {
            Do.OUTLOOK: True,
            Do.PLAY_OUT: _may_be_played_out(session) and bool(session.proved_rest),
        }
        if session.own_steps or session.plan or stuck:
            # The level and the deal are said at the start and at the end, and help no move in between.
            return BoardExtras((title[0], *_points_so_far(session)), offers=offers)
        return BoardExtras(title, (_welcome(session),), offers)

    async def after(self, request: Request, old: Session, new: Session, *, auto: bool) -> Session:
        """Once every card is known, look for the win that Play it out would follow."""
        if new.game is old.game or not _may_be_played_out(new) or new.proved_rest:
            return new
        with suppress(WorkerError, TimeoutError):
            async with asyncio.timeout(_QUICK_PROOF_SECONDS):
                found = await request.searcher.run(
                    Urgency.SPARE, solver.solve, new.game.position, QUICK_PROOF
                )
            return new.knowing(new.game, found.moves)
        return new

    def result(self, session: Session) -> Result | None:
        if not session.occasion.scored:
            return None
        best = best_try(session)
        rules = session.game.rules
        home = best.position.home
        is_untouched = not (session.own_steps or session.best)
        bonus = bonus_for(best.move_count, _count_to_beat(session)) if best.position.won else 0
        return Result(
            player=session.owner,
            series=rules.id,
            day=str(session.occasion.day or ""),
            won=int(best.position.won),
            home=home,
            hints=session.hints,
            points=0 if is_untouched else points(home, rules.goal, session.hints, session.ledger, bonus),
            bonus=bonus,
            undos=session.undos,
            moves=best.move_count,
            millis=(session.ended_at or session.started_at) - session.started_at,
            charged=session.ledger.charged if session.ledger else 0,
        )

    async def hint(self, request: Request, session: Session) -> Session:
        """Show a hint, which stays until its move is made and counts once.

        One that tells nothing new is free.
        """
        shown = session.plan
        if shown and shown.basis is not Basis.HURRIED:
            return session
        plan, line = await next_hint(request, session)
        free = plan.moves[:1] == (DRAW,) and _must_draw(session)
        if free:
            plan = plan._replace(moves=(DRAW,))  # what the draw leads to would be real help
        if plan == shown:
            return session
        if plan.basis is Basis.HURRIED and session.priced and not free:
            raise RefusedError("refused.solver-busy")  # a guess is not worth the points
        helped = session.helped() if plan.moves and not (shown or free) else session
        return replace(helped.knowing(session.game, line), plan=plan)

    async def outlook(self, request: Request, session: Session) -> tuple[Session, Outlook]:
        """Answer "Can I still win?", which counts as a hint."""
        if keeps_secrets(session):
            require_coach(session.game.rules)
            advice = await request.ask(coach.counsel, await asyncio.to_thread(Sight.of, session.game))
            chance = min(max(advice.chance, 0.01), 0.99)  # with cards hidden, nothing is certain
            return session.helped(), Outlook(Verdict.UNKNOWN, chance=chance)
        secret = session.occasion.secret_until(request.now)
        # In a contest the refusal comes first, or it would tell that the player has left the stored line.
        if secret and not await request.searcher.has_room(request.player):
            raise RefusedError("refused.solver-busy")
        if not (found := await judge(request, session)):
            raise RefusedError("refused.solver-busy")
        known, outlook = await _way_back(request, session, found)
        return known.helped(), outlook

    async def go_back(self, request: Request, session: Session) -> tuple[Session, Outlook | None]:
        """Go to the last position known to be winnable.

        In a scored game, where that would be a hint, take back one decision.
        """
        if not session.priced:
            session, outlook = await _way_back(request, session, Solution(Verdict.UNWINNABLE))
            if outlook.steps_back > session.steps_to_last_decision:
                return session, outlook
            if outlook.steps_back:
                return session.taken_back(outlook.steps_back), None
        return await super().go_back(request, session)


TO_WIN = ToWin()


def _name(rules: Rules) -> Phrase:
    if changes := tuple(house_rules.phrase_of(*change) for change in house_rules_of(rules).items()):
        return Phrase("board.name-changed", game=rules, changes=changes)
    return Phrase("board.name", game=rules)


def _welcome(session: Session) -> Phrase:
    if house_rules_of(session.game.rules):
        was_not_found = bool(session.game.deck) and session.number is None and not session.proved
        return Phrase("house.unproved" if was_not_found else "house.uncounted")
    if deadline := session.occasion.deadline:
        count = _count_to_beat(session)
        return Phrase("board.beat" if count else "board.clock", when=moment(deadline), n=count)
    return Phrase("sparring.how") if session.occasion.against_coach else session.game.rules.summary_phrase


def _points_so_far(session: Session) -> tuple[Phrase, ...]:
    if not session.priced:
        return ()
    home = max(session.best_home, session.game.position.home)
    so_far = Phrase("board.points", n=points(home, session.game.rules.goal, session.hints, session.ledger))
    count = _count_to_beat(session)
    return (so_far, Phrase("board.count", n=count)) if count else (so_far,)


def _count_to_beat(session: Session) -> int:
    return session.coach.count_to_beat if session.coach and session.priced else 0


def _may_be_played_out(session: Session) -> bool:
    """Whether nothing is at stake, and the player has uncovered all that the game began by hiding."""
    game = session.game
    if not session.open or session.occasion.scored or game.unshown:
        return False
    return game.opening.unshown > 0


def _offers_afterwards(session: Session) -> dict[Control, bool]:
    occasion = session.occasion
    is_coached = has_coach(session.game.rules)
    was_played = bool(session.own_steps)
    return {
        Ask.NEW_GAME: True,
        Ask.EXPORT: True,
        Ask.SHARE: occasion.ranked,
        Ask.TODAY: occasion.ranked,
        Ask.LEADERBOARD: occasion.ranked,
        Ask.SAME_DEAL: bool(session.game.deck) and (occasion.counted or occasion.shared),
        Ask.COACH: is_coached and not occasion.against_coach,
        Ask.REVIEW: is_coached and was_played,
        Ask.REPLAY: was_played,
    }


def best_try(session: Session) -> Game:
    """The try that got furthest. Its cards home come from replaying its moves, not from a counter."""
    best = session.game.opening.play_steps((move,) for move in session.best)
    return best if best.position.home > session.game.position.home else session.game


def _must_draw(session: Session) -> bool:
    """Whether drawing is all that a player would think of."""
    offered = family_of(session.game.rules).choices(session.game.position, session.unseen, None, None)
    return all(choice.minor for choice in offered)


async def _way_back(request: Request, session: Session, now: Solution) -> tuple[Session, Outlook]:
    """The verdict on the present position, with how far it is back to one that can be won."""
    game = session.game
    stage, line = game, now.moves
    if not line and (earlier := await _last_winnable(request, session)):
        stage, line = earlier
    steps = min(len(game.steps) - len(stage.steps), len(session.own_steps))
    outlook = Outlook(now.verdict, steps, game.move_count - stage.move_count, session.price_of(steps))
    return session.knowing(stage, line), outlook


async def _last_winnable(request: Request, session: Session) -> tuple[Game, Moves] | None:
    """The last stage found to be winnable, with its line. It bisects the steps since the last known one."""
    game = session.game
    best = await asyncio.to_thread(last_on_line, game, session.lines)
    low = len(best[0].steps) if best else -1
    high = len(game.steps)
    for _ in range(_PROBES):
        if high - low <= 1:
            break
        middle = (low + high) // 2
        probe = await asyncio.to_thread(game.undo, len(game.steps) - middle)
        if not (found := await solve(request, probe.position, _PROBE_SECONDS)):
            break
        if found.verdict is Verdict.WINNABLE:
            low = middle
            best = (probe, found.moves)
        else:
            high = middle
    return best
