import pytest

from tests.support.repairs import CHARGED, REFUND, set_up


@pytest.fixture
async def prompt(deployment, models):
    """Case 1 fails on the live agent, and case 2 passes."""
    file = set_up(deployment, models)
    await deployment.add_cases(REFUND, CHARGED)
    return file
