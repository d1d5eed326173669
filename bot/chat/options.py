"""Declaring slash commands, and the options that several share."""

import re
from collections.abc import Awaitable, Callable, Coroutine
from datetime import date
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.chat.answering import answered, suggesting
from bot.chat.calls import Call
from bot.chat.limits import OPTION_LABEL_SIZE
from bot.chat.reply import Interaction
from bot.play import RefusedError
from bot.play.contests.series import PUZZLES, SERIES, Series
from bot.play.periods import parse_day
from bot.present.figures import dotted
from engine import Level, Rules, find_game
from engine.games import is_listed, search_games
from engine.puzzles.shelf import puzzle_games
from engine.wording import (
    ENGLISH,
    Language,
    Phrase,
    as_typed,
    english,
    in_language,
    language_for,
    say,
    synonyms,
)


def worded(what: Phrase | str) -> app_commands.locale_str:
    """A text of a command's, which `Translator` words for each of Discord's locales."""
    return app_commands.locale_str(english(what), phrase=what)


class Translator(app_commands.Translator):
    async def translate(self, string: app_commands.locale_str, locale: discord.Locale, _: Any) -> str | None:
        if not string.extras or (own := Language(language_for(locale))) == ENGLISH:
            return None
        with in_language(own):
            text = say(string.extras["phrase"])
        return None if text == string.message else text


def language_name(language: str) -> str:
    with in_language(Language(language)):
        return say("language.name")


LEVELS = [Choice(name=worded(level.phrase), value=level.value) for level in Level]

Callback = Callable[..., Coroutine[Any, Any, None]]


def slash(
    name: str, group: app_commands.Group | None = None
) -> Callable[[Callable[..., Awaitable[None]]], app_commands.Command[Any, ..., None]]:
    """A command that is worded by `name.NAME`, `slash.NAME` and `slash.NAME-OPTION`."""
    key = f"slash.{group.name}-{name}" if group else f"slash.{name}"

    def declare(handler: Callable[..., Awaitable[None]]) -> app_commands.Command[Any, ..., None]:
        callback: Callback = answered(handler)
        command: app_commands.Command[Any, ..., None] = (group.command if group else app_commands.command)(
            name=worded(f"name.{name}"), description=worded(key)
        )(callback)
        options = [option.name for option in command.parameters]
        app_commands.rename(**{option: worded(f"name.{option}") for option in options})(command)
        app_commands.describe(
            **{option: worded("slash.game" if option == "game" else f"{key}-{option}") for option in options}
        )(command)
        return app_commands.autocomplete(game=_games)(command) if "game" in options else command

    return declare


def pace_text(rules: Rules) -> str:
    return say(
        f"pace.{'quick' if rules.minutes <= 5 else 'medium' if rules.minutes <= 10 else 'long'}",
        n=rules.minutes,
    )


@suggesting
async def _games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    command = interaction.command.name if interaction.command else ""
    typed = _named(typed)
    if "+" in typed:  # house rules are offered as they are typed
        return [Choice(name=typed, value=typed)] if len(typed) <= OPTION_LABEL_SIZE else []
    found = [rules for rules in search_games(typed) if command != "puzzle" or rules.id in puzzle_games()]
    offers = [Choice(name=_game_with_summary(rules), value=rules.id) for rules in found]
    if command in ("leaderboard", "challenge", "game") and any(
        name.startswith(as_typed(typed)) for name in synonyms("puzzle.name")
    ):
        name = say("list.named", name=say("puzzle.name"), text=say("puzzle.summary"))
        offers.insert(0, Choice(name=name, value=PUZZLES.key))
    return offers


def _game_with_summary(rules: Rules) -> str:
    return say("list.named", name=rules, text=dotted(pace_text(rules), say(rules.summary_phrase)))


def _named(text: str) -> str:
    """The game's name in an option, for which clients sometimes send a whole suggestion."""
    return re.split("[:：]", text)[0].strip()


def game_named(text: str, level: str = Level.NORMAL) -> Rules:
    return find_game(_named(text), level)


def series_named(text: str) -> Series:
    if as_typed(_named(text)).strip() in (PUZZLES.key, *synonyms("puzzle.name")):
        return PUZZLES
    rules = game_named(text)
    if not is_listed(rules):
        raise RefusedError("house.unranked", game=rules)
    return SERIES[rules.id]


async def day_named(call: Call, text: str) -> date | None:
    return parse_day(text, (await call.today()).day) if text.strip() else None
