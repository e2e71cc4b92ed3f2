import pytest

from tests.integration.people import People


@pytest.fixture
async def people():
    async with People() as crowd:
        yield crowd
