"""Which games a search may be given. A search that met a rule it lacks would prove things of another game."""

from collections.abc import Container, Mapping
from dataclasses import fields

from engine.errors import EngineError
from engine.rules.spec import Rules
from engine.wording import Phrase

Traits = Mapping[str, Container[object] | None]
"""The fields of `Rules` that a search knows, each with the values that it knows, or with ANY_VALUE."""

ANY_VALUE = None

#: The fields that change nothing in how a position is played.
_NOT_RULES = (
    "id",
    "name",
    "level",
    "aliases",
    "summary",
    "minutes",
    "microsoft_numbers",
    "opening_draw",
    "takes_house_rules",
    "on_easy",
)


def understands(traits: Traits, rules: Rules) -> bool:
    """Whether each field of the rules has a value that is among the traits, or else its default."""
    for field in fields(rules):
        known = traits.get(field.name, (field.default,))
        if field.name not in _NOT_RULES and known is not None and getattr(rules, field.name) not in known:
            return False
    return True


def unsearchable(rules: Rules) -> EngineError:
    return EngineError(Phrase("refused.unsearchable", game=rules))
