"""Themes and decks, read from `assets/looks.toml`."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

Colour = tuple[int, int, int]


class Theme(NamedTuple):
    felt: Colour
    shade: Colour
    bar: Colour
    back: Colour


class Deck(NamedTuple):
    """Both are indexed by suit."""

    inks: tuple[Colour, ...]
    papers: tuple[Colour, ...]


@dataclass(frozen=True)
class Look:
    """A player's choice of table and cards. An unknown id is drawn as the default."""

    theme: str = "green"
    deck: str = "classic"


DEFAULT_LOOK = Look()


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(files("assets").joinpath("looks.toml").read_text(encoding="utf-8"))


class _Labels(Mapping[str, str]):
    """Id to label, read on first use."""

    def __init__(self, section: str) -> None:
        self._section = section

    def __getitem__(self, key: str) -> str:
        return str(_table()[self._section][key]["label"])

    def __iter__(self) -> Iterator[str]:
        yield from _table()[self._section]

    def __len__(self) -> int:
        return len(_table()[self._section])


THEMES: Mapping[str, str] = _Labels("themes")
DECKS: Mapping[str, str] = _Labels("decks")


def _colour(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text.removeprefix("#"))
    return red, green, blue


def theme_of(look: Look) -> Theme:
    themes = _table()["themes"]
    row = themes.get(look.theme, themes[DEFAULT_LOOK.theme])
    return Theme(*(_colour(row[field]) for field in Theme._fields))


def deck_of(look: Look) -> Deck:
    decks = _table()["decks"]
    row = decks.get(look.deck, decks[DEFAULT_LOOK.deck])
    return Deck(tuple(map(_colour, row["inks"])), tuple(map(_colour, row["papers"])))
