"""A PostgreSQL server on another machine has to prove who it is."""

import asyncio
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import trustme

from bot.store.database import StoreError, connect
from support.loopback.process import until

pytest.importorskip("asyncpg")


@pytest.fixture
async def impostor(monkeypatch):
    """A server with no TLS, reached on loopback under any name. Gives its port, and what it was told."""
    heard, resolve = [], socket.getaddrinfo

    async def serve(reader, writer):
        await reader.readexactly(8)
        writer.write(b"N")
        heard.append(await reader.read(200))
        writer.close()

    for name in ("PGSSLMODE", "PGSSLROOTCERT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *more: resolve("127.0.0.1", *more))
    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1], heard


@pytest.mark.parametrize(
    ("host", "options", "verified"),
    [
        ("db.test", "", True),
        ("db.test", "?sslmode=prefer", False),
        ("db.test", "?ssl=true", True),
        ("localhost", "?ssl=true", True),
        ("db.test", "?ssl=false", False),
        ("localhost", "", False),
        ("127.0.0.1", "", False),
    ],
)
async def test_it_is_verified_unless_it_is_local_or_the_url_says_otherwise(impostor, host, options, verified):
    port, heard = impostor
    with pytest.raises(StoreError) as refusal:
        await connect(f"postgresql://ann:secret@{host}:{port}/harp{options}")
    assert ("sslrootcert" in str(refusal.value), b"ann" not in b"".join(heard)) == (verified, verified)


@pytest.fixture
async def with_tls(monkeypatch, tmp_path):
    """A server whose certificate `ca.pem` has signed. Gives its URL, and what each client told and showed."""
    authority, heard = trustme.CA(), []
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    own = authority.issue_cert("ann.test")
    own.cert_chain_pems[0].write_to_path(tmp_path / "ann.pem")
    own.private_key_pem.write_to_path(tmp_path / "ann.key")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.configure_trust(context)
    context.verify_mode = ssl.CERT_OPTIONAL

    async def serve(reader, writer):
        await reader.readexactly(8)
        writer.write(b"S")
        with suppress(OSError):
            await writer.start_tls(context)
            heard.append((await reader.read(500), bool(writer.get_extra_info("peercert"))))
        writer.close()

    for name in ("PGSSLMODE", "PGSSLROOTCERT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield f"postgresql://ann:secret@127.0.0.1:{server.sockets[0].getsockname()[1]}/harp?", heard


@pytest.mark.parametrize(
    ("options", "trusted", "shows_its_own"),
    [
        ("sslmode=verify-full", "ca.pem", False),
        ("sslrootcert=system", "ca.pem", False),
        ("sslmode=verify-full&sslcert=ann.pem&sslkey=ann.key", "ca.pem", True),
        ("sslrootcert=ca.pem", "other.pem", False),
        ("sslmode=require&connect_timeout=10&channel_binding=prefer", "other.pem", False),
    ],
)
async def test_a_server_with_a_good_certificate_is_spoken_to(
    with_tls, monkeypatch, options, trusted, shows_its_own
):
    url, heard = with_tls
    monkeypatch.setenv("SSL_CERT_FILE", trusted)
    with pytest.raises(StoreError, match="cannot be reached"):  # it hangs up after the first words
        await connect(url + options)
    ((first_words, showed),) = heard
    assert b"ann" in first_words and showed == shows_its_own
    assert b"connect_timeout" not in first_words and b"channel_binding" not in first_words


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sslrootcert=ca.pme", "ca.pme, is missing"),
        ("sslrootcert=other.pem", "a certificate that the bot trusts"),
        ("sslrootcert=system", "a certificate that the bot trusts"),
        ("sslmode=verify-full&sslcert=ann.key", "sslcert and sslkey"),
        ("sslmode=verify", "sslmode must be one of"),
        ("sslmode=require&channel_binding=require", "cannot do channel_binding=require"),
        ("connect_timeout=soon", "connect_timeout must be"),
    ],
)
async def test_otherwise_the_cause_is_named(with_tls, options, cause):
    url, heard = with_tls
    with pytest.raises(StoreError, match=cause):
        await connect(url + options)
    assert not any(first_words for first_words, _ in heard)


async def test_an_option_that_nobody_knows_is_named(postgres_url):
    await (await connect(f"{postgres_url}&connect_timeout=10")).close()
    with pytest.raises(StoreError, match=r"cannot honour.*keepalives_idle"):
        await connect(f"{postgres_url}&keepalives_idle=30")


@pytest.fixture
async def pgbouncer(postgres_url):
    """The URL of a PgBouncer with its default settings, in front of the tests' server."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed")
    server = urlsplit(postgres_url)
    with tempfile.TemporaryDirectory() as name:  # which PgBouncer can reach, since it will not run as root
        (folder := Path(name)).chmod(0o777)
        (folder / "users").write_text(f'"{server.username}" "{server.password or ""}"')
        (folder / "ini").write_text(
            f"[databases]\n* = host={server.hostname} port={server.port or 5432}\n[pgbouncer]\n"
            f"unix_socket_dir = {folder}\nauth_type = trust\nauth_file = {folder}/users\n"
        )
        as_somebody = ["--user", "nobody"] if os.geteuid() == 0 else []
        with subprocess.Popen([program, "--quiet", *as_somebody, folder / "ini"]) as process:
            try:
                await until((folder / ".s.PGSQL.6432").exists)
                yield f"postgresql://{server.username}@{server.path}?host={folder}&port=6432"
            finally:
                process.kill()


async def test_it_works_behind_pgbouncer_or_the_cause_is_named(pgbouncer):
    database = await connect(pgbouncer)
    assert await database.fetch("SHOW lock_timeout") == [{"lock_timeout": "1s"}]
    await database.close()
    with pytest.raises(StoreError, match=r"option that the bot cannot honour.*search_path"):
        await connect(f"{pgbouncer}&search_path=other")
