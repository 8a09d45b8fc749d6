"""Drafts: candidates that are kept in the database, as changes to the live prompt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property

from bot import limits
from bot.agents.prompt_files import PromptFiles
from bot.config import Config
from bot.domain import prompt_edits
from bot.domain.names import draft_number
from bot.domain.text import shorten
from bot.errors import UserError
from bot.i18n import _
from storage.database import Tx
from storage.queries import drafts, notices
from storage.records.drafts import Draft, DraftState, Edit, Prompt
from storage.records.versions import CURRENT
from storage.text import storable

# Their messages in Slack must be brought up to date. Both show a draft's state.
REPAIR_NOTICE, RELEASE_NOTICE = "repair", "release"
EDITABLE = (DraftState.OPEN, DraftState.APPROVED)


@dataclass(frozen=True, kw_only=True)
class Standing:
    """A draft beside the live prompt as it is now."""

    draft: Draft
    files: PromptFiles
    live: Prompt
    shared_with: list[str]  # The other agents that read one of its files.
    carried: Prompt | None  # None: the live prompt has since changed in the same place.

    @property
    def prompt(self) -> Prompt:
        if self.carried is None:
            raise UserError(self.clash)
        return self.carried

    @property
    def clash(self) -> str:
        sentence = _("The live prompt has changed in the same place as {draft}. Make a new draft from it.")
        return sentence.format(draft=self.draft.name)

    @property
    def is_live(self) -> bool:
        return self.carried == self.live

    @cached_property
    def changes(self) -> list[tuple[str, Edit]]:
        """From the live prompt or, where that would show nothing, as it was written."""
        apart = self.carried is None or self.is_live
        return list(
            prompt_edits.changes(*((self.draft.base, self.draft.prompt) if apart else (self.live, self.prompt)))
        )

    @property
    def patch(self) -> str:
        if not self.files.instructions and self.prompt.instructions:
            return prompt_edits.patch("instructions.md", "", self.prompt.instructions)
        return "".join(prompt_edits.patch(name, *texts) for name, texts in self.files.rewritten(self.prompt).items())


def prompt_files(config: Config, agent: str) -> PromptFiles | None:
    return config.version(agent, CURRENT)[1].prompt_files(config.folder)


def editable_files(config: Config, agent: str) -> PromptFiles:
    if (files := prompt_files(config, agent)) is None:
        message = _(
            "{agent} keeps its own prompt, so it can have no drafts. They need an openai agent, or $instructions."
        )
        raise UserError(message.format(agent=agent))
    return files


def get(tx: Tx, name: str) -> Draft:
    if (draft := drafts.get(tx, draft_number(name))) is None:
        raise UserError(
            _('There is no draft "{name}". A draft has a name such as draft-3.').format(name=shorten(name, 40))
        )
    return draft


def standing(tx: Tx, config: Config, name: str) -> Standing:
    return beside_live(config, get(tx, name))


def beside_live(config: Config, draft: Draft) -> Standing:
    live = (files := editable_files(config, draft.agent)).read()
    others = [
        one
        for one in config.agents
        if one != draft.agent and (its := prompt_files(config, one)) and its.paths & files.paths
    ]
    return Standing(
        draft=draft,
        files=files,
        live=live,
        shared_with=others,
        carried=prompt_edits.carried(draft.base, draft.prompt, live),
    )


def of_version(tx: Tx, config: Config, agent: str, version: str) -> Draft | None:
    """A name in the config is never a draft's."""
    found = None if version in config.agents.get(agent, ()) else drafts.get(tx, draft_number(version))
    return found if found and found.agent == agent else None


def prompt_to_test(tx: Tx, config: Config, agent: str, name: str) -> Prompt:
    draft = get(tx, name)
    if draft.agent != agent:
        raise UserError(_("{draft} is a draft of {agent}.").format(draft=draft.name, agent=draft.agent))
    if draft.state is DraftState.DISCARDED:
        raise UserError(_("{draft} was discarded.").format(draft=draft.name))
    return beside_live(config, draft).prompt


