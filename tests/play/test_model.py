"""A stored game against a plain model of it, under any order of presses."""

import asyncio
import tempfile

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.play import RefusedError, StaleError
from bot.play.games.actions import Choose, Do, TakeBack, Typed
from bot.play.games.starting import Wanted
from bot.store.database import open_database
from engine import DRAW, Game, View, get_rules
from tests.support.world import scripted_app


class StoredGame(RuleBasedStateMachine):
    @initialize(
        name=st.sampled_from(["harp", "klondike-3", "canfield", "spider-1"]), number=st.integers(0, 99)
    )
    def deal(self, name, number):
        self.runner, self.folder = asyncio.Runner(), tempfile.TemporaryDirectory()
        self.run = self.runner.run
        self.db = self.run(open_database(f"{self.folder.name}/harp.db"))
        self.app = self.run(scripted_app(self.db))
        self.board = self.run(self.app.start.free(1, Wanted(get_rules(name), number)))
        self.games, self.undone, self.undos, self.hints = (
            [Game.new(name, number=number).play((), auto=True)],
            [],
            0,
            0,
        )
        self.unseen, self.earlier = self.games[0].unseen, []

    def teardown(self):
        if hasattr(self, "db"):
            self.run(self.db.close())
            self.runner.close()
            self.folder.cleanup()

    def act(self, action, revision=None):
        game = self.board.game
        self.board = self.run(
            self.app.boards.act(1, game.id, game.revision if revision is None else revision, action)
        ).board
        assert self.board.game.revision > game.revision or action is Do.HINT
        self.earlier += {game.revision} - {self.board.game.revision}

    @precondition(lambda self: self.games[-1].position.legal_moves())
    @rule(data=st.data(), typed=st.booleans())
    def play(self, data, typed):
        move = data.draw(st.sampled_from(self.games[-1].position.legal_moves()))
        self.act(Typed(str(move)) if typed else Choose(str(move)))
        self.games, self.undone = [*self.games, self.games[-1].play([move], auto=True)], []
        self.unseen = min(self.unseen, self.games[-1].unseen)

    @rule(steps=st.integers(1, 3))
    def undo(self, steps):
        if len(self.games) == 1:
            with pytest.raises(RefusedError):
                self.act(Do.UNDO)
            return
        self.act(Do.UNDO if steps == 1 else TakeBack(steps))
        for _ in range(min(steps, len(self.games) - 1)):
            self.undone.append(self.games.pop())
            self.undos += 1

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.act(Do.REDO)
        self.games.append(self.undone.pop())

    @rule()
    def hint(self):
        shown = self.board.hint
        self.act(Do.HINT)
        play = self.board.scene.hint
        only_draws = play and play.move == DRAW and all(choice.minor for choice in self.board.choices)
        self.hints += bool(play and not shown and not only_draws)

    @precondition(lambda self: self.board.game.revision)
    @rule(data=st.data(), action=st.sampled_from(Do))
    def stale_press(self, data, action):
        with pytest.raises(StaleError):
            self.act(action, self.earlier[data.draw(st.integers(0, len(self.earlier) - 1))])

    @rule()
    def restart_the_process(self):
        self.app = self.run(scripted_app(self.db))

    @invariant()
    def the_board_is_the_models(self):
        game, board = self.games[-1], self.run(self.app.boards.look(1, self.board.game.id))
        assert board == self.board
        assert (board.scene.view, board.scene.events) == (View.of(game.position, self.unseen), game.events)
        assert (board.game.moves, *board.effort) == (game.move_count, 0, self.hints, self.undos, 0)
        assert (Do.UNDO in board.allowed, Do.REDO in board.allowed) == (
            len(self.games) > 1,
            bool(self.undone),
        )
        assert not board.scene.hint or game.position.allows(board.scene.hint.move)


StoredGame.TestCase.settings = settings(max_examples=25, stateful_step_count=30)
TestStoredGame = StoredGame.TestCase
