"""The admin's settings, from the environment or from `.env` in the working directory."""

import difflib
import io
import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from pathlib import Path
from urllib.parse import unquote

import platformdirs
from dotenv.parser import parse_stream

from bot.text_files import UnreadableFileError, read_text
from bot.zones import places_meant, zone_named
from engine.notation.fields import has_stray_bytes

NAMES = (
    "DISCORD_TOKEN",
    "HARP_DATABASE",
    "HARP_BACKUPS",
    "HARP_TIMEZONE",
    "HARP_LOG_LEVEL",
    "HARP_HEALTH_PORT",
    "HARP_HEALTH_HOST",
    "HARP_SHARDS",
    "HARP_SHARD_COUNT",
)
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
MAX_ENV_BYTES = 100_000
MAX_SHARDS = 100_000
_SUGGESTED_ZONES = 3

TOKEN_STEPS = """\
To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token, then Copy.
  3. Make a file named .env in this folder, with the line DISCORD_TOKEN=the-token-you-copied
  4. Start the bot again. It logs the link that adds it to a server."""

# What comes along when a value is copied from a chat, a web page or a word processor.
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'`“”‘’<>"


class SettingsError(Exception):
    """A setting that cannot be used. The message never quotes a secret."""


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    database: str = field(repr=False)
    log_level: str = "INFO"
    health_port: int | None = None
    shard_ids: list[int] | None = None
    shard_count: int | None = None
    warnings: tuple[str, ...] = ()
    health_host: str = "127.0.0.1"
    zone: tzinfo = UTC
    backups: str = ""
    database_is_default: bool = False

    @property
    def sqlite_file(self) -> Path | None:
        """The database's file, unless it is on a server."""
        return None if "://" in self.database else Path(self.database).expanduser().absolute()

    @property
    def backup_folder(self) -> Path | None:
        """Where the bot keeps its own backups. It makes none of a database on a server."""
        database = self.sqlite_file
        if not database:
            return None
        if self.backups:
            return Path(self.backups).expanduser().absolute()
        return database.with_name(f"{database.stem}-backups")

    @property
    def erasures_file(self) -> Path:
        """Repeats the marks of /forget outside the database, so that they outlast a restore."""
        if not self.sqlite_file:
            return _data_folder() / "erasures"
        return Path(f"{self.sqlite_file}.erasures")

    @property
    def secrets(self) -> list[str]:
        """What must never reach a log."""
        passwords = re.findall(r"://[^:/@]*:(.+)@|[?&]password=([^&]+)", self.database)
        found = [text for pair in passwords for text in pair if text]
        return [*found, *map(unquote, found), *([self.token] if self.token else [])]


def load_settings(environment: Mapping[str, str] = os.environ, env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file. An empty value counts as not set."""
    in_file = _read_env_file(env_file)
    values = {
        name: environment.get(name, "").strip(_WRAPPING) or in_file.get(name, "").strip(_WRAPPING)
        for name in NAMES
    }
    for name, value in values.items():
        if has_stray_bytes(value) and value != environment.get(name, "").strip(_WRAPPING):
            raise SettingsError(f"{name} holds bytes that are not UTF-8. Save {env_file} as UTF-8 text.")
    shard_count = _number(values, "HARP_SHARD_COUNT", MAX_SHARDS)
    return Settings(
        token=_token(values["DISCORD_TOKEN"]),
        database=_path(values, "HARP_DATABASE") or str(_data_folder() / "harp.db"),
        database_is_default=not values["HARP_DATABASE"],
        backups=_path(values, "HARP_BACKUPS"),
        log_level=_log_level(values["HARP_LOG_LEVEL"]),
        health_port=_number(values, "HARP_HEALTH_PORT", 65535),
        health_host=values["HARP_HEALTH_HOST"] or Settings.health_host,
        zone=_zone(values["HARP_TIMEZONE"]),
        shard_ids=_shard_ids(values["HARP_SHARDS"], shard_count),
        shard_count=shard_count,
        warnings=tuple(_warnings(env_file, in_file, values)),
    )


def wrong_token_advice(token: str) -> str:
    """Why Discord may have refused a token, judged by its shape, and how to get a good one."""
    if token.isdigit():
        cause = "It looks like the Application ID."
    elif re.fullmatch(r"[0-9a-f]{64}", token):
        cause = "It looks like the Public Key."
    elif re.fullmatch(r"[\w-]{32}", token):
        cause = "It looks like the OAuth2 Client Secret."
    elif token.count(".") != 2:
        cause = "A bot token has three parts with dots between them; this does not."
    else:
        cause = "It may have been reset, or cut short when it was copied."
    return f"Discord refused DISCORD_TOKEN. {cause}\n{TOKEN_STEPS}"


def _make_private(path: Path) -> None:
    """Close the file to other users, if it is the caller's own. Its owner may have opened it to the bot."""
    if os.name != "posix" or not path.is_file():
        return
    status = path.stat()
    if status.st_uid == os.geteuid() and status.st_mode & 0o077:
        with suppress(OSError):  # on a read-only disk, of which `_warnings` tells
            path.chmod(status.st_mode & 0o700)


def _read_env_file(path: Path) -> dict[str, str]:
    # A folder of this name is somebody's virtual environment.
    if not path.exists() or path.is_dir():
        return {}
    _make_private(path)
    try:
        text = read_text(path, MAX_ENV_BYTES)
    except UnreadableFileError as error:
        raise SettingsError(str(error)) from None
    text = io.StringIO(text, newline=None).read().replace("\u00a0", " ").replace("\u200b", "")
    values = {}
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and (binding.value is None or binding.key.startswith("$"))):
            source = binding.original.string
            line = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise SettingsError(
                f"Line {line} of {path} is not a setting. Write it as NAME=value on one line, such as "
                "DISCORD_TOKEN=the-token, with no set or $env: before it and any quotes in pairs; or start "
                "it with # to turn it off."
            )
        # A blank left over from the example file does not undo a value set above it.
        if binding.key and binding.value:
            values[binding.key.upper()] = binding.value
    return values


