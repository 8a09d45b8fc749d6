import pytest

from tests.support.team import Team


@pytest.fixture
async def idle_team(slack):
    """The bot is not started yet, and may log errors."""
    team = Team(slack)
    yield team
    await team.stop()
