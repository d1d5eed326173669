"""An App with a clock that tests move, and a solver that answers from the worked examples."""

import random
from datetime import datetime
from typing import NamedTuple

from bot.play.app import App
from bot.play.contests.leaderboards import Reader
from bot.play.contests.members import Who
from bot.play.contests.series import SERIES
from bot.play.contests.standings import EVERYONE, Ranking
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from bot.play.periods import Period
from bot.play.worker import WorkerError
from bot.store import games
from engine import Deal, Game, get_rules
from engine.coach import Counsel
from engine.puzzles.shelf import shelf
from engine.rules.moves import parse_moves
from engine.rules.shuffles import seeded_shuffle
from engine.solver import Solution, Verdict
from engine.wording import Phrase
from tests.support.tables import case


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


class ScriptedSearcher:
    """Stands in for the worker where a test is about something else."""

    def __init__(self):
        self.seeds, self.room = [], True
        self.coach_games, self.coach_wins = 0, True
        self.coach = lambda sight: Counsel((), Phrase("coach.gives-up"), 0.0)
        self.answer = lambda position: Solution(Verdict.UNKNOWN)
        self.quick_answer = lambda position: None

    async def has_room(self, player):
        return self.room

    async def solve(self, player, position, seconds):
        return self.answer(position)

    async def solve_if_idle(self, position):
        return self.quick_answer(position)

    async def try_deal(self, rules, seed):
        self.seeds.append(seed)
        if rules.id in ("harp", "big-harp", "klondike-1"):
            return known_deal(rules.id)
        return Deal(seeded_shuffle(rules, seed), None, parse_moves("d"))

    async def try_puzzle(self, rules, seed, theme):
        return random.Random(seed).choice([puzzle for puzzle in shelf(rules) if puzzle.theme is theme])

    async def early_deal(self, rules, seeds):
        return None

    async def promptly(self, function, *args):
        if not self.room:
            raise WorkerError
        return function(*args)

    async def ask(self, player, function, *args):
        return function(*args) if self.room else None

    async def counsel(self, player, sight):
        return self.coach(sight)

    async def in_turn(self, function, *args):
        return function(*args)

    def aside(self, keep, function, *args):
        keep(function(*args))

    async def looks_winnable(self, game):
        return True

    async def coach_plays(self, game):
        self.coach_games += 1
        deal = known_deal(game.rules.id) if game.rules.id in ("harp", "big-harp", "klondike-1") else None
        return game.play(deal.line) if deal and deal.deck == game.deck and self.coach_wins else game

    def warm_up(self):
        pass

    async def close(self):
        pass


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
    return await step(app, session, session.lines[0][:moves])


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
