"""Where a person is in the list of cases. Slack keeps it in the view, so it outlives any one process."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from pydantic import TypeAdapter

from bot.domain.text import fold
from bot.slack.blocks import Json
from storage.records.grades import Grade
from storage.records.suite import CaseFilter

LIST = "cases.list"  # The callback id of a view that lists cases: Home, or the modal of `/codeer cases`.
# These two keep a position inside a view's metadata, and a run of it inside a button's value.
SEARCH_CHARS = 100
MOST_SELECTED = 100


@dataclass(frozen=True)
class ListPosition:
    agent: str = ""
    search: str = ""
    tester_id: int | None = None
    label_id: int | None = None
    grade: Grade | None = None
    archived: bool = False
    page: int = 0
    selected: tuple[int, ...] = ()
    modal: str | None = None  # The id of the modal that shows the list. None: Home.
    channel: str | None = None  # Where its runs report. None: the triage channel.

    @property
    def shown(self) -> CaseFilter:
        search = fold(self.search)[:SEARCH_CHARS]
        return CaseFilter(self.agent, self.label_id, search, self.tester_id, self.grade, archived=self.archived)

    @property
    def chosen(self) -> CaseFilter:
        """The selection, which holds on every page and under any filter."""
        return CaseFilter(self.agent, case_ids=self.selected, archived=self.archived)

    @property
    def narrowed(self) -> bool:
        return bool(self.search or self.tester_id or self.label_id or self.grade or self.archived)


_POSITION = TypeAdapter(ListPosition)


def carrying(position: ListPosition | None, **more: Any) -> Json:
    """Metadata for a list, or for a modal that was opened from one and will redraw it."""
    return {"list": position and asdict(position), **more}


def position_in(view: Json) -> ListPosition | None:
    metadata = json.loads(view.get("private_metadata") or "null")
    if not isinstance(metadata, dict) or not metadata.get("list"):
        return None
    is_the_list = view["type"] == "modal" and view.get("callback_id") == LIST
    return _POSITION.validate_python(metadata["list"] | ({"modal": view["id"]} if is_the_list else {}))
