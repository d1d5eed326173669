"""Daily results, and the leaderboards that are kept ready from them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.store import posts
from bot.store.driver import DatabaseRow, Queries, insert, upsert

EVERYONE = 0
_RANKING = "scope = ? AND series = ? AND period = ?"
_ORDER = "debit, undos, moves, millis"


@dataclass(frozen=True)
class Result:
    player: int
    series: str
    day: str
    won: int
    home: int
    hints: int
    points: int
    undos: int
    moves: int
    millis: int
    charged: int = 0
    """Points lost for cards that were shown and then taken back."""
    cost: int = 0
    """In a puzzle, the moves that count."""
    restarts: int = 0
    bonus: int = 0
    """Points gained or lost against the count to beat."""


class Ranking(NamedTuple):
    """Names one leaderboard."""

    scope: int
    series: str
    period: str


class Score(NamedTuple):
    """Sorts best first."""

    debit: int
    undos: int
    moves: int
    millis: int

    @property
    def points(self) -> int:
        return -self.debit


def _score(row: DatabaseRow) -> Score:
    return Score(row["debit"], row["undos"], row["moves"], row["millis"])


def band_of(score: Score) -> int:
    """The best debit of a score's band: each score by itself below 64, then 32 bands a doubling."""
    spare = max(score.points.bit_length() - 6, 0)
    return -(score.points | ((1 << spare) - 1))


async def add_result(db: Queries, result: Result) -> bool:
    return await insert(db, "results", vars(result))


async def replace_result(db: Queries, result: Result) -> None:
    await upsert(
        db, "results", {"player": result.player, "series": result.series, "day": result.day}, vars(result)
    )


async def results_on(db: Queries, series: str, day: str, players: list[int]) -> dict[int, Result]:
    marks = ", ".join("?" * len(players))
    found = await db.fetch(
        f"SELECT * FROM results WHERE player IN ({marks}) AND series = ? AND day = ?", *players, series, day
    )
    return {row["player"]: Result(**row) for row in found}


async def results(db: Queries, player: int) -> list[Result]:
    return [Result(**row) for row in await db.fetch("SELECT * FROM results WHERE player = ?", player)]


async def players_since(db: Queries, day: str) -> list[int]:
    return [
        row["player"] for row in await db.fetch("SELECT DISTINCT player FROM results WHERE day >= ?", day)
    ]


async def replace_scores(db: Queries, player: int, scores: Mapping[Ranking, Score]) -> None:
    """Make these the player's rows in all rankings. Call it in a transaction."""
    found = await db.fetch("SELECT * FROM standings WHERE player = ?", player)
    held = {Ranking(row["scope"], row["series"], row["period"]): _score(row) for row in found}
    old = sorted(held.items() - scores.items())
    new = sorted(scores.items() - held.items())
    shifts = Counter((*ranking, band_of(score)) for ranking, score in new)
    shifts.subtract((*ranking, band_of(score)) for ranking, score in old)
    await db.execute_many(
        f"DELETE FROM standings WHERE player = ? AND {_RANKING}", [(player, *b) for b, _ in old]
    )
    await db.execute_many(
        f"INSERT INTO standings (player, scope, series, period, {_ORDER}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(player, *ranking, *score) for ranking, score in new],
    )
    # In sorted order, so that two transactions cannot deadlock.
    await db.execute_many(
        "INSERT INTO bands (scope, series, period, debit, players) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (scope, series, period, debit) DO UPDATE SET players = bands.players + excluded.players",
        [(*band, shift) for band, shift in sorted(shifts.items()) if shift],
    )
    await posts.outdate(db, {ranking.scope for ranking, _ in old + new} - {EVERYONE})


async def remove_player(db: Queries, player: int, scope: int | None = None) -> None:
    """Take a player off the rankings of one scope or of all, in any schema. Call it in a transaction."""
    theirs = "player = ? AND scope = COALESCE(?, scope)"
    # In the order of `replace_scores`, so that two transactions cannot deadlock.
    held = await db.fetch(f"SELECT * FROM standings WHERE {theirs} ORDER BY scope, 2, period", player, scope)
    for row in held:
        series = "series" if "series" in row else "game"  # its name before schema 5
        await db.execute(
            f"UPDATE bands SET players = players - 1 WHERE scope = ? AND {series} = ? AND period = ? "
            "AND debit = ?",
            row["scope"],
            row[series],
            row["period"],
            band_of(_score(row)),
        )
    await db.execute(f"DELETE FROM standings WHERE {theirs}", player, scope)


