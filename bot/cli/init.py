"""Writing a first config. In a terminal it asks about the agent, and ends by trying it."""

import json
import os
import shlex
import sys
from pathlib import Path

import typer

from bot.agents.kinds import KINDS
from bot.calls.access import web_address
from bot.calls.chat import OPENAI_URL
from bot.cli import ask
from bot.cli.terminal import say, warn
from bot.errors import UserError
from bot.settings import load_settings

MODEL = "gpt-6-luna"
GREETING = "Hello! What can you help me with?"
CONFIG = f"""\
[slack]
triage_channel = ""  # The channel where flags arrive, by its id, such as C0123456789.
operators = []       # Member ids, such as "U0123456789". Workspace admins and owners are operators too.

[judge]
model = "{MODEL}"  # Any model on the server that OPENAI_BASE_URL names.

# [copilot]
# model = "gpt-6.2-sol"  # Drafts Standards and diagnoses failures.

# This table is the live version, "current". Kinds: {", ".join(KINDS)}.
[agents.support]
"""
PROMPTED = """\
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
ADDRESSES = {
    "openai": OPENAI_URL,
    "langgraph": "http://127.0.0.1:2024",
    "adk": "http://127.0.0.1:8000",
    "vercel": "http://127.0.0.1:3000/api/chat",
    "dify": "https://api.dify.ai",
}


def command() -> None:
    config, secrets = load_settings().codeer_config, Path(".env")
    asks = sys.stdin.isatty() and not config.exists()
    default = {
        "kind": "openai",
        "base_url": OPENAI_URL,
        "model": MODEL,
        "api": "responses",
        "api_key_env": "AGENT_API_KEY",
    }
    table, key = _interview() if asks else (default, "")
    lines = "".join(f"{name} = {_toml(value)}\n" for name, value in table.items())
    _write(config, CONFIG + lines + PROMPTED * (table["kind"] == "openai"), 0o644)
    wrote_secrets = _write(secrets, SECRETS, 0o600)
    if key:
        _keep_key(secrets, key, wrote_secrets)
    if not asks or table.get("safe_to_test") is False:
        say("Fill them in, then run `codeer-bot doctor`.")
        return
    say(f"\nAsking it: {GREETING}")
    try:
        ask.command(GREETING)
    except typer.Exit:
        warn(f'Mend {config}, then try again with `codeer-bot ask "Hello" --raw`.')
        raise
    say("\nIt works. For a first verdict:\n  codeer-bot tester add quality")
    say("""  codeer-bot case add "Where is my order?" --tester quality --standard 'Must contain "order"'""")
    say("  codeer-bot run quality")


def _interview() -> tuple[dict[str, object], str]:
    """The agent's table, and its key."""
    while (kind := typer.prompt(f"Which kind of agent? ({', '.join(KINDS)})", "openai").strip().lower()) not in KINDS:
        warn("Type one of those kinds.")
    table: dict[str, object] = {"kind": kind}
    if kind == "command":
        table["command"] = typer.prompt("Its command", "python ask.py", value_proc=_words)
    elif kind == "codeer":
        table["agent_id"] = typer.prompt("Its agent id").strip()
    else:
        address = typer.prompt("Its address", ADDRESSES.get(kind), value_proc=_address)
        table["base_url" if kind == "openai" else "url"] = address
    if kind == "openai":
        table["model"] = typer.prompt("Its model", MODEL).strip()
        table |= {"api": "responses"} if address.rstrip("/") == OPENAI_URL else {}
    elif kind == "http":
        table["body"] = {typer.prompt("The field of its request that takes the messages", "messages"): "$messages"}
        table["reply"] = typer.prompt("The path to the reply in its answer", "reply")
    key = typer.prompt("Its key, if it needs one", "", show_default=False, hide_input=True).strip()
    table |= {"api_key_env": "AGENT_API_KEY"} if key else {}
    if kind != "openai":
        table["safe_to_test"] = typer.confirm(
            "It runs its own tools. Is it certain that a test cannot refund, book or mail for real?"
        )
    return table, key


def _address(typed: str) -> str:
    try:
        return web_address(typed.strip())
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _words(typed: str) -> list[str]:
    try:
        return shlex.split(typed)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(", ", " = "))


def _keep_key(secrets: Path, key: str, is_ours: bool) -> None:
    """A file that was there before is never changed."""
    os.environ["AGENT_API_KEY"] = key
    if is_ours:
        secrets.write_text(SECRETS.replace("AGENT_API_KEY=", f"AGENT_API_KEY={_toml(key)}"), encoding="utf-8")
    else:
        say(f"Add the key to {secrets} as AGENT_API_KEY.")


def _write(path: Path, text: str, mode: int) -> bool:
    try:
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "w", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        say(f"Kept {path}, which already exists.")
        return False
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Run this in a folder of your own.") from None
    say(f"Wrote {path}.")
    return True
