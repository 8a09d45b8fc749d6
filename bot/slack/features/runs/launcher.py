"""`/codeer run`, its picker, and starting a run from any button."""

from dataclasses import replace

from pydantic import TypeAdapter

from bot import limits
from bot.domain.text import shorten
from bot.errors import UserError
from bot.i18n import _, ngettext
from bot.runs import plan
from bot.runs.plan import RunRequest
from bot.slack import forms
from bot.slack.blocks import Json, Message, actions, button, channel, md, modal, option, section
from bot.slack.commands import parse_command
from bot.slack.interaction import Interaction
from bot.slack.metadata import FromChannel
from bot.slack.routes import Routes
from bot.suite import labels, testers
from bot.suite.selection import meanings
from storage.records.runs import Origin
from storage.records.suite import CaseFilter
from storage.records.versions import CURRENT

routes = Routes()

START = "run.start"
START_ANYWAY = "run.start_anyway"
PICKER = "run.picker"
MOST_CHOICES = 25
NAME_CHARS = 100  # Of a version, so that a request fits in a button.

_REQUEST = TypeAdapter(RunRequest)


def _usage() -> dict[str, str]:
    return {
        "run <tester> [label]": _("Run that Tester's cases, or every Tester's with all. Alone, it opens a picker."),
        "run … --version v2 --against v1 --agent shop": _("Test another version, compare with one, or name the agent."),
        "run … --revision 3f2a9c1": _("Name the deploy of an agent that reports no version, so it can be released."),
    }


@routes.command("run", _usage)
async def run_command(it: Interaction) -> None:
    words, options = parse_command(it.body["text"]).arguments(("agent", "version", "against", "revision"))
    if not words:
        await _open_picker(it, options)
        return
    version, against = (shorten(options.get(name, ""), NAME_CHARS) for name in ("version", "against"))
    revision = options.get("revision", "")[: limits.REVISION_CHARS + 1]  # Fits a button, and is still refused.
    agents = [it.config.agent_name(options["agent"])] if "agent" in options else list(it.config.agents)
    origin = Origin(requester=it.user, channel=report_channel(it))
    choices = {
        f"{meaning.quoted} ({agent})" if len(agents) > 1 else meaning.quoted: RunRequest(
            origin=origin,
            tester_id=meaning.tester_id,
            cases=CaseFilter(agent=agent, label_id=meaning.label_id),
            version=version or None,
            against=against,
            revision=revision,
        )
        for meaning in await it.store.read(meanings, words)
        for agent in agents
    }
    if len(choices) == 1:
        await launch(it, *choices.values())
        return
    offered = [run_button(text, request, suffix=str(at)) for at, (text, request) in enumerate(choices.items())]
    question = _("Which run do you mean?")
    await it.tell(Message(question, [section(question), actions(*offered[:MOST_CHOICES])]))


def report_channel(it: Interaction) -> str:
    """Where it was asked for. We cannot post in other people's direct messages, so there it goes to our own."""
    if it.channel is None:
        return it.config.slack.triage_channel
    return it.user if it.channel.startswith("D") else it.channel


def run_button(text: str, request: RunRequest, *, suffix: str = "", action: str = START) -> Json:
    return button(
        text, f"{action}#{suffix}", _REQUEST.dump_json(request, exclude_defaults=True).decode(), style="primary"
    )


@routes.action(START)
async def start_chosen(it: Interaction) -> None:
    await launch(it, _REQUEST.validate_json(it.value))


@routes.action(START_ANYWAY)
async def start_large(it: Interaction) -> None:
    await launch(it, _REQUEST.validate_json(it.value), confirmed=True)


async def check_reachable(it: Interaction, where: str) -> None:
    if not (await it.hub.directory.place(where)).reachable:
        raise UserError(_("I cannot post in that channel. Invite me with `/invite @Codeer`, then try again."))


