"""Find and replace, in every Standard and expected output at once."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from bot.domain.standards import check_standard
from bot.domain.text import digest, one_line
from bot.errors import Conflict, UserError
from bot.i18n import _, ngettext
from bot.suite import assignments, cases, testers
from bot.suite.checks import check_length
from storage.database import Tx
from storage.queries import assignments as stored_assignments
from storage.queries import cases as stored_cases
from storage.records.suite import Case, Tester

_AROUND = 40


@dataclass(frozen=True, kw_only=True)
class Replacement:
    """In a case's Standard for a Tester; with no Tester, in its expected output; with no case, in the Tester's own."""

    case_id: int | None
    tester: Tester | None
    before: str
    after: str
    first_at: int
    times: int
    case: Case | None = None

    @property
    def place(self) -> str:
        if self.tester is None:
            return _("Case {id}, expected output").format(id=self.case_id)
        sentence = _("Case {id}, Standard for {tester}") if self.case_id else _("The Tester {tester}'s own Standard")
        return sentence.format(id=self.case_id, tester=self.tester.name)

    @property
    def in_words(self) -> str:
        start = max(self.before.rfind("\n", 0, self.first_at) + 1, self.first_at - _AROUND)
        before, after = (one_line(text[start:].partition("\n")[0], 3 * _AROUND) for text in (self.before, self.after))
        more = ngettext(" (and {count} more place)", " (and {count} more places)", self.times - 1)
        return f"{self.place}: {before} → {after}{more.format(count=self.times - 1) * (self.times > 1)}"


@dataclass(frozen=True)
class Preview:
    replacements: list[Replacement]

    @property
    def fingerprint(self) -> str:
        return digest([(one.case_id, one.tester and one.tester.id, one.after) for one in self.replacements])

    @property
    def counts(self) -> str:
        standards = sum(one.tester is not None for one in self.replacements)
        outputs = len(self.replacements) - standards
        return _("{standards} and {outputs}").format(
            standards=ngettext("{count} Standard", "{count} Standards", standards).format(count=standards),
            outputs=ngettext("{count} expected output", "{count} expected outputs", outputs).format(count=outputs),
        )


def preview(tx: Tx, old: str, new: str) -> Preview:
    """Archived cases and unassigned Standards are included, or they would come back out of date."""
    if not old.strip():
        raise UserError(_("Type the text to find."), field="old")
    if old == new:
        raise UserError(_("The two texts are the same. Change one."), field="new")
    for name, text in (("old", old), ("new", new)):
        check_length(text, name)
    # Changing $20 must leave $200 and $20.50 alone.
    pattern = re.compile(r"(?<!\d)(?<!\d[.,])" * old[0].isdigit() + re.escape(old) + r"(?![.,]?\d)" * old[-1].isdigit())
    live = {tester.id: tester for tester in testers.live(tx)}
    texts: list[tuple[int | None, Tester | None, str, Case | None]] = [
        *((None, tester, tester.content.standard, None) for tester in live.values()),
        *(
            (case_id, live[one], text, None)
            for case_id, one, text in stored_assignments.containing(tx, old)
            if one in live
        ),
        *((case.id, None, case.content.expected_output, case) for case in stored_cases.containing(tx, old)),
    ]
    found = [
        Replacement(
            case_id=case_id,
            tester=tester,
            before=text,
            after=pattern.sub(lambda _found: new, text),
            first_at=first.start(),
            times=len(pattern.findall(text)),
            case=case,
        )
        for case_id, tester, text, case in sorted(texts, key=lambda one: one[0] or 0)
        if (first := pattern.search(text))
    ]
    for one in found:
        try:
            check_standard(one.after) if one.tester else check_length(one.after, "new")
        except UserError as error:
            raise UserError(f"{one.place}: {error}", field="new") from None
    return Preview(found)


def save(tx: Tx, actor: str, old: str, new: str, seen: str = "") -> Preview:
    """All or nothing. `seen` is the fingerprint of the preview that was shown, if one was."""
    found = preview(tx, old, new)
    if seen and seen != found.fingerprint:
        raise Conflict(_("The suite has changed since that preview, so nothing was replaced. Preview it again."))
    by_tester: defaultdict[Tester, dict[int, str]] = defaultdict(dict)
    for one in found.replacements:
        if one.tester and one.case_id:
            by_tester[one.tester][one.case_id] = one.after
        elif one.tester:
            content = replace(one.tester.content, standard=one.after)
            testers.edit(
                tx,
                actor,
                testers.TesterEdit(tester_id=one.tester.id, from_revision=one.tester.revision, content=content),
            )
    for tester, standards in by_tester.items():
        assignments.assign(tx, actor, tester, standards, activate=False)
    edits = [(one.case, replace(one.case.content, expected_output=one.after)) for one in found.replacements if one.case]
    cases.revise_many(tx, actor, edits)
    return found


def nothing_found(old: str) -> str:
    return _('No Standard or expected output has "{text}". Letter case and spacing count.').format(
        text=one_line(old, 80)
    )
