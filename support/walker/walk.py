"""A walk: players in every language start games of every kind, play on at random, and give them up."""

import itertools
import random
import re
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple, TypeVar

from bot.chat.features.challenge import conclude_challenges
from bot.chat.features.posts import announce
from bot.play import RefusedError
from bot.play.calendar import HOUR
from bot.play.contests.series import PUZZLES
from bot.play.games.session import Session
from engine import DRAW, GAMES, Game, Level, Record
from engine.games import DEFAULT_GAME
from engine.house_rules import HOUSE_RULES, written
from engine.puzzles import Theme
from engine.rules.moves import format_moves
from engine.wording import languages
from support.loopback.payloads import APPLICATION_ID, COMMANDS_ONLY, DM, GUILDS, USER_INSTALLED, Json
from support.loopback.player import Player
from support.loopback.server import EPHEMERAL
from support.walker.stage import Stage, staged
from support.walker.walker import Control, Walker, controls_of

T = TypeVar("T")

_PLACES = (GUILDS[0], GUILDS[0], GUILDS[0], COMMANDS_ONLY, USER_INSTALLED, DM)
_LOCALES = {"en": "en-GB", "es": "es-419"}
_PLAIN_COMMANDS = ("help", "rules", "board", "stats", "settings", "leaderboard", "forget")


class Report(NamedTuple):
    presses: int
    failures: list[str]
    covered: set[str]
    """What was pressed on: each language with each kind of board, games, occasions and late positions."""


async def walk(folder: Path, seed: int, presses: int) -> Report:
    """Walk a new installation in `folder` until at least so many presses and commands were answered."""
    async with staged(folder, seed) as stage:
        walking = Walk(stage, random.Random(seed))
        await walking.prepare()
        while stage.presses < presses:
            await walking.episode()
        return Report(stage.presses, stage.failures, walking.covered)


def _in_turn(items: Sequence[T], rng: random.Random) -> Iterator[T]:
    """All of them in a random order, again and again, so that a short walk meets each."""
    while True:
        yield from rng.sample(items, len(items))


async def _paste(walker: Walker, game: Game) -> None:
    await walker.fill_in(None, await walker.command("play", paste=True), Record.of(game).to_json())


def _in_its_last_pass(game: Game) -> Game:
    while game.position.redeals_left:
        game = game.play([DRAW])
    return game


async def _give_up(walker: Walker, board: Json) -> None:
    """Press More, Give up and Yes, as far as they are offered."""
    if panel := await walker.press_action(board, "more"):
        asking = [one for one in controls_of(panel) if re.search(":ask-give-up:|:give-up$", one.custom_id)]
        question = await walker.press(panel, asking[0]) if asking else None
        await walker.press_action(question or panel, "give-up")


