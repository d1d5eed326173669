"""What a player can look up beside a board: the stock as far as it was seen, and the rules."""

from typing import NamedTuple

from bot.present.scenes import TEXT_LIMIT
from engine import Rules, View
from engine.rules.cards import Cards
from engine.wording import say, speak


class Group(NamedTuple):
    """The cards of one draw."""

    cards: Cards
    playable: bool
    """Its last card is the one that ends up on top."""


class Section(NamedTuple):
    title: str
    groups: list[Group]
    note: str = ""


def _groups(known: Cards, total: int, size: int, mark: bool) -> list[Group]:
    parts = ((start, known[start : start + size]) for start in range(0, len(known), size))
    return [Group(part, mark and (len(part) == size or start + len(part) == total)) for start, part in parts]


def sections(view: View) -> list[Section]:
    rules = view.rules
    unseen = view.stock - len(view.seen_stock)
    size = len(view.columns) if rules.deal_to_columns else rules.draw
    note = say("stock.unseen", n=unseen) if unseen else "" if view.stock else say("stock.empty")
    found = [Section(say("stock.stock"), _groups(view.seen_stock, view.stock, size, rules.draw > 1), note)]
    if not rules.deal_to_columns:
        note = "" if view.waste else say("stock.empty")
        if view.redeals_left == 0:
            found.append(Section(say("stock.waste"), _groups(view.waste, 0, 1, False), note))
        else:
            groups = _groups(view.waste, len(view.waste) + view.stock, size, rules.draw > 1)
            found.append(Section(say("stock.next-pass"), groups, note))
    return found


def stock_text(view: View) -> str:
    """At most 1,500 characters, without markdown."""

    text = ""
    for voice in (speak, say):
        lines = []
        for title, groups, note in sections(view):
            joint = "; " if any(len(group.cards) > 1 for group in groups) else ", "
            parts = [
                joint.join(
                    voice("stock.playable" if group.playable else "list.text", text=group.cards)
                    for group in groups
                ),
                note,
            ]
            lines.append(voice("list.named", name=title, text=". ".join(filter(None, parts)) + "."))
        text = "\n".join(lines)
        if len(text) <= TEXT_LIMIT:
            break
    return text[:TEXT_LIMIT]


def rules_text(rules: Rules) -> str:
    """Discord markdown of at most 1,700 characters in English."""
    return say(f"page.{rules.id}")


def legend(rules: Rules) -> list[tuple[str, str]]:
    """The name of each part of the table, and its rule."""
    home = (
        "guide.whole-runs" if rules.whole_runs_home else "guide.from-base" if rules.wrap else "guide.from-ace"
    )
    drawing = "guide.deals" if rules.deal_to_columns else "guide.draws" if rules.passes else "guide.unlimited"
    draws = say(drawing, draw=rules.draw, n=rules.passes)
    return [
        (say("guide.cells"), say("guide.hold")) if rules.cells else (say("guide.stock"), draws),
        (say("guide.runs" if rules.whole_runs_home else "guide.foundations"), say(home)),
        (say("guide.columns"), say(f"guide.building-{rules.build.name.lower()}")),
        (say("guide.moving"), say("moving.room" if rules.cells else f"moving.{rules.together.name.lower()}")),
        (
            say("guide.gap"),
            say("guide.refilled" if rules.reserve else f"guide.takes-{rules.gap.name.lower()}"),
        ),
    ]
