"""`/codeer problems`."""

from bot.i18n import _, ngettext
from bot.reports.explanation import state_name
from bot.runs import problems, slides
from bot.slack import buttons, pieces
from bot.slack.audience import OPERATOR
from bot.slack.blocks import Json, Message, context, joined, md, moment, packed, section
from bot.slack.commands import parse_command
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from storage.records.work import ListedProblem

routes = Routes()
LISTED = 40


@routes.command("problems", lambda: {"problems": _("List what is wrong on the live agent, and accept what can wait.")})
async def list_problems(it: Interaction) -> None:
    _words, options = parse_command(it.body["text"]).arguments(["agent"])
    agent = it.config.agent_name(options["agent"]) if options else None
    found = await it.store.read(problems.listed, agent)
    agents = [agent] if agent else list(it.config.agents)
    slid, unanswered = await it.store.read(lambda tx: (slides.standing(tx, agents), problems.unanswered(tx, agents)))
    if not (found or slid):
        none = _("No problem is open. That is as of the live agent's last real answer to each case.")
        await it.tell("\n".join([*unanswered, none]))
        return
    title = ngettext("{count} problem on the live agent", "{count} problems on the live agent", len(found)).format(
        count=len(found)
    )
    to_fix = [one.case.id for one in found if not one.problem.acceptance and one.case.agent == found[0].case.agent]
    groups = [
        [
            section(
                md("*{title}*", title=title), buttons.fix(to_fix) if to_fix and it.hub.workspace.has_copilot else None
            )
        ],
        *([section(f"⚠️ {sentence}")] for sentence in unanswered),
        *(
            [
                section(md(_("Broken: the suite as a whole passes less often than it did."))),
                context(name, pieces.accepted_by(accepted, 80) if accepted else ""),
            ]
            for name, accepted in slid.items()
        ),
        *(_row(one, len(it.config.agents) > 1) for one in found[:LISTED]),
    ]
    if len(found) > LISTED:
        groups.append([context(md(_("`codeer-bot problems` lists them all.")))])
    for blocks in packed(groups):
        await it.tell(Message(title, blocks))


def _row(one: ListedProblem, name_agent: bool) -> list[Json]:
    problem, case = one.problem, one.case
    ids = (one.latest_run_id or problem.run_id, *problem.pair)
    line = joined(
        [
            md("*{state}*", state=state_name(problem.state)),
            _("critical") * case.content.critical,
            pieces.case_title(case, OPERATOR, 80),
        ]
    )
    facts = [md(_("Since {time}"), time=moment(problem.since)), one.tester, case.agent * name_agent]
    if problem.acceptance:
        return [section(line, buttons.open_case(case.id)), context(*facts, pieces.accepted_by(problem.acceptance, 80))]
    return [section(line, buttons.accept(*ids)), context(*facts)]
