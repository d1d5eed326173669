"""Prints every message of a language as it is shown, with real blanks, under the English one.

A message with a count is shown for 0, 1, 2, 5 and 21, and one that screen readers get in other words twice.
"""

import argparse
from collections.abc import Hashable, Iterator
from datetime import date
from fnmatch import fnmatch
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from engine import GAMES, Card, Level, Pile
from engine.wording import ENGLISH, FOLDER, Language, Phrase, in_language, languages, rank_phrase, say, speak

COUNTS = (0, 1, 2, 5, 21)

_JACK, _QUEEN, _ACE = map(Card.parse, ("JS", "QH", "AD"))
_MOVE = Phrase("label.move", card=_JACK, source="", target=Phrase("label.onto", card=_QUEEN), place="")
_GAIN = Phrase("gain.turns-up", n=3, column=5)
_REASON = Phrase("why.gain", move=_MOVE, gain=_GAIN)
_DAY = Phrase("date.day", day=date(2026, 3, 4), iso="2026-03-04")
_ONTO = Phrase("caption.onto", card=_QUEEN, column=3)

# By a pattern of "message blank". The first that fits is taken, and a blank that has none is a number.
_SAMPLES: dict[str, Hashable] = {
    "card-card rank": rank_phrase(12),
    "label-move source": Phrase("label.at-waste"),
    "label-move place": "",
    "label-move target": Phrase("caption.home"),
    "label-fetch draw": Phrase("draw.draw"),
    "caption-move cards": _JACK,
    "caption-move source": Phrase("source.column", column=5),
    "caption-move target": _ONTO,
    "record-* name": "deck",
    "record-broken cause": Phrase("record.cut-short"),
    "about-* name": Phrase("theme.twins"),
    "setting-* name": Phrase("setting.auto"),
    "typed-near name": '"hearts"',
    "typed-near cause": Phrase("typed.not-a-move", number=1, text='"7 of herts"'),
    "typed-ambiguous moves": ("3-5", "w-5"),
    "terminal-moves moves": (_MOVE, Phrase("draw.draw")),
    "puzzle-line-* moves": Phrase("count.move", n=4),
    "puzzle-rating gain": "+12",
    "puzzle-rating-cause rating": Phrase("puzzle.rating", rating=840, gain="−9"),
    "puzzle-rating-cause cause": Phrase("cause.hint"),
    "post-fault cause": Phrase("post.fault-gone"),
    "terminal-no-picture cause": "No space left on device",
    "leaderboard-better place": Phrase("leaderboard.place", n=7),
    "challenge-score score": "2 : 1",
    "server-played before": 12,
    "team-last last": Phrase("step.last", step=_MOVE),
    "why-preferred other": Phrase("draw.draw"),
    "* rank": rank_phrase(8),
    "* suit": Phrase("suit.hearts"),
    "* game": GAMES["big-harp"],
    "* games": GAMES["pyramid"],
    "* series": GAMES["harp"],
    "* level": Level.HARD,
    "* pile": Pile.WASTE,
    "* card": _JACK,
    "* cards": (_JACK, _QUEEN, _ACE),
    "* first": _QUEEN,
    "* last": _JACK,
    "* other": _QUEEN,
    "* under": (_QUEEN, _ACE),
    "* ace": rank_phrase(1),
    "* jack": rank_phrase(11),
    "* queen": rank_phrase(12),
    "* king": rank_phrase(13),
    "* move": _MOVE,
    "* played": _MOVE,
    "* step": _MOVE,
    "* why": _REASON,
    "* idea": _REASON,
    "* gain": _GAIN,
    "* harm": Phrase("harm.covers", card=_ACE),
    "* cause": Phrase("typed.no-move"),
    "* habit": Phrase("habit.turn-up"),
    "* theme": Phrase("theme.twins"),
    "* moving": Phrase("moving.single"),
    "* kept": Phrase("forget.kept"),
    "* label": Phrase("button.undo"),
    "* start": Phrase("label.last-pass"),
    "* score": Phrase("score.win", n=148),
    "* parts": Phrase("result.for-hints", n=6),
    "* better": _MOVE,
    "* aim": _REASON,
    "* columns": (2, 6),
    "* faults": Phrase("record.missing", cards=(_JACK, _ACE)),
    "* language": Phrase("language.name"),
    "* before": Phrase("review.percent", n=60),
    "* after": Phrase("review.percent", n=35),
    "* chance": Phrase("review.percent", n=60),
    "* share": Phrase("review.percent", n=80),
    "date-day day": date(2026, 3, 4),
    "* day": _DAY,
    "* iso": "2026-03-04",
    "* when": "<in 3 hours>",
    "* time": "08:00",
    "* zone": "Asia/Tokyo",
    "* zones": ("America/Chicago", "America/Denver"),
    "* text": '"xyz"',
    "* name": "<player>",
    "* opponent": "<other player>",
    "* names": ("<player>", "<other player>"),
    "* stars": "⭐⭐",
    "* marks": "🟩🟩🟩",
    "* range": "50–74",
    "* letter": "b",
    "* known": ("harp", "golf"),
    "* of": 104,
    "* most": 4000,
    "* rating": 840,
}


class _Blanks(Visitor):
    """The blanks of a message, and which of them choose between forms."""

    def __init__(self, message: ast.Message) -> None:
        self.names: set[str] = set()
        self.counts: set[str] = set()
        self.visit(message)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.names.add(node.id.name)

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        if isinstance(node.selector, ast.VariableReference):
            self.counts.add(node.selector.id.name)
        self.generic_visit(node)


def _messages(code: str) -> dict[str, _Blanks]:
    files = sorted(Path(str(FOLDER), code).glob("*.ftl"))
    entries = (entry for file in files for entry in parse(file.read_text("utf-8")).body)
    return {entry.id.name: _Blanks(entry) for entry in entries if isinstance(entry, ast.Message)}


def _sample(key: str, blank: str) -> Hashable:
    return next((value for pattern, value in _SAMPLES.items() if fnmatch(f"{key} {blank}", pattern)), 3)


def _shown(phrase: Phrase, language: Language) -> list[str]:
    with in_language(language):
        written, spoken = say(phrase), speak(phrase)
    return [written] if written == spoken else [written, f"(spoken) {spoken}"]


def sheet(code: str) -> Iterator[str]:
    english, own = _messages(ENGLISH.code), _messages(code)
    for key, blanks in english.items():
        yield key
        local = own.get(key, blanks)
        values = {name: _sample(key, name) for name in blanks.names | local.names}
        counts = blanks.counts | local.counts
        for counted in [dict.fromkeys(counts, count) for count in COUNTS] if counts else [{}]:
            phrase = Phrase(key.replace("-", ".", 1), **(values | counted))
            for language in dict.fromkeys((ENGLISH, Language(code))):
                for text in _shown(phrase, language):
                    yield f"  {language.code:6}" + text.replace("\n", "\n" + " " * 8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=languages())
    print(*sheet(parser.parse_args().language), sep="\n")


if __name__ == "__main__":
    main()
