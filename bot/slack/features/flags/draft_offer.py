"""The Copilot's draft in the Add case form. One that comes late is only shown, until the operator takes it."""

from collections.abc import Sequence
from dataclasses import replace

from slack_sdk.errors import SlackApiError

from bot.domain.standards import joined_standards
from bot.domain.text import fold
from bot.i18n import _, speaking
from bot.intake import flags, open_forms
from bot.slack import case_inputs
from bot.slack.blocks import Json, actions, button, context, md, quote, within_view
from bot.slack.directory import error_code
from bot.slack.hub import Hub
from bot.slack.routes import Routes
from bot.suite import testers
from storage.records.flags import Draft, Flag
from storage.records.suite import Tester
from storage.records.work import Notice

routes = Routes()

USE_DRAFT = "flag.use_draft"
WAITING = "draft-to-come"  # The id of the block that a late draft replaces.


@routes.notice(open_forms.LATE_NOTICE)
async def show_late_draft(hub: Hub, notice: Notice) -> None:
    flag = await hub.store.read(flags.find, int(notice.subject))
    if flag is None:
        return
    for form in await hub.store.read(open_forms.waiting, flag.id):
        with speaking(await hub.locale(form.user)):
            offer = draft_blocks(flag, await hub.store.read(testers.live), taken=False)
            blocks = [
                new for old in form.view["blocks"] for new in (offer if old.get("block_id") == WAITING else [old])
            ]
            view = form.view | {"blocks": within_view(blocks)}
        try:
            await hub.client.views_update(view_id=form.view_id, hash=form.hash, view=view)
        except SlackApiError as error:
            if error_code(error) not in ("not_found", "hash_conflict"):  # Closed, or drawn again since.
                raise
        await hub.store.write(open_forms.stop_waiting, flag.id, form)


def draft_blocks(flag: Flag, known: Sequence[Tester], *, taken: bool) -> list[Json]:
    draft = flag.draft
    if flag.awaits_draft:
        return [context(_("⏳ The Copilot is drafting a Standard. You need not wait for it.")) | {"block_id": WAITING}]
    if draft is None:
        return []
    if not draft.standard:
        return [context(md(_("There is no drafted Standard. {cause}"), cause=draft.failure))]
    if taken:
        return [context(_("✨ The Copilot suggested the Standard, Testers and labels. Check them before you save."))]
    names = ", ".join(tester.name for tester in known if tester.id in draft.tester_ids)
    extras = [
        md(_("Testers: {names}"), names=names) if names else "",
        md(_("Labels: {names}"), names=", ".join(draft.labels)) if draft.labels else "",
        _("Using it adds to what you have typed."),
    ]
    offer = quote(_("The Copilot suggests this Standard"), draft.standard)
    return [offer, context(*extras), actions(button(_("Use draft"), USE_DRAFT))]


def with_draft(values: case_inputs.Values, draft: Draft, choices: case_inputs.Choices) -> case_inputs.Values | None:
    """The values with the draft added and nothing removed. None while no Tester is there to take its Standard."""
    suggested = [tester_id for tester_id in draft.tester_ids if any(one.id == tester_id for one in choices.testers)]
    naming_first = bool(values.first_tester) or not choices.testers
    chosen = [] if naming_first else list(values.tester_ids or suggested)
    if not chosen and not naming_first:
        return None
    owner = next(iter([one for one in suggested if one in chosen] or chosen), case_inputs.FIRST_TESTER)
    standard = joined_standards(values.standards.get(owner, ""), draft.standard)
    labels = _extended(values.labels, draft.labels)
    return replace(values, tester_ids=chosen, standards={**values.standards, owner: standard}, labels=labels)


def _extended(typed: Sequence[str], drafted: Sequence[str]) -> list[str]:
    have = {fold(text) for text in typed}
    return [*typed, *(text for text in drafted if fold(text) not in have)]
