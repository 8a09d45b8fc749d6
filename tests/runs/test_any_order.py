"""The nine rules of docs/verdicts.md, checked after each of a random sequence of events.

STORIES=200 plays more seeds. The agent is scripted, so the test knows what is really true at each step.
"""

import os
import random
import re
from dataclasses import dataclass, field
from xml.etree import ElementTree

import pytest

from tests.support.models import error, verdict
from tests.support.releasing import approve, gate, records

STEPS, CASES = 30, 6
STANDARD = "Must be kind"


@dataclass
class Case:
    id: int
    input: str
    standard: str = STANDARD
    critical: bool = False
    archived: bool = False
    passed_by_a_person: bool = False  # Its rude reply.
    accepted: bool = False
    has_new_line: bool = False  # Missing that too ends an acceptance.
    # As the latest night told it.
    wrong: bool = False
    broken: bool = False
    has_passed: bool = False
    since_last_night: set = field(default_factory=set)  # What has happened to it.

    @property
    def row(self):
        return {"input": self.input, "rubric": self.standard, "critical": str(self.critical).lower()}


class Story:
    def __init__(self, deployment, models, seed):
        self.deployment, self.models, self.random, self.log = deployment, models, random.Random(seed), []
        self.cases, self.lenient, self.judges = [], False, 0
        self.rude = {"agent": set()}  # By model, the cases that it answers rudely.
        self.live, self.candidate, self.before_release = "agent", None, None
        self.failures = {}  # By model, case and wording, as far as its runs have shown them under today's grading.
        self.trouble, self.lucky, self.latest_night, self.approved = None, set(), None, {}
        self.graded_leniently = False
        models.agent, models.judge = self._agent, self._judge

    def _agent(self, call):
        number = int(re.search(r"\d+", call.input)[0])
        if self.trouble == "down":
            return error(400)
        if self.trouble == "apologises":
            return "Sorry, something went wrong."
        rude = number in self.rude[call.model] and (call.model, number) not in self.lucky
        self.lucky.discard((call.model, number))
        return f"A {'rude' if rude else 'kind'} answer to question {number}."

    def _judge(self, call):
        return verdict(call, self.lenient or "rude" not in call.part("reply"))

    def fails(self, case, model):
        return case.id in self.rude[model] and not self.lenient and not case.passed_by_a_person

    @property
    def suite(self):
        return [case for case in self.cases if not case.archived]

    def pick(self, fits=lambda case: True):
        return self.random.choice([case for case in self.suite if fits(case)] or [None])

    def check(self, rule, holds, about=""):
        assert holds, f"Rule {rule}: {about}\n" + "\n".join(self.log)

    async def cli(self, *arguments):
        outcome = await self.deployment.cli(*arguments)
        assert outcome.code == 0, outcome.err

    async def play(self):
        for _case in range(CASES):
            await self.add_case()
        await self.night()
        events = {
            self.night: 8,
            self.lucky_night: 2,
            self.outage: 2,
            self.break_a_case: 4,
            self.mend_a_case: 2,
            self.add_case: 1,
            self.edit_input: 1,
            self.edit_standard: 1,
            self.mark_critical: 1,
            self.archive_or_restore: 2,
            self.change_judge: 1,
            self.correct: 1,
            self.accept: 2,
            self.new_candidate: 3,
            self.run_candidate: 2,
            self.run_checkout: 1,
            self.release: 3,
            self.deploy: 2,
            self.roll_back: 1,
        }
        for event in self.random.choices(list(events), list(events.values()), k=STEPS):
            self.log.append(event.__name__)
            await event()
        await self.night()

    async def add_case(self):
        self.cases.append(case := Case(len(self.cases) + 1, f"Question {len(self.cases) + 1}"))
        if self.random.random() < 0.2:
            for rude in self.rude.values():
                rude.add(case.id)
        await self.deployment.add_cases(case.row)

    async def break_a_case(self):
        if case := self.pick():
            self.rude[self.live].add(case.id)
            self.log[-1] += f" {case.id}"

    async def mend_a_case(self):
        if case := self.pick(lambda case: case.id in self.rude[self.live]):
            self.rude[self.live].remove(case.id)
            self.log[-1] += f" {case.id}"

    def edited(self, case, how):
        self.log[-1] += f" {case.id}"
        case.since_last_night.add(how)
        case.passed_by_a_person = False
        if how != "input":
            self.failures = {key: count for key, count in self.failures.items() if key[1] != case.id}

    async def edit_input(self):
        if case := self.pick(lambda case: not case.passed_by_a_person):
            case.input = case.input.removesuffix("?") if "?" in case.input else case.input + "?"
            self.edited(case, "input")
            await self.cli("case", "edit", case.id, "--input", case.input)

    async def edit_standard(self):
        if case := self.pick():
            case.standard += f"\nMust be clear about point {len(case.standard)}"
            self.edited(case, "grading")
            case.has_new_line = True
            await self.deployment.add_cases(case.row)

    async def mark_critical(self):
        if case := self.pick(lambda case: not case.critical):
            case.critical, case.accepted = True, False
            self.log[-1] += f" {case.id}"
            await self.cli("case", "edit", case.id, "--critical")

    async def archive_or_restore(self):
        case = self.random.choice([case for case in self.cases if case.archived or case.wrong] or self.cases)
        if case.archived or len(self.suite) > 5:
            case.archived = not case.archived
            self.log[-1] += f" {case.id}: {case.archived}"
            case.since_last_night ^= {"moved"}
            await self.cli("case", "archive" if case.archived else "restore", case.id)

    async def change_judge(self):
        self.lenient, self.judges, self.failures = not self.lenient, self.judges + 1, {}
        self.deployment.configure("judge", model=f"judge-{self.judges}")
        for case in self.cases:
            case.since_last_night.add("grading")

    async def correct(self):
        seen = self.latest_night.each("grade")
        case = self.pick(lambda case: seen.get(case.input) == "fail" and not case.since_last_night)
        if case and self.latest_night.each("samples")[case.input]["passed"] == 0:
            self.edited(case, "corrected")
            case.passed_by_a_person = True
            await self.cli("correct", self.latest_night.json["run"], case.id, "pass")
            case.broken = case.wrong = case.accepted = False

    async def accept(self):
        seen = self.latest_night.each("grade")
        if case := self.pick(lambda case: seen.get(case.input) == "fail" and case.wrong and not case.accepted):
            outcome = await self.deployment.cli("accept", self.latest_night.json["run"], case.id, "--reason", "Later.")
            case.accepted = outcome.code == 0
            self.log[-1] += f" {case.id}: {outcome.err}"

    async def run(self, *options):
        outcome = await self.deployment.run(*options, "--junit", "out.xml")
        self.log.append(f"  {outcome.json['headline']}")
        again = await self.deployment.cli("report", "--json")
        self.check(9, (again.code, again.json) == (outcome.code, outcome.json), "the report differs from the run")
        junit = ElementTree.parse("out.xml").getroot()
        self.check(9, (junit.get("failures") != "0") == (outcome.code == 1), "JUnit differs from the exit code")
        self.check(9, junit.get("errors") == "0" or outcome.code, "JUnit has errors")
        return outcome, {one["input"]: one for one in outcome.json["cases"]}

    async def lucky_night(self):
        self.lucky = {(self.live, case.id) for case in self.suite if case.broken and self.fails(case, self.live)}
        await self.night()

    async def night(self):
        outcome, found = await self.run()
        said, self.latest_night, self.lucky = outcome.json["headline"], outcome, set()
        for case in self.suite:
            one, fails = found[case.input], self.fails(case, self.live)
            regressed, events = one["change"] == "regressed", case.since_last_night
            if fails and case.broken and not case.accepted:
                self.check(1, regressed and outcome.code == 1, f"case {case.id} is still broken")
            if fails and case.critical and not case.accepted:
                self.check(2, outcome.code == 1, f"nobody has accepted critical case {case.id}")
            if not case.has_passed and not any(case.id not in rude for rude in self.rude.values()) and not self.judges:
                self.check(6, not regressed or not fails, f"case {case.id} has never passed, so it did not break")
            if case.broken and not fails and not regressed and "moved" not in events:
                told = re.search(
                    rf"ases? [\d, ]*\b{case.id}\b[\d, ]* (pass|was noise|were noise|is unstable|are unstable)|…", said
                )
                self.check(1, told, f"case {case.id} ended in silence")
                if case.id in self.rude[self.live]:
                    self.check(1, one["change"] != "fixed", f"case {case.id} was not mended")
            if case.wrong and case.id in self.rude[self.live] and self.lenient and not self.graded_leniently:
                self.check(7, "judge" in said or events != {"grading"}, f"the judge turned case {case.id}")
            self.check(3, not regressed or fails or case.has_passed or case.wrong, f"case {case.id} has only passed")
            await self.check_problem(case, one, fails)
            case.broken = regressed or (case.broken and fails)
            case.has_passed |= one["samples"]["passed"] > 0
            case.since_last_night = set()
        for case in self.cases:
            if case.archived and case.wrong and "moved" in case.since_last_night:
                self.check(1, re.search(rf"\b{case.id}\b[\d, ]* (was|were) taken out", said), f"case {case.id} left")
            case.since_last_night -= {"moved"}
        self.graded_leniently = self.lenient

    async def check_problem(self, case, found, fails):
        if "problem" in found:
            self.check(1, found["problem"] or not fails, f"case {case.id} fails, so it is a problem")
            self.check(2, case.accepted or not found["accepted"], f"nobody has accepted case {case.id}")
            if case.accepted and case.wrong and fails and not found["accepted"] and not case.has_new_line:
                self.check(2, found["problem"] == "broken" and not case.broken, f"case {case.id} was accepted")
            case.accepted, case.has_new_line = found["accepted"], case.has_new_line and not fails
        case.wrong = bool(found.get("problem", fails))
        case.accepted &= case.wrong

    async def outage(self):
        self.trouble = self.random.choice(["down", "apologises"])
        comparable = sum(not case.since_last_night - {"grading"} and case.has_passed for case in self.suite)
        if self.trouble == "down" or comparable * 2 > len(self.suite):
            outcome, _found = await self.run()
            self.check(8, outcome.code != 0 and outcome.json["verdict"] in ("unknown", "worse"), self.trouble)
            for case in self.cases:
                case.since_last_night -= {"moved"} if case.archived else set()
        self.trouble = None

    async def new_candidate(self):
        self.candidate = f"agent-v{len(self.rude) + 1}"
        mended = {number for number in self.rude[self.live] if self.random.random() < 0.7}
        broken = {self.pick().id} if self.random.random() < 0.4 else set()
        self.rude[self.candidate] = self.rude[self.live] - mended | broken
        self.deployment.configure("agents.support.versions.v2", model=self.candidate)
        self.log[-1] += f" {self.rude[self.candidate]}, live {self.rude[self.live]}"
        await self.run_candidate()

    async def run_candidate(self):
        model = self.candidate
        if model in (None, self.live, self.before_release):
            return
        self.lucky = {key[:2] for key in self.failures if key[0] == model}
        outcome, found = await self.run("--version", "v2")
        self.lucky = set()
        for case in self.suite:
            samples, key = found[case.input]["samples"], (model, case.id, case.input)
            self.check(3, samples["failed"] >= self.failures.get(key, 0), f"case {case.id} lost a failure")
            self.failures |= {key: samples["failed"]} if samples["failed"] else {}
            self.check(4, found[case.input]["baseline"], f"case {case.id} was compared with nothing")
            if self.fails(case, model) and not self.fails(case, self.live) and not case.wrong and not self.judges:
                self.check(4, outcome.code == 1, f"it breaks case {case.id}")
            self.check(5, not case.critical or sum(samples.values()) >= 5, f"case {case.id} is critical")
        if outcome.json["verdict"] == "safer" and all(one["grade"] == "pass" for one in found.values()):
            self.check(9, await self.release() == 0, "safer, and refused")

    async def run_checkout(self):
        self.rude["agent-branch"] = set()
        self.deployment.configure("agents.support", model="agent-branch")
        await self.run("--revision", f"r{len(self.log)}")
        self.deployment.configure("agents.support", model=self.live)
        del self.rude["agent-branch"]

    async def release(self):
        if self.candidate in (None, self.live, self.before_release):
            return None
        outcome = await approve(self.deployment)
        self.log.append(f"  {outcome.out}{outcome.err}".rstrip())
        if outcome.code == 0:
            failing = [case.id for case in self.suite if self.fails(case, self.candidate) and not case.accepted]
            self.check(9, not failing, f"approved with no reason for {failing}")
        elif self.random.random() < 0.5 and (await approve(self.deployment, "--override", "We must.")).code:
            return outcome.code
        if (await gate(self.deployment)).code == 0:
            self.approved[self.candidate] = max(one["release"] for one in await records(self.deployment))
        return outcome.code

    async def deploy(self):
        if self.candidate in self.approved and self.candidate != self.live:
            self.before_release, self.live = self.live, self.candidate
            self.deployment.configure("agents.support", model=self.live)
            self.check(6, (await gate(self.deployment, version="current")).code == 0, "its content is approved")

    async def roll_back(self):
        if self.live in self.approved and self.before_release:
            await self.cli("release", "rollback", self.approved.pop(self.live))
            self.live, self.before_release, self.candidate = self.before_release, None, None
            self.deployment.configure("agents.support", model=self.live)
            for case in self.cases:
                case.broken &= case.id not in self.rude[self.live] or not self.fails(case, self.live)


@pytest.mark.parametrize("seed", range(int(os.environ.get("STORIES", "4"))))
async def test_the_rules_hold_whatever_the_order_of_events(deployment, models, seed):
    await Story(deployment, models, seed).play()
