"""A game's rules in words."""

from importlib import resources

from bot.present.amounts import counted
from engine import Rules
from engine.wording import say


def rules_text(rules: Rules) -> str:
    """Discord markdown of at most 1,700 characters, from `assets/rules/ID.md`."""
    page = resources.files("assets").joinpath("rules", f"{rules.id}.md")
    if not page.is_file():
        raise FileNotFoundError(f"{rules.name} has no rules text: write assets/rules/{rules.id}.md.")
    return page.read_text(encoding="utf-8").strip()


def legend(rules: Rules) -> list[tuple[str, str]]:
    """The name of each part of the table, and its rule."""
    passes = say("guide.unlimited") if rules.passes is None else counted(rules.passes, "pass")
    home = (
        "guide.whole-runs" if rules.whole_runs_home else "guide.from-base" if rules.wrap else "guide.from-ace"
    )
    draws = say("guide.deals" if rules.deal_to_columns else "guide.draws", n=rules.draw, passes=passes)
    return [
        (say("guide.cells"), say("guide.hold")) if rules.cells else (say("guide.stock"), draws),
        (say("guide.runs" if rules.whole_runs_home else "guide.foundations"), say(home)),
        (say("guide.columns"), say("guide.building", how=rules.build)),
        (say("guide.moving"), say("moving.room" if rules.cells else f"moving.{rules.together.name.lower()}")),
        (say("guide.gap"), say("guide.refilled" if rules.reserve else "guide.takes", what=rules.gap)),
    ]
