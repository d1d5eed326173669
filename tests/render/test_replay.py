from collections.abc import Sequence

import pytest
from PIL import ImageSequence

from bot.render import Look, board_png, replay_gif
from bot.render.replay import MAX_FRAMES
from tests.support.scenes import opened, played, won


def frames(gif):
    return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(opened(gif))]


def still(scene, look=None):
    return opened(board_png(scene, look or Look())).convert("RGB").tobytes()


def test_each_frame_is_exactly_its_board():
    look = Look("blue", "four-colour")
    scenes = [*played("harp")[:6], played("harp")[5], won("harp")]
    gif = replay_gif(scenes, look)
    assert frames(gif) == [still(scene, look) for scene in scenes]
    assert opened(gif).info["loop"] == 0


def test_one_scene_is_one_frame():
    assert frames(replay_gif([won("canfield")])) == [still(won("canfield"))]


@pytest.mark.parametrize("limit", [180_000, 280_000])
def test_a_tight_limit_drops_frames_but_keeps_both_ends(limit):
    scenes = played("harp")
    gif = replay_gif(scenes, max_bytes=limit)
    shown = frames(gif)
    assert limit * 0.8 < len(gif) <= limit and 2 < len(shown) < len(scenes)
    assert (shown[0], shown[-1]) == (still(scenes[0]), still(scenes[-1]))


def test_a_very_long_game_is_only_sampled_and_reports_progress():
    asked, reports = [], []

    class Endless(Sequence):
        def __len__(self):
            return 10_000

        def __getitem__(self, index):
            asked.append(index)
            return played("klondike-1")[index % 3]

    gif = replay_gif(Endless(), progress=lambda done, total: reports.append((done, total)))
    assert opened(gif).n_frames == len(asked) == MAX_FRAMES
    assert (min(asked), max(asked)) == (0, 9_999)
    assert reports == [(done + 1, MAX_FRAMES) for done in range(MAX_FRAMES)]


def test_what_cannot_be_made_is_refused_with_the_cause():
    with pytest.raises(ValueError, match="at least one scene"):
        replay_gif([])
    with pytest.raises(ValueError, match="bytes, not 1,000"):
        replay_gif([won("harp")], max_bytes=1000)
