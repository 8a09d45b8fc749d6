"""What differs between the version that a run tested and the one that it was compared with."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.domain.text import one_line
from bot.i18n import _
from bot.reports.comparison import Comparison
from bot.secrets import masked
from storage.records.versions import VersionContent

MODEL_CHARS = 80
_OWN_PARTS = ("model", "instructions", "tools")


class Difference(NamedTuple):
    name: str
    before: str  # Empty on a side that lacks it.
    after: str


@dataclass(frozen=True, kw_only=True)
class VersionChanges:
    same_name: bool
    hidden: bool  # One of the two does not show its instructions, so more may differ.
    model: Difference | None
    instructions: Difference | None
    tools: list[Difference]
    settings: list[Difference]


def version_changes(comparison: Comparison) -> VersionChanges | None:
    """None unless there are two versions."""
    ours, theirs = comparison.run.version, comparison.other_version or comparison.run.version
    if ours.id == theirs.id:
        return None
    before, after = theirs.content, ours.content
    parts = {one.name: one for one in _differences(before.described(), after.described())}
    # Tools can differ in their order alone, which then counts as a setting.
    tools = list(_differences(_tools(before), _tools(after)))
    own = _OWN_PARTS if tools else _OWN_PARTS[:2]
    return VersionChanges(
        same_name=comparison.content_changed,
        hidden=before.instructions is None or after.instructions is None,
        model=parts.get("model"),
        instructions=parts.get("instructions"),
        tools=tools,
        settings=[one for one in parts.values() if one.name not in own],
    )


def changes_in_words(comparison: Comparison, changes: VersionChanges) -> list[str]:
    """Sentences that name the models and nothing else, since a prompt may be confidential."""
    said = []
    if changes.same_name:
        said.append(
            _("The content of {version} changed under the same name.").format(version=comparison.run.version.name)
        )
    if model := changes.model:
        before, after = (one_line(name, MODEL_CHARS) or _("unknown") for name in (model.before, model.after))
        said.append(_("The model changed from {before} to {after}.").format(before=before, after=after))
    if changes.instructions:
        said.append(_("The instructions changed."))
    if changes.tools:
        said.append(_("The tools changed."))
    if changes.settings:
        said.append(_("Settings changed."))
    if changes.hidden:
        said.append(_("This agent does not show its instructions or tools, so they cannot be compared."))
    return said or [_("The two versions have the same model, instructions, tools and settings.")]


def as_text(value: Any, indent: int | None = 2) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=indent, sort_keys=True)


def _differences(before: dict[str, Any], after: dict[str, Any]) -> Iterator[Difference]:
    for name in sorted(before.keys() | after.keys()):
        old, new = ("" if side.get(name) is None else masked(as_text(side[name])) for side in (before, after))
        if old != new:
            yield Difference(name, old, new)


def _tools(content: VersionContent) -> dict[str, Any]:
    definitions = (tool.get("function", tool) for tool in content.tools or ())
    return {str(definition["name"]): definition for definition in definitions}
