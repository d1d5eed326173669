import os
import random
from pathlib import Path

import pytest

from bot.settings import MAX_ENV_BYTES, NAMES, SettingsError, load_settings, wrong_token_advice

TOKEN = "MTIz.Gh_x-9.made-up"
CLEAN = f"DISCORD_TOKEN={TOKEN}\nHARP_DATABASE=games/é $HOME.db\n"


@pytest.fixture
def load(tmp_path):
    def load(content, **environment):
        path = tmp_path / ".env"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(environment, path)

    return load


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_encoding_and_line_ending(load, encoding, newline):
    settings = load(CLEAN.replace("\n", newline).encode(encoding))
    assert (settings.token, settings.database, settings.warnings) == (TOKEN, "games/é $HOME.db", ())


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=<{}>",
        "export DISCORD_TOKEN={}",
        "  DISCORD_TOKEN\u00a0=  {}\u200b  ",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN=" bot {} "  # mine',
        "discord_token={}",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
        "DISCORD_TOKEN=\nDISCORD_TOKEN={}",
    ],
)
def test_ways_to_write_the_token(load, line):
    assert load(line.format(TOKEN)).token == TOKEN


def test_the_environment_wins_and_says_so(load):
    settings = load(CLEAN, DISCORD_TOKEN='"Bot other.to.ken"\r', HARP_DATABASE="")
    assert (settings.token, settings.database) == ("other.to.ken", "games/é $HOME.db")
    assert "DISCORD_TOKEN is set in the environment" in settings.warnings[0]


def test_the_example_lists_every_setting_and_sets_none(load, tmp_path):
    example = (Path(__file__).parents[1] / ".env.example").read_text()
    assert all(f"{name}=" in example for name in NAMES)
    assert load(example) == load_settings({}, tmp_path / "absent")
    assert load(example.replace("#HARP", "HARP")).shard_ids == [0, 1, 2, 3]
    assert Path(load(example).database).is_absolute()


def test_misspelt_names_are_pointed_out(load, tmp_path):
    assert "Did you mean DISCORD_TOKEN?" in load(f"BOT_TOKEN={TOKEN}").warnings[0]
    (tmp_path / ".env").rename(tmp_path / ".env.txt")
    assert "Rename it to .env" in load_settings({}, tmp_path / ".env").warnings[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"# mine\n\n{TOKEN}\n", "Line 3 of"),
        (f'DISCORD_TOKEN="{TOKEN}\n', "Line 1 of"),
        (f"DISCORD_TOKEN={TOKEN} and more", "holds a space"),
        ('HARP_DATABASE="C:\\new\\harp.db"', "without quotes"),
        (f"HARP_HEALTH_PORT={TOKEN}", "from 1 to 65535"),
        ("HARP_LOG_LEVEL=loud", "DEBUG, INFO"),
        ("HARP_SHARDS=0-1", "needs HARP_SHARD_COUNT"),
        ("HARP_SHARDS=2-4\nHARP_SHARD_COUNT=4", "from 0 to 3"),
        ("HARP_SHARDS=3-1\nHARP_SHARD_COUNT=4", "from 0 to 3"),
        (b"PK\3\4\0\0word/document.xml", "not a text file"),
        pytest.param("#" * (MAX_ENV_BYTES + 1), "over the limit", id="too large"),
    ],
)
def test_a_bad_setting_is_named_without_the_token(load, content, cause):
    with pytest.raises(SettingsError, match=cause) as caught:
        load(content)
    assert TOKEN not in str(caught.value)


def test_shards(load):
    assert load("HARP_SHARDS=5, 0 - 2\nHARP_SHARD_COUNT=6").shard_ids == [0, 1, 2, 5]


def test_secrets_are_listed_and_stay_out_of_the_repr(load):
    settings = load(f"DISCORD_TOKEN={TOKEN}\nHARP_DATABASE=postgresql://harp:p%40ss@db/harp")
    assert set(settings.secrets) == {TOKEN, "p%40ss", "p@ss"}
    assert not any(secret in repr(settings) for secret in settings.secrets)


