"""Every test has a folder and a database of its own, and can reach nothing but loopback.

With TEST_POSTGRES_URL set, each database is a new one on that server.
"""

import json
import logging
import os
import re
import shutil
import signal
from pathlib import Path

import pytest
import yaml

from benchmarks.harness import new_database
from storage.database import Database
from tests.support.codeer_server import CodeerServer
from tests.support.deployment import Deployment
from tests.support.models import Models
from tests.support.sdk_models import check_with_sdk
from tests.support.slack.server import StrictSlack
from tests.support.team import Team

ROOT = Path(__file__).parent.parent
MANIFEST = yaml.safe_load((ROOT / "manifest.yml").read_text(encoding="utf-8"))
POSTGRES = os.environ.get("TEST_POSTGRES_URL")

# A shell ignores Ctrl-C for a job in the background, and the processes that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def clean_environment():
    saved = dict(os.environ)
    for name in saved:
        if re.match(r"SLACK_|OPENAI_|CODEER_|DATABASE_URL|HEARTBEAT_|(https?|all)_proxy", name, re.IGNORECASE):
            del os.environ[name]
    yield
    os.environ.clear()
    os.environ.update(saved)


@pytest.fixture(scope="session")
def empty_sqlite(tmp_path_factory):
    file = tmp_path_factory.mktemp("empty") / "codeer.db"
    Database(f"sqlite:///{file}").close()
    return file


@pytest.fixture
def database_url(tmp_path, empty_sqlite):
    if not POSTGRES:
        yield f"sqlite:///{shutil.copy(empty_sqlite, tmp_path)}"
        return
    with new_database(tmp_path, POSTGRES) as url:
        yield url


@pytest.fixture
async def models():
    async with Models() as models:
        yield models


@pytest.fixture
async def codeer(clean_environment):
    async with CodeerServer() as server:
        os.environ["CODEER_API_KEY"] = server.key
        yield server


@pytest.fixture
def deployment(tmp_path, monkeypatch, clean_environment, models, database_url):
    monkeypatch.chdir(tmp_path)
    os.environ.update(OPENAI_BASE_URL=models.url, DATABASE_URL=database_url, SLACK_API_URL="http://127.0.0.1:9/api/")
    return Deployment(tmp_path, models)


@pytest.fixture
async def slack(deployment, request):
    """With the manifest's scopes and no others. Any payload that Slack would refuse fails the test."""
    shortcuts = {one["name"]: one["callback_id"] for one in MANIFEST["features"]["shortcuts"]}
    async with StrictSlack(MANIFEST["oauth_config"]["scopes"]["bot"], shortcuts) as slack:
        os.environ.update(SLACK_API_URL=slack.api_url, SLACK_BOT_TOKEN=slack.bot_token, SLACK_APP_TOKEN=slack.app_token)
        yield slack
    if folder := os.environ.get("SAVE_PAYLOADS"):  # For scripts/render.
        name = re.sub(r"\W+", "_", request.node.name)
        Path(folder, f"{name}.json").write_text(json.dumps(slack.payloads), encoding="utf-8")
    assert slack.violations == []
    for payload in slack.payloads:
        check_with_sdk(payload)


@pytest.fixture
async def idle_team(slack):
    """The bot is not started yet, and may log errors."""
    team = Team(slack)
    yield team
    await team.stop()


@pytest.fixture
async def team(slack, caplog):
    """The bot is serving. An unexpected error in it fails the test."""
    team = Team(slack)
    await team.start()
    yield team
    await team.stop()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [logging.Formatter().format(record) for record in errors if record.name.startswith("bot")]
