"""An App with a clock that tests move, and a solver that answers from the worked examples."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from bot.play.app import App
from bot.play.contests.dealer import first_deal
from bot.play.contests.leaderboards import Reader
from bot.play.contests.members import Who
from bot.play.contests.series import SERIES
from bot.play.contests.standings import EVERYONE, Ranking
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from bot.play.games.winning import QUICK_PROOF
from bot.play.periods import Period
from bot.play.searcher import Urgency
from bot.play.worker import WorkerError
from bot.store import games
from engine import Deal, Game, coach, get_rules, puzzles, solver
from engine.coach import Counsel, proofs
from engine.rules.moves import parse_moves
from engine.rules.shuffles import seeded_shuffle
from engine.solver import Solution, Verdict
from engine.wording import Phrase
from support.walker.searcher import InProcessSearcher, shipped_puzzle
from tests.support.tables import case

KNOWN_DEALS = ("harp", "big-harp", "klondike-1")


class Entry(NamedTuple):
    place: int
    player: int
    name: str | None
    points: int


class Clock:
    def __init__(self, moment="2026-03-04 12:00"):
        self.set(moment)

    def set(self, moment):
        self.now = int(datetime.fromisoformat(f"{moment}+00:00").timestamp() * 1000)

    def __call__(self):
        return self.now


def known_deal(game="harp"):
    record = case(game, "a win")
    return Deal(record.deck, None, record.moves)


class ScriptedSearcher(InProcessSearcher):
    """Stands in for the worker where a test is about something else. An answer of None is a busy worker."""

    def __init__(self):
        super().__init__()
        self.seeds, self.room = [], True
        self.coach_games, self.coach_wins = 0, True
        self.coach = lambda sight: Counsel((), Phrase("coach.gives-up"), 0.0)
        self.answer = lambda position: Solution(Verdict.UNKNOWN)
        self.quick_answer = lambda position: None
        self.stand_ins = {
            solver.solve: self._solve,
            solver.try_deal: self._try_deal,
            first_deal: lambda rules, seeds: None,
            puzzles.try_puzzle: shipped_puzzle,
            coach.counsel: lambda sight: unless_busy(self.coach(sight)),
            coach.plan_to_next_card: lambda sight: unless_busy(self.coach(sight)).plan,
            coach.looks_winnable: lambda game: True,
            coach.play: self._coach_plays,
        }

    async def has_room(self, player):
        return self.room

    async def run(self, urgency, function, *args, player=None):
        if urgency in (Urgency.ASKED, Urgency.NEEDED) and not self.room:
            raise WorkerError
        return await super().run(urgency, function, *args)

    def _solve(self, position, budget):
        if budget is proofs.QUICK or budget is proofs.THOROUGH:  # a review's
            return solver.solve(position, budget)
        return unless_busy((self.quick_answer if budget is QUICK_PROOF else self.answer)(position))

    def _try_deal(self, rules, seed):
        self.seeds.append(seed)
        if rules.id in KNOWN_DEALS:
            return known_deal(rules.id)
        return Deal(seeded_shuffle(rules, seed), None, parse_moves("d"))

    def _coach_plays(self, game, plans):
        if game.steps:
            return game
        self.coach_games += 1
        deal = known_deal(game.rules.id) if game.rules.id in KNOWN_DEALS else None
        return game.play(deal.line) if deal and deal.deck == game.deck and self.coach_wins else game


def unless_busy(answer):
    if answer is None:
        raise WorkerError
    return answer


async def scripted_app(database, clock=None, **more):
    return await App.open(database, clock=clock or Clock(), searcher=ScriptedSearcher(), **more)


async def dealt(app, rules, deal, player=1):
    return await app.saves.start(
        player, FREE, Setup(Game.start(rules, deal.deck), deal.line, number=deal.number)
    )


async def known_game(app, player=1, game="harp"):
    return await dealt(app, get_rules(game), known_deal(game), player)


async def stored(app, board, player=1):
    """The session behind a snapshot."""
    return await app.saves.load(player, board.game.id)


async def do(app, session, *actions):
    for action in actions:
        await app.boards.act(session.owner, session.id, session.revision, action)
        session = await app.saves.load(session.owner, session.id)
    return session


async def look(app, session):
    return await app.boards.look(session.owner, session.id)


async def step(app, session, moves):
    """Any moves as one step."""
    auto = (await app.players.get(session.owner)).auto
    return await app.saves.commit(session, session.advanced(session.game.play(moves, auto=auto)))


async def play_line(app, session, moves=None):
    """The first moves of the game's own winning line as one step, or all of them."""
    line = session.lines[0][:moves]
    dealt = session.game.opening
    if not session.dealt_moves or line[: session.dealt_moves] == session.game.moves:
        return await step(app, session, line[session.dealt_moves :])
    # The line makes the deal's automatic moves in another order, so it is played in their place.
    after = replace(session, game=dealt, dealt_moves=0).advanced(dealt.play(line, auto=True))
    return await app.saves.commit(session, after)


async def enter_daily(app, player, game="harp", day=None):
    return await stored(app, await app.dailies.enter(Who(player), SERIES[game], day), player)


async def leaderboard(app, series="harp", period=Period.TODAY, scope=EVERYONE, server=EVERYONE):
    """The place, player, name and points of everybody on it, as seen from a server."""
    today = (await app.calendar.today()).day
    ranking = Ranking(scope, series, period.key(today))
    groups = await app.leaderboards.groups(ranking, Reader(0, server, today), 1, 100, 100)
    return [
        Entry(group.place, player, name, group.score.points)
        for group in groups
        for player, name in sorted(group.named.items())
    ]


async def past_the_lesson(app, *players):
    """A newcomer gets the first lesson, whichever puzzle they ask for."""
    for player in players:
        if not await games.puzzle_tries(app.saves._db, player):
            await play_line(app, await stored(app, await app.puzzles.another(player), player))
