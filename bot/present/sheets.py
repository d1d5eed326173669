"""What a player can look up beside a board: the stock as far as it was seen, and the rules."""

from typing import NamedTuple

from bot.present.scenes import TEXT_LIMIT
from engine import Game, Rules, View, house_rules
from engine.family import guide_of, table_of
from engine.games import house_rules_of
from engine.rules.cards import Cards
from engine.wording import has_words, say, speak


class DrawnCards(NamedTuple):
    """The cards of one draw."""

    cards: Cards
    playable: bool
    """Its last card is the one that ends up on top."""


class Section(NamedTuple):
    title: str
    groups: list[DrawnCards]
    note: str = ""


def _groups(known: Cards, total: int, size: int, mark: bool) -> list[DrawnCards]:
    parts = ((start, known[start : start + size]) for start in range(0, len(known), size))
    return [
        DrawnCards(part, mark and (len(part) == size or start + len(part) == total)) for start, part in parts
    ]


def sections(view: View) -> list[Section]:
    rules = view.rules
    unseen = view.stock - len(view.seen_stock)
    size = len(view.columns) if rules.deals_rows else rules.draw
    note = say("stock.unseen", n=unseen) if unseen else "" if view.stock else say("stock.empty")
    found = [Section(say("stock.stock"), _groups(view.seen_stock, view.stock, size, rules.draw > 1), note)]
    if not rules.deals_rows:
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
    """A game's rules in Discord markdown. A new game, or one with house rules, gets them from its row."""
    page = f"page.{rules.id}"
    changes = house_rules_text(rules)
    if has_words(page) and not changes:
        return say(page)
    lines = [f"## {say(rules.phrase)}", changes or say(rules.summary_phrase)]
    lines += [say("list.named", name=f"**{part}**", text=rule) for part, rule in legend(rules)]
    lines += map(say, guide_of(rules).small_print)
    if reminder := table_of(Game.start(rules, rules.pack).view).reminder:
        lines.append(say(reminder).replace("\n", " "))
    return "\n".join(filter(None, lines))


def house_rules_text(rules: Rules) -> str:
    """How a game differs from the listed one, if it does."""
    changes = tuple(house_rules.phrase_of(*change) for change in house_rules_of(rules).items())
    return say("house.rules", changes=changes) if changes else ""


def legend(rules: Rules) -> list[tuple[str, str]]:
    """The name of each part of the table, and its rule."""
    return [(say(part), say(rule)) for part, rule in guide_of(rules).legend.items()]
