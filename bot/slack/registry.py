"""Every feature that Slack is wired to, and the help that lists their commands."""

from dataclasses import fields

from bot.i18n import _
from bot.slack.blocks import Message, context, joined, md, section
from bot.slack.features import labels, problems, repairs, replace, schedules
from bot.slack.features.cases import edit_forms as cases_edit_forms
from bot.slack.features.cases import listeners as cases_listeners
from bot.slack.features.drafts import editor as drafts_editor
from bot.slack.features.drafts import listeners as drafts_listeners
from bot.slack.features.flags import draft_offer as flags_draft_offer
from bot.slack.features.flags import form as flags_form
from bot.slack.features.flags import listeners as flags_listeners
from bot.slack.features.flags import reporters as flags_reporters
from bot.slack.features.flags import triage as flags_triage
from bot.slack.features.grades import diagnosis_view as grades_diagnosis_view
from bot.slack.features.grades import listeners as grades_listeners
from bot.slack.features.grades import reason_form as grades_reason_form
from bot.slack.features.home import bulk_form as home_bulk_form
from bot.slack.features.home import listeners as home_listeners
from bot.slack.features.releases import history as releases_history
from bot.slack.features.releases import listeners as releases_listeners
from bot.slack.features.releases import record as releases_record
from bot.slack.features.runs import controls as runs_controls
from bot.slack.features.runs import delivery as runs_delivery
from bot.slack.features.runs import launcher as runs_launcher
from bot.slack.features.testers import form as testers_form
from bot.slack.features.testers import listeners as testers_listeners
from bot.slack.features.uploads import listeners as uploads_listeners
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes

FEATURES = (
    cases_edit_forms,
    cases_listeners,
    drafts_editor,
    drafts_listeners,
    flags_draft_offer,
    flags_form,
    flags_listeners,
    flags_reporters,
    flags_triage,
    grades_diagnosis_view,
    grades_listeners,
    grades_reason_form,
    home_bulk_form,
    home_listeners,
    labels,
    problems,
    releases_history,
    releases_listeners,
    releases_record,
    repairs,
    replace,
    runs_controls,
    runs_delivery,
    runs_launcher,
    schedules,
    testers_form,
    testers_listeners,
    uploads_listeners,
)


def _merged() -> Routes:
    merged = Routes()
    for feature in FEATURES:
        for table in fields(Routes):
            into, more = getattr(merged, table.name), getattr(feature.routes, table.name)
            if twice := into.keys() & more.keys():
                raise RuntimeError(f"{feature.__name__} registers {twice} again")
            into.update(more)
    return merged


ROUTES = _merged()


@ROUTES.command("help", lambda: {"help": _("Show this list.")}, anyone=True)
async def show_help(it: Interaction) -> None:
    commands = sorted(ROUTES.commands.items(), key=lambda item: (item[0] != "run", item[0] == "help", item[0]))
    lines = [
        md(f"`/codeer {typed}`  {{meaning}}", meaning=meaning)
        for _verb, route in commands
        if route.usage and (route.anyone or it.operator)
        for typed, meaning in route.usage().items()
    ]
    flagging = md(_("*To report a bad reply,* react to it with 🚩, or choose “Flag bad reply” in its message menu."))
    blocks = [section(flagging), section(joined(lines, "\n"))]
    if not it.operator:
        blocks.append(context(_("Operators have more commands, for cases, runs and releases.")))
    await it.tell(Message(_("How to use Codeer"), blocks))
