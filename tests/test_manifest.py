"""manifest.yml against Slack's limits, and against what the bot really listens for and needs."""

from bot.slack.connection import SCOPES
from bot.slack.door import COMMAND
from bot.slack.registry import ROUTES
from tests.conftest import MANIFEST

FEATURES = MANIFEST["features"]


def test_it_declares_exactly_what_is_listened_for():
    routes = ROUTES
    assert {one["callback_id"] for one in FEATURES["shortcuts"]} == set(routes.shortcuts)
    assert set(MANIFEST["settings"]["event_subscriptions"]["bot_events"]) == set(routes.events)
    assert [one["command"] for one in FEATURES["slash_commands"]] == [COMMAND]
    assert set(MANIFEST["oauth_config"]["scopes"]["bot"]) == SCOPES


def test_it_is_inside_slacks_limits():
    [shortcut], [command] = FEATURES["shortcuts"], FEATURES["slash_commands"]
    for text, limit in (
        (MANIFEST["display_information"]["name"], 35),
        (MANIFEST["display_information"]["description"], 140),
        (shortcut["name"], 24),
        (shortcut["description"], 150),
        (command["command"], 32),
        (command["usage_hint"], 1000),
    ):
        assert 0 < len(text) <= limit
