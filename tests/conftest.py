import asyncio
import gc
import os
import random
import shutil
import socket
import uuid
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import hypothesis
import pytest

from bot import chance
from bot.store.database import connect, is_postgres, open_database
from engine import GAMES

# Each is much like a game that is not listed here, so a test of one game leaves them to `make test-all`.
RELATIVES = [
    "harp",
    "big-harp",
    "endless-harp",
    "gargantua",
    "double-1",
    "double-3",
    "klondike-1",
    "forty-thieves",
    "spider-1",
    "spider-4",
    "golf",
]


# Each process test starts a bot. These files are enough for `make test` to have that kind.
QUICK_PROCESS_TESTS = ["test_presses.py", "test_discord_faults.py"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    by_test = defaultdict(list)
    for item in items:
        if item.path.parent.name == "process" and item.path.name not in QUICK_PROCESS_TESTS:
            item.add_marker(pytest.mark.slow)
        values = getattr(item, "callspec", None) and item.callspec.params.values()
        if game := next((value for value in values or () if isinstance(value, str) and value in GAMES), None):
            by_test[item.path, item.originalname].append((game, item))

    for cases in by_test.values():
        if len({game for game, _ in cases}) > len(RELATIVES):
            for game, item in cases:
                if game in RELATIVES:
                    item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """All that has been imported lives to the end, so the garbage collector need not look at it again."""
    gc.freeze()
    gc.set_threshold(20_000)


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


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty SQLite database. A copy of it is much quicker to get than a new one."""
    file = tmp_path_factory.mktemp("migrated") / "harp.db"

    async def create():
        await (await open_database(str(file))).close()

    with ThreadPoolExecutor(1) as thread:  # which leaves the tests' event loop alone
        thread.submit(asyncio.run, create()).result()
    return file


@pytest.fixture
async def database(tmp_path, migrated):
    opened = await open_database(str(shutil.copy(migrated, tmp_path / "harp.db")))
    yield opened
    await opened.close()


@pytest.fixture
async def any_database(any_target, migrated):
    if not is_postgres(any_target):
        shutil.copy(migrated, any_target)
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
