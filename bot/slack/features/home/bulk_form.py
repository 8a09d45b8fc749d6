"""Assigning, labelling, archiving and restoring many cases at once."""

from dataclasses import replace

from bot.errors import UserError
from bot.i18n import _, ngettext
from bot.slack import case_inputs
from bot.slack.blocks import Json, context, md, modal, option, section
from bot.slack.features.home import case_list, views
from bot.slack.features.home.listeners import here
from bot.slack.interaction import Interaction
from bot.slack.list_position import ListPosition, carrying, position_in
from bot.slack.routes import Routes
from bot.suite import cases, edits, labels, testers
from storage.database import Tx
from storage.queries import cases as stored_cases
from storage.queries import labels as stored_labels
from storage.queries import testers as stored_testers

routes = Routes()

QUICK = 1000  # Pairs and labels that can be changed before Slack must have its answer.


@routes.action(case_list.REGROUP)
async def open_form(it: Interaction) -> None:
    await it.open(await it.store.read(regroup_form, here(it), it.value == "all"))


def regroup_form(tx: Tx, position: ListPosition, everything: bool) -> Json:
    count = len(_cases(tx, position, everything))
    by_tester = [option(tester.id, tester.name) for tester in stored_testers.live(tx)]
    by_label = [option(label.id, label.name) for label in stored_labels.every(tx)]
    blocks = [
        section(md(ngettext("This changes *{count} case*.", "This changes *{count} cases*.", count), count=count)),
        *case_inputs.several("assign", _("Assign Testers"), by_tester),
        *case_inputs.several("unassign", _("Unassign Testers"), by_tester),
        context(_("An unassigned Tester's Standards are kept, and return when it is assigned again.")),
        *case_inputs.several("label", _("Add labels"), by_label),
        case_inputs.new_labels_input(),
        *case_inputs.several("unlabel", _("Remove labels"), by_label),
    ]
    metadata = carrying(position, everything=everything, count=count)
    return modal(_("Assign or label"), blocks, callback=case_list.REGROUP, submit=_("Apply"), metadata=metadata)


@routes.submission(case_list.REGROUP)
async def regroup(it: Interaction) -> None:
    position, count = position_in(it.view) or ListPosition(), it.metadata["count"]
    picked = [case_inputs.picked(it.form, name) for name in ("assign", "unassign", "label", "unlabel")]
    new_labels = await it.store.read(case_inputs.new_labels, it.form)
    if not (changes := sum(map(len, picked)) + len(new_labels)):
        raise UserError(_("Choose a Tester or a label first."))
    change = edits.Regrouping(picked[0], picked[1], picked[2], picked[3], new_labels)
    if slow := count * changes > QUICK:
        await it.wait_screen(_("Assign or label"), _("Saving…"))
    changed = await it.store.write(_regroup, it.user, position, it.metadata["everything"], change)
    if slow:
        await it.tell(ngettext("Done: {count} case.", "Done: {count} cases.", changed).format(count=changed))
    await it.ack()
    await views.redraw(it, position)


@routes.action(case_list.ARCHIVE)
async def archive_or_restore(it: Interaction) -> None:
    position, limit = here(it), it.config.limits.cases_per_agent
    await it.store.write(cases.set_archived, it.user, position.selected, not position.archived, limit)
    await views.redraw(it, replace(position, selected=()))


def _regroup(tx: Tx, actor: str, position: ListPosition, everything: bool, change: edits.Regrouping) -> int:
    case_ids = _cases(tx, position, everything)
    edits.regroup(tx, actor, case_ids, change)
    return len(case_ids)


def _cases(tx: Tx, position: ListPosition, everything: bool) -> list[int]:
    if not everything:
        return list(position.selected)
    if position.tester_id:
        testers.get(tx, position.tester_id)
    if position.label_id:
        labels.get(tx, position.label_id)
    return stored_cases.ids(tx, position.shown)