def still_live(tx: Tx, agent: str) -> Prompt | None:
    """While a draft is being published the files hold it, but customers meet it only if that succeeds."""
    return next((one.replaced for one in drafts.in_states(tx, [DraftState.PUBLISHING]) if one.agent == agent), None)


def listed(tx: Tx, limit: int | None = None) -> list[Draft]:
    return drafts.in_states(tx, set(DraftState) - {DraftState.ON_TRIAL, DraftState.DISCARDED}, limit)


def add(
    tx: Tx, config: Config, actor: str, agent: str, edit: Callable[[Prompt], Prompt], case_ids: Sequence[int] = ()
) -> Draft:
    live = editable_files(config, agent).read()
    if (prompt := _checked(edit(live))) == live:
        raise UserError(_("That is the live prompt as it is. Change something to make a draft."))
    same = (one for one in drafts.in_states(tx, EDITABLE) if (one.agent, one.base, one.prompt) == (agent, live, prompt))
    return next(same, None) or drafts.save(tx, new(actor, agent, live, prompt, case_ids))


def new(actor: str, agent: str, base: Prompt, prompt: Prompt, case_ids: Sequence[int]) -> Draft:
    return Draft(
        agent=agent,
        state=DraftState.OPEN,
        author=actor,
        created_at=datetime.now(UTC),
        base=base,
        prompt=prompt,
        case_ids=tuple(case_ids),
    )


def with_instructions(file: str, text: str) -> Callable[[Prompt], Prompt]:
    if not text.strip() or "\0" in text:
        raise UserError(_("{file} holds no plain text. Save the instructions as UTF-8 text.").format(file=file))
    return lambda prompt: replace(prompt, instructions=text)


def change(tx: Tx, config: Config, name: str, edit: Callable[[Prompt], Prompt]) -> Draft:
    """An approval was of its earlier text, so it ends."""
    now = standing(tx, config, name)
    _require_editable(now.draft)
    if (prompt := _checked(edit(now.prompt))) == now.prompt:
        return now.draft
    return save(tx, replace(now.draft, base=now.live, prompt=prompt, state=DraftState.OPEN))


def discard(tx: Tx, name: str) -> Draft:
    _require_editable(draft := get(tx, name))
    return save(tx, replace(draft, state=DraftState.DISCARDED))


def save(tx: Tx, draft: Draft) -> Draft:
    if draft.repair_id:
        notices.add(tx, REPAIR_NOTICE, draft.repair_id)
    if draft.release_id:
        notices.add(tx, RELEASE_NOTICE, draft.release_id)
    return drafts.save(tx, draft)


def state_name(draft: Draft) -> str:
    return {
        DraftState.ON_TRIAL: _("being tested"),
        DraftState.OPEN: _("not approved"),
        DraftState.DISCARDED: _("discarded"),
        DraftState.APPROVED: _("approved, and not live yet"),
        DraftState.PUBLISHING: _("being published"),
        DraftState.LIVE: _("released"),
        DraftState.UNDOING: _("being rolled back"),
    }[draft.state]


def state_sentence(draft: Draft) -> str:
    return _("{draft} is {state}.").format(draft=draft.name, state=state_name(draft))


def _require_editable(draft: Draft) -> None:
    if draft.state not in EDITABLE:
        raise UserError(
            _("{draft} is {state}, so it cannot be changed.").format(draft=draft.name, state=state_name(draft))
        )


def _checked(prompt: Prompt) -> Prompt:
    """As it will be read back from its files."""

    def read_back(text: str) -> str:
        return storable(text).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")

    if len(prompt.instructions.encode(errors="replace")) > limits.CONFIG_BYTES:
        raise UserError(_("Instructions may have 1 MB at most. Shorten them."))
    return Prompt(
        instructions=read_back(prompt.instructions), tools={name: storable(text) for name, text in prompt.tools.items()}
    )
