"""Small pieces of text that many messages share."""

import re
import unicodedata

from bot.render.scene import counted
from bot.store.games import CHALLENGE, DAILY, PAST_DAILY, GameRow
from bot.store.standings import Result
from engine import GAMES

_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain(text: str) -> str:
    """Text that Discord shows as it is: no markdown, mention, link or emoji code."""
    return re.sub(r"([\\*_~`|<>#@\[\]]|:(?=\S)|\.(?=\w)|^[-+])", r"\\\1", text, flags=re.MULTILINE)


def name(text: str) -> str:
    """A player's name on one line, isolated so that right-to-left writing cannot reorder its row."""
    kept = (c for c in text if c not in _BIDI_CONTROLS and unicodedata.category(c) not in ("Cc", "Zl", "Zp"))
    return f"\u2068{plain(''.join(kept)[:32])}\u2069"


count = counted


def duration(millis: int) -> str:
    minutes, seconds = divmod(max(millis, 0) // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def timestamp(millis: int) -> str:
    """Shown in each reader's own time, as "in 5 hours"."""
    return f"<t:{millis // 1000}:R>"


def deal_kind(row: GameRow) -> str:
    proof = "winnable" if row.proved else "plain shuffle, not proved winnable"
    if row.origin == DAILY:
        return f"daily of {row.ref}, {proof}"
    if row.origin == PAST_DAILY:
        return f"daily of {row.ref}, unranked, {proof}"
    if row.origin == CHALLENGE:
        return f"challenge, {proof}"
    if row.proved:
        return "winnable deal" if row.number is None else f"winnable deal {row.number}"
    return f"plain shuffle {row.number}, not proved winnable"


def effort(moves: int, millis: int, hints: int, undos: int) -> str:
    return f"{count(moves, 'move')} · {duration(millis)} · {count(hints, 'hint')} · {count(undos, 'undo')}"


def outcome(result: Result) -> str:
    reached = "won" if result.won else f"{result.home} of {len(GAMES[result.game].pack)} cards home"
    return f"{reached}, **{count(result.points, 'point')}**"
