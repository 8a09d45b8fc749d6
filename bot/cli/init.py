import os
from pathlib import Path

from bot.cli.terminal import say
from bot.errors import UserError
from bot.settings import load_settings

CONFIG = """\
[slack]
triage_channel = ""  # The channel where flags arrive, by its id, such as C0123456789.
operators = []       # Member ids, such as "U0123456789". Workspace admins and owners are operators too.

[judge]
model = "gpt-6-luna"  # Any model on the server that OPENAI_BASE_URL names.

# [copilot]
# model = "gpt-6.2-sol"  # Drafts Standards and diagnoses failures, on the judge's server.

[agents.support]  # This table is the live version, "current".
kind = "openai"   # Or "http", or "codeer".
base_url = "https://api.openai.com/v1"
model = "gpt-6-luna"
api_key_env = "AGENT_API_KEY"
# instructions = "prompt.md"  # Its system prompt, as a path relative to this file.

# [agents.support.versions.v2]  # Another version: only what differs from the table above.
# instructions = "prompt-v2.md"
"""

SECRETS = """\
# From your Slack app: the bot token (xoxb-), and an app-level token (xapp-) with connections:write.
SLACK_BOT_TOKEN=
SLACK_APP_TOKEN=

# The judge. Exact checks need none.
OPENAI_API_KEY=
# OPENAI_BASE_URL=http://127.0.0.1:8080/v1

# The agent under test.
AGENT_API_KEY=
"""


def command() -> None:
    for path, text, mode in ((load_settings().codeer_config, CONFIG, 0o644), (Path(".env"), SECRETS, 0o600)):
        try:
            with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "w", encoding="utf-8") as file:
                file.write(text)
            say(f"Wrote {path}.")
        except FileExistsError:
            say(f"Kept {path}, which already exists.")
        except OSError as error:
            raise UserError(f"Cannot write {path}: {error.strerror}. Run this in a folder of your own.") from None
    say("Fill them in, then run `codeer-bot doctor`.")
