"""Each language through the real client."""

import json
import re
import shutil
from io import BytesIO
from itertools import combinations, product

import discord
import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer
from fontTools.ttLib import TTFont

from bot import render
from bot.chat.board import board_page
from bot.chat.controls import Menu
from bot.chat.moves import GROUP
from bot.chat.options import Translator
from bot.play.contests.leaderboards import Bar, Overview, Tie
from bot.play.contests.series import SERIES
from bot.play.contests.standings import Score
from bot.play.games.actions import Choose
from bot.play.periods import Period
from bot.present.figures import dotted
from bot.present.labels import read_command
from bot.present.leaderboards import spread_of
from bot.present.sheets import rules_text
from bot.render import canvas, pen
from engine import GAMES, AmbiguousMoveError, Game, read_moves, wording
from engine.notation.captions import caption
from engine.puzzles.shelf import shelf
from engine.scene import Scene
from engine.wording import Language, Phrase, in_language, languages, say, speak
from support.phone import lines_of, phone_lines
from tests.chat.test_messages import board_of
from tests.support.scenes import played, won
from tests.support.tables import random_games, table

each_language = pytest.mark.parametrize("language", languages())
LOCALES = {"en": "en-GB", "es": "es-419"}


@pytest.fixture
def locales(monkeypatch):
    """Each player's, by id: simcord says that all are American."""
    chosen, read = {}, discord.Interaction._from_data

    def localised(interaction, data):
        user = data.get("member", data)["user"]
        read(interaction, data | {"locale": chosen.get(int(user["id"]), "en-US")})

    monkeypatch.setattr(discord.Interaction, "_from_data", localised)
    return chosen


def texts(phone):
    alts = [file.description or "" for file in phone.message.attachments]
    return [phone.message.content, *phone.buttons, *(option["label"] for option in phone.options), *alts]


async def tour(phone):
    """The texts of a puzzle, a won game, its review and each other command."""
    seen = []

    def watch(_position=None):
        assert lines_of(phone.message.components) <= 5, phone.buttons
        seen.extend(texts(phone))

    await phone.slash("puzzle", game="harp")
    await phone.follow((await phone.session()).goal.puzzle.solution, watch)
    watch()
    await phone.slash("play", game="tripeaks")
    await phone.follow((await phone.session()).lines[0], watch)
    watch()
    phone.message = await phone.press(
        custom_id=next(b["custom_id"] for b in phone.parts(2) if "review" in b["custom_id"])
    )
    seen += texts(phone)
    for command in ("help", "rules", "tutorial", "daily", "board", "stats", "settings", "forget"):
        await phone.slash(command)
        seen += texts(phone)
    await phone.slash("move", moves="1-1")
    return seen + texts(phone)


@each_language
async def test_a_puzzle_and_a_game_are_played_in_the_players_language(language, phone, locales):
    locales[phone.actor.id] = LOCALES.get(language, language)
    seen = "\n".join(await tour(phone))
    with in_language(Language(language)):
        assert all(
            say(key) in seen for key in ("button.undo", "button.again", "forget.kept", "rule.same-column")
        )


class Greek(Transformer):
    def visit_TextElement(self, node):
        return ftl.TextElement(re.sub("<t:|:R>|[A-Za-z]", lambda m: m[0] if m[0][1:] else "λ", node.value))


async def test_a_made_up_language_shows_no_english_and_lacks_only_what_it_leaves_out(
    join, locales, tmp_path, monkeypatch, request
):
    folder = shutil.copytree(str(wording.FOLDER), tmp_path / "languages")
    (folder / "el").mkdir()
    for file in (folder / "en").glob("*.ftl"):
        text = re.sub("(?m)^refused-bot .*", "", file.read_text("utf-8"))
        (folder / "el" / file.name).write_text(serialize(Greek().visit(parse(text))), "utf-8")
    monkeypatch.setattr(wording, "FOLDER", folder)
    monkeypatch.setattr(wording, "languages", lambda: ["el", "en"])
    wording.language_for.cache_clear()
    request.addfinalizer(wording.language_for.cache_clear)
    drawn, letter = [], canvas.lettering
    monkeypatch.setattr(canvas, "lettering", lambda text, *rest: drawn.append(text) or letter(text, *rest))
    phone = join("παίκτης")
    locales[phone.actor.id] = "el"
    words = set(re.findall("[A-Za-z]{2,}", " ".join([*await tour(phone), *drawn])))
    assert drawn and words <= {"English", "Deutsch", "Fran", "ais", "Espa", "ol", "Portugu", "Brasil"}
    with in_language(Language("el")):
        assert say("refused.bot").startswith("Other bots")


