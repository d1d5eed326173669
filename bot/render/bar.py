"""The bar along the top of a board: which game it is, and how far it has got."""

from bot.present.figures import SHORTEST_CHAIN, counted
from bot.present.scenes import passes_text
from bot.render.canvas import Canvas, text_width
from bot.render.geometry import BAR, WIDTH
from bot.render.palette import GOLD, SKY, WHITE, Colour
from engine.scene import Scene
from engine.wording import rank_phrase, say

_INSET = 12
_LETTER_HEIGHTS = (20, 18, 16, 14, 12, 10)

Words = list[tuple[str, Colour]]


def draw_bar(canvas: Canvas, scene: Scene) -> None:
    left, right = _words(canvas, scene)
    cap = _letter_height(left + right)
    ground = canvas.palette.theme.bar
    x = _INSET
    for text, ink in left:
        x += canvas.text(text, x, BAR // 2, cap, ink, ground) + cap
    x = WIDTH - _INSET
    for text, ink in right:
        x -= canvas.text(text, x, BAR // 2, cap, ink, ground, align=1) + cap


def _words(canvas: Canvas, scene: Scene) -> tuple[Words, Words]:
    """Those from the left edge inwards, and those from the right."""
    rules = scene.view.rules
    soft = canvas.palette.soft
    is_puzzle = scene.par is not None
    name = say("picture.puzzle", game=rules) if is_puzzle else say(rules.phrase)
    left = [(name, WHITE), (say(rules.level.phrase), soft)]
    if scene.tag and say(scene.tag):
        left.append((say(scene.tag), GOLD))
    if scene.chain >= SHORTEST_CHAIN and not scene.view.won:
        left.append((say("picture.chain", n=scene.chain), GOLD))
    if (base := scene.table.base_rank) and scene.table.base_is_dealt:
        left.append((say("picture.base", rank=rank_phrase(base)), SKY))
    if is_puzzle:
        return left, []
    right = [(counted(scene.moves, "move"), WHITE)]
    if scene.table.passes and not scene.view.won:
        right.append((passes_text(scene.table), soft))
    return left, right


def _letter_height(words: Words) -> int:
    """The largest at which all the words fit, with a letter's height between them."""
    for cap in _LETTER_HEIGHTS:
        if sum(text_width(text, cap) + cap for text, _ in words) < WIDTH - 16:
            break
    return cap