async def launch(it: Interaction, request: RunRequest, *, confirmed: bool = False) -> None:
    """Start a run for the person who is acting, and tell them wherever its own message would not."""
    where = request.origin.channel or report_channel(it)
    request = replace(request, origin=Origin(requester=it.user, channel=where))
    if it.body.get("type") == "block_actions" and it.view:
        await it.wait_screen(_("Run"))
    preparing = _prepare(it, request, where)
    prepared = await (it.wait_screen_if_slow(_("Run"), preparing) if it.submitting else preparing)
    if prepared.is_large and not confirmed:
        go_on = run_button(_("Run it"), request, action=START_ANYWAY)
        await it.tell(Message(prepared.estimate, [section(prepared.estimate), actions(go_on)]), replace=True)
        return
    started = await it.store.write(plan.start, prepared)
    await it.hub.queue.submit(started.run.id)
    if started.joined:
        await it.tell(
            _("The same run, {id}, is already in progress. I will tell you its verdict.").format(id=started.run.id),
            replace=True,
        )
    elif not _in_sight(it, where):
        sentence = ngettext(
            "Run {id} has started: {count} case on {version}. Follow it in {channel}.",
            "Run {id} has started: {count} cases on {version}. Follow it in {channel}.",
            started.run.cases,
        )
        facts = {"id": started.run.id, "count": started.run.cases, "version": started.run.version.name}
        await it.tell(Message(md(sentence, **facts, channel=channel(where))), replace=True)


def _in_sight(it: Interaction, where: str) -> bool:
    """Whether the run's message appears in the channel where the person typed the command or opened its picker."""
    return where != it.user if it.submitting else "command" in it.body and where == it.channel


async def _prepare(it: Interaction, request: RunRequest, where: str) -> plan.Plan:
    await check_reachable(it, where)
    prepared = await plan.prepare(it.hub.workspace, request)
    _refuse_empty(prepared)
    return prepared


def _refuse_empty(prepared: plan.Plan) -> None:
    if prepared.scope.pairs:
        return
    if skipped := prepared.scope.skipped:
        message = ngettext(
            "No cases to run: {count} case is not assigned to this Tester. Assign it with `/codeer cases`.",
            "No cases to run: {count} cases are not assigned to this Tester. Assign them with `/codeer cases`.",
            skipped,
        )
        raise UserError(message.format(count=skipped))
    raise UserError(_("There are no cases to run. Flag a bad reply with 🚩, or bring a file in with `/codeer import`."))


async def _open_picker(it: Interaction, given: dict[str, str]) -> None:
    live, known = await it.store.read(testers.live), await it.store.read(labels.every)
    if not live:
        raise UserError(testers.none_yet())
    options = [option(tester.id, tester.name) for tester in live]
    options = [option(testers.ALL, _("Every Tester")), *options] if len(live) > 1 else options
    blocks = [forms.menu("tester", _("Tester"), options, options[0]["value"])]
    if known:
        labelled = [option(label.id, label.name) for label in known]
        blocks.append(forms.menu("label", _("Only cases with this label"), labelled, optional=True))
    if len(it.config.agents) > 1:
        blocks.append(
            forms.menu("agent", _("Agent"), [option(name, name) for name in it.config.agents], given.get("agent"))
        )
    names = dict.fromkeys(
        [*(name for versions in it.config.agents.values() for name in versions), *filter(None, [given.get("version")])]
    )
    if len(names) > 1:
        versions = [option(name[:75], name) for name in names]
        blocks.append(forms.menu("version", _("Version"), versions, given.get("version", CURRENT)))
        blocks.append(
            forms.menu(
                "against",
                _("Compare with"),
                versions,
                given.get("against"),
                optional=True,
                hint=_("Leave it empty to compare with the live agent."),
            )
        )
    if "revision" in given or any(versions[CURRENT].needs_revision for versions in it.config.agents.values()):
        hint = _("A commit, say. An agent that reports no version needs one to be released.")
        revision = given.get("revision", "")[: limits.REVISION_CHARS + 1]
        blocks.append(forms.text_input("revision", _("Revision"), revision, optional=True, hint=hint))
    await it.open(
        modal(_("Run"), blocks, callback=PICKER, submit=_("Run"), metadata=FromChannel(channel=report_channel(it)))
    )


@routes.submission(PICKER)
async def start_picked(it: Interaction) -> None:
    form = it.form
    cases = CaseFilter(agent=form.choice("agent") or None, label_id=form.number("label"))
    request = RunRequest(
        origin=Origin(requester=it.user, channel=it.metadata(FromChannel).channel),
        tester_id=form.number("tester"),
        cases=cases,
        version=form.choice("version") or None,
        against=form.choice("against"),
        revision=form.text("revision"),
    )
    await launch(it, request)
