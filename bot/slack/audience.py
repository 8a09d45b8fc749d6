"""What a place in Slack may be shown. Private stays private."""

from dataclasses import dataclass

from bot.domain.redaction import redact, redact_steps
from bot.slack.hub import Hub
from storage.records.conversation import ToolStep
from storage.records.suite import Case, Source


@dataclass(frozen=True, kw_only=True)
class Audience:
    channel: str | None  # None: an operator's own modal, which shows everything.
    counts_only: bool = False
    masks: bool = False

    def may_see(self, case: Case) -> bool:
        return self.may_see_from(Source() if case.shareable else case.source)

    def may_see_from(self, source: Source) -> bool:
        return not self.counts_only and (self.channel is None or not source.private or source.channel == self.channel)

    def masked(self, text: str) -> str:
        """For what the agent or the judge wrote, which may hold a real customer's details."""
        return redact(text) if self.masks else text

    def masked_steps(self, steps: tuple[ToolStep, ...]) -> tuple[ToolStep, ...]:
        return redact_steps(steps) if self.masks else steps


OPERATOR = Audience(channel=None)


async def audience_of(hub: Hub, channel: str) -> Audience:
    place = await hub.directory.place(channel)
    return Audience(channel=channel, counts_only=place.shared, masks=hub.workspace.config.privacy.redact)
