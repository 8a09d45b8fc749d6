"""One pair in one run, as a person who may overrule or accept it sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from bot import limits
from bot.domain.verdict import summarize
from bot.errors import UserError
from bot.i18n import _
from bot.runs import lifecycle, plan
from bot.runs.evidence import distinct_replies, evidence_of
from storage.database import Tx
from storage.queries import corrections, problems, results, runs
from storage.records.baselines import Acceptance, Problem
from storage.records.grades import Grade
from storage.records.reviews import DistinctReply
from storage.records.runs import Circumstances, Result, Run
from storage.records.work import Evidence

PASSES_OFFERED = 3
PASSES_SEARCHED = 20


@dataclass(frozen=True, kw_only=True)
class Review:
    run: Run
    evidence: Evidence
    replies: list[DistinctReply]
    problem: Problem | None  # As it is now.

    @property
    def acceptance(self) -> Acceptance | None:
        return (
            self.problem.acceptance if self.problem and self.evidence.result and self.evidence.result.accepted else None
        )

    @property
    def ids(self) -> tuple[int, int, int]:
        return self.run.id, self.evidence.case.id, self.evidence.tester_id

    def grade(self, reply: DistinctReply) -> Grade:
        """As it counts in this run."""
        samples = self.evidence.result.samples if self.evidence.result else ()
        return Grade.of([samples[sample] for sample in reply.samples if sample < len(samples)])


def load(tx: Tx, run_id: int, case_id: int, tester_id: int | None) -> Review:
    """The Tester may be left out when the run used only one on this case."""
    run = plan.get(tx, run_id)
    pairs = evidence_of(tx, run_id, [case_id] if 0 < case_id <= limits.LARGEST_ID else [])
    found = [one for one in pairs if tester_id in (None, one.tester_id)]
    if not found:
        message = _("Run {run} has no such Grade for case {case}. Check the numbers; the case may have been erased.")
        raise UserError(message.format(run=run_id, case=case_id))
    if len(found) > 1:
        raise UserError(_("Several Testers graded case {id}. Name one with --tester.").format(id=case_id))
    [one] = found
    replies = distinct_replies(tx, run_id, one.result, one.case.content.expected_output) if one.result else []
    problem = problems.of_cases(tx, [case_id]).get((case_id, one.tester_id))
    return Review(run=run, evidence=one, replies=replies, problem=problem)


def passes_to_review(tx: Tx, tester_id: int) -> list[Review]:
    """Complaints alone would make any judge look bad, and would miss the failures that it lets through."""
    candidates = corrections.unreviewed_passes(tx, tester_id, PASSES_SEARCHED)
    loaded = (load(tx, run_id, case_id, tester_id) for run_id, case_id in candidates)
    return list(
        islice((one for one in loaded if one.replies and one.replies[0].scorecard.judge_passed), PASSES_OFFERED)
    )


def amend(tx: Tx, run: Run, amended: Sequence[Result], around: Circumstances | None = None) -> None:
    """Replace some results of a run that has ended, and bring its verdict and its messages into line."""
    assert run.summary
    results.save(tx, run.id, amended)
    runs.set_summary(
        tx, run.id, summarize(results.of_run(tx, run.id), around or run.summary.circumstances, run.stopped)
    )
    lifecycle.announce(tx, run)
