import logging
import sys

import pytest

from bot.admin.logs import RepeatFilter, SecretFreeFormatter


def test_no_token_gives_the_steps(harp_bot, tmp_path):
    result = harp_bot()
    assert result.status == 78
    assert all(words in result.err for words in ("DISCORD_TOKEN is not set", "Reset Token", "harp-bot play"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("answer", "played"), [("", True), ("Yes", True), ("n", False)])
def test_no_token_on_a_terminal_offers_the_terminal_game(harp_bot, monkeypatch, tmp_path, answer, played):
    databases = []
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: answer)
    monkeypatch.setattr(
        "bot.cli.start.run_terminal", lambda args, settings: databases.append(settings.database) or 0
    )
    assert harp_bot().status == 0
    assert databases == [str(tmp_path / "harp.db")] * played


def test_a_bad_setting_is_named(harp_bot, tmp_path):
    (tmp_path / ".env").write_text("HARP_HEALTH_PORT=eighty\n")
    assert harp_bot() == (78, "", "harp-bot: HARP_HEALTH_PORT must be a whole number from 1 to 65535.\n")


def test_secrets_are_blanked_in_messages_and_tracebacks():
    formatter = SecretFreeFormatter()
    formatter.hide(["hunter2", "hunter2-and-more", ""])
    error = ValueError("hunter2-and-more at /api/webhooks/12/aW50.Z-x/messages")
    record = logging.LogRecord("any", logging.ERROR, "", 0, "as %s", ("hunter2",), (ValueError, error, None))
    assert formatter.format(record).endswith(
        "as [hidden]\nValueError: [hidden] at /api/webhooks/12/[hidden]/messages"
    )


def test_a_flood_of_one_line_is_counted():
    events = [("full", 0), ("full", 1), ("full", 2), ("full", 11), ("other", 12)]
    records = [logging.makeLogRecord({"msg": text, "created": at}) for text, at in events]
    shown = [record.getMessage() for record in filter(RepeatFilter().filter, records)]
    assert shown == ["full", "full [the line before came 2 more times]", "other"]
