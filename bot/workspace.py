"""One deployment, as every operation sees it: its settings, its config, its database and its models."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.agents.base import Agent, AgentContext
from bot.calls.chat import OPENAI_URL, Chat
from bot.calls.endpoints import Endpoints
from bot.calls.meter import Allowance, Meter, Role
from bot.config import Config, load_config
from bot.errors import UserError
from bot.grading.grader import Grader
from bot.i18n import _
from bot.secrets import remember_secret, secret_from_environment
from bot.settings import Settings
from bot.store import Store
from storage.database import CannotOpen, Database
from storage.queries import usage


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        for secret in settings.secrets:
            remember_secret(secret)
        self.fresh_config()
        self.store = Store(open_database(settings.database))
        self.endpoints = Endpoints()

    def fresh_config(self) -> Config:
        """The file as it is now. Raises UserError if it is broken."""
        self._config = load_config(self.settings.codeer_config)
        for versions in self._config.agents.values():  # One agent may repeat another's key.
            for variable in {name for version in versions.values() for name in version.secret_variables}:
                secret_from_environment(variable)
        return self._config

    @property
    def config(self) -> Config:
        """The file as it is now or, while it is broken, as it last was, so that people can still flag."""
        with suppress(UserError):
            self.fresh_config()
        return self._config

    @property
    def has_copilot(self) -> bool:
        return bool(self.config.copilot.model) and self.settings.has_judge

    def agent(self, config: Config, name: str, version: str, meter: Meter) -> Agent:
        version, settings = config.version(name, version)
        return settings.connect(
            AgentContext(agent=name, version=version, folder=config.folder, endpoints=self.endpoints, meter=meter)
        )

    def chat(self, config: Config, role: Role, model: str, meter: Meter) -> Chat:
        """A model on the judge's server."""
        url, key = self.settings.openai_base_url or OPENAI_URL, self.settings.openai_api_key
        caller = self.endpoints.caller(url, role, model, config.judge, meter)
        return Chat(self.endpoints, caller, url, key.get_secret_value() if key else "")

    def grader(self, config: Config, meter: Meter, default_model: str | None = None) -> Grader:
        model = default_model or config.judge.model
        if not self.settings.has_judge:
            return Grader(model, None)
        return Grader(model, lambda name: self.chat(config, "judge", name, meter))

    @asynccontextmanager
    async def metered(self, config: Config) -> AsyncIterator[Meter]:
        """Count model calls against the limits, and toward the day's total."""
        limits = config.limits
        meter = Meter(
            for_run=Allowance(limits.calls_per_run, limits.tokens_per_run),
            for_day=Allowance(limits.calls_per_day, limits.tokens_per_day),
            today=await self.store.read(usage.today),
        )
        try:
            yield meter
        finally:
            if meter.pending.calls or meter.pending.tokens:
                await self.store.write(usage.add, meter.drain())

    async def close(self) -> None:
        await self.endpoints.close()
        self.store.close()


def open_database(address: str) -> Database:
    try:
        return Database(address)
    except CannotOpen as error:
        raise UserError(_("Cannot open the database: {reason}. Check DATABASE_URL.").format(reason=error)) from None
