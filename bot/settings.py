"""The deployment's secrets and addresses, from the environment or `.env`."""

import os
import re
from pathlib import Path

from dotenv import load_dotenv
from pydantic import BaseModel, ConfigDict, SecretStr


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    slack_api_url: str = "https://slack.com/api/"
    openai_api_key: SecretStr | None = None
    openai_base_url: str | None = None
    database_url: SecretStr | None = None
    heartbeat_url: SecretStr | None = None
    codeer_config: Path = Path("codeer.toml")

    @property
    def database(self) -> str:
        if self.database_url:
            return self.database_url.get_secret_value()
        return f"sqlite:///{self.default_database_file}"

    @property
    def default_database_file(self) -> Path:
        return self.codeer_config.resolve().with_name("codeer.db")

    @property
    def secrets(self) -> list[str]:
        values = [value.get_secret_value() for _name, value in self if isinstance(value, SecretStr)]
        return [*values, *(password for value in values for password in re.findall("://[^/:]*:([^/]+)@", value))]

    @property
    def has_judge(self) -> bool:
        return bool(self.openai_api_key or self.openai_base_url)


def load_settings() -> Settings:
    # Into the environment itself, since an agent's `api_key_env` may name any variable.
    load_dotenv(".env", encoding="utf-8-sig")
    given = {name: os.environ.get(name.upper(), "").strip() for name in Settings.model_fields}
    return Settings.model_validate({name: value for name, value in given.items() if value})
