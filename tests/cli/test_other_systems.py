"""What differs on Windows and macOS, as far as it can be acted out here."""

import asyncio
import ctypes
import os
import signal
import ssl
import sys
import time
from types import SimpleNamespace

import discord
import pytest
import trustme

from bot.admin import serve
from bot.chat.connection import DiscordError, check_token
from bot.cli import terminal
from engine.search.cache_folder import remove_unused
from engine.wording import language_for


async def test_ctrl_c_asks_for_the_drain_where_the_loop_takes_no_signals(monkeypatch):
    def as_on_windows(*_):
        raise NotImplementedError

    handlers = {}
    monkeypatch.setattr(asyncio.get_running_loop(), "add_signal_handler", as_on_windows)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    stop = serve.stop_on_signals()
    handlers[signal.SIGINT](signal.SIGINT, None)
    assert await asyncio.wait_for(stop.wait(), 30)


def test_the_terminal_game_follows_the_language_of_windows(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    japanese = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0411))
    monkeypatch.setattr(ctypes, "windll", japanese, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert language_for(*terminal._system_locales()) == "ja"


async def test_missing_root_certificates_are_not_blamed_on_the_network(monkeypatch):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    async with await asyncio.start_server(
        lambda _, writer: writer.close(), "127.0.0.1", 0, ssl=context
    ) as server:
        monkeypatch.setattr(
            discord.http.Route, "BASE", f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        )
        with pytest.raises(DiscordError, match="Install Certificates"):
            await check_token("a.b.c")


def test_compiled_code_that_has_lain_unused_is_removed(tmp_path):
    for name, days in (("solver-old/a", 9), ("solver-now/a", 9), ("solver-now/b", 1), ("other/a", 9)):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, time.time() - days * 86_400))
    remove_unused(tmp_path)
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert left == {"solver-now", "solver-now/b", "other", "other/a"}
