from typing import Annotated, ClassVar

from pydantic import Field

from bot.agents.base import AgentConfig
from bot.calls.access import Address, Variable

# Names our chats and is a key in the meta of our cases, so that neither is imported back.
MARK = "codeer-bot-test"


class CodeerSettings(AgentConfig):
    agent_id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")]
    base_url: Address = "https://api.codeer.ai"
    api_key_env: Variable | None = "CODEER_API_KEY"
    safe_to_test: bool = False
    eval_runs: bool = False  # Allows testing unpublished versions, which writes cases into the Codeer suite.
    poll_feedback: bool = False
    external_user_id: str = ""  # For a workspace that allows only listed users. Empty: none is sent.
    max_concurrency: Annotated[int, Field(ge=1, le=1000)] = 8
    timeout: Annotated[float, Field(gt=0, le=3600)] = 240

    lists_versions: ClassVar[bool] = True
