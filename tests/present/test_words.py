import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.render import CARD_STYLES, THEMES
from engine import GAMES, Game, Move, describe, hint_for
from engine.wording import FOLDER, Language, in_language, language_for, languages, say
from tools.sheet import sheet
from tools.translated import english_hashes, noted_hashes, outdated

ROOT = Path(__file__).parents[2]
SOURCES = [path for package in ("bot", "engine") for path in (ROOT / package).rglob("*.py")]
NODES = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


def messages(folder):
    """Each id, and each with `.spoken`, with the blanks that it fills and the messages that it uses."""
    found = {}
    for file in Path(str(FOLDER), folder).glob("*.ftl"):
        for entry in parse(file.read_text("utf-8"), with_spans=False).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                for name, pattern in (("", entry.value), *((".spoken", a.value) for a in entry.attributes)):
                    used = re.findall(r"'(Variable|Message)Reference'", text := str(pattern.to_json()))
                    names = re.findall(r"'name': '([\w-]+)'[^{}]*\}[^{}]*'type': '\w+Reference'", text)
                    found[entry.id.name + name] = set(zip(used, names, strict=True))
    return found


ENGLISH, COMMON = messages("en"), messages(".")
ALL = ENGLISH | COMMON


def blanks(uses):
    return {name for kind, name in uses if kind == "Variable"}


def keys_in(node):
    if isinstance(node, ast.IfExp):
        return keys_in(node.body) + keys_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_each_phrase_in_the_code_has_words_and_fills_their_blanks():
    checked = 0
    for node in NODES:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
            "Phrase",
            "say",
            "voice",
            "RefusedError",
        ):
            for key in keys_in(node.args[0]):
                assert blanks(ALL[key.replace(".", "-")]) <= {keyword.arg for keyword in node.keywords}, key
                checked += 1
    assert checked > 300 and blanks(ALL["count-move"]) == {"n"}


def left_over(keys):
    """The keys that nothing asks for: as they are, or by an f-string filled with a word of the code's."""
    texts = {node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    asked = {text.replace(".", "-") for text in texts if re.fullmatch(r"[a-z]+\.[a-z_-]*", text)}
    asked |= {name for uses in ALL.values() for _, name in uses}
    words = {node.id.lower() for node in NODES if isinstance(node, ast.Name) and node.id.isupper()}
    words |= {node.arg for node in NODES if isinstance(node, ast.arg)} | set(map(str, range(14)))
    words |= {*texts, *GAMES, *THEMES, *CARD_STYLES}
    words |= {f"server-{word}" for word in words}
    templates = {
        "".join(part.value if isinstance(part, ast.Constant) else "%" for part in node.values)
        for node in NODES
        if isinstance(node, ast.JoinedStr)
    } | {"slash.%-%"}
    templates = [text.replace(".", "-") for text in templates if re.fullmatch(r"[a-z]+\.[a-z%-]+", text)]

    def fills(template, key):
        start, hole, rest = template.partition("%")
        if not (hole and key.startswith(start)):
            return template == key
        ends = range(len(start), len(key) + 1)
        return any(key[len(start) : end] in words and fills(rest, key[end:]) for end in ends)

    messages = [key for key in keys if not key.endswith(".spoken") and key not in asked]
    return [key for key in messages if not any(fills(template, key) for template in templates)]


def test_no_entry_is_left_over():
    planted = ["button-shiny", "why-nobody-asks", "refused-nothing", "label-from-attic"]
    assert left_over([*ALL, *planted]) == planted


def fits(key, own, english):
    """A language without plurals has no use for a number that only chooses between them."""
    unsaid = {"n"} if key in ("picture-left", "picture-over", "scene-gaps") else set()
    return own == {"day"} if key == "date-day" and own != english else english - unsaid <= own <= english


@pytest.mark.parametrize("language", languages())
def test_every_language_has_the_same_keys_and_blanks(language):
    own = messages(language)
    english = {key: ALL.get(key, ALL.get(key.removesuffix(".spoken"))) for key in own}
    assert set(ENGLISH) <= set(own) and None not in english.values()
    assert [key for key in own if not fits(key, blanks(own[key]), blanks(english[key]))] == []
    assert {name for uses in own.values() for kind, name in uses if kind == "Message"} <= set(ALL)


def test_a_locale_finds_its_nearest_language():
    tags = ("es-419", "es-ES", "pt_PT.UTF-8", "en-GB", "de_AT", "ko", None)
    assert list(map(language_for, tags)) == ["es", "es", "pt-BR", "en", "de", "en", "en"]


def test_plurals_numbers_and_lists_are_the_languages_own():
    with in_language(Language("ru")):
        assert [say("count.move", n=n) for n in (21, 3, 11)] == ["21 ход", "3 хода", "11 ходов"]
    with in_language(Language("de")):
        assert (say("count.move", n=1200), say("list.text", text=(1, 2, 3))) == ("1.200 Züge", "1, 2 und 3")


def test_the_librarys_strings_stay_english_whoever_is_being_answered():
    game, rules = Game.new(number=9003).play("d d d"), GAMES["harp"]
    english = describe(game.position, game.position.legal_moves()[1]), hint_for(game).why
    with in_language(Language("de")):
        assert (describe(game.position, game.position.legal_moves()[1]), hint_for(game).why) == english
        assert game.position.refusal(Move.parse("fh-1")) == "The home pile is empty."
        assert (rules.build.value, rules.gap.value, rules.level.label) == (
            "in alternate colours",
            "a King",
            "Normal",
        )


@pytest.mark.parametrize("language", languages())
def test_the_translators_sheet_shows_every_message_at_each_count(language):
    lines = list(sheet(language))
    assert {line for line in lines if line[0] != " "} == {key for key in ENGLISH if "." not in key}
    at = lines.index("count-move")
    shown = [line[8:] for line in lines[at + 1 : lines.index("count-hint")] if line[2:].startswith(language)]
    assert [re.search(r"\d+", line)[0] for line in shown] == ["0", "1", "2", "5", "21"]


def test_nought_is_plural_in_brazil():
    with in_language(Language("pt-BR")):
        assert [say("score.win", n=n) for n in (0, 1)] == ["**0 pontos**", "**1 ponto**"]


@pytest.mark.parametrize("language", languages())
def test_every_language_names_the_same_commands_by_their_english_names(language):
    def commands(code):
        entries = re.findall(
            r"(?m)^([\w-]+) =(.*(?:\n .*)*)", (FOLDER / code / "words.ftl").read_text("utf-8")
        )
        return {key: set(re.findall(r"(?<![\w}])/([a-z]+)", text)) for key, text in entries if key in ENGLISH}

    assert commands(language) == commands("en")


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_no_translation_has_outlived_its_english(language):
    english, noted = english_hashes(), noted_hashes(language)
    stale = outdated(noted, english)
    assert not stale, (
        f"Translate these again, then run: python -m tools.translated {language} {' '.join(stale)}"
    )
    assert outdated(noted, english | {"button-hint": "changed"}) == ["button-hint"]