def _warnings(env_file: Path, in_file: Mapping[str, str], values: Mapping[str, str]) -> list[str]:
    found = []
    for name in in_file:
        if name in NAMES:
            if values[name] != in_file[name].strip(_WRAPPING):
                found.append(f"{name} is set in the environment, so its value in {env_file} is ignored.")
        elif close := difflib.get_close_matches(name, NAMES, n=1, cutoff=0.5):
            # The name itself is not repeated: with a slip of the = it may hold the token.
            found.append(f"{env_file} has a name that is not a setting. Did you mean {close[0]}?")
    if os.name == "posix" and env_file.is_file() and env_file.stat().st_mode & 0o004:
        found.append(f"Every user of this machine can read {env_file}. As its owner, run: chmod o-r .env")
    misnamed = (env_file.with_name(name) for name in (".env.txt", "env.txt", "env"))
    if not env_file.exists():
        found += [f"{path} is not read. Rename it to .env" for path in misnamed if path.is_file()]
    return found


def _token(text: str) -> str | None:
    token = re.sub(r"^bot\s+", "", text, flags=re.IGNORECASE).strip(_WRAPPING)
    if token and not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise SettingsError(
            "DISCORD_TOKEN holds a space or another character that no token has: a token is letters, "
            f"digits, dots, dashes and underscores.\n{TOKEN_STEPS}"
        )
    return token or None


def _path(values: Mapping[str, str], name: str) -> str:
    if not values[name].isprintable():
        raise SettingsError(
            f"{name} holds a control character. Inside double quotes \\t and \\n are escapes, so "
            "write a Windows path without quotes."
        )
    return values[name]


def _data_folder() -> Path:
    return platformdirs.user_data_path("harp-bot", appauthor=False)


def _zone(text: str) -> tzinfo:
    if not text:
        return UTC
    if zone := zone_named(text):
        return zone
    meant = [place.zone for place in places_meant(text, int(time.time() * 1000), _SUGGESTED_ZONES)]
    advice = f" Did you mean {' or '.join(meant)}?" if meant else ""
    raise SettingsError(f"HARP_TIMEZONE must name a zone by its region and a city, as Region/City.{advice}")


def _log_level(text: str) -> str:
    level = {"": "INFO", "WARN": "WARNING"}.get(text.upper(), text.upper())
    if level not in LOG_LEVELS:
        raise SettingsError(f"HARP_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    return level


def _number(values: Mapping[str, str], name: str, most: int) -> int | None:
    text = values[name]
    if not text:
        return None
    if not (re.fullmatch(r"[0-9]{1,9}", text) and 1 <= int(text) <= most):
        raise SettingsError(f"{name} must be a whole number from 1 to {most}.")
    return int(text)


def _shard_ids(text: str, count: int | None) -> list[int] | None:
    if not text:
        return None
    if count is None:
        raise SettingsError("HARP_SHARDS needs HARP_SHARD_COUNT, the number of shards over all processes.")
    ids: set[int] = set()
    for part in text.split(","):
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[-–]\s*([0-9]{1,9})\s*)?", part)
        if not (match and int(match[1]) <= int(match[2] or match[1]) < count):
            raise SettingsError(
                f"HARP_SHARDS must list shards from 0 to {count - 1}, as a range (0-3) or with commas (0,2)."
            )
        ids.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return sorted(ids)
