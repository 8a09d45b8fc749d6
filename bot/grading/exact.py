"""The lines of a Standard that code checks, exactly and for free."""

import re
from collections.abc import Sequence

from bot.domain.standards import Line
from bot.i18n import speaking
from storage.records.conversation import Reply
from storage.records.runs import LineVerdict

_JAPANESE = re.compile("[ぁ-ヿｦ-ﾟ一-鿿]")


def language_of(standard: str) -> str:
    """Which of our languages to explain a Standard in."""
    return "ja" if _JAPANESE.search(standard) else "en"


def check_exactly(lines: Sequence[Line], reply: Reply) -> list[LineVerdict | None]:
    """A verdict for each line, or None where the judge must decide."""
    with speaking(language_of("".join(line.text for line in lines))):
        findings = [line.exact.check(reply) if line.exact else None for line in lines]
    return [
        LineVerdict(line.text, finding.met, finding.reason) if finding else None
        for line, finding in zip(lines, findings, strict=True)
    ]
