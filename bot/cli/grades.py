"""People's say on Grades: listing and accepting problems, correcting and calibrating."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from bot.cli.session import CANNOT_TELL, AsJson, GradedBy, actor, in_workspace, write
from bot.cli.standards import warn_about
from bot.cli.terminal import say, say_json, warn
from bot.config import Config
from bot.domain.context import in_brief
from bot.domain.text import harmless_json, one_line
from bot.errors import UserError
from bot.reports.comparison import load_comparison
from bot.reports.explanation import fails_since, grade_name, line_text, standing
from bot.reports.headline import headline
from bot.reviews import acceptance, correction, review
from bot.reviews.calibration import Calibration, calibrate, read_labelled
from bot.reviews.review import Review
from bot.runs import problems, slides
from bot.secrets import masked
from bot.suite import assignments, testers
from bot.workspace import Workspace
from storage.database import Tx
from storage.records.baselines import Acceptance
from storage.records.suite import TesterContent
from storage.records.work import ListedProblem


class Should(StrEnum):
    PASS = "pass"
    FAIL = "fail"


def correct_command(
    run: int,
    case: int,
    grade: Annotated[Should | None, typer.Argument(help="Your Grade. Without it, the replies are listed.")] = None,
    tester: GradedBy = "",
    reply: Annotated[int | None, typer.Option(metavar="N", help="Needed only when the samples differ.")] = None,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. It is kept with your name.")] = "",
    standard: Annotated[
        str | None, typer.Option(metavar="TEXT", help="A Standard that would grade the next such reply rightly.")
    ] = None,
) -> None:
    if grade is None and (reason or standard is not None):
        raise UserError("Give your Grade too: pass or fail.")

    def correct(tx: Tx, config: Config) -> str:
        seen = review.load(tx, run, case, testers.named(tx, tester).id if tester else None)
        if grade is None:
            return _listing(seen)
        number = 1 if reply is None and len(seen.replies) == 1 else reply
        if seen.replies and (number is None or not 1 <= number <= len(seen.replies)):
            raise UserError(f"Choose one of these with --reply.\n{_listing(seen)}")
        sample = seen.replies[number - 1].samples[0] if seen.replies and number else 0
        seen = correction.correct(tx, actor(), run, seen.ids[1:], sample, passed=grade is Should.PASS, reason=reason)
        if standard is None:
            warn("It holds for these very words. For the next reply too, add --standard with the Standard edited.")
        else:
            its_tester = testers.get(tx, seen.ids[2])
            revision = assignments.get(tx, case, its_tester).revision
            correction.teach(tx, actor(), run, seen.ids[1:], sample, revision, standard)
            warn_about(tx, config, standard, its_tester.content, seen.run.version.agent)
        now = fails_since(seen) or headline(load_comparison(tx, run))
        return f"Recorded. Case {case}: {standing(seen.evidence)}.\n{now}"

    say(in_workspace(lambda space: space.store.write(correct, space.config)))


def _listing(seen: Review) -> str:
    lines = []
    for number, one in enumerate(seen.replies, 1):
        by = f" by {one.correction.author}" if one.correction else ""
        lines.append(f"Reply {number}: {grade_name(seen.grade(one))}{by}. Samples: {len(one.samples)}.")
        lines += [indent(f"Why: {one.correction.reason}", "  ")] if one.correction and one.correction.reason else []
        lines.append(indent("\n".join([one_line(one.reply.text, 1000), *map(line_text, one.scorecard.lines)]), "  "))
    return "\n".join(lines) or "No reply was graded."


def accept_command(
    run: Annotated[int, typer.Argument(help="A finished run of the live version.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why it is acceptable. Kept with your name.")],
    case: Annotated[int | None, typer.Argument(help="The case that is a problem.")] = None,
    tester: GradedBy = "",
    until: Annotated[
        str, typer.Option(metavar="YYYY-MM-DD", help="The last day, in UTC. Default: until it ends.")
    ] = "",
    every: Annotated[bool, typer.Option("--all", help="Every problem in that run, and a slide.")] = False,
) -> None:
    if every == (case is not None) or (every and tester):
        raise UserError("Name one case, or give --all alone for all of the run's problems.")

    def accept(tx: Tx) -> acceptance.Acceptable:
        tester_id = testers.named(tx, tester).id if tester else None
        pair = None if case is None else review.load(tx, run, case, tester_id).ids[1:]
        return acceptance.accept(tx, actor(), run, pair, reason, until)

    accepted = write(accept)
    for why in accepted.stale:
        warn(f"Not accepted: {why}")
    case_ids = sorted({case_id for case_id, _tester in accepted.pairs})
    say(f"Accepted from run {run}. Cases: {', '.join(map(str, case_ids)) or 'none'}.")


def calibrate_command(
    file: Annotated[Path, typer.Argument(help="JSON lines, each with input, reply, criterion and label.")],
    model: Annotated[str, typer.Option(help="The judge to measure. Default: the Tester's, or the config's.")] = "",
    tester: Annotated[str, typer.Option(metavar="NAME", help="Judge with this Tester's instructions.")] = "",
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only the first N lines.")] = None,
    as_json: AsJson = False,
) -> None:
    examples = read_labelled(file)[:limit]

    async def measure(workspace: Workspace) -> Calibration:
        content = (await workspace.store.read(testers.named, tester)).content if tester else TesterContent(name="")
        warn(f"Replies to grade: {len(examples)}.")
        return await calibrate(
            workspace, replace(content, model=model or content.model, sees_steps=False, standard=""), examples
        )

    found = in_workspace(measure)
    say(_as_json(found) if as_json else _as_text(found))
    for cause, count in found.not_checked.most_common():
        warn(f"{count} not checked: {cause}")
    if found.not_checked:
        raise typer.Exit(CANNOT_TELL)


def _as_json(found: Calibration) -> str:
    agreement = found.agreement
    return harmless_json(
        {
            "model": found.model,
            "checked": agreement.total,
            "not_checked": found.not_checked.total(),
            "agreement": agreement.agreed / agreement.total if agreement.total else None,
            "kappa": agreement.kappa,
            "false_passes": agreement.false_passes,
            "false_fails": agreement.false_fails,
            "disagreeing_lines": [example.number for example in found.disagreements],
        }
    )


def _as_text(found: Calibration) -> str:
    agreement = found.agreement
    agreed, total = agreement.agreed, agreement.total
    rows = {
        "Judge": found.model,
        "Agreement": f"{agreed / total:.1%} ({agreed} of {total})" if total else "unknown",
        "Cohen's kappa": "undefined" if agreement.kappa is None else f"{agreement.kappa:.2f}",
        "False passes": agreement.false_passes,
        "False fails": agreement.false_fails,
        "Not checked": found.not_checked.total(),
    }
    return "\n".join(f"{name:<15}{value}" for name, value in rows.items())


def problems_command(
    agent: Annotated[str, typer.Option(metavar="NAME", help="Only this agent's.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    async def read(space: Workspace) -> tuple[list[ListedProblem], dict[str, Acceptance | None], list[str]]:
        name = space.config.agent_name(agent) if agent else None
        agents = [name] if name else list(space.config.agents)
        return await space.store.read(
            lambda tx: (problems.listed(tx, name), slides.standing(tx, agents), problems.unanswered(tx, agents))
        )

    found, slid, unanswered = in_workspace(read)
    for sentence in unanswered:
        warn(sentence)
    if as_json:
        say_json([_problem_as_json(one) for one in found])
        return
    for name, accepted in slid.items():
        say(f"Broken: the suite of {name} as a whole passes less often than it did.")
        _say_accepted(accepted)
    for one in found:
        problem, case = one.problem, one.case
        state = problem.state + ", critical" * case.content.critical
        say(f"Case {case.id} ({one.tester})  {state} since {problem.since:%Y-%m-%d}  {in_brief(case.content, 80)}")
        _say_accepted(problem.acceptance)
    if not (found or slid or unanswered):
        warn("No problem is open. That is as of the live agent's last real answer to each case.")


def _say_accepted(accepted: Acceptance | None) -> None:
    if accepted:
        until = f" until {accepted.until}" if accepted.until else ""
        say(f"  Accepted by {accepted.author}{until}: {one_line(accepted.reason, 200)}")


def _problem_as_json(one: ListedProblem) -> dict[str, object]:
    problem, accepted = one.problem, one.problem.acceptance
    return {
        "id": one.case.id,
        "tester": one.tester,
        "input": masked(one.case.content.input),
        "state": problem.state,
        "since": problem.since.isoformat(timespec="seconds"),
        "owner": None,  # Nobody can take a problem yet.
        "accepted": accepted
        and {"by": accepted.author, "reason": accepted.reason, "until": accepted.until and accepted.until.isoformat()},
    }
