"""One deployment, as every operation sees it: its settings, its config, its database and its models."""

from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.agents.base import Agent, AgentContext
from bot.calls.access import Key
from bot.calls.chat import OPENAI_URL, Chat
from bot.calls.endpoints import Endpoints
from bot.calls.meter import Allowance, Meter, Role
from bot.config import Config, ModelConfig, load_config
from bot.domain import keys
from bot.errors import UserError
from bot.grading.grader import Grader
from bot.grading.structured import StructuredModel
from bot.i18n import _
from bot.secrets import remember_secret, secret_from_environment
from bot.settings import Settings
from bot.store import Store
from storage.database import CannotOpen, Database
from storage.queries import refusals, usage
from storage.records.drafts import Prompt


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        for secret in settings.secrets:
            remember_secret(secret)
        self.fresh_config()
        self.store = Store(open_database(settings.database))
        self.endpoints = Endpoints()
        self._refused: defaultdict[str, set[str]] = defaultdict(set)  # By model, the options that its server refuses.

    def fresh_config(self) -> Config:
        """The file as it is now. Raises UserError if it is broken."""
        self._config = load_config(self.settings.codeer_config)
        for versions in self._config.agents.values():  # One agent may repeat another's key.
            for variable in {name for version in versions.values() for name in version.secret_variables}:
                secret_from_environment(variable)
        for table in (self._config.judge, self._config.copilot):
            secret_from_environment(table.api_key_env or "")
        return self._config

    @property
    def config(self) -> Config:
        """The file as it is now or, while it is broken, as it last was, so that people can still flag."""
        with suppress(UserError):
            self.fresh_config()
        return self._config

    @property
    def has_copilot(self) -> bool:
        return bool((copilot := self.config.copilot).model) and self.can_reach(copilot)

    def can_reach(self, table: ModelConfig) -> bool:
        return bool(table.base_url) or table.names_a_key or self.settings.has_judge

    def agent(self, config: Config, name: str, version: str, meter: Meter, draft: Prompt | None = None) -> Agent:
        version, settings = config.version(name, version)
        return settings.connect(
            AgentContext(
                agent=name, version=version, folder=config.folder, endpoints=self.endpoints, meter=meter, draft=draft
            )
        )

    def model(self, config: Config, role: Role, name: str, meter: Meter) -> StructuredModel:
        """The judge, or the Copilot, under this name on its own server. Raises UserError if it is not set up."""
        table, settings = config.copilot if role == "copilot" else config.judge, self.settings
        if not self.can_reach(table):
            raise UserError(_("No judge is set up: set OPENAI_API_KEY or OPENAI_BASE_URL."))
        if not name:
            raise UserError(_("No judge model is chosen: set model under [judge] in the config."))
        usual = settings.openai_base_url or OPENAI_URL
        url = table.base_url or usual
        caller = self.endpoints.caller(url, role, name, table, meter)
        own_account = url.rstrip("/") == usual.rstrip("/") and not table.names_a_key
        if own_account and settings.openai_api_key:
            key = Key(settings.openai_api_key.get_secret_value())
        else:
            key = table.key(caller.who, config.folder, self.endpoints)
        chat = Chat(self.endpoints, caller, url, key, own_account=own_account)
        return StructuredModel(chat, name, table.parameters, self._refused[keys.model_on_server(url, name)])

    def grader(
        self, config: Config, meter: Meter, default_model: str | None = None, *, controls: bool = True
    ) -> Grader:
        def connect(name: str) -> StructuredModel:
            return self.model(config, "judge", name, meter)

        return Grader(default_model or config.judge.model, connect, config.judge.setup, controls=controls)

    @asynccontextmanager
    async def metered(self, config: Config) -> AsyncIterator[Meter]:
        """Count model calls against the limits, and toward the day's total."""
        limits = config.limits
        today, known = await self.store.read(lambda tx: (usage.today(tx), refusals.every(tx)))
        for model, option in known:
            self._refused[model].add(option)
        meter = Meter(
            for_run=Allowance(limits.calls_per_run, limits.tokens_per_run),
            for_day=Allowance(limits.calls_per_day, limits.tokens_per_day),
            today=today,
        )
        try:
            yield meter
        finally:
            if meter.pending.calls or meter.pending.tokens:
                await self.store.write(usage.add, meter.drain())
            if learned := {(model, one) for model, options in self._refused.items() for one in options} - known:
                await self.store.write(refusals.add, learned)

    async def close(self) -> None:
        await self.endpoints.close()
        self.store.close()


def open_database(address: str) -> Database:
    try:
        return Database(address)
    except CannotOpen as error:
        raise UserError(_("Cannot open the database: {reason}. Check DATABASE_URL.").format(reason=error)) from None
