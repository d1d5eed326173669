import pytest

from tests.support.world import scripted_app


@pytest.fixture
async def app(any_database):
    return await scripted_app(any_database)