@pytest.mark.parametrize(
    ("token", "guess"),
    [("1" * 19, "Application ID"), ("a1" * 32, "Public Key"), ("x" * 32, "Client Secret"), (TOKEN, "reset")],
)
def test_a_refused_token_is_recognised(token, guess):
    assert guess in wrong_token_advice(token)
    assert token not in wrong_token_advice(token)


def test_fuzzed_files_are_refused_with_a_reason_or_round_trip(load):
    chance = random.Random(1)
    clean = f"{CLEAN}HARP_SHARDS=0-3\nHARP_SHARD_COUNT=8\nHARP_HEALTH_PORT=80\n".encode()
    outcomes = set()
    for _ in range(1500):
        data = bytearray(clean)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data))
            data[at : at + chance.randint(0, 3)] = chance.choices(b"\0\n\r \"'#=\\-9\xff\xfe$", k=2)
        try:
            settings = load(bytes(data))
        except SettingsError as error:
            assert TOKEN not in str(error)
            assert any(name in str(error) for name in (*NAMES, ".env"))
            outcomes.add("refused")
        else:
            assert TOKEN not in "".join(settings.warnings).replace(TOKEN.upper(), TOKEN)
            assert load(f"DISCORD_TOKEN={settings.token or ''}").token == settings.token
            outcomes.add("read")
    assert outcomes == {"refused", "read"}


def test_bytes_that_are_not_utf_matter_only_in_a_value(load):
    stray = "# für mich\nOTHER=é\n".encode("cp1252")
    assert load(stray + "HARP_DATABASE=/srv/Bücher/harp.db".encode()).database == "/srv/Bücher/harp.db"
    guess = "HARP_DATABASE=/srv/Bücher/harp.db".encode("cp1252")
    with pytest.raises(SettingsError, match=r"HARP_DATABASE holds .* Save .* as UTF-8"):
        load(guess)
    assert load(guess, HARP_DATABASE="other.db").database == "other.db"


def test_a_time_zone_is_found_in_any_case_or_a_near_one_is_named(load):
    assert str(load("HARP_TIMEZONE=america/new york").zone) == "America/New_York"
    with pytest.raises(SettingsError, match="Did you mean Europe/Berlin"):
        load("HARP_TIMEZONE=Berlin")


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_only_its_owner_can_read_the_file_once_it_is_used(tmp_path):
    (path := tmp_path / ".env").write_text("DISCORD_TOKEN=a.b.c")
    path.chmod(0o644)
    assert load_settings({}, path).warnings == () and path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "line", ["set DISCORD_TOKEN=a.b.c", '$env:DISCORD_TOKEN = "a.b.c"', "DISCORD_TOKEN: a.b.c"]
)
def test_a_line_in_a_shells_syntax_is_told_how_to_be_written(tmp_path, line):
    (tmp_path / ".env").write_text(f"# comment\n{line}\n")
    with pytest.raises(SettingsError, match=r"Line 2 .* NAME=value"):
        load_settings({}, tmp_path / ".env")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("GMT+9", "Etc/GMT-9"), ("UTC-5", "Etc/GMT+5"), ("+09:00", "Etc/GMT-9"), ("JST", "Asia/Tokyo"),
        ("Europe/Berlinn", "Europe/Berlin"), ("PST", "America/Los_Angeles"), ("IST", "Asia/Kolkata"),
        ("UTC+5:30", "Asia/Kolkata"), ("America/Portland", "America/Los_Angeles"),
        ("Asia/Beijing", "Asia/Shanghai"), ("Qqq/Xyzzy", None),
    ],
)  # fmt: skip
def test_the_zone_that_is_suggested_is_the_one_meant_or_none(load, typed, meant):
    with pytest.raises(SettingsError) as refusal:
        load(f"HARP_TIMEZONE={typed}")
    assert str(refusal.value).partition("Did you mean ")[2].removesuffix("?").partition(" or ")[0] == (
        meant or ""
    )


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_file_of_another_users_keeps_its_mode(tmp_path, monkeypatch):
    (path := tmp_path / ".env").write_text("DISCORD_TOKEN=a.b.c")
    path.chmod(0o640)
    monkeypatch.setattr(os, "geteuid", lambda: path.stat().st_uid + 1)
    assert load_settings({}, path).token == "a.b.c"
    assert path.stat().st_mode & 0o777 == 0o640
