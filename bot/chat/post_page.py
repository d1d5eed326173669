"""What the day's post says. It shows no card of a secret deal, and no move of the puzzle."""

from functools import lru_cache

from bot.chat.board import daily_button, scene_page
from bot.chat.controls import Button, button_id
from bot.chat.limits import TEXT_SIZE
from bot.chat.markup import medal, name_text, shown_name, small, stacked
from bot.chat.pages import Page
from bot.chat.rows import rows_of
from bot.play.calendar import ONE_DAY, dated
from bot.play.contests.series import PUZZLES
from bot.play.players import Preferences
from bot.play.posts import Post
from bot.present.figures import dotted
from bot.present.leaderboards import names_phrase
from bot.present.rounds import parts_text
from engine.scene import Scene
from engine.wording import Language, Phrase, current_language, say

_CHAMPIONS_NAMED = 5


@lru_cache(maxsize=32)
def _puzzle_page(puzzle: Scene, picture: bool, _language: Language) -> Page:
    """Every server gets the same picture, or the same text in place of it."""
    return scene_page(puzzle, Preferences(text_board=not picture), "")


def post_page(post: Post, *, picture: bool = True) -> Page:
    """With as many of the day's players as fit."""
    puzzle = _puzzle_page(post.puzzle, picture, current_language())
    for players in reversed(range(len(post.players) + 1)):
        text = stacked(*_heading(post), *_players(post, players), small(_footer(post)), puzzle.text)
        if len(text) <= TEXT_SIZE:
            break
    buttons = [daily_button("post.play", PUZZLES, post.day)]
    if post.daily:
        buttons.append(daily_button("post.daily", post.daily, post.day))
    if post.has_solution:
        buttons.append(Button(say("post.solution"), button_id("solve", post.day - ONE_DAY, 0)))
    return Page(text, rows_of(buttons), puzzle.upload, role=post.role)


def _heading(post: Post) -> list[str]:
    opening = say("post.opening", day=dated(post.day), n=post.puzzle.par)
    lines = [f"{opening} <@&{post.role}>" if post.role else opening]
    if champions := post.champions:
        names = names_phrase([name_text(one.name) for one in champions[:_CHAMPIONS_NAMED]], len(champions))
        score = Phrase("result.points", n=champions[0].points)
        lines.append(say("post.champion", names=names, score=score))
    for period, best in post.leaders.items():
        names = names_phrase(list(map(shown_name, best.named.values())), best.size)
        lines.append(
            say(f"post.best-{period}", names=names, score=Phrase("result.points", n=best.score.points))
        )
    return lines


def _players(post: Post, most: int) -> list[str]:
    if not post.players:
        return []
    lines = [say("post.final" if post.is_final else "post.so-far")]
    scores = [listed.score for listed, _ in post.players]
    for listed, parts in post.players[:most]:
        place = medal(scores.index(listed.score) + 1, won=any(part and part.won for part in parts))
        lines.append(
            dotted(f"{place} **{listed.score.points}** {shown_name(listed.name)}", parts_text(parts))
        )
    if post.played > most:
        lines.append(say("post.others", n=post.played - most))
    return lines


def _footer(post: Post) -> str:
    return say("post.streak", n=post.streak) if post.streak else ""