async def test_a_public_board_follows_its_owner_and_a_leaderboard_the_server(app, join, guild, locales):
    host, guest = join("host"), join("guest")
    locales.update({host.actor.id: "de", guest.actor.id: "fr"})
    guest.message = await host.slash("play", together=True)
    guest.message = await guest.press("Ziehen")
    assert "Ziehen" in guest.buttons and "Zuletzt" in guest.message.content
    assert "Nobody" in (await guest.slash("leaderboard")).content
    await app.servers.choose_language(guild.id, "es")
    assert "Aún no hay nadie" in (await guest.slash("leaderboard")).content


async def test_a_guests_note_stays_off_the_public_board(join, locales):
    host, guest = join("host"), join("guest")
    locales.update({host.actor.id: "de", guest.actor.id: "fr"})
    guest.message = table = await host.slash("play", game="freecell", deal=4, together=True)
    guest.message = await guest.press("Mehr")
    answer = await guest.actor.submit_modal(await guest.press("Taper des coups"), {"text": "7d 1a"})
    assert "Lu en notation standard" in answer.response.content
    assert "Zuletzt" in table.content and "notation" not in table.content


async def test_a_choice_outranks_discord_and_is_exported_and_forgotten(app, phone, locales):
    locales[phone.actor.id] = "de"
    await phone.slash("settings")
    assert "Tes réglages" in (await phone.pick("fr")).content
    assert "V" in (await phone.slash("rules", game="pyramide")).content
    stored = json.loads(await app.privacy.export(phone.actor.id))["settings"]
    assert (stored["language"], stored["last_language"]) == ("fr", "de")
    await app.privacy.forget(phone.actor.id)
    assert (await app.players.get(phone.actor.id)).effective_language == Language()


async def test_commands_are_registered_in_each_language_within_discords_limits(env):
    def check(siblings):
        for locale in ("de", "fr", "es-ES", "es-419", "pt-BR", "ru", "ja"):
            names = [(one.get("name_localizations") or {}).get(locale, one["name"]) for one in siblings]
            for name, one in zip(names, siblings, strict=True):
                assert re.fullmatch(r"[\w-]{1,32}", name) and name == name.lower() and names.count(name) == 1
                assert name not in {other["name"] for other in siblings if other is not one}
                assert len(one["description_localizations"][locale]) <= 100
        for one in siblings:
            check(one.get("options", []))
            assert all(
                len(text) <= 100
                for c in one.get("choices", [])
                for text in c.get("name_localizations", {}).values()
            )

    tree = env.bot.tree
    commands = [await command.get_translated_payload(tree, Translator()) for command in tree.get_commands()]
    check(commands)
    assert next(c for c in commands if c["name"] == "play")["name_localizations"]["de"] == "spielen"


@each_language
def test_boards_fit_and_what_they_say_can_be_typed(language):
    with in_language(Language(language)):
        for name in ("harp", "canfield", "freecell", "spider-2", "pyramid", "golf"):
            for game in list(random_games(name, 2, 40))[::8]:
                for text in (False, True):
                    page = board_page(board := board_of(game, text=text, hinted=True))
                    rows = [None if isinstance(row, Menu) else [b.label for b in row] for row in page.rows]
                    assert len(page.text) <= 2000 and (text or phone_lines(rows) <= 5)
                    for button in (b for row in page.rows if not isinstance(row, Menu) for b in row):
                        assert len(button.label) <= 80
                        if GROUP in button.id:
                            continue
                        typed = speak("button.more") if button.label == "…" else button.label
                        if isinstance(command := read_command(typed, board), Choose):
                            assert button.id.endswith(command.key)
                        else:
                            assert isinstance(command, str), button.label
                for choice in (choice for choice in board.choices if choice.key == str(choice.play.move)):
                    assert read_moves(game.position, say(caption(choice.play))) == (choice.play.move,)
        assert max(len(rules_text(rules)) for rules in GAMES.values()) <= 2000
        assert max(len(say(rules.summary_phrase)) for rules in GAMES.values()) <= 100
        assert max(map(len, map(say, ("typed.box", "button.type", "elsewhere.box", "elsewhere.title")))) <= 45
        assert len(say("elsewhere.example")) <= 100


