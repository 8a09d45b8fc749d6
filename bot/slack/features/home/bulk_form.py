"""Assigning, labelling, archiving and restoring many cases at once."""

from dataclasses import dataclass, replace

from bot.errors import UserError
from bot.i18n import _, ngettext
from bot.reports.case_list import ListPosition
from bot.slack import case_inputs
from bot.slack.blocks import Json, context, md, modal, option, section
from bot.slack.features.home import case_list, views
from bot.slack.features.home.listeners import here
from bot.slack.interaction import Interaction
from bot.slack.list_position import FromList, position_in
from bot.slack.routes import Routes
from bot.suite import cases, edits, labels, testers
from storage.database import Tx
from storage.records.suite import CaseFilter

routes = Routes()

QUICK = 1000  # Pairs and labels that can be changed before Slack must have its answer.


@dataclass(frozen=True, kw_only=True)
class _Chosen(FromList):
    everything: bool  # All that the filters show, and not only what is selected.
    count: int


@routes.action(case_list.REGROUP)
async def open_form(it: Interaction) -> None:
    await it.open(await it.store.read(regroup_form, here(it), it.value == "all"))


def regroup_form(tx: Tx, position: ListPosition, everything: bool) -> Json:
    count = len(edits.chosen_ids(tx, _cases(position, everything)))
    by_tester = [option(tester.id, tester.name) for tester in testers.live(tx)]
    by_label = [option(label.id, label.name) for label in labels.every(tx)]
    blocks = [
        section(md(ngettext("This changes *{count} case*.", "This changes *{count} cases*.", count), count=count)),
        *case_inputs.several("assign", _("Assign Testers"), by_tester),
        *case_inputs.several("unassign", _("Unassign Testers"), by_tester),
        context(_("An unassigned Tester's Standards are kept, and return when it is assigned again.")),
        *case_inputs.several("label", _("Add labels"), by_label),
        case_inputs.new_labels_input(),
        *case_inputs.several("unlabel", _("Remove labels"), by_label),
    ]
    metadata = _Chosen(list=position, everything=everything, count=count)
    return modal(_("Assign or label"), blocks, callback=case_list.REGROUP, submit=_("Apply"), metadata=metadata)


@routes.submission(case_list.REGROUP)
async def regroup(it: Interaction) -> None:
    position, count = position_in(it.view) or ListPosition(), it.metadata(_Chosen).count
    picked = [case_inputs.picked(it.form, name) for name in ("assign", "unassign", "label", "unlabel")]
    new_labels = await it.store.read(case_inputs.new_labels, it.form)
    if not (changes := sum(map(len, picked)) + len(new_labels)):
        raise UserError(_("Choose a Tester or a label first."))
    change = edits.Regrouping(
        assign=picked[0], unassign=picked[1], label=picked[2], unlabel=picked[3], new_labels=new_labels
    )
    if slow := count * changes > QUICK:
        await it.wait_screen(_("Assign or label"), _("Saving…"))
    changed = await it.store.write(
        edits.regroup_all, it.user, _cases(position, it.metadata(_Chosen).everything), change
    )
    if slow:
        await it.tell(ngettext("Done: {count} case.", "Done: {count} cases.", changed).format(count=changed))
    await it.ack()
    await views.redraw(it, position)


@routes.action(case_list.ARCHIVE)
async def archive_or_restore(it: Interaction) -> None:
    position, limit = here(it), it.config.limits.cases_per_agent
    await it.store.write(cases.set_archived, it.user, position.selected, not position.archived, limit)
    await views.redraw(it, replace(position, selected=()))


def _cases(position: ListPosition, everything: bool) -> CaseFilter:
    return position.shown if everything else position.chosen
