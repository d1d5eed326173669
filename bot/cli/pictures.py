"""The pictures that `harp-bot replay` writes."""

from pathlib import Path

from bot.cli.failure import CommandError
from bot.cli.progress import Progress
from bot.render import Scene, board_png, replay_gif
from engine import Game, View


def save_png(game: Game, path: Path) -> None:
    before = View.of(game.previous) if game.previous else None
    _write(path, board_png(Scene(game.view, game.move_count, before)))


def save_gif(game: Game, path: Path) -> None:
    shown = Game.start(game.rules, game.deck)
    scenes = [Scene(shown.view)]
    for step in game.steps:
        shown = shown.play(step)
        scenes.append(Scene(shown.view, shown.move_count, scenes[-1].view))
    with Progress("Drawing frames") as progress:
        _write(path, replay_gif(scenes, progress=progress.show))


def _write(path: Path, picture: bytes) -> None:
    try:
        path.write_bytes(picture)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
