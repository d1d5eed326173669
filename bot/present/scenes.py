"""A scene in words: the picture's title and alt text, and the text board for a screen reader."""

from bot.present.figures import counted
from bot.present.piles import pile_phrases, playable_phrases
from bot.present.steps import news_text
from engine.family import guide_of
from engine.notation.captions import caption
from engine.scene import Scene
from engine.table import Table
from engine.wording import Voice, say, speak

ALT_LIMIT = 1024
TEXT_LIMIT = 1500
_MOST_PLAYABLE = 3  # cards of the stock that are named; See the stock has them all


def passes_text(table: Table) -> str:
    return say(table.passes) if table.passes else ""


def progress_parts(scene: Scene) -> list[str]:
    """How far the game is: its pass and moves, or in a puzzle the moves that are left."""
    moves = counted(scene.moves, "move")
    if scene.view.won:
        return [moves]
    if scene.par is not None:
        left = scene.par - scene.moves
        return [say("scene.left" if left >= 0 else "scene.over", n=abs(left))]
    return list(filter(None, (passes_text(scene.table), moves)))


def title_parts(scene: Scene) -> list[str]:
    rules = scene.view.rules
    names = [rules.phrase, rules.level.phrase, scene.tag]
    worded = [say(name) for name in names if name]
    return [*filter(None, worded), *progress_parts(scene)]


def hint_text(scene: Scene, voice: Voice = say) -> str:
    if not scene.hint:
        return ""
    return voice("scene.hint", move=caption(scene.hint) if scene.hint.cards else scene.view.draw)


def alt_text(scene: Scene) -> str:
    """The picture in at most 1,024 characters. The last step is left out before any card is."""
    title = say("list.sentence", text=say("list.comma").join(title_parts(scene)))
    if scene.view.won:
        return f"{title} {say(f'scene.won-{guide_of(scene.view.rules).progress}', n=scene.view.home)}"
    for voice, events in ((speak, scene.events), (say, scene.events), (say, ())):
        last = news_text(events, voice)
        parts = [title, last, hint_text(scene, voice), *map(voice, pile_phrases(scene))]
        text = " ".join(filter(None, [*parts, *_playable_texts(scene, voice, _MOST_PLAYABLE)]))
        if len(text) <= ALT_LIMIT:
            return text
    return _with_playable_that_fit(scene, " ", list(filter(None, parts)), ALT_LIMIT)


def piles_text(scene: Scene) -> str:
    """A line for each pile, with a column's playable card last. At most 1,500 characters."""
    if scene.view.won:
        return ""
    for voice in (speak, say):
        piles = map(voice, pile_phrases(scene))
        lines = [f"{', '.join(progress_parts(scene))}.", *piles]
        text = "\n".join([*lines, *_playable_texts(scene, voice, _MOST_PLAYABLE)])
        if len(text) <= TEXT_LIMIT:
            return text
    return _with_playable_that_fit(scene, "\n", lines, TEXT_LIMIT)


def _playable_texts(scene: Scene, voice: Voice, most: int) -> list[str]:
    return [voice(phrase) for phrase in playable_phrases(scene.table.coming, most)]


def _with_playable_that_fit(scene: Scene, joint: str, parts: list[str], limit: int) -> str:
    """The parts, and as many of the stock's playable cards as cost none of them."""
    for most in reversed(range(_MOST_PLAYABLE)):
        text = joint.join([*parts, *_playable_texts(scene, say, most)])
        if len(text) <= limit:
            break
    return text[:limit]
