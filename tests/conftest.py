import os
import random
import socket
import uuid

import hypothesis
import pytest

from bot import chance
from bot.store.database import connect, open_database


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(chance, "source", random.Random(1))
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture
async def postgres_url():
    """The URL of an empty schema on the server that HARP_TEST_POSTGRES names."""
    url = os.environ.get("HARP_TEST_POSTGRES")
    if not url:
        pytest.skip("HARP_TEST_POSTGRES is not set")
    schema = f"test_{uuid.uuid4().hex}"
    server = await connect(url)
    await server.execute(f"CREATE SCHEMA {schema}")
    yield f"{url}{'&' if '?' in url else '?'}search_path={schema}"
    await server.execute(f"DROP SCHEMA {schema} CASCADE")
    await server.close()


@pytest.fixture(params=["sqlite", "postgres"])
def any_target(request, tmp_path):
    """What HARP_DATABASE would hold for an empty database of each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return str(tmp_path / "harp.db")


@pytest.fixture
async def database(tmp_path):
    opened = await open_database(str(tmp_path / "harp.db"))
    yield opened
    await opened.close()


@pytest.fixture
async def any_database(any_target):
    opened = await open_database(any_target)
    yield opened
    await opened.close()


@pytest.fixture
def deaf_port():
    """A loopback port that is ours for the test and refuses every connection."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


# Seeded and quick: the same examples in every run, and no clock.
hypothesis.settings.register_profile(
    "harp",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("harp")
