"""A look over all of a run's results so far, for what no single pair shows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.domain import conclusions
from bot.domain.candidate_rule import CandidateRule, Sides
from bot.domain.live_rule import LiveRule
from bot.domain.slide import LiveSlide
from bot.runs import plan
from bot.runs.same_reply import same_reply, without_silent_other_side
from storage.bulk import chunks
from storage.database import Tx
from storage.queries import baselines, plans, problems, results
from storage.records.baselines import History
from storage.records.runs import Change, Circumstances, Run
from storage.records.work import RunPair


@dataclass(frozen=True, kw_only=True)
class Survey:
    run: Run
    planned: list[RunPair]
    rule: LiveRule | CandidateRule  # Its bars know of every pair.
    circumstances: Circumstances
    round: int  # The furthest that any pair has come.
    behind: list[int]  # The cases that have yet to go through it.
    wants_round: bool
    suspects: list[int]  # A candidate's cases that need confirming.
    slide: LiveSlide | None = None


def rule_for(tx: Tx, run: Run) -> LiveRule | CandidateRule:
    kind = LiveRule if run.options.live else CandidateRule
    return kind(plans.baseline_tallies(tx, run.id), run.pairs, run.options.attempts)


def survey(tx: Tx, run_id: int) -> Survey:
    run = plan.get(tx, run_id)
    planned = without_silent_other_side(tx, run, results.of_run(tx, run_id))
    checked = [one for one in planned if one.result and one.result.change is not Change.UNKNOWN]
    rule, round = rule_for(tx, run), max((one.result.round for one in checked if one.result), default=0)
    behind = sorted({one.case_id for one in checked if one.result and one.result.round < round and not one.counted})
    slide, suspects = None, []
    if isinstance(rule, LiveRule):
        slide = _live_slide(tx, run, rule, checked)
        wanted = (
            slide is not None and slide.wants_round(round, rule.attempts) and not any(one.counted for one in checked)
        )
        around = Circumstances(live=True)
        if slide:
            began = bool(slide.slide and slide.slide.slid and not slide.cases_down)
            around = replace(around, slide=slide.slide, slide_is_news=began, slide_ending=slide.ending)
    else:
        by_case: defaultdict[int, list[Sides]] = defaultdict(list)
        sides = {
            one.result.pair: conclusions.sides_of(one.result, against_live=not run.options.against)
            for one in checked
            if one.result
        }
        for pair, one in sides.items():
            by_case[pair[0]].append(one)
            rule.side_to_sample(pair, one)  # So that the bars know of all before any is weighed.
        suspects = sorted({pair[0] for pair, one in sides.items() if rule.side_to_sample(pair, one)})
        change, wanted = rule.suite(by_case.values(), round)
        around = Circumstances(slide=change, cut_short=wanted or bool(behind))
    commonest, alike = same_reply(tx, run, [one.result for one in planned if one.result], run.cases)
    return Survey(
        run=run,
        planned=planned,
        rule=rule,
        circumstances=replace(around, same_reply=alike, same_reply_key=commonest),
        round=round,
        behind=behind,
        wants_round=wanted and not alike,
        suspects=suspects,
        slide=slide,
    )


def _live_slide(tx: Tx, run: Run, rule: LiveRule, checked: Sequence[RunPair]) -> LiveSlide | None:
    """None for a run that holds only a few of the cases of a slide, and so can say nothing of it."""
    histories: list[tuple[RunPair, History]] = []
    for some in chunks(checked):
        stored = baselines.of_cases(tx, {one.case_id for one in some})
        for one in some:
            assert one.result
            had = stored.get(one.result.pair)
            if one.counted and had:
                histories.append((one, had.history))
            else:
                histories.append((one, conclusions.tonights_history(one.result, had)))
                rule.wants_sample(one.result.pair, histories[-1][1])
    by_case: defaultdict[int, list[History]] = defaultdict(list)
    for one, history in histories:
        by_case[one.case_id].append(history if one.counted else rule.settled(history))
    slide = LiveSlide(by_case.values())
    return (
        None
        if slide.cases_down and problems.cases_in_slide(tx, run.version.agent, run.id) > slide.cases_down
        else slide
    )
