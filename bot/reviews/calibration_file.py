"""Reading a file of labelled replies, one JSON object a line."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, StrictBool, StringConstraints, ValidationError

from bot import limits
from bot.errors import UserError
from bot.text_files import read_text
from storage.records.conversation import Reply
from storage.records.reviews import Example
from storage.records.suite import CaseContent

BAD_LINES_NAMED = 10


class _Line(BaseModel):
    input: Annotated[str, StringConstraints(max_length=limits.TEXT_CHARS)]
    reply: Annotated[str, StringConstraints(max_length=limits.TEXT_CHARS)]
    criterion: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=limits.STANDARD_CHARS)]
    label: StrictBool


def read_labelled(path: Path) -> list[Example]:
    """A bad line refuses the whole file, before any call is paid for."""
    examples, problems = [], []
    for number, text in enumerate(read_text(path, limits.CASE_FILE_BYTES).split("\n"), 1):
        if not text.strip():
            continue
        try:
            line = _Line.model_validate_json(text)
        except ValidationError as error:
            problems.append(f"Line {number}: {_problem(error)}.")
            if len(problems) == BAD_LINES_NAMED:
                break
        else:
            examples.append(Example(CaseContent(line.input), line.criterion, Reply(line.reply, ()), line.label, number))
    if problems or not examples:
        shape = "Each line must be a JSON object with input, reply, criterion and label (true or false)."
        raise UserError("\n".join([*(problems or [f"{path.name} is empty."]), shape]))
    return examples


def _problem(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"{first['loc'][0]}: {first['msg'].lower()}" if first["loc"] else "not a JSON object"
