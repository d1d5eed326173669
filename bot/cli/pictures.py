"""The pictures that `harp-bot replay` writes."""

from pathlib import Path

from bot.admin.failure import CommandError
from bot.admin.progress import progress
from bot.render import board_png, replay_gif, scenes_of
from engine import Game
from engine.game import Scene


def save_png(game: Game, par: int | None, path: Path) -> None:
    _write(path, board_png(Scene.of(game, par)))


def save_gif(game: Game, path: Path) -> None:
    with progress("Drawing frames") as show:
        _write(path, replay_gif(scenes_of(game), progress=show))


def _write(path: Path, picture: bytes) -> None:
    try:
        path.write_bytes(picture)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
