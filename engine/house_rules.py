"""The rules on which the rule books disagree, and how they are written after a game's id: `+passes=4`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from engine.building.rules import Gap, Together
from engine.errors import UnknownGameError, quoted
from engine.rules.spec import Rules
from engine.wording import Phrase

Changes = Mapping[str, str]
"""The value of each house rule that is given, both as they are written."""


class HouseRule(NamedTuple):
    field: str
    values: Mapping[str, Any]
    """The field's value for each written one."""
    is_ordered: bool = True
    """Each value allows every move that those before it allow."""


HOUSE_RULES = {
    "passes": HouseRule("passes", {str(count): count for count in range(1, 10)} | {"unlimited": None}),
    "draw": HouseRule("draw", {"1": 1, "3": 3}, is_ordered=False),
    "gap": HouseRule("gap", {"king": Gap.KING, "any": Gap.ANY}),
    "runs": HouseRule("together", {"none": Together.SINGLE, "king": Together.KING_RUN, "any": Together.RUN}),
}
"""In the order in which they are written."""


def read(text: str) -> dict[str, str]:
    """The changes in a text such as `passes=4+gap=any`. Raises UnknownGameError with the cause."""
    changes: dict[str, str] = {}
    for part in text.split("+"):
        name, _, value = (word.strip() for word in part.lower().partition("="))
        if name not in HOUSE_RULES:
            raise UnknownGameError(Phrase("house.no-rule", text=quoted(name), known=tuple(HOUSE_RULES)))
        values = tuple(HOUSE_RULES[name].values)
        if value not in values:
            raise UnknownGameError(Phrase("house.no-value", name=name, text=quoted(value), known=values))
        if name in changes:
            raise UnknownGameError(Phrase("house.twice", name=name))
        changes[name] = value
    return changes


def written(changes: Changes) -> str:
    return "".join(f"+{name}={changes[name]}" for name in HOUSE_RULES if name in changes)


def applied(rules: Rules, changes: Changes) -> Rules:
    fields = {HOUSE_RULES[name].field: HOUSE_RULES[name].values[value] for name, value in changes.items()}
    return replace(rules, **fields)


def values_of(rules: Rules) -> dict[str, str]:
    """What each house rule is in a game, as far as that can be written."""
    return {
        name: text
        for name, rule in HOUSE_RULES.items()
        for text, value in rule.values.items()
        if rules.takes_house_rules and getattr(rules, rule.field) == value
    }


def allows_as_much(rules: Rules, other: Rules) -> bool:
    """Whether every line that wins a deal under the other rules wins it under these."""
    others = values_of(other)
    for name, value in values_of(rules).items():
        order = list(HOUSE_RULES[name].values)
        allows_more = HOUSE_RULES[name].is_ordered and order.index(value) > order.index(others[name])
        if value != others[name] and not allows_more:
            return False
    return applied(other, values_of(rules)) == replace(rules, level=other.level)


def phrase_of(name: str, value: str) -> Phrase:
    """One value of a house rule, in a few words."""
    return Phrase(f"house.{name}", n=int(value)) if value.isdigit() else Phrase(f"house.{name}-{value}")
