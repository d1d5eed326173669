"""A PostgreSQL server on another machine has to prove who it is."""

import asyncio
import socket

import pytest

from bot.store.database import StoreError, connect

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
        ("localhost", "", False),
        ("127.0.0.1", "", False),
    ],
)
async def test_it_is_verified_unless_it_is_local_or_the_url_says_otherwise(impostor, host, options, verified):
    port, heard = impostor
    with pytest.raises(StoreError) as refusal:
        await connect(f"postgresql://ann:secret@{host}:{port}/harp{options}")
    assert ("sslrootcert" in str(refusal.value), b"ann" not in b"".join(heard)) == (verified, verified)
