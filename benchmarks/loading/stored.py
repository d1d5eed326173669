"""Fills the benchmark's database with games."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import astuple, fields, replace
from datetime import UTC, datetime, timedelta
from itertools import islice, product

from bot.play.calendar import system_clock
from bot.play.games.occasions import FREE
from bot.play.games.rows import row_of
from bot.play.games.session import Session, Status
from bot.play.games.winning import TO_WIN
from bot.store import dailies, puzzles
from bot.store.dailies import DailyRow
from bot.store.database import Database
from bot.store.driver import new_id
from bot.store.games import GameRow
from engine import GAMES, Game, Level, Rules, catalogue, get_rules
from engine.puzzles.shelf import puzzle_games, shelf
from engine.rules.cards import format_cards
from engine.rules.moves import Moves, format_moves

_COLUMNS = [column.name for column in fields(GameRow)]
_INSERT = f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))})"
_DISTINCT_GAMES = 20
_OWNERS = 2000


def _row(game: Game, line: Moves) -> GameRow:
    now = system_clock()
    return row_of(Session(0, 0, TO_WIN, FREE, game, game.unseen, now, proved=True, lines=(line,)), now)


def won_game(rules: Rules, index: int) -> GameRow:
    deck, _, line = catalogue.entry(rules, index % catalogue.size(rules))
    row = _row(Game.start(rules, deck, ((move,) for move in line)), line)
    return replace(row, status=Status.WON.value, ended_at=row.started_at)


def long_game(index: int, moves: int) -> GameRow:
    """Random play at Harp on Easy, whose stock never runs out."""
    rules, chance = get_rules("harp", "easy"), random.Random(index)
    deck, _, line = catalogue.entry(rules, index % catalogue.size(rules))
    game = Game.start(rules, deck)
    while game.move_count < moves:
        game = game.play([chance.choice(game.position.legal_moves())])
    return _row(game, line)


async def _add(database: Database, patterns: Sequence[GameRow], owners: Iterable[int]) -> None:
    rows = (
        astuple(replace(patterns[at % len(patterns)], id=new_id(), player=owner))
        for at, owner in enumerate(owners)
    )
    while batch := list(islice(rows, 2000)):
        await database.execute_many(_INSERT, batch)


async def add_won_games(database: Database, count: int) -> None:
    """The benchmark's own players are among the owners."""
    patterns = [won_game(get_rules("harp"), index) for index in range(_DISTINCT_GAMES)]
    await _add(database, patterns, (at % _OWNERS + 1 for at in range(count)))


async def add_long_games(database: Database, players: Iterable[int], moves: int) -> None:
    await _add(database, [long_game(index, moves) for index in range(_DISTINCT_GAMES)], players)


async def add_lost_games(database: Database, player: int, count: int, moves: int = 250) -> list[int]:
    """Random play, so that each review has to search. Returns their ids."""
    await _add(
        database,
        [
            replace(long_game(index, moves), status=Status.LOST.value, ended_at=system_clock())
            for index in range(min(count, _DISTINCT_GAMES))
        ],
        [player] * count,
    )
    return [
        row["id"]
        for row in await database.fetch("SELECT id FROM games WHERE player = ? AND status = 'lost'", player)
    ]


async def add_spare_puzzles(database: Database) -> None:
    """Shipped ones, in place of those that take a minute to make."""
    for game, level in product(puzzle_games(), Level):
        for puzzle in {puzzle.theme: puzzle for puzzle in shelf(get_rules(game, level))}.values():
            await puzzles.add(database, game, level, puzzle.to_json())


async def add_dailies(database: Database) -> None:
    """From the catalogue: waiting for the coach to win each would take minutes, and nobody here plays one."""
    for game, ahead in product(GAMES, range(4)):
        deck, _, line = catalogue.entry(get_rules(game), ahead)
        day = (datetime.now(UTC) + timedelta(days=ahead)).date().isoformat()
        await dailies.add(database, DailyRow(day, game, "normal", format_cards(deck), format_moves(line)))
