"""Operations on Testers."""

from dataclasses import dataclass, fields, replace

from bot import limits
from bot.domain.names import find_name, hint
from bot.domain.standards import check_standard
from bot.domain.text import fold, shorten
from bot.errors import Conflict, UserError
from bot.i18n import _
from bot.suite import assignments
from bot.suite.checks import check_length, checked_name
from storage.database import Tx
from storage.queries import audit, cases
from storage.queries import testers as stored
from storage.records.suite import AuditEntry, CaseFilter, Tester, TesterContent

ALL = "all"


def add(tx: Tx, actor: str, content: TesterContent) -> Tester:
    content = checked(tx, content, None)
    tester = stored.add(tx, fold(content.name), content)
    audit.log_tester(tx, actor, "created", tester.id)
    if content.all_cases:
        _assign_to_all(tx, actor, tester)
    return tester


def _assign_to_all(tx: Tx, actor: str, tester: Tester) -> None:
    """Archived cases too, for when they are restored."""
    case_ids = (one for archived in (False, True) for one in cases.ids(tx, CaseFilter(archived=archived)))
    assignments.assign(tx, actor, tester, dict.fromkeys(case_ids))


@dataclass(frozen=True, kw_only=True)
class TesterEdit:
    tester_id: int
    from_revision: int  # The one that `content` began from.
    content: TesterContent
    seen: int | None = None  # A later revision that this person has been shown.


def merged(tx: Tx, edit: TesterEdit) -> tuple[Tester, TesterContent]:
    """The Tester as it is now, and as it would be with only the fields that this person changed."""
    tester = get(tx, edit.tester_id)
    mine = {
        name: getattr(edit.content, name)
        for name in changes(content_at(tx, tester.id, edit.from_revision), edit.content)
    }
    return tester, checked(tx, replace(tester.content, **mine), tester.id)


def edit(tx: Tx, actor: str, edit: TesterEdit) -> Tester:
    tester, content = merged(tx, edit)
    if content == tester.content:
        return tester
    if tester.revision != (edit.seen or edit.from_revision):
        raise Conflict(_("Someone else changed this Tester while you were editing it."))
    audit.log_tester(tx, actor, "edited", tester.id, " ".join(changes(tester.content, content)))
    saved = stored.revise(tx, tester, fold(content.name), content)
    if content.all_cases and not tester.content.all_cases:
        _assign_to_all(tx, actor, saved)
    if content.standard != tester.content.standard:  # Its Grades were earned under other lines.
        stored.forget_grades(tx, tester.id)
    return saved


def live(tx: Tx) -> list[Tester]:
    return stored.live(tx)


def content_at(tx: Tx, tester_id: int, revision: int) -> TesterContent:
    return stored.at_revision(tx, tester_id, revision).content


def history(tx: Tx, tester_id: int, most: int) -> list[AuditEntry]:
    return audit.of_tester(tx, tester_id, most)


def changes(before: TesterContent, after: TesterContent) -> list[str]:
    """The names of the fields that differ."""
    return [one.name for one in fields(before) if getattr(before, one.name) != getattr(after, one.name)]


def judges_differently(before: TesterContent, after: TesterContent) -> bool:
    return bool({"instructions", "model", "sees_steps", "standard"}.intersection(changes(before, after)))


def get(tx: Tx, tester_id: int) -> Tester:
    tester = stored.get(tx, tester_id)
    if tester is None or tester.archived:
        raise UserError(_("That Tester has been deleted. Choose another."))
    return tester


def named(tx: Tx, typed: str) -> Tester:
    known = {tester.name: tester for tester in stored.live(tx)}
    if name := find_name(typed, known):
        return known[name]
    if not known:
        raise UserError(none_yet())
    raise UserError(_('There is no Tester "{name}". {hint}').format(name=shorten(typed, 80), hint=hint(typed, known)))


def none_yet() -> str:
    return _("There is no Tester yet. Add one with `/codeer testers` or `codeer-bot tester add`.")


def id_or_all(tx: Tx, typed: str) -> int | None:
    """None stands for every Tester."""
    return None if fold(typed) == ALL else named(tx, typed).id


def checked(tx: Tx, content: TesterContent, own_id: int | None) -> TesterContent:
    name = checked_name(content.name, "name")
    if fold(name) == ALL:
        raise UserError(_('"all" already means every Tester. Choose another name.'), field="name")
    if any(fold(other.name) == fold(name) and other.id != own_id for other in stored.live(tx)):
        raise UserError(_('A Tester "{name}" already exists. Choose another name.').format(name=name), field="name")
    check_length(content.description, "description")
    check_length(content.instructions, "instructions")
    check_standard(content.standard, "standard")
    if len(model := content.model.strip()) > limits.MODEL_CHARS:
        message = _("A model's name may have at most {limit} characters. Check it.")
        raise UserError(message.format(limit=limits.MODEL_CHARS), field="model")
    return replace(content, name=name, model=model)
