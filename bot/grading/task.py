"""What one Case × Tester pair is graded by, and the keys that name that."""

import re
from dataclasses import dataclass
from functools import cached_property

from bot.domain import keys
from bot.domain.standards import Line, parse_standard, read_standard
from bot.domain.text import plain
from bot.i18n import _, speaking
from storage.records.conversation import Reply
from storage.records.suite import CaseContent, TesterContent

_JAPANESE = re.compile("[ぁ-ヿｦ-ﾟ一-鿿]")


@dataclass(frozen=True, kw_only=True)
class GradingTask:
    """All that a Grade depends on, besides the reply."""

    case: CaseContent
    tester: TesterContent
    standard: str
    model: str
    setup: str = ""  # Names the judge's server and parameters, unless they are the defaults.

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The case's checks and then the Tester's own. Empty when there is nothing to grade by."""
        own, shared = parse_standard(self.standard), parse_standard(self.tester.standard)
        return (*(own or self._stand_in(bool(shared))), *(line for line in shared if line not in own))

    def _stand_in(self, has_shared: bool) -> tuple[Line, ...]:
        """For a case with no Standard. Rules for every case are not about its expected output."""
        with speaking(language_of(self.tester.instructions + self.case.expected_output)):
            if self.tester.instructions and self.case.expected_output:
                return (Line(_("Follows the scoring instructions, given the expected output"), None),)
            if self.tester.instructions:
                return (Line(_("Follows the scoring instructions"), None),)
            if self.case.expected_output and not (has_shared and self.tester.all_cases):
                return (Line(_("Agrees in substance with the expected output"), None),)
        return ()

    @cached_property
    def written(self) -> str:
        """The Standards as people wrote them. Empty where the judged checks say all of that."""
        readings = [read_standard(one) for one in self._standards]
        if all(one.is_flat and not any(line.exact for line in one.lines) for one in readings):
            return ""
        return "\n---\n".join(map(plain, self._standards))

    @cached_property
    def needs_judge(self) -> bool:
        return any(line.exact is None for line in self.lines)

    @property
    def needs_steps(self) -> bool:
        return any(line.about_tools for line in self.lines) or (self.tester.sees_steps and self.needs_judge)

    @cached_property
    def language(self) -> str:
        return language_of(self.standard + self.tester.standard)

    @cached_property
    def grading_key(self) -> str:
        checks = [line.text for line in self.lines]
        judging = (self.model, self.setup, self.written) if self.needs_judge else None
        return keys.grading_key(checks, self.case, self.tester, judging)

    def reply_key(self, reply: Reply) -> str:
        return keys.reply_key(self._typed_lines, self.case, reply)

    @cached_property
    def _typed_lines(self) -> list[str]:
        return [line for standard in self._standards for line in keys.typed_lines(standard)]

    @property
    def _standards(self) -> list[str]:
        return [one for one in (self.standard, self.tester.standard) if one.strip()]


def language_of(standard: str) -> str:
    """Which of our languages to explain a Standard in."""
    return "ja" if _JAPANESE.search(standard) else "en"
