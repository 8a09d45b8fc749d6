"""A repair in words, the same in Slack and the terminal. Nothing here quotes a case."""

from collections.abc import Iterable

from bot.copilot.prompts import Cause
from bot.domain.fix_rule import PROBES, ROUNDS
from bot.i18n import _, ngettext
from storage.records.drafts import Attempt, Finding, Repair, RepairState, Target


def cases(case_ids: Iterable[int]) -> str:
    ids = list(map(str, case_ids))
    return ngettext("case {ids}", "cases {ids}", len(ids)).format(ids=", ".join(ids))


def headline(repair: Repair) -> str:
    named = cases([one.case_id for one in repair.targets if one.tester_ids] or repair.case_ids)
    if repair.state is RepairState.OTHER_CAUSE:
        sentence = {
            Cause.DATA: _("Not fixed: for {cases}, the Copilot blames missing data, which no edit can supply."),
            Cause.TOOLS: _("Not fixed: for {cases}, the Copilot blames a tool, which no edit can mend."),
            Cause.STANDARD: _("Not fixed: for {cases}, the Copilot blames the Standard, and not the agent."),
        }[Cause(repair.cause)]
    elif repair.state is RepairState.NO_EDIT_WORKED and repair.draft_id:
        sentence = _("Not proven: {draft} passes {cases}, but has not earned a release.")
    else:
        sentence = {
            RepairState.RUNNING: _("Looking for a fix for {cases}."),
            RepairState.FIXED: _("{draft} fixes {cases}, and the suite shows nothing broken."),
            RepairState.NO_EDIT_WORKED: _("Not fixed: no edit worked for {cases}."),
            RepairState.NOT_REPRODUCED: _("Nothing to fix: the live agent passed {cases} {count} times in a row."),
            RepairState.UNTESTED: _(
                "Untested suggestion for {cases}: this agent keeps its own prompt, so I cannot try it."
            ),
            RepairState.STOPPED: _("Not fixed: the repair of {cases} stopped. {cause}"),
        }[repair.state]
    named = cases(repair.case_ids) if repair.state in (RepairState.RUNNING, RepairState.STOPPED) else named
    return sentence.format(cases=named, draft=repair.draft_name, count=PROBES, cause=repair.cause)


def progress(repair: Repair) -> str:
    last = repair.attempts[-1] if repair.attempts else None
    if len(repair.targets) < len(repair.case_ids):
        return _("Asking the live agent.")
    if last is None or last.finding:
        sentence, number = _("Try {number} of {most}: the Copilot is writing an edit."), len(repair.attempts) + 1
    elif last.run_id:
        sentence, number = _("Try {number} of {most}: running the whole suite on the edit."), len(repair.attempts)
    else:
        sentence, number = _("Try {number} of {most}: testing the edit on fresh samples."), len(repair.attempts)
    return sentence.format(number=min(number, ROUNDS), most=ROUNDS)


def estimate(repair: Repair) -> str:
    return _("About {calls} model calls for each try.").format(calls=repair.estimate)


def tries(repair: Repair) -> list[tuple[int, Attempt]]:
    """Without an answer that blamed something else, and gave no edit."""
    return [(number, one) for number, one in enumerate(repair.attempts, 1) if one.edits or one.finding]


def outcome(repair: Repair, attempt: Attempt) -> str:
    if attempt.finding is None:
        return _("It was not tested.") if repair.state is RepairState.UNTESTED else _("Its test did not finish.")
    sentence = {
        Finding.HOLDS: _("It holds, and the whole suite earned its pass in run {run}."),
        Finding.MISFITS: _("It did not fit the instructions."),
        Finding.TOO_LARGE: _("It was too large to review."),
        Finding.REPEATED: _("It repeated an earlier try."),
        Finding.LEAKS: _(
            "It held personal data, a private conversation's words or hidden text, so it was thrown away."
        ),
        Finding.INVENTS: _(
            "It held a figure or a link that is in no Standard. If that is right, put it in the Standard."
        ),
        Finding.STILL_FAILS: _("The agent still failed {cases}."),
        Finding.MEMORISES: _("The agent passed {cases} as it is written, but failed it in other words."),
        Finding.BREAKS: _("It broke {cases}, in run {run}."),
        Finding.UNPROVEN: _("The live agent fails {cases} and its rewordings too seldom to show that the edit helps."),
        Finding.BLOCKED: _(
            "It broke nothing, but run {run} is stopped by {cases}. Fix them together, or accept that first."
        ),
        Finding.UNKNOWN: _("Run {run} gave no pass. {cause}"),
    }[attempt.finding]
    if attempt.finding is Finding.BREAKS and not attempt.case_ids:
        sentence = _("The suite as a whole passed less often, in run {run}.")
    return sentence.format(cases=cases(attempt.case_ids), run=attempt.run_id, cause=repair.cause)


def evidence(target: Target, attempt: Attempt) -> str:
    if not target.tester_ids:
        return _("Left out: the live agent passed it {count} times in a row.").format(count=PROBES)
    if (draft := attempt.trials.get(target.case_id)) is None:
        return ""
    sentence = _("Fresh samples: {before} passed before, {after} after. Reworded: {other_before} and {other_after}.")
    tallies = (target.live.original, draft.original, target.live.reworded, draft.reworded)
    before, after, other_before, other_after = (f"{one.passed}/{one.total}" for one in tallies)
    return sentence.format(before=before, after=after, other_before=other_before, other_after=other_after)


def borrowed(attempt: Attempt) -> str:
    return _("It repeats a customer's words: {words}").format(words=", ".join(attempt.borrowed)) * bool(
        attempt.borrowed
    )
