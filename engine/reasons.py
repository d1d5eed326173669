"""Why one press is better than another. A reason says only what differs, or that it is a judgement."""

from typing import NamedTuple

from engine.choices import Choice, Held, Kind
from engine.facts import Comparison, Habit
from engine.family import family_of
from engine.notation.captions import brief
from engine.rules.moves import DRAW, Moves, Play
from engine.rules.position import Position, is_automatic
from engine.view import View
from engine.wording import Phrase


class Press(NamedTuple):
    """Moves that one button makes, with that button's label."""

    moves: Moves
    label: Phrase
    play: Play
    """The move that it is named after."""
    choice: Choice | None = None
    """None for a draw."""


class Reason(NamedTuple):
    press: Press
    gain: Phrase | None
    rival: Phrase | None
    """The label of the press that it is held against."""
    harm: Phrase | None
    """What is wrong with that one."""
    habit: Habit | None

    def worded(self, *, proved: bool = False) -> Phrase:
        """The press and what speaks for it. `proved` says that it is known to win."""
        move = self.press.label
        if self.gain:
            first = Phrase("why.gain", move=move, gain=self.gain)
        elif self.harm:
            first = Phrase("list.sentence", text=move)
        elif proved:
            return Phrase("why.proved", move=move)
        else:
            return Phrase("why.preferred" if self.rival else "why.judged", move=move, other=self.rival)
        if not self.harm:
            return first
        return Phrase("why.both", first=first, second=Phrase("why.harm", move=self.rival, harm=self.harm))


def first_press(
    position: Position, plan: Moves, unseen: int, held: Held = (), *, name_all_twins: bool = False
) -> Press:
    """The button that follows a plan furthest: a move, a shortcut to a card of the stock, or else Draw."""
    family = family_of(position.rules)
    view = View.of(position, unseen)
    offered = family.choices(position, unseen, held, plan[0])
    following = [
        choice
        for choice, moves in offered.items()
        if choice.kind in (Kind.MOVE, Kind.FETCH) and plan[: len(moves)] == moves
    ]
    if not following:
        return Press((DRAW,), view.draw.phrase, Play(DRAW))
    choice = max(following, key=lambda one: len(offered[one]))
    label = family.labels(view, list(offered), name_all_twins)[choice.key]
    return Press(offered[choice], label, choice.play, choice)


def label_of(position: Position, decision: Moves, unseen: int, *, name_all_twins: bool = False) -> Phrase:
    """What to call one move with the draws that lead to it, or draws alone."""
    press = first_press(position, decision, unseen, name_all_twins=name_all_twins)
    if press.moves == decision:
        return press.label
    *earlier, last = decision
    before = position.play_all(earlier)
    if last != DRAW and not is_automatic(before, last):
        return Phrase("label.fetch", draw=View.of(position).draw, move=brief(before.preview(last)))
    return Phrase("label.draws", n=decision.count(DRAW))


def reason_for(
    position: Position,
    press: Press,
    plan: Moves,
    unseen: int,
    other: Moves | None = None,
    *,
    name_all_twins: bool = False,
) -> Reason:
    """Hold a plan's first press against another decision: by default the most tempting, with () none."""
    family = family_of(position.rules)
    comparison = Comparison(position, unseen, press.moves, plan[len(press.moves) :])
    rival = family.rival(comparison) if other is None else None
    if other is None:
        other = (rival,) if rival else ()
    comparison = comparison._replace(other=other)
    gain = family.gain(comparison)
    harm = family.harm(comparison) if other else None
    if rival and not (gain or harm) and _is_much_the_same(position.preview(rival), press.play):
        return reason_for(position, press, plan, unseen, (), name_all_twins=name_all_twins)
    return Reason(
        press=press,
        gain=gain.phrase if gain else None,
        rival=label_of(position, other, unseen, name_all_twins=name_all_twins) if other else None,
        harm=harm.phrase if harm else None,
        habit=(harm.habit if harm else None) or (gain.habit if gain else None),
    )


def _is_much_the_same(one: Play, other: Play) -> bool:
    """Whether two moves differ only in which of two equal cards they go on."""
    return one.onto is not None and (one.cards, one.onto) == (other.cards, other.onto)


def explain(position: Position, plan: Moves, unseen: int, other: Moves | None = None) -> Reason:
    """The reason for a plan's first press. See `reason_for`."""
    return reason_for(position, first_press(position, plan, unseen), plan, unseen, other)
