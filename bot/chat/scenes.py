"""What the renderer is told about a session or a game."""

from bot import render
from bot.play.session import Session, history
from bot.store.games import CHALLENGE, DAILY, PAST_DAILY
from bot.store.players import Player
from engine import Game

_TAGS = {DAILY: "Daily", PAST_DAILY: "Past daily", CHALLENGE: "Challenge"}


def look_of(player: Player) -> render.Look:
    return render.Look(player.theme, player.deck)


def scene_of(session: Session) -> render.Scene:
    row, game, hint = session.row, session.game, session.hint
    tag = _TAGS.get(row.origin, "" if row.proved else "Plain shuffle")
    return render.Scene(session.view, game.move_count, game.previous_view, hint.move if hint else None, tag)


def scene_after(game: Game) -> render.Scene:
    return render.Scene(game.view, game.move_count, game.previous_view)


def replay_scenes(game: Game) -> list[render.Scene]:
    return [scene_after(stage) for stage in history(game)]
