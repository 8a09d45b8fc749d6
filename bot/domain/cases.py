"""What makes two cases the same one."""

from bot.domain.text import digest, plain
from storage.records.suite import CaseContent


def conversation_key(case: CaseContent) -> str:
    return digest(plain(case.input), [(turn.role, plain(turn.content)) for turn in case.history])
