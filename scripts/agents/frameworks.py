"""Installing and starting other people's agent frameworks, on loopback, in front of one scripted model."""

import asyncio
import os
import shutil
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp

SERVERS = Path(__file__).with_name("servers")
PORT, MODEL_PORT = 28401, 28400
ADDRESS = f"http://127.0.0.1:{PORT}"
LISTEN = f"--host 127.0.0.1 --port {PORT}"
# So that none of them calls its maker.
OFFLINE = {
    **dict.fromkeys(("LANGGRAPH_CLI_NO_ANALYTICS", "OPENAI_AGENTS_DISABLE_TRACING", "DO_NOT_TRACK"), "1"),
    **dict.fromkeys(
        ("LANGGRAPH_NO_VERSION_CHECK", "NO_GCE_CHECK", "AWS_EC2_METADATA_DISABLED", "OTEL_SDK_DISABLED"), "true"
    ),
    **{f"LITELLM_LOCAL_{name}": "True" for name in ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS", "BLOG_POSTS")},
    **{
        f"N8N_{name}_ENABLED": "false"
        for name in (
            "DIAGNOSTICS",
            "DYNAMIC_BANNERS",
            "LICENSE_AUTO_RENEW",
            "TEMPLATES",
            "VERSION_NOTIFICATIONS",
            "VERIFIED_PACKAGES",
            "COMMUNITY_PACKAGES",
        )
    },
    "N8N_DISABLED_MODULES": "mcp-registry,instance-ai",
    "N8N_LISTEN_ADDRESS": "127.0.0.1",
    "N8N_RUNNERS_BROKER_LISTEN_ADDRESS": "127.0.0.1",
    "N8N_PORT": str(PORT),
    "LANGSMITH_TRACING": "false",
    "NO_PROXY": "127.0.0.1,localhost",
}
PACKAGES = {
    "langgraph": "pip langgraph-cli[inmem] langchain langchain-openai",
    "pydantic-ai": "pip pydantic-ai-slim[openai,ag-ui] fasta2a openai-agents fastapi uvicorn",
    "adk": "pip google-adk[a2a] litellm",
    "litellm": "pip litellm[proxy]",
    "ai-sdk": "npm ai @ai-sdk/openai-compatible zod",
    "n8n": "npm n8n",
}


@dataclass(frozen=True, kw_only=True)
class Framework:
    packages: str  # A key of PACKAGES.
    named: str  # The package whose version is recorded.
    start: str
    late_paths: tuple[str, ...] = ()  # Not found until some time after it has started.


FRAMEWORKS = {
    "langgraph": Framework(
        packages="langgraph",
        named="langgraph-api",
        start=f"langgraph dev --no-browser --no-reload {LISTEN} --n-jobs-per-worker 32",
    ),
    "pydantic-ai": Framework(
        packages="pydantic-ai", named="pydantic-ai-slim", start=f"uvicorn with_pydantic_ai:app {LISTEN}"
    ),
    "fasta2a": Framework(packages="pydantic-ai", named="fasta2a", start=f"uvicorn with_pydantic_ai:a2a {LISTEN}"),
    "agents-sdk": Framework(
        packages="pydantic-ai", named="openai-agents", start=f"uvicorn with_agents_sdk:app {LISTEN}"
    ),
    "adk": Framework(
        packages="adk",
        named="google-adk",
        start=f"adk api_server {LISTEN} --session_service_uri memory:// --artifact_service_uri memory:// adk_agents",
    ),
    "a2a-sdk": Framework(packages="adk", named="a2a-sdk", start=f"uvicorn with_a2a_sdk:app {LISTEN}"),
    "litellm": Framework(packages="litellm", named="litellm", start=f"litellm --config litellm.yaml {LISTEN}"),
    "ai-sdk": Framework(packages="ai-sdk", named="ai", start="node with_ai_sdk.mjs"),
    "n8n": Framework(
        packages="n8n",
        named="n8n",
        start=f"{sys.executable} n8n_files.py && n8n import:credentials --input=credentials.json"
        " && n8n import:workflow --input=workflows.json"
        " && n8n publish:workflow --id=plain && n8n publish:workflow --id=stream && n8n start",
        late_paths=("/webhook/plain/chat", "/webhook/stream/chat"),
    ),
}


def installed(framework, folder):
    """Its own folder, and its version."""
    home, (installer, *packages) = folder / framework.packages, PACKAGES[framework.packages].split()
    if installer == "npm":
        install = [["npm", "install", "--prefix", home, *packages]]
        version = ["node", "-p", f"require('{home}/node_modules/{framework.named}/package.json').version"]
    else:
        install = [[sys.executable, "-m", "venv", home], [home / "bin/pip", "install", "--quiet", *packages]]
        version = [home / "bin/python", "-c", f"import importlib.metadata as m; print(m.version('{framework.named}'))"]
    for command in [] if home.exists() else install:
        subprocess.run(command, check=True)
    return home, subprocess.check_output(version, text=True).strip()


def copy_servers(to):
    shutil.copytree(SERVERS, to, dirs_exist_ok=True)
    return Path(to)


def scripted_model(servers):
    return _serving(f"{sys.executable} model.py", servers, {}, f"http://127.0.0.1:{MODEL_PORT}/")


def serving(framework, home, servers):
    (servers / "node_modules").unlink(missing_ok=True)
    if (home / "node_modules").exists():
        (servers / "node_modules").symlink_to(home / "node_modules")
    path = os.pathsep.join([f"{home}/bin", f"{home}/node_modules/.bin", os.environ["PATH"]])
    own = {"PATH": path, "PYTHONPATH": str(servers), "N8N_USER_FOLDER": str(servers)}
    return _serving(framework.start, servers, own, ADDRESS, framework.late_paths)


@asynccontextmanager
async def _serving(command, folder, environment, url, late_paths=()):
    with (log := folder / "server.log").open("a") as output:
        process = await asyncio.create_subprocess_shell(
            command, cwd=folder, env=os.environ | OFFLINE | environment, stdout=output, stderr=output, process_group=0
        )
    try:
        async with asyncio.timeout(600):
            while not await _answers(url, late_paths):
                if process.returncode is not None:
                    sys.exit(f"{command} stopped:\n{log.read_text()[-3000:]}")
                await asyncio.sleep(0.5)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


async def _answers(url, late_paths):
    with suppress(aiohttp.ClientError):
        for path in late_paths:
            async with aiohttp.request("POST", url + path, json={"chatInput": "Hi", "sessionId": "0"}) as response:
                if response.status != 200 or "starting up" in await response.text():
                    return False
        async with aiohttp.request("GET", url):
            return True
    return False
