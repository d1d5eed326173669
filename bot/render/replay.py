"""A game as an animation, encoded one frame at a time so that memory does not grow with its length."""

from collections.abc import Callable, Sequence
from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

from bot.render.board import draw_board
from bot.render.canvas import Canvas, solid
from bot.render.palette import CLEAR, DEFAULT_LOOK, Look
from engine import Game
from engine.scene import Scene

MAX_FRAMES = 240
_FIRST_MS = 1200
_STEP_MS = 300
_LAST_MS = 4000
_TRAILER = b";"


def _frame(canvas: Canvas, shown: Canvas | None, milliseconds: int) -> bytes:
    """Only the pixels that differ from the frame on show."""
    picture = canvas.indices
    corner = (0, 0)
    if shown:
        difference = ImageChops.difference(picture, shown.indices)
        box = difference.getbbox() or (0, 0, 1, 1)
        picture = Image.new("L", (box[2] - box[0], box[3] - box[1]), CLEAR)
        corner = box[:2]
        picture.paste(canvas.indices.crop(box), (0, 0), solid(difference.crop(box)))
    chunks = GifImagePlugin.getdata(picture, corner, duration=milliseconds, transparency=CLEAR, disposal=1)
    frame = b"".join(chunks)
    chunks.clear()  # Pillow keeps this list on a class, which only the cycle collector frees
    return frame


def scenes_of(game: Game) -> list[Scene]:
    """Those that an animation has room for."""
    last = len(game.steps)
    shown = {frame * last // (MAX_FRAMES - 1) for frame in range(MAX_FRAMES)}
    return [Scene.of(stage) for at, stage in enumerate(game.stages()) if at in shown]


def replay_gif(
    scenes: Sequence[Scene],
    look: Look = DEFAULT_LOOK,
    max_bytes: int = 8_000_000,
    progress: Callable[[int, int], None] | None = None,
) -> bytes:
    """Frames are dropped evenly to keep within `MAX_FRAMES` and `max_bytes`; the last scene is always shown.

    `progress` is given the frames done and the frames in all. Raises ValueError if there is no scene,
    or no room for even one frame.
    """
    if not scenes:
        raise ValueError("An animation needs at least one scene.")
    count = min(len(scenes), MAX_FRAMES)
    last = draw_board(scenes[len(scenes) - 1], look)
    header, _ = GifImagePlugin.getheader(
        last.palette.paint(last.indices), info={"loop": 0, "optimize": False}
    )
    out = BytesIO()
    ending = _frame(last, None, _LAST_MS) + _TRAILER
    out.writelines(header)
    budget = max_bytes - len(ending)
    if out.tell() > budget:
        raise ValueError(
            f"An animation needs at least {out.tell() + len(ending):,} bytes, not {max_bytes:,}."
        )
    shown = None
    opening = 0
    cost = 0
    for step in range(count - 1):
        # The bytes after the opening frame are spent evenly along the game.
        allowed = opening + (budget - opening) * step // max(count - 2, 1) if shown else budget
        if step == 0 or (shown and out.tell() + cost <= allowed):
            canvas = draw_board(scenes[step * (len(scenes) - 1) // (count - 1)], look)
            frame = _frame(canvas, shown, _STEP_MS if shown else _FIRST_MS)
            cost = len(frame) if shown else 0
            if out.tell() + len(frame) <= allowed:
                out.write(frame)
                shown = canvas
                opening = opening or out.tell()
        if progress:
            progress(step + 1, count)
    if progress:
        progress(count, count)
    out.write(ending)
    return out.getvalue()
