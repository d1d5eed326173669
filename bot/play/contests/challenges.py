"""Two players, one fresh deal, and a comparison at the end."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot import chance
from bot.play import RefusedError
from bot.play.calendar import HOUR, Clock
from bot.play.contests.dealer import Dealer
from bot.play.contests.series import SERIES, Series
from bot.play.contests.standings import score_of
from bot.play.games import occasions
from bot.play.games.rows import setup_of
from bot.play.games.saves import Saves
from bot.play.games.session import Session
from bot.play.searcher import Searcher, require_coach
from bot.store import challenges as store
from bot.store import games, marks, players
from bot.store.challenges import ACCEPTED, DONE, OFFERED, ChallengeRow
from bot.store.driver import Database, Queries, new_id
from bot.store.marks import keyed
from bot.store.standings import Result
from engine import Level
from engine.wording import Phrase

_TWO_DAYS = 48 * HOUR
_BETWEEN_TRIES = 60_000  # milliseconds, at posting a result
UNANSWERED_OFFERS = 3
OFFERS = 50
"""In 24 hours: to one player who accepts none, and in all."""


class Rival(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True)
class Challenge:
    id: int
    series: Series
    challenger: Rival
    opponent: Rival
    channel: int
    closes_at: int
    message: int | None = None


class ExpiredError(RefusedError):
    """A challenge that was not accepted in time, or that is no longer stored."""

    def __init__(self) -> None:
        super().__init__("refused.run-out")


@dataclass(frozen=True)
class ChallengeResult:
    challenge: Challenge
    results: dict[Rival, Result | None]
    """None for a player who never started."""
    score: Mapping[int, int] = field(default_factory=dict)
    """The challenges between the two that each has won, this one included. Draws are under 0."""
    mistakes: Mapping[Rival, Phrase | None] = field(default_factory=dict)

    @property
    def winner(self) -> Rival | None:
        """Without a win only points count, and nobody wins with none."""
        ranked = sorted(
            (merit_of(result), rival) for rival, result in self.results.items() if result and result.points
        )
        tied = len(ranked) == 2 and ranked[0][0] == ranked[1][0]
        return None if tied or not ranked else ranked[0][1]


def merit_of(result: Result) -> tuple[int, ...]:
    """Sorts the best first. Only between wins do undos, moves and time break a tie."""
    return score_of(result) if result.won else (-result.points,)


def _challenge(row: ChallengeRow) -> Challenge:
    rivals = Rival(row.challenger, row.challenger_name), Rival(row.opponent, row.opponent_name)
    return Challenge(row.id, SERIES[row.series], *rivals, row.channel, row.closes_at, row.message)


class Challenges:
    def __init__(
        self, db: Database, clock: Clock, searcher: Searcher, saves: Saves, dealer: Dealer, secret: bytes
    ) -> None:
        self._db = db
        self._clock = clock
        self._searcher = searcher
        self._saves = saves
        self._dealer = dealer
        self._secret = secret

    @asynccontextmanager
    async def offer(
        self, challenger: Rival, opponent: Rival, series: Series, channel: int
    ) -> AsyncIterator[Challenge]:
        """The offer is withdrawn if posting it raises."""
        require_coach(series.rules)
        if challenger.id == opponent.id:
            raise RefusedError("refused.self-challenge")
        if not (await players.get(self._db, opponent.id)).challenges:
            raise RefusedError("refused.no-challenges")
        async with self._db.transaction() as transaction:
            unanswered = self._slots(UNANSWERED_OFFERS, challenger.id, opponent.id)
            await self._take_slot(transaction, unanswered, "refused.many-unanswered")
            await self.count_offer(transaction, challenger.id)
        row = ChallengeRow(
            new_id(),
            series.key,
            challenger.id,
            opponent.id,
            channel,
            self._clock() + _TWO_DAYS,
            challenger_name=challenger.name,
            opponent_name=opponent.name,
        )
        await store.add(self._db, row)
        try:
            yield _challenge(row)
        except Exception:
            await store.drop_offer(self._db, row.id)
            raise

    async def note_message(self, challenge: int, message: int | None) -> None:
        await store.change(self._db, challenge, message=message)

    async def count_offer(self, transaction: Queries, player: int) -> None:
        """Count a challenge of any kind against the player's daily limit."""
        await self._take_slot(transaction, self._slots(OFFERS, player), "refused.many-offers")

    async def _take_slot(self, transaction: Queries, slots: list[str], refusal: str) -> None:
        for slot in slots:
            if await marks.add(transaction, slot, self._clock() + 24 * HOUR):
                return
        raise RefusedError(refusal, n=len(slots))

    def _slots(self, count: int, *players: int) -> list[str]:
        """Marks, so that neither withdrawing an offer nor /forget gives a ping back."""
        return [keyed(self._secret, f"offer:{players}:{slot}").hex() for slot in range(count)]

    async def _get(self, challenge: int) -> ChallengeRow:
        row = await store.get(self._db, challenge)
        if not row or (row.status == OFFERED and row.closes_at <= self._clock()):
            raise ExpiredError
        return row

    async def accept(self, challenge: int, player: int) -> tuple[Challenge, bool]:
        """Deal the cards; both players then have two days. True for the one call that does so."""
        row = await self._get(challenge)
        first = False
        if player != row.opponent:
            raise RefusedError("refused.not-challenged")
        if row.status == OFFERED:
            setup = await self._dealer.setup(
                SERIES[row.series], Level.NORMAL, chance.source.randbytes(32), player
            )
            closes_at = self._clock() + _TWO_DAYS
            first = await store.advance(self._db, row, ACCEPTED, closes_at=closes_at, **setup.columns)
            await marks.remove(self._db, self._slots(UNANSWERED_OFFERS, row.challenger, player))
        return _challenge(await self._get(challenge)), first

    async def decline(self, challenge: int, player: int) -> Challenge:
        """The opponent declines an offer, or the challenger withdraws it."""
        row = await self._of_player(challenge, player)
        if not await store.drop_offer(self._db, row.id):
            raise RefusedError("refused.accepted")
        return _challenge(row)

    async def get(self, challenge: int, player: int) -> Challenge:
        return _challenge(await self._of_player(challenge, player))

    async def _of_player(self, challenge: int, player: int) -> ChallengeRow:
        row = await self._get(challenge)
        if player not in (row.challenger, row.opponent):
            raise RefusedError("refused.others-challenge")
        return row

    async def _scored(self, comparison: ChallengeResult) -> ChallengeResult:
        wins = Counter[int]()
        challenge = comparison.challenge
        for row in await store.concluded_between(self._db, challenge.challenger.id, challenge.opponent.id):
            winner = row.winner
            if winner is None and (found := await self._compare(row)):
                winner = found.winner.id if found.winner else 0
                await store.advance(self._db, row, DONE, winner=winner)
            wins[winner or 0] += 1
        mistakes = {
            rival: await attempt.goal.mistake(self._searcher, attempt)
            for rival in comparison.results
            if (attempt := await self._attempt(challenge, rival.id))
        }
        return replace(comparison, score=wins, mistakes=mistakes)

    async def _attempt(self, challenge: Challenge, player: int) -> Session | None:
        occasion = occasions.challenge(challenge.id, challenge.closes_at)
        return await self._saves.find(player, challenge.series.game, occasion, challenge.series.goal)

    async def enter(self, challenge: int, player: int) -> Session | ChallengeResult:
        """A player's own game, whose clock starts at this first sight of the deal; or how it all ended."""
        row = await self._get(challenge)
        if row.status == DONE and (comparison := await self._compare(row)):
            return await self._scored(comparison)
        await self._of_player(challenge, player)
        if attempt := await self._attempt(_challenge(row), player):
            return await self._saves.touch(attempt)
        if row.status != ACCEPTED or row.closes_at <= self._clock():
            raise RefusedError("refused.not-running")
        setup = setup_of(SERIES[row.series].rules, row)
        return await self._saves.start(player, occasions.challenge(row.id, row.closes_at), setup)

    async def _compare(self, row: ChallengeRow) -> ChallengeResult | None:
        """None while somebody can still play."""
        challenge = _challenge(row)
        results = dict[Rival, Result | None]()
        for rival in (challenge.challenger, challenge.opponent):
            attempt = await self._attempt(challenge, rival.id)
            if attempt.open if attempt else self._clock() < row.closes_at:
                return None
            results[rival] = await asyncio.to_thread(attempt.goal.result, attempt) if attempt else None
        return ChallengeResult(challenge, results)

    async def conclude(self, challenge: int) -> ChallengeResult | None:
        """The comparison, for the one caller who is to post it. The deal is then no longer secret."""
        row = await store.get(self._db, challenge)
        if not row or row.status != ACCEPTED or not (comparison := await self._compare(row)):
            return None
        async with self._db.transaction() as transaction:
            await games.end_secrecy(transaction, SERIES[row.series].game, str(row.id), self._clock())
            first = await store.advance(transaction, row, DONE, post_at=self._clock() + _BETWEEN_TRIES)
        return await self._scored(comparison) if first else None

    async def to_post(self) -> AsyncIterator[ChallengeResult]:
        """Those whose time is up, or that Discord has not taken yet. Each comes until it is `posted`."""
        for row in await store.overdue(self._db, self._clock()):
            if comparison := await self.conclude(row.id):
                yield comparison

        now = self._clock()
        while unposted := await store.claim_unposted(self._db, now, now + _BETWEEN_TRIES):
            if comparison := await self._compare(unposted):
                yield await self._scored(comparison)

    async def posted(self, challenge: Challenge) -> None:
        await store.change(self._db, challenge.id, post_at=None)

    async def expired_offers(self) -> list[Challenge]:
        """Each comes until it is dropped."""
        return [
            _challenge(row) for row in await store.overdue(self._db, self._clock()) if row.status == OFFERED
        ]

    async def drop(self, offer: Challenge) -> None:
        await store.drop_offer(self._db, offer.id)
