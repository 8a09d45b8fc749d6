"""Buttons that one feature draws and another answers."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from bot.i18n import _
from bot.repairs.lifecycle import MOST_CASES
from bot.slack.blocks import Json, button
from storage.records.suite import CaseFilter

OPEN_CASE = "case.open"  # Value: the case.
ADD_CASE = "flag.add_case"  # Value: the flag.
DIAGNOSE_FLAG = "copilot.flag"  # Value: the flag.
GRADE_DETAILS = "grade.details"  # Value here and below: the run, the case and the Tester.
DIAGNOSE_GRADE = "copilot.grade"
ACCEPT = "baseline.accept"  # Or the run alone, for all of its failures.
CORRECT = "grade.correct"  # Then also the sample, and 1 for pass or 0 for fail.
SEND_REPORT = "run.report"  # Value here and below: the run.
RELEASE = "release.open"
CANCEL_RUN = "run.cancel"
RESUME_RUN = "run.resume"
FIX = "repair.start"  # Value: the cases.
EDIT_PROMPT = "prompt.open"  # Value: "case", "draft" or "agent", and which.
OPEN_DRAFT = "draft.open"  # Value here and below: the draft's name.
RELEASE_DRAFT = "draft.release"
DISCARD_DRAFT = "draft.discard"
PUBLISH = "draft.publish"
OPEN_CASES = "cases.open"  # Value: the agent.
OPEN_TESTERS = "testers.open"  # Here and below, the value means nothing.
OPEN_DRAFTS = "drafts.open"
OPEN_LABELS = "labels.open"
OPEN_IMPORT = "import.open"
OPEN_REPLACE = "replace.open"
OPEN_RELEASES = "releases.open"
SEND_EXPORT = "export.send"  # Value: CASE_FILTER's JSON, with the search folded.

CASE_FILTER = TypeAdapter(CaseFilter)


def open_case(case_id: int) -> Json:
    return button(_("Open case"), OPEN_CASE, case_id)


def add_case(flag_id: int) -> Json:
    return button(_("Add case"), ADD_CASE, flag_id, style="primary")


def diagnose_flag(flag_id: int) -> Json:
    return button(_("Diagnose"), DIAGNOSE_FLAG, flag_id)


def grade_details(run_id: int, case_id: int, tester_id: int) -> Json:
    return button(_("Details"), GRADE_DETAILS, f"{run_id} {case_id} {tester_id}")


def diagnose_grade(run_id: int, case_id: int, tester_id: int) -> Json:
    return button(_("Diagnose"), DIAGNOSE_GRADE, f"{run_id} {case_id} {tester_id}")


def accept(run_id: int, case_id: int, tester_id: int) -> Json:
    return button(_("Accept…"), ACCEPT, f"{run_id} {case_id} {tester_id}")


def accept_run(run_id: int) -> Json:
    return button(_("Accept…"), ACCEPT, run_id)


def correct(run_id: int, case_id: int, tester_id: int, sample: int, *, to_pass: bool) -> Json:
    text = _("This should pass") if to_pass else _("This should fail")
    return button(text, f"{CORRECT}#{int(to_pass)}", f"{run_id} {case_id} {tester_id} {sample} {int(to_pass)}")


def send_report(run_id: int) -> Json:
    return button(_("Send me the report"), SEND_REPORT, run_id)


def release(run_id: int) -> Json:
    return button(_("Release…"), RELEASE, run_id)


def cancel_run(run_id: int) -> Json:
    return button(_("Cancel"), CANCEL_RUN, run_id, style="danger")


def resume_run(run_id: int) -> Json:
    return button(_("Resume"), RESUME_RUN, run_id, style="primary")


def fix(case_ids: Iterable[int]) -> Json:
    """Of more than one repair can take, the first."""
    return button(_("Fix it"), FIX, " ".join(map(str, list(dict.fromkeys(case_ids))[:MOST_CASES])), style="primary")


def edit_prompt(*, case_id: int | None = None, agent: str = "") -> Json:
    return button(_("Edit the prompt"), EDIT_PROMPT, f"case {case_id}" if case_id else f"agent {agent}")


def edit_draft(name: str) -> Json:
    return button(_("Edit"), EDIT_PROMPT, f"draft {name}")


def open_draft(name: str) -> Json:
    return button(_("Open"), OPEN_DRAFT, name)


def release_draft(name: str) -> Json:
    return button(_("Release…"), RELEASE_DRAFT, name)


def discard_draft(name: str) -> Json:
    return button(_("Discard"), DISCARD_DRAFT, name, style="danger", ask=_("A discarded draft cannot be opened again."))


def publish(name: str) -> Json:
    return button(_("Publish"), PUBLISH, name, style="primary", ask=_("Customers will meet this prompt."))


def open_drafts() -> Json:
    return button(_("Drafts"), OPEN_DRAFTS)


def open_testers() -> Json:
    return button(_("Testers"), OPEN_TESTERS)


def open_labels() -> Json:
    return button(_("Labels"), OPEN_LABELS)


def open_import() -> Json:
    return button(_("Import"), OPEN_IMPORT)


def open_replace() -> Json:
    return button(_("Find and replace"), OPEN_REPLACE)


def open_releases() -> Json:
    return button(_("Releases"), OPEN_RELEASES)


def send_export(choice: CaseFilter) -> Json:
    return button(_("Export"), SEND_EXPORT, CASE_FILTER.dump_json(choice, exclude_defaults=True).decode())
