"""Every digest that the database keeps. They are part of the stored format.

Each is made from named fields, never from a whole record, so that a record can gain a field and keep its keys. A new
field joins a key only when it differs from its default. tests/domain/test_keys.py pins the bytes.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence

from bot.domain.text import digest, fold, plain
from storage.records.conversation import Reply
from storage.records.flags import Message
from storage.records.suite import CaseContent, TesterContent

# Raise it with any change to what the judge is sent, or to how a Standard is read or an exact form checked. Stored
# replies are then graded again, and no earlier verdict is reused.
GRADING_REVISION = 2

READS_AS_ERROR = "error "  # Before the key of such an answer.
_LONGEST_ERROR = 300
_ERROR = re.compile(
    r"something went wrong|(?:an?|internal|unexpected|server|system) error|^error\b|try again (?:later|in|shortly)"
    r"|(?:temporarily|currently|service) unavailable|technical (?:difficult|problem|issue)|having trouble"
    r"|(?:エラー|問題|障害)が発生|(?:しばらく|時間をおい).{0,12}(?:お試し|再度|もう一度)|メンテナンス中"
)
_BULLET = re.compile(
    r"^\s*(?:[-*+–—－](?:\s+|$|(?=must))|[•・●○◦▪■□☐※①-⑳]\s*"
    r"|[(（]?\d{1,3}(?:[.．](?!\d)|[)）、])\s*)?(?:\[[ xX]?\]\s*)?",
    re.IGNORECASE,
)


def conversation_key(case: CaseContent) -> str:
    """What makes two cases the same one."""
    return digest(plain(case.input), [(turn.role, plain(turn.content)) for turn in case.history], *_context(case))


def _context(case: CaseContent) -> list[object]:
    return [sorted((name.lower(), value) for name, value in case.context.items())] if case.context else []


def grading_key(checks: Sequence[str], case: CaseContent, tester: TesterContent, judging: object) -> str:
    """Names a way of grading. Grades are comparable only under one. `judging` is None if code decides every check."""
    judged = judging and (judging, tester.instructions, tester.sees_steps, case.expected_output)
    return digest(GRADING_REVISION, checks, judged)


def judge_setup(base_url: str | None, parameters: Mapping[str, object]) -> str:
    return digest(base_url, json.dumps(parameters, sort_keys=True)) if base_url or parameters else ""


def way_of_judging(*parts: object) -> str:
    """When it changes, a team's control is judged again."""
    return digest(GRADING_REVISION, *parts)


def control_subject(reply_key: str, case: CaseContent) -> str:
    return digest(reply_key, case.expected_output)


def model_on_server(base_url: str, model: str) -> str:
    return digest(base_url, model)


def typed_lines(standard: str) -> list[str]:
    """A Standard in a reply's key. It does not depend on how the Standard is read, so that corrections outlive that."""
    return [text for line in standard.splitlines() if (text := _BULLET.sub("", line.strip()).strip())]


def reply_key(lines: Sequence[str], case: CaseContent, reply: Reply) -> str:
    """Names a reply under a Standard, whoever judges it. A person's correction is kept under it."""
    history = [{"role": turn.role, "content": turn.content} for turn in case.history]
    steps = reply.steps and [
        {"name": step.name, "arguments": step.arguments, "result": step.result, "answered": step.answered}
        for step in reply.steps
    ]
    return digest(case.input, history, reply.text, steps, lines or case.expected_output, *_context(case))


def verdict_key(reply_key: str, grading_key: str) -> str:
    """The judge's answer is reused under this."""
    return digest(reply_key, grading_key)


def answer_key(reply: Reply) -> str:
    """Equal for replies that say the same, but for a reference number such as an error's."""
    words = re.sub(r"[\w-]{8,}", _without_reference, fold(reply.text[:2000]), flags=re.ASCII)
    if is_error := bool(len(words) < _LONGEST_ERROR and _ERROR.search(words)):
        words = re.sub(r"[a-z]*\d[\w:.-]*", "#", words, flags=re.ASCII)
    return READS_AS_ERROR * is_error + digest(words, [step.name for step in reply.steps or ()] if not words else [])


def _without_reference(word: re.Match[str]) -> str:
    return "#" if any(map(str.isdigit, word[0])) else word[0]


def version_hash(description: Mapping[str, object]) -> str:
    return digest(json.dumps(description, sort_keys=True))


def hidden_setting(*values: object) -> str:
    """Stands in a version's description for JSON settings that may hold a secret."""
    return digest(*values)


def slack_flag_key(channel: str, ts: str) -> str:
    return f"slack {channel} {ts}"


def pasted_flag_key(channel: str, messages: Iterable[Message]) -> str:
    return f"pasted {channel} {digest([(one.author, one.text) for one in messages])}"


def codeer_flag_key(agent_id: str, history_id: str, part_id: str) -> str:
    return f"codeer:{agent_id}:{history_id}:{part_id}"


def stand_in_number(value: str, draw: int) -> int:
    """Picks the stand-in for a piece of personal data, which a later flag must find again in a stored case."""
    return int(digest(value, draw), 16)


def request_key(*request: object) -> str:
    """Equal for runs that would do the very same work. It matters only while a run is in progress, so it may change."""
    return digest(*request)


def line_key(line: str) -> str:
    return digest(line)
