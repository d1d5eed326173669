"""The size and speed of the board picture in middle games, against Pillow's default RGB PNG save.

Times are CPU time. Each game's scenes are drawn once to build their sprites, as on a running bot,
and then timed, each in turn with the plain save of the same picture.
"""

import argparse
import gc
import random
import resource
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from io import BytesIO
from multiprocessing import get_context
from statistics import median

from PIL import Image

from bot.render import CARD_STYLES, THEMES, Look, board_png, replay_gif, warm_up
from engine import GAMES, Game
from engine.games import DEFAULT_GAME
from engine.hints import hint_for
from engine.scene import Scene

ROUNDS = 3
LONGEST_GAME = 160
USUAL_KB, USUAL_SHARE = 60, 0.25


def hinted_game(game_id: str, number: int) -> list[Scene]:
    """A plain shuffle played by following the hints, each scene with the hint that comes next."""
    game, scenes = Game.new(game_id, number=number), list[Scene]()
    while len(scenes) < LONGEST_GAME and (move := hint_for(game).move):
        scenes.append(Scene(game.view, game.move_count, game.events, game.position.preview(move)))
        game = game.play([move], auto=True)
    return scenes


def middle_games(game_id: str, deals: int) -> list[Scene]:
    """The scenes two fifths, a half and three fifths of the way through each deal."""
    games = (hinted_game(game_id, number) for number in range(1, deals + 1))
    return [scenes[len(scenes) * tenths // 10] for scenes in games if scenes for tenths in (4, 5, 6)]


def timed(work: Callable[[], bytes]) -> tuple[float, float]:
    """Milliseconds and kilobytes."""
    start = time.process_time()
    size = len(work())
    return (time.process_time() - start) * 1000, size / 1000


def plain_save(picture: Image.Image) -> bytes:
    out = BytesIO()
    picture.save(out, "PNG")
    return out.getvalue()


def compare(game_id: str, hinted: Sequence[Scene]) -> bool:
    scenes = [replace(scene, hint=None) for scene in hinted]
    ours, plain, arrows = [], [], []
    for scene in [*scenes, *hinted]:
        board_png(scene)
    for scene, with_hint in zip(scenes, hinted, strict=True):
        picture = Image.open(BytesIO(board_png(scene))).convert("RGB")
        for _ in range(ROUNDS):
            ours.append(timed(partial(board_png, scene)))
            plain.append(timed(partial(plain_save, picture)))
        if with_hint.hint and with_hint.hint.cards:
            arrows.append(timed(partial(board_png, with_hint))[0])
    (ms, kb), (plain_ms, plain_kb) = (map(median, zip(*rows, strict=True)) for rows in (ours, plain))
    largest = max(size for _, size in ours)
    print(
        f"| {game_id} | {ms:.1f} | {plain_ms:.1f} | {ms / plain_ms:.2f} | {kb:.0f} | {largest:.0f} "
        f"| {plain_kb:.0f} | {median(arrows or [0]):.1f} |"
    )
    return largest <= USUAL_KB and ms / plain_ms <= USUAL_SHARE


def _growth(work: Callable[[], str]) -> str:
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    report = work()
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
    return f"{report}; peak memory +{kilobytes / 1024:.0f} MB"


def from_cold(work: Callable[[], str]) -> str:
    """In a process of its own, so that it starts with no sprites and has its own peak memory."""
    with ProcessPoolExecutor(1, get_context("fork")) as pool:
        return pool.submit(_growth, work).result()


def first_sprites() -> str:
    start = time.process_time()
    warm_up()
    return f"warm_up: {time.process_time() - start:.2f} s"


def long_replay(scenes: list[Scene]) -> str:
    ms, kb = timed(partial(replay_gif, (scenes * 10_000)[:10_000]))
    return f"Replay of 10,000 scenes: {ms / 1000:.1f} s, {kb / 1000:.1f} MB"


def every_look(middles: list[list[Scene]]) -> str:
    rng = random.Random(1)
    for look in (Look(theme, deck) for theme in THEMES for deck in CARD_STYLES):
        for scenes in middles:
            for scene in rng.sample(scenes, min(len(scenes), 4)):
                board_png(scene, look)
            board_png(Scene(replace(scene.view, home=len(scene.view.rules.pack))), look)
    gc.collect()
    kept = sum(item.width * item.height for item in gc.get_objects() if isinstance(item, Image.Image))
    return f"Every game and its win in every look: {kept / 1e6:.0f} MB of cached pixels"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5, help="deals for each game (default 5)")
    deals = max(parser.parse_args().deals, 1)
    middles = {game_id: middle_games(game_id, deals) for game_id in GAMES}
    print(from_cold(first_sprites))
    print(from_cold(partial(long_replay, hinted_game(DEFAULT_GAME, 1))))
    print(from_cold(partial(every_look, list(middles.values()))))

    print("\n| Game | Board, ms | RGB save, ms | Share | KB | Largest KB | RGB KB | With an arrow, ms |")
    print("|---|---|---|---|---|---|---|---|")
    missed = [game_id for game_id, scenes in middles.items() if not compare(game_id, scenes)]
    print(f"\nOver {USUAL_KB} KB or a share of {USUAL_SHARE}: {', '.join(missed) or 'none'}")


if __name__ == "__main__":
    main()
