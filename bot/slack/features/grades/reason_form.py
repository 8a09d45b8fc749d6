"""After a correction: why, and the Standard to edit, so that the next reply is graded rightly too."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.errors import UserError
from bot.i18n import _
from bot.reviews import correction, review
from bot.reviews.review import Review
from bot.slack import case_inputs, forms
from bot.slack.blocks import Json, context, divider, md, modal, plain, quote, section
from bot.slack.features.grades import views
from bot.slack.interaction import Interaction
from bot.slack.metadata import Metadata
from bot.slack.routes import Routes
from bot.suite import assignments, edits, testers
from bot.suite.assignments import standard_field
from bot.suite.standard_warnings import known_tools, standard_warnings
from storage.database import Tx
from storage.records.suite import Assignment

routes = Routes()

FORM = "grade.reason_form"
EXCERPT = 600

Details = Literal["", "beneath", "replaced"]  # Where the Grade's own modal is, if it was open.


@dataclass(frozen=True, kw_only=True)
class _Corrected(Metadata):
    ids: list[int]  # As on the button.
    revision: int = 0  # Of the Standard that the input began with. Zero: it can no longer be edited.
    seen: int = 0  # The latest revision that this person has been shown.
    details: Details = ""


def reason_form(tx: Tx, seen: Review, ids: list[int], news: list[Json], details: Details) -> Json:
    reply, pair = next(one for one in seen.replies if ids[3] in one.samples), _assignment(tx, seen)
    blocks = [
        *news,
        divider(),
        quote(_("Reply"), reply.reply.text, EXCERPT),
        forms.text_input(
            "reason",
            _("Why should it pass?") if ids[4] else _("Why should it fail?"),
            reply.correction.reason if reply.correction else "",
            multiline=True,
            optional=True,
            hint=_("It is kept with your name."),
        ),
    ]
    if pair:
        blocks.append(
            context(_("Your Grade holds for these very words. For the next reply too, say it in the Standard."))
        )
        blocks += case_inputs.standard_input(standard_field(pair.tester_id), "", pair.standard)
    revision = pair.revision if pair else 0
    return _modal(blocks, _Corrected(ids=ids, revision=revision, seen=revision, details=details))


@routes.submission(FORM)
async def save(it: Interaction) -> None:
    held = it.metadata(_Corrected)
    run_id, case_id, tester_id, sample, passed = held.ids

    def write(tx: Tx) -> list[str]:
        pair, typed = (case_id, tester_id), None
        correction.correct(tx, it.user, run_id, pair, sample, passed=bool(passed), reason=it.form.text("reason"))
        if held.revision:
            began = assignments.standard_at(tx, case_id, tester_id, held.revision)
            typed = it.form.long_text(standard_field(tester_id), began)
            typed = None if typed == began else typed
        if typed is None:
            return []
        correction.teach(tx, it.user, run_id, pair, sample, held.seen, typed)
        tools = known_tools(tx, it.config, review.load(tx, run_id, *pair).run.version.agent)
        return standard_warnings(typed, tools, sees_steps=testers.get(tx, tester_id).content.sees_steps)

    try:
        warnings = await it.store.write(write)
    except edits.Clash as clash:
        theirs = [section(md("⚠️ *{problem}*", problem=clash)), quote(_("Standard"), clash.theirs["standard"])]
        inputs = [one for one in it.view["blocks"] if one["type"] == "input"]
        await it.show(_modal([*theirs, *inputs], replace(held, seen=clash.revision)))
        return
    view = await it.store.read(views.details, run_id, case_id, tester_id, can_diagnose=it.hub.workspace.has_copilot)
    if warnings:
        await it.show(modal(_("Your Grade"), [section(case_inputs.saved_note(warnings))]))
    elif held.details == "replaced":
        await it.show(view)
    await it.ack()
    if held.details == "beneath":
        await it.update(it.view["previous_view_id"], view)


def _assignment(tx: Tx, seen: Review) -> Assignment | None:
    try:
        pair = assignments.get(tx, seen.ids[1], testers.get(tx, seen.ids[2]))
    except UserError:
        return None
    return None if seen.evidence.case.archived else pair


def _modal(blocks: list[Json], metadata: _Corrected) -> Json:
    view = modal(_("Your Grade"), blocks, callback=FORM, submit=_("Save"), metadata=metadata)
    return view | {"close": plain(_("Close"))}  # The Grade itself is already saved, so there is nothing to cancel.