async def rankings(db: Queries, scope: int | None = None) -> list[Ranking]:
    where, args = ("", ()) if scope is None else ("WHERE scope = ?", (scope,))
    found = await db.fetch(f"SELECT DISTINCT scope, series, period FROM bands {where}", *args)
    return [Ranking(**row) for row in found]


async def drop_ranking(db: Queries, ranking: Ranking) -> None:
    for table in ("standings", "bands"):
        await db.execute(f"DELETE FROM {table} WHERE {_RANKING}", *ranking)


async def size(db: Queries, ranking: Ranking) -> int:
    found = await db.fetch(f"SELECT COALESCE(SUM(players), 0) AS n FROM bands WHERE {_RANKING}", *ranking)
    return int(found[0]["n"])


async def sizes(db: Queries, scope: int, period: str, series: Iterable[str]) -> dict[str, int]:
    """How many players the ranking of each of these series has."""
    keys = list(series)
    found = await db.fetch(
        "SELECT series, SUM(players) AS n FROM bands "
        f"WHERE scope = ? AND series IN ({', '.join('?' * len(keys))}) AND period = ? GROUP BY series",
        scope,
        *keys,
        period,
    )
    return dict.fromkeys(keys, 0) | {row["series"]: int(row["n"]) for row in found}


async def score_of(db: Queries, ranking: Ranking, player: int) -> Score | None:
    row = await db.fetch_one(
        f"SELECT {_ORDER} FROM standings WHERE player = ? AND {_RANKING}", player, *ranking
    )
    return _score(row) if row else None


async def place_of(db: Queries, ranking: Ranking, score: Score) -> int:
    """One more than the number of better scores, so that equal ones share a place."""
    band = band_of(score)
    found = await db.fetch(
        f"SELECT (SELECT COALESCE(SUM(players), 0) FROM bands WHERE {_RANKING} AND debit < ?) + "
        f"(SELECT COUNT(*) FROM standings WHERE {_RANKING} AND debit >= ? AND ({_ORDER}) < (?, ?, ?, ?)) "
        "AS n",
        *ranking,
        band,
        *ranking,
        band,
        *score,
    )
    return int(found[0]["n"]) + 1


async def page(db: Queries, ranking: Ranking, offset: int, limit: int) -> list[tuple[int, Score]]:
    """Players and scores from a place on. Whole bands are skipped by their counts."""
    start = await db.fetch_one(
        "SELECT debit, total - players AS above FROM "
        f"(SELECT debit, players, SUM(players) OVER (ORDER BY debit) AS total FROM bands WHERE {_RANKING}) "
        "AS running WHERE total > CAST(? AS BIGINT) ORDER BY debit LIMIT 1",
        *ranking,
        offset,
    )
    if not start:
        return []
    found = await db.fetch(
        f"SELECT player, {_ORDER} FROM standings WHERE {_RANKING} AND debit >= ? "
        f"ORDER BY {_ORDER}, player LIMIT ? OFFSET ?",
        *ranking,
        start["debit"],
        limit,
        offset - int(start["above"]),
    )
    return [(row["player"], _score(row)) for row in found]


async def names(db: Queries, players: list[int], server: int) -> dict[int, str]:
    """The names that may be shown in a server: its own members', and those of players who opted in."""
    found = await db.fetch(
        "SELECT p.id, p.name, p.public_name, m.name AS here, m.hidden, m.stays_off FROM players AS p "
        "LEFT JOIN members AS m ON m.player = p.id AND m.server = ? "
        f"WHERE p.id IN ({', '.join('?' * len(players))})",
        server,
        *players,
    )
    allowed = (row for row in found if not (row["hidden"] or row["stays_off"]))
    shown = (row for row in allowed if row["here"] or row["public_name"])
    return {row["id"]: row["here"] or row["name"] for row in shown}


async def results_between(db: Queries, players: list[int], first: str, last: str) -> list[Result]:
    marks = ", ".join("?" * len(players))
    sql = f"SELECT * FROM results WHERE player IN ({marks}) AND day >= ? AND day <= ?"
    return [Result(**row) for row in await db.fetch(sql, *players, first, last)] if players else []


async def winners(db: Queries, series: str | None, first: str, last: str, players: list[int]) -> set[int]:
    """Those of the players who won on one of these days, in this series or in any."""
    found = await db.fetch(
        f"SELECT DISTINCT player FROM results WHERE player IN ({', '.join('?' * len(players))}) "
        "AND series = COALESCE(?, series) AND won = 1 AND day >= ? AND day <= ?",
        *players,
        series,
        first,
        last,
    )
    return {row["player"] for row in found}
