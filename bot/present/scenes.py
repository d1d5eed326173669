"""A scene in words: the picture's title and alt text, and the piles for a screen reader."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from bot.present.amounts import counted
from bot.present.steps import last_text
from engine import Card, Pile, View
from engine.game import Scene
from engine.notation.captions import caption
from engine.rules.cards import Cards, rank_phrase
from engine.wording import Phrase, Voice, say, speak

ALT_LIMIT, TEXT_LIMIT = 1024, 1500


def passes_text(view: View) -> str:
    passes, left = view.rules.passes, view.redeals_left
    if view.won or not view.rules.has(Pile.STOCK):
        return ""
    if view.rules.deal_to_columns:
        return say("scene.deals-left", n=view.deals_left)
    if left is None:
        return say("scene.unlimited")
    passes = passes or left + 1  # a position may limit a game that has no limit
    return say("scene.pass", n=passes - left, of=passes)


def progress_parts(scene: Scene) -> list[str]:
    if scene.par is None:
        return list(filter(None, (passes_text(scene.view), counted(scene.moves, "move"))))
    left = scene.par - scene.moves
    if scene.view.won:
        return [counted(scene.moves, "move")]
    return [say("scene.left" if left >= 0 else "scene.over", n=abs(left))]


def title_parts(scene: Scene) -> list[str]:
    rules, tag = scene.view.rules, say(scene.tag) if scene.tag else ""
    return list(filter(None, (rules.name, rules.level.label, tag, *progress_parts(scene))))


def hint_text(scene: Scene, voice: Voice = say) -> str:
    if not scene.hint:
        return ""
    return voice("scene.hint", move=caption(scene.hint) if scene.hint.cards else scene.view.draw)


def alt_text(scene: Scene) -> str:
    """The picture in at most 1,024 characters. The last step is left out before any card is."""
    title = ", ".join(title_parts(scene)) + "."
    if scene.view.won:
        return f"{title} {say('scene.won', n=scene.view.home)}"
    for voice, events in ((speak, scene.events), (say, scene.events), (say, ())):
        last = last_text(events, voice)
        text = " ".join(
            filter(
                None,
                (title, last and f"{last}.", hint_text(scene, voice), *map(voice, _piles(scene, tuple))),
            )
        )
        if len(text) <= ALT_LIMIT:
            break
    return text[:ALT_LIMIT]


def piles_text(scene: Scene) -> str:
    """A line for each pile, with a column's playable card last. At most 1,500 characters."""
    for voice in (speak, say):
        piles = map(voice, _piles(scene, partial(_as_ranges, scene.view)))
        text = "" if scene.view.won else "\n".join((f"{', '.join(progress_parts(scene))}.", *piles))
        if len(text) <= TEXT_LIMIT:
            break
    return text[:TEXT_LIMIT]


def _as_ranges(view: View, cards: Cards) -> tuple[Card | Phrase, ...]:
    parts: list[Card | Phrase] = []
    for run in view.runs(cards):
        parts += [Phrase("scene.range", first=run[0], last=run[-1])] if len(run) > 2 else run
    return tuple(parts)


def _piles(scene: Scene, listed: Callable[[Cards], Hashable]) -> Iterator[Phrase]:
    view, rules, empty, puzzle = scene.view, scene.view.rules, Phrase("scene.empty"), scene.par is not None
    if puzzle and view.stock:
        yield Phrase("scene.stock-shown", cards=view.seen_stock)
    elif rules.has(Pile.STOCK):
        yield Phrase("scene.stock-redeal" if view.can_redeal else "scene.stock", n=view.stock or empty)
    if under := view.waste[0 if puzzle else -rules.draw : -1]:
        yield Phrase("scene.waste-fan", card=view.waste[-1], under=under[::-1])
    elif rules.has(Pile.WASTE):
        yield Phrase("scene.waste", card=view.waste[-1:] or empty)
    if rules.reserve:
        yield Phrase(
            "scene.reserve" if view.reserve else "scene.no-reserve", card=view.reserve_top, n=view.reserve
        )
    if view.cells:
        held = tuple(card or Phrase("scene.free") for card in view.cells)
        yield (
            Phrase("scene.cells", cards=held) if any(view.cells) else Phrase("scene.free-cells", n=len(held))
        )
    if rules.whole_runs_home:
        yield Phrase("scene.runs", n=view.home // rules.ranks, of=len(view.foundations))
    else:
        tops = tuple(filter(None, view.foundations)) or empty
        yield Phrase(
            "scene.home-base" if rules.wrap else "scene.home", cards=tops, rank=rank_phrase(view.base)
        )
    for number, (down, up) in enumerate(view.columns, 1):
        yield Phrase(
            "scene.column-down" if down else "scene.column", column=number, n=down, cards=listed(up) or empty
        )
