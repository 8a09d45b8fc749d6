"""One case in full: its conversation, and each Tester's Standard, Grade and Explanation."""

from dataclasses import dataclass

from bot.i18n import _
from bot.reports.case_list import ListPosition
from bot.reports.case_sheet import CaseSheet, PairSheet, load_sheet
from bot.runs.plan import RunRequest
from bot.slack import buttons, pieces
from bot.slack.audience import OPERATOR
from bot.slack.audit import audit_blocks
from bot.slack.blocks import (
    Json,
    actions,
    button,
    channel,
    context,
    divider,
    joined,
    link,
    md,
    modal,
    option,
    quote,
    section,
    select,
)
from bot.slack.features.runs.launcher import run_button
from bot.slack.list_position import FromList
from bot.slack.pieces import ICONS, grade_badge
from bot.suite.case_fields import optional_texts
from storage.database import Tx
from storage.records.grades import Grade
from storage.records.runs import Origin
from storage.records.suite import Case, CaseFilter

EDIT = "case.edit"
CRITICAL = "case.critical"
SHARE = "case.share"
ARCHIVE = "case.archive"
ASSIGN = "case.assign"
UNASSIGN = "case.unassign"
EDIT_STANDARD = "case.standard"
TURN = "case.testers"

# With these, the longest texts in any script stay inside the size of a view.
TESTERS_PER_PAGE = 4
EXCERPT = 1200


@dataclass(frozen=True, kw_only=True)
class OpenCase(FromList):
    case: int
    tester: int | None  # The first on the page that is shown.


def detail_view(
    tx: Tx, case_id: int, position: ListPosition | None, showing: int | None = None, note: str = ""
) -> Json:
    """`showing` is a Tester whose page to open on."""
    sheet = load_sheet(tx, case_id, TESTERS_PER_PAGE, showing)
    case = sheet.case
    blocks = [section(note)] if note else []
    blocks += [*_facts(sheet), _controls(sheet, position), *_texts(case)]
    for pair in sheet.pairs:
        blocks += [divider(), *_pair(case, pair)]
    blocks += [divider(), *_other_testers(sheet), *audit_blocks(sheet.changes)]
    metadata = OpenCase(list=position, case=case_id, tester=sheet.pairs[0].tester.id if sheet.pairs else None)
    return modal(_("Case {id}").format(id=case_id), blocks, metadata=metadata)


def _facts(sheet: CaseSheet) -> list[Json]:
    case = sheet.case
    facts = [
        md(_("*Critical*")) if case.content.critical else "",
        md(_("Agent: {agent}"), agent=case.agent),
        channel(case.source.channel) if case.source.channel else "",
        link(case.source.link, _("View the conversation")),
    ]
    if case.source.private:
        facts.append(
            _("🔒 Private, but shown in reports") if case.shareable else _("🔒 Private: reports hide its text")
        )
    blocks = [section(md(_("*Archived.* No run includes this case.")))] if case.archived else []
    blocks.append(context(*facts))
    if sheet.labels:
        blocks.append(context(md("🏷️ {names}", names=", ".join(label.name for label in sheet.labels))))
    return blocks


def _controls(sheet: CaseSheet, position: ListPosition | None) -> Json:
    case = sheet.case
    if case.archived:
        return actions(button(_("Restore"), ARCHIVE, 0, style="primary"))
    critical = case.content.critical
    share = button(_("Hide from reports") if case.shareable else _("Show in reports"), SHARE, int(not case.shareable))
    origin = Origin(requester="", channel=position.channel if position else None)
    alone = RunRequest(origin=origin, tester_id=None, cases=CaseFilter(agent=case.agent, case_ids=(case.id,)))
    return actions(
        button(_("Edit case"), EDIT),
        run_button(_("Run this case"), alone) if sheet.pairs else None,
        buttons.edit_prompt(case_id=case.id)
        if any(one.assignment.latest_grade is Grade.FAIL for one in sheet.pairs)
        else None,
        button(_("Not critical") if critical else _("Mark critical"), CRITICAL, int(not critical)),
        share if case.source.private else None,
        button(_("Archive"), ARCHIVE, 1),
    )


def _texts(case: Case) -> list[Json]:
    content = case.content
    blocks = [*pieces.earlier_turns(content.history), quote(_("Input"), content.input)]
    blocks += [quote(label, text) for label, text in optional_texts(content).items()]
    if content.recorded_steps:
        blocks.append(context(_("Recorded with the flagged reply:")))
        blocks.append(pieces.tool_steps(content.recorded_steps, OPERATOR, EXCERPT))
    return blocks


def _pair(case: Case, pair: PairSheet) -> list[Json]:
    tester, latest = pair.tester, pair.latest
    blocks = [section(joined([md("*{name}*", name=tester.name), grade_badge(pair.assignment.latest_grade)]))]
    if pair.assignment.standard.strip():
        blocks.append(quote(_("Standard"), pair.assignment.standard, 2 * EXCERPT))
    elif not tester.content.standard:
        blocks.append(context(_("No Standard yet: only the Tester's instructions and the expected output count.")))
    if tester.content.standard:
        blocks.append(quote(_("Standard for all its cases"), tester.content.standard, EXCERPT // 2))
    if latest:
        blocks.append(quote(_("Explanation"), latest.explanation, EXCERPT))
    if latest and latest.reply:
        blocks.append(quote(_("Reply"), latest.reply.text, EXCERPT))
        blocks.append(pieces.tool_steps(latest.reply.steps, OPERATOR, EXCERPT))
    if pair.history:
        past = [
            _("{icon} run {id} ({version})").format(icon=ICONS[one.grade], id=one.run_id, version=one.version)
            for one in pair.history
        ]
        blocks.append(context(md(_("Newest first: {runs}"), runs=joined(past))))
    run_id = pair.assignment.latest_run_id if latest else next((one.run_id for one in pair.history), None)
    controls = [buttons.grade_details(run_id, case.id, tester.id)] if run_id else []
    if not case.archived:
        controls.insert(0, button(_("Edit Standard"), EDIT_STANDARD, tester.id))
        controls.append(button(_("Unassign"), UNASSIGN, tester.id))
    return [*blocks, actions(*controls)] if controls else blocks


def _other_testers(sheet: CaseSheet) -> list[Json]:
    blocks = []
    first, last, total = sheet.first, sheet.first + len(sheet.pairs), len(sheet.assigned)
    if len(sheet.pairs) < total:
        turns = actions(
            button(_("Previous Testers"), f"{TURN}#previous", sheet.assigned[first - 1]) if first else None,
            button(_("Next Testers"), f"{TURN}#next", sheet.assigned[last]) if last < total else None,
        )
        where = _("Testers {first} to {last} of {total}.")
        blocks += [context(where.format(first=first + 1, last=last, total=total)), turns]
    if not sheet.pairs:
        blocks.append(section(_("⚠️ No Tester is assigned, so runs skip this case.")))
    if sheet.unassigned and not sheet.case.archived:
        options = [option(tester.id, tester.name) for tester in sheet.unassigned]
        blocks.append(actions(select(ASSIGN, options, hint=_("Assign a Tester"))))
    elif not sheet.pairs and not sheet.unassigned:
        blocks.append(actions(buttons.open_testers()))
    return blocks
