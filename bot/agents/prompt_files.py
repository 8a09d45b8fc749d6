"""The files that hold an agent's instructions and its tools."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.agents.transcript import DEEPEST
from bot.errors import UserError
from bot.i18n import _
from bot.text_files import as_stored, read_text
from storage.records.drafts import Prompt
from storage.text import storable


@dataclass(frozen=True, kw_only=True)
class PromptFiles:
    folder: Path
    instructions: str = ""  # Here and below, a path from the folder. Empty: there is none.
    tools: str = ""

    @property
    def paths(self) -> set[Path]:
        return {(self.folder / name).resolve() for name in (self.instructions, self.tools) if name}

    def read(self) -> Prompt:
        tools = [one["function"] for one in self.read_tools()]
        return Prompt(
            instructions=self.read_instructions(),
            tools={storable(one["name"]): storable(str(one.get("description") or "")) for one in tools},
        )

    def read_instructions(self, draft: Prompt | None = None) -> str:
        if draft:
            return draft.instructions
        return storable(read_text(self.folder / self.instructions)) if self.instructions else ""

    def read_tools(self, draft: Prompt | None = None) -> list[dict[str, Any]]:
        """In OpenAI's form."""
        return [_tool(entry) for entry in self._entries(draft)]

    def rewritten(self, prompt: Prompt) -> dict[str, tuple[str, str]]:
        """For each file that would change: its text now and then, with the line ends that it has."""
        now, texts = self.read(), {}
        if prompt.instructions != now.instructions:
            if not self.instructions:
                raise UserError(_("The agent's config names no file for its instructions. Set instructions there."))
            texts[self.instructions] = prompt.instructions
        if prompt.tools != now.tools:
            texts[self.tools] = json.dumps(self._entries(prompt), indent=2, ensure_ascii=False) + "\n"
        return {name: as_stored(self.folder / name, text) for name, text in texts.items()}

    def _entries(self, draft: Prompt | None) -> list[Any]:
        entries = _read_entries(self.folder / self.tools) if self.tools else []
        for tool in (entry if "name" in entry else entry["function"] for entry in entries):
            if draft and (text := draft.tools.get(tool["name"])) not in (None, tool.get("description") or ""):
                tool["description"] = text
        return entries


def _read_entries(path: Path) -> list[Any]:
    try:
        listed = json.loads(read_text(path))
        if _is_deeper(listed, DEEPEST):
            message = _("{file} is nested more than {limit} levels deep. Simplify its schemas.")
            raise UserError(message.format(file=path.name, limit=DEEPEST))
        return [entry for entry in (listed if isinstance(listed, list) else [None]) if _tool(entry)]
    except json.JSONDecodeError as error:
        message = _("{file} must be a JSON list of tools, but line {line} is not valid JSON. Mend it.")
        raise UserError(message.format(file=path.name, line=error.lineno)) from None
    except (ValueError, RecursionError):
        message = _('{file} must be a JSON list of tools, each with a "name" and its "parameters". Mend it.')
        raise UserError(message.format(file=path.name)) from None


def _is_deeper(value: Any, levels: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels < 0 or any(_is_deeper(one, levels - 1) for one in inner)


def _tool(entry: Any) -> dict[str, Any]:
    match entry:
        case {"function": {"name": str()}}:
            return {"type": "function", **entry}
        case {"name": str()}:
            return {"type": "function", "function": {key: value for key, value in entry.items() if key != "type"}}
    raise ValueError("Not a tool.")