def test_cards_have_the_countrys_letters_and_exact_notation_keeps_its_meaning():
    position = table("harp", "QD", "KS", stock="2C", fill="5S")
    scene, queen = Scene(Game.at(position).view), position.columns[0].up[0].phrase
    english = render.board_png(scene)
    with in_language(Language("de")):
        assert (say(queen), speak(queen)) == ("D♦", "Karo Dame")
        for text in ("D♦ K♠", "karo dame auf pik könig", "qd ks"):
            assert str(*read_moves(position, text)) == "1-2"
        assert str(*read_moves(position, "d")) == "d"
        with pytest.raises(AmbiguousMoveError, match="a card or a move"):
            read_moves(position, "dd")
        german = render.board_png(scene)
    with in_language(Language("de", jqk=True)):
        assert say(queen) == "Q♦" and english != render.board_png(scene) != german
    assert render.board_png(scene) == english


@each_language
def test_no_picture_lacks_a_glyph_or_has_words_cut_off_or_on_each_other(language, monkeypatch):
    boxes, text = [], canvas.Canvas.text
    glyphs = {script: TTFont(BytesIO(pen._font_file(script))).getBestCmap() for script in ("en", language)}

    def noted(self, words, x, y, cap, ink, ground=None, align=0, room=0):
        width = text(self, words, x, y, cap, ink, ground, align, room)
        left = x - round(width * align)
        assert left >= 0 and left + width <= self.indices.width, words
        assert all(ord(sign) in glyphs[pen.script_of(words)] for sign in words), words
        if not words.isdigit():
            boxes.append((self, words, left, left + width - 2, y - cap // 2, y + cap // 2))
        return width

    monkeypatch.setattr(canvas.Canvas, "text", noted)
    with in_language(Language(language)):
        for name, rules in GAMES.items():
            render.rules_png(rules)
            render.board_png(Scene(played(name)[-1].view, 9999, tag=Phrase("tag.sparring")))
        puzzle = shelf(GAMES["big-harp"])[0]
        for par in (1, puzzle.par):
            render.board_png(Scene.of(puzzle.opening, par))
            render.board_png(Scene.of(puzzle.opening.play(puzzle.solution), par))
        render.board_png(won("spider-2"))
        render.stock_png(played("big-harp")[-1].view)
        render.progress_png([1, 50], 104, hints=12)
        render.chance_png({0: 0.5, 200: 1}, [0])
        for month in range(1, 13):
            render.calendar_png(2026, month, {1: True, 2: False}, 1, rest_days={3}, ratings=[800, 1200])
        for series, period, scope in product(SERIES.values(), Period, ("server", "everyone")):
            if series.game in ("harp", "double-3") and period in (Period.TODAY, Period.LAST_WEEK):
                title = [say(f"leaderboard.title-{series.goal}", game=series.rules), say(f"period.{period}")]
                own = Tie(1234, 1, Score(-3, 0, 0, 0), {}, True)
                overview = Overview(12_345, [Bar(0, 24, 12_000), Bar(125, 150, 345)], own)
                render.spread_png(spread_of(overview, series, dotted(*title, say(f"scope.{scope}"))))
    for one, other in combinations(boxes, 2):
        if one[0] is other[0] and one[4] < other[5] and other[4] < one[5]:
            assert one[3] <= other[2] or other[3] <= one[2], (one[1], other[1])


async def test_a_message_names_a_command_by_its_mention_and_a_player_cannot(env, phone, locales):
    locales[phone.actor.id] = "de"
    ids = {command.name: command.id for command in await env.bot.tree.fetch_commands()}
    await phone.slash("help")
    text = (await phone.press(custom_id="h1:help")).content
    assert f"</play:{ids['play']}> (/spielen) startet" in text
    assert f"</server show:{ids['server']}> (/server zeigen)" in text
    await phone.app.players.change(phone.actor.id, language="en")
    await phone.slash("help")
    assert f"</play:{ids['play']}> (/spielen) starts" in (await phone.press(custom_id="h1:help")).content
    await phone.slash("play")
    assert "</" not in (await phone.slash("move", moves="/forget")).content
