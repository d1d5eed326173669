"""The running bot's log, on standard error, with every secret blanked."""

import logging
import re
import time
from collections.abc import Iterable

_HIDDEN = "[hidden]"
_REPEAT_SECONDS = 10
# The token in these URLs lets anyone answer as the bot for 15 minutes.
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class SecretFreeFormatter(logging.Formatter):
    """Works on the finished text, so that it covers tracebacks and other libraries' messages too."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        self.converter = time.gmtime
        self._secrets: list[str] = []

    def hide(self, secrets: Iterable[str]) -> None:
        # Longest first, in case one holds another.
        self._secrets = sorted({*self._secrets, *filter(None, secrets)}, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, _HIDDEN)
        return _INTERACTION_TOKEN.sub(rf"\1{_HIDDEN}", text)


class RepeatFilter(logging.Filter):
    """Lets one of a run of equal lines through every few seconds: a full disk fails every press alike."""

    def __init__(self) -> None:
        super().__init__()
        self._last: tuple[str, str] | None = None
        self._last_at = 0.0
        self._skipped = 0

    def filter(self, record: logging.LogRecord) -> bool:
        line = record.getMessage(), repr(record.exc_info and record.exc_info[1])
        if line == self._last and record.created < self._last_at + _REPEAT_SECONDS:
            self._skipped += 1
            return False
        if self._skipped:
            record.msg = f"{line[0]} [the line before came {self._skipped} more times]"
            record.args = None
        self._last = line
        self._last_at = record.created
        self._skipped = 0
        return True


def start_logging(level: str, secrets: Iterable[str]) -> SecretFreeFormatter:
    formatter = SecretFreeFormatter()
    formatter.hide(secrets)
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    handler.addFilter(RepeatFilter())
    # At DEBUG the libraries print whole gateway payloads and the values of queries.
    logging.basicConfig(level="INFO" if level == "DEBUG" else level, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)
    return formatter
