"""The list of drafts, and one draft with its difference from live."""

import json
from collections.abc import Sequence

from bot.config import Config
from bot.i18n import _
from bot.releases import publishing
from bot.repairs import wording
from bot.runs.plan import RunRequest
from bot.slack import buttons
from bot.slack.blocks import (
    TEXT,
    VIEW_BYTES,
    Json,
    actions,
    button,
    context,
    divider,
    joined,
    md,
    modal,
    moment,
    person,
    quote,
    section,
)
from bot.slack.features.runs.launcher import run_button
from bot.versions import drafts
from bot.versions.draft_cautions import cautions
from bot.versions.drafts import Standing
from storage.records.drafts import Draft, DraftState, Edit
from storage.records.runs import Origin
from storage.records.suite import CaseFilter

SEND_PATCH = "draft.patch"
LISTED = 40
MOST_CHANGE_BLOCKS = 60


def listing(found: Sequence[Draft], config: Config) -> Json:
    editable = [agent for agent in config.agents if drafts.prompt_files(config, agent)]
    blocks = [
        section(md(_("The live prompt of *{agent}*"), agent=agent), buttons.edit_prompt(agent=agent))
        for agent in editable[:LISTED]
    ]
    if not editable:
        blocks.append(section(_("Your agents keep their own prompts, so I can suggest an edit, but not try one.")))
    blocks += [divider()] * bool(found)
    blocks += [
        section(joined([_title(one), joined(_facts(one))], "\n"), buttons.open_draft(one.name))
        for one in found[:LISTED]
    ]
    if len(found) > LISTED:
        blocks.append(context(md(_("`codeer-bot draft list` has the older ones too."))))
    return modal(_("Drafts"), blocks)


def draft_view(now: Standing, config: Config, news: str = "") -> Json:
    draft, name = now.draft, now.draft.name
    blocks = [section(_title(draft)), context(*_facts(draft)), *([context(news)] if news else [])]
    is_open = draft.state in drafts.EDITABLE
    if is_open and now.carried is not None and not now.is_live:

        def trial(text: str, case_ids: tuple[int, ...] | None, suffix: str) -> Json:
            cases = CaseFilter(agent=draft.agent, case_ids=case_ids)
            request = RunRequest(origin=Origin(requester=""), tester_id=None, cases=cases, version=name)
            return run_button(text, request, suffix=suffix)

        on_cases = _("Try on {cases}").format(cases=wording.cases(draft.case_ids)) if draft.case_ids else ""
        blocks.append(
            actions(
                trial(on_cases, draft.case_ids, "case") if on_cases else None,
                trial(_("Try on the suite"), None, "suite"),
                buttons.edit_draft(name),
                buttons.release_draft(name),
                next_step(draft, config) if draft.state is DraftState.APPROVED else None,
                button(_("Send me the patch"), SEND_PATCH, name),
                buttons.discard_draft(name),
            )
        )
    elif is_open:
        blocks.append(actions(buttons.discard_draft(name)))
    return modal(name, [*blocks, divider(), *difference(now)])


def next_step(draft: Draft, config: Config) -> Json | None:
    if draft.state is DraftState.OPEN:
        return buttons.release_draft(draft.name)
    can_publish = (
        draft.state is DraftState.APPROVED and not draft.published and publishing.command_of(config, draft.agent)
    )
    return buttons.publish(draft.name) if can_publish else None


def difference(now: Standing) -> list[Json]:
    """Whole or, where Slack has no room for that, as a file. Never in part."""
    blocks = [block for tool, edit in now.changes for block in edit_blocks(edit, tool)]
    if len(blocks) > MOST_CHANGE_BLOCKS or len(json.dumps(blocks)) > VIEW_BYTES // 2:
        too_long = _("The difference is too long to show here. Read it before you approve.")
        blocks = [section(too_long, button(_("Send me the patch"), SEND_PATCH, now.draft.name))]
    if now.is_live:
        blocks.insert(0, context(_("The live prompt has these changes.")))
    return [*(section(f"⚠️ {caution}") for caution in cautions(now)), *blocks]


def edit_blocks(edit: Edit, tool: str = "") -> list[Json]:
    labels = (_("Was"), _("Becomes")) if edit.old and edit.new else (_("Removed"), _("Added"))
    blocks = []
    for label, text in zip(labels, (edit.old, edit.new), strict=True):
        title = _("{change}, in the tool {tool}").format(change=label, tool=tool[:75]) if tool else label
        blocks += [quote(title * (not at), text[at : at + TEXT], code=True) for at in range(0, len(text), TEXT)]
    return blocks or [context(_("A blank line is added or removed."))]


def _title(draft: Draft) -> str:
    return md(_("*{draft}* of {agent}: {state}"), draft=draft.name, agent=draft.agent, state=drafts.state_name(draft))


def _facts(draft: Draft) -> list[str]:
    sentence = _("By the Copilot, for {person}") if draft.repair_id else _("By {person}")
    about = _("For {cases}").format(cases=wording.cases(draft.case_ids)) if draft.case_ids else ""
    return [md(sentence, person=person(draft.author)), about, moment(draft.created_at)]
