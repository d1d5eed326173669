"""Draw the pictures in this folder with the real renderer, from the won game in `game.jsonl`."""

from dataclasses import replace
from datetime import date
from io import BytesIO
from itertools import groupby
from pathlib import Path

from phone import mock_up
from PIL import Image

from bot.chat.board import board_page
from bot.play.games import occasions
from bot.play.games.occasions import FREE
from bot.play.games.par import AtPar
from bot.play.games.session import Session
from bot.play.games.snapshot import snapshot_of
from bot.play.games.winning import TO_WIN
from bot.play.players import Preferences
from bot.render import CARD_STYLES, THEMES, Look, board_png, replay_gif
from engine import DRAW, Game, Pile, Record, get_rules
from engine.hints import hint_for
from engine.puzzles.shelf import shelf
from engine.scene import Scene

HERE = Path(__file__).parent
PHONE = 350
REPLAY_BYTES = 900_000


def presses(record: Record) -> list[Game]:
    """The game after each press; draws in a row are one press."""
    games = [Game.start(record.rules, record.deck)]
    for draws, moves in groupby(record.moves, lambda move: move == DRAW):
        for step in [list(moves)] if draws else [[move] for move in moves]:
            games.append(games[-1].play(step))
    return games


def showpiece(games: list[Game], scenes: list[Scene]) -> Scene:
    """The fullest table on which a card has just moved and the hint is an arrow between other columns."""
    candidates = []
    for game, scene in zip(games[1:], scenes[1:], strict=True):
        last, hint = game.moves[-1], hint_for(game).move
        if hint and hint.source is Pile.COLUMN and last.target is not None and hint.target is not None:
            apart = {hint.place, hint.target}.isdisjoint({last.place, last.target})
            candidates += [replace(scene, hint=game.position.preview(hint))] if apart else []
    return max(candidates, key=lambda scene: sum(len(up) + down for down, up in scene.view.columns))


def looks(scene: Scene) -> Image.Image:
    """Each theme at a phone's width, with the decks in turn."""
    decks, tiles = list(CARD_STYLES), []
    for index, theme in enumerate(THEMES):
        board = Image.open(BytesIO(board_png(scene, Look(theme, decks[index % len(decks)])))).convert("RGB")
        tiles.append(board.resize((PHONE, board.height * PHONE // board.width), Image.Resampling.LANCZOS))
    width, height = tiles[0].size
    sheet = Image.new("RGB", (width * 2, height * -(-len(tiles) // 2)))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (index % 2 * width, index // 2 * height))
    return sheet


def main() -> None:
    games = presses(Record.parse((HERE / "game.jsonl").read_text(encoding="utf-8")))
    scenes = list(map(Scene.of, games))
    best = showpiece(games, scenes)
    (HERE / "board.png").write_bytes(board_png(best))
    game = games[scenes.index(replace(best, hint=None))]
    session = Session(1, 1, TO_WIN, FREE, game, game.unseen, 0, proved=True)
    mock_up(board_page(snapshot_of(session, Preferences(), 0))).save(HERE / "phone.png", optimize=True)
    puzzle = shelf(get_rules("harp", "normal"))[2]
    session = Session(1, 1, AtPar(puzzle), occasions.daily(date(2026, 3, 4), 0), puzzle.opening, 0, 0)
    mock_up(board_page(snapshot_of(session, Preferences(), 0))).save(HERE / "puzzle.png", optimize=True)
    looks(replace(best, hint=None)).save(HERE / "looks.png", optimize=True)
    (HERE / "replay.gif").write_bytes(replay_gif(scenes, max_bytes=REPLAY_BYTES))


if __name__ == "__main__":
    main()