class Walk:
    def __init__(self, stage: Stage, rng: random.Random) -> None:
        self._stage = stage
        self._rng = rng
        self._walkers: list[Walker] = []
        self._text_readers: list[Walker] = []
        self._turns = _in_turn(self._walkers, rng)
        self._games = _in_turn(list(GAMES), rng)
        starts: list[Callable[[Walker], Awaitable[object]]] = [
            self._free_game,
            self._free_game,
            self._free_game,
            self._daily,
            self._daily,
            self._house_game,
            self._past_daily,
            self._together,
            self._challenge,
            self._against_the_coach,
            self._pasted,
            self._known_stocks,
            self._what_if,
            self._puzzles,
            self._puzzles,
            self._tutorial,
            self._other_command,
        ]
        self._starts = _in_turn(starts, rng)
        self.covered: set[str] = set()

    async def prepare(self) -> None:
        """Two players for each language, of whom one turns the text board on, and a channel for the post."""
        for number, (language, text_board) in enumerate(itertools.product(languages(), (False, True)), 11):
            player = Player(self._stage.discord, number, self._rng.choice(_PLACES), f"*{'_' * 28}{number}")
            self._stage.discord.locales[number] = _LOCALES.get(language, language)
            walker = Walker(self._stage, player, language, self._rng)
            self._walkers.append(walker)
            if text_board:
                self._text_readers.append(walker)
                await walker.press(
                    await walker.command("settings"), Control("h1:switch:text:1", None, "text")
                )
        admin = Walker(self._stage, Player(self._stage.discord, 10), "en", self._rng)
        await admin.command("server announce", channel=GUILDS[0])

    async def episode(self) -> None:
        walker = next(self._turns)
        await next(self._starts)(walker)
        if self._rng.random() < 0.7:
            await self._go_late(walker)
        for _ in range(self._rng.randrange(4, 16)):
            await self._press_something(walker)
        if self._rng.random() < 0.6:
            await self._give_up_an_open_game(walker)
        if self._rng.random() < 0.15:
            await self._let_hours_pass()
        self._stage.discord.exchanges.clear()

    async def _free_game(self, walker: Walker) -> None:
        level = self._rng.choice(list(Level)).value
        await walker.command("play", game=next(self._games), level=level, shuffle=self._rng.random() < 0.3)

    async def _house_game(self, walker: Walker) -> None:
        game = self._rng.choice([rules for rules in GAMES.values() if rules.takes_house_rules])
        changes = {name: self._rng.choice(list(rule.values)) for name, rule in HOUSE_RULES.items()}
        await walker.command("play", game=game.id + written(changes))

    async def _daily(self, walker: Walker) -> None:
        await walker.command("daily", game=next(self._games))

    async def _past_daily(self, walker: Walker) -> None:
        await walker.command("daily", game=next(self._games), date=self._some_day())

    async def _together(self, walker: Walker) -> None:
        await walker.command("play", game=next(self._games), together=True)

    async def _challenge(self, walker: Walker) -> None:
        rival = self._rng.choice([other for other in self._walkers if other is not walker])
        game = next(self._games) if self._rng.random() < 0.7 else PUZZLES.key
        offer = await walker.command("challenge", player=rival.player, game=game)
        await rival.press_action(offer, "accept")
        await walker.press_action(self._stage.discord.messages[offer["id"]], "duel")

    async def _against_the_coach(self, walker: Walker) -> None:
        the_bot = Player(self._stage.discord, APPLICATION_ID)
        await walker.command("challenge", player=the_bot, game=next(self._games))

    async def _pasted(self, walker: Walker) -> None:
        game = Game.new(next(self._games), number=self._rng.randrange(10**6))
        for _ in range(self._rng.randrange(150)):
            if legal := game.position.legal_moves():
                game = game.play([self._rng.choice(legal)])
        await _paste(walker, game)

    async def _known_stocks(self, walker: Walker) -> None:
        """A known stock has the longest labels, which a text board spells out. Each language gets it."""
        for name in (DEFAULT_GAME, DEFAULT_GAME, next(self._games)):
            game = Game.new(name, number=self._rng.randrange(10**6))
            while game.position.stock and game.position.allows(DRAW):
                game = game.play([DRAW])
            for reader in self._text_readers:
                await _paste(reader, game)
        await _paste(walker, _in_its_last_pass(Game.new(DEFAULT_GAME, number=self._rng.randrange(10**6))))

    async def _what_if(self, walker: Walker) -> None:
        """Press a review's Play from here, without waiting seconds for the review itself."""
        ended = await self._stage.app.saves.ended_games(walker.player.id, 1)
        if ended and walker.screen:
            button = Control(f"h1:from-move:{ended[0].id}:{self._rng.randrange(20)}", None, "Play from here")
            await walker.press(walker.screen[-1], button)
        else:
            await self._free_game(walker)

    async def _puzzles(self, walker: Walker) -> None:
        """Several, as people play them, so that the boards of earlier ones lie about."""
        for _ in range(self._rng.randrange(1, 4)):
            practice = {"theme": self._rng.choice(list(Theme)).value}
            options = self._rng.choice([{}, {"date": self._some_day()}, practice, practice])
            await walker.command("puzzle", **options)
            for _ in range(self._rng.randrange(4)):
                await self._press_something(walker)
            if self._rng.random() < 0.4:
                await _give_up(walker, walker.screen[-1])

    async def _tutorial(self, walker: Walker) -> None:
        await walker.command("tutorial")

    async def _other_command(self, walker: Walker) -> None:
        for name in self._rng.sample(_PLAIN_COMMANDS, 3):
            await walker.command(name)

    def _some_day(self) -> str:
        return str(self._stage.clock.day - timedelta(days=self._rng.randrange(4)))

    async def _go_late(self, walker: Walker) -> None:
        """Type some of a known win or whole passes of draws, and perhaps take a step back."""
        session = await self._session_on(walker, walker.screen[-1]) if walker.screen else None
        if not session or not session.open or session.occasion.shared:
            return
        if session.lines and not session.game.steps and self._rng.random() < 0.5:
            line = session.lines[0]
            moves = line[: self._rng.randrange(1, len(line) * 5 // 4 + 1)]
        else:
            position = session.game.position
            # A shortcut to a known card has its longest label at the start of a pass.
            one_pass = len(position.stock) // position.rules.draw + 1
            wanted = self._rng.choice(
                [one_pass - 1, one_pass, 2 * one_pass, self._rng.randrange(3 * one_pass)]
            )
            draws = 0
            for _ in range(wanted):
                if position.allows(DRAW):
                    position = position.play(DRAW)
                    draws += 1
            moves = (DRAW,) * max(draws, 1)
        await walker.command("move", moves=format_moves(moves))
        if self._rng.random() < 0.4:
            await walker.command("move", moves="undo")

    async def _press_something(self, walker: Walker) -> None:
        if not walker.screen:
            return
        message = walker.screen[-1]
        luck = self._rng.random()
        if luck < 0.2:
            message = walker.some_old_message()
        elif luck < 0.3:
            other = self._rng.choice(self._walkers)
            if other.screen and not other.screen[-1]["flags"] & EPHEMERAL:
                message = other.screen[-1]
        await self._note_coverage(walker, message)
        await walker.press_at_random(message)

    async def _give_up_an_open_game(self, walker: Walker) -> None:
        """Find it by /board and end it by its buttons, or note that this cannot be done."""
        saves = self._stage.app.saves
        games = await saves.open_games(walker.player.id)
        if not games:
            return
        game = self._rng.choice(games)
        board: Json | None = await walker.command("board", private=True)
        if board and len(games) > 1:
            listed = [control for control in controls_of(board) if control.value == str(game.id)]
            board = await walker.press(board, listed[0]) if listed else None
        if board:
            await _give_up(walker, board)
        if game.id in [still.id for still in await saves.open_games(walker.player.id)]:
            kind = f"{game.rules.id}, {game.goal.name}, {game.occasion.name}"
            self._stage.fail(f"an open game cannot be reached or given up: {kind}")

    async def _let_hours_pass(self) -> None:
        """Move the clock on, and do the chores that then speak unasked."""
        stage = self._stage
        stage.clock.millis += self._rng.randrange(1, 20) * HOUR
        await stage.app.saves.close_overdue()
        await stage.app.standings.keep_up()
        await conclude_challenges(stage.bot, stage.app)
        await announce(stage.bot, stage.app)
        stage.note_refused_requests()

    async def _session_on(self, walker: Walker, message: Json) -> Session | None:
        """The game that a message shows, if it is a board on which this player may press."""
        for control in controls_of(message):
            if control.action in ("hint", "more"):
                with suppress(RefusedError):
                    return await self._stage.app.saves.load(
                        walker.player.id, int(control.custom_id.split(":")[2])
                    )
        return None

    async def _note_coverage(self, walker: Walker, message: Json) -> None:
        session = await self._session_on(walker, message)
        if not session:
            return
        position = session.game.position
        self.covered.add(f"{walker.language} {'picture' if message['attachments'] else 'text'}")
        self.covered.update((position.rules.id, session.occasion.name, session.goal.name))
        if session.goal.puzzle or not session.open:
            return
        if position.stock and not session.unseen:
            self.covered.add("known stock")
        if position.redeals_left == 0 and position.rules.redeals:
            self.covered.add("last pass")
        if session.redo:
            self.covered.add("step to redo")
