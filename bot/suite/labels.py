"""Operations on labels."""

from collections.abc import Collection, Iterable, Sequence

from bot.domain.names import find_name, hint
from bot.domain.text import fold, shorten
from bot.errors import UserError
from bot.i18n import _, ngettext
from bot.suite.checks import checked_name
from storage.database import Tx
from storage.queries import audit, schedules
from storage.queries import labels as stored
from storage.records.suite import Label


def every(tx: Tx) -> list[Label]:
    return stored.every(tx)


def of_case(tx: Tx, case_id: int) -> list[Label]:
    return stored.of_cases(tx, [case_id])[case_id]


def get(tx: Tx, label_id: int) -> Label:
    for label in stored.every(tx):
        if label.id == label_id:
            return label
    raise UserError(_("That label has been deleted. Choose another."))


def named(tx: Tx, typed: str) -> Label:
    known = {label.name: label for label in stored.every(tx)}
    if name := find_name(typed, known):
        return known[name]
    advice = hint(typed, known) or _("Leave it out, or give a case that label first.")
    raise UserError(_('There is no label "{name}". {hint}').format(name=shorten(typed, 80), hint=advice))


def counted(tx: Tx) -> dict[Label, int]:
    """Every label by name, with its number of live cases."""
    counts = stored.live_case_counts(tx)
    return {label: counts[label.id] for label in stored.every(tx)}


def create(tx: Tx, typed: str) -> Label:
    name = _free_name(tx, typed, None)
    return ensure(tx, [name])[name]


def rename(tx: Tx, actor: str, label_id: int, typed: str) -> Label:
    """Its cases and schedules keep it."""
    label, name = get(tx, label_id), _free_name(tx, typed, label_id)
    if name != label.name:
        stored.rename(tx, label_id, fold(name), name)
        audit.log_cases(tx, actor, "label_renamed", stored.case_ids(tx, label_id), f"{label.name} → {name}")
    return Label(label_id, name)


def delete(tx: Tx, actor: str, label_id: int) -> Label:
    """Its cases stay. Refused while a schedule picks its cases by this label."""
    label = get(tx, label_id)
    if using := [str(one.id) for one in schedules.every(tx) if one.label_id == label_id]:
        message = ngettext(
            'Schedule {ids} runs the cases labelled "{name}". Remove it first, from `/codeer schedule`.',
            'Schedules {ids} run the cases labelled "{name}". Remove them first, from `/codeer schedule`.',
            len(using),
        )
        raise UserError(message.format(ids=", ".join(using), name=label.name))
    audit.log_cases(tx, actor, "unlabelled", stored.case_ids(tx, label_id), label.name)
    stored.delete(tx, label_id)
    return label


def ensure(tx: Tx, names: Iterable[str]) -> dict[str, Label]:
    """The label for each name as given, made if it is new."""
    keys = {name: fold(name) for name in names}
    known = {fold(label.name) for label in stored.every(tx)}
    new: dict[str, str] = {}
    for name, key in keys.items():
        if key not in known:
            new.setdefault(key, checked_name(name, "labels"))
    stored.add(tx, new)
    by_key = {fold(label.name): label for label in stored.every(tx)}
    return {name: by_key[key] for name, key in keys.items()}


def attach(tx: Tx, actor: str, case_ids: Sequence[int], labels: Collection[Label]) -> None:
    had = stored.of_cases(tx, case_ids if labels else ())
    for label in sorted(set(labels), key=lambda label: label.id):
        lacking = [case_id for case_id in case_ids if label not in had[case_id]]
        stored.attach(tx, [(case_id, label.id) for case_id in lacking])
        audit.log_cases(tx, actor, "labelled", lacking, label.name)


def detach(tx: Tx, actor: str, case_ids: Sequence[int], labels: Collection[Label]) -> None:
    had = stored.of_cases(tx, case_ids if labels else ())
    for label in labels:
        having = [case_id for case_id in case_ids if label in had[case_id]]
        stored.detach(tx, having, label.id)
        audit.log_cases(tx, actor, "unlabelled", having, label.name)


def _free_name(tx: Tx, typed: str, own_id: int | None) -> str:
    name = checked_name(typed, "name")
    for other in stored.every(tx):
        if fold(other.name) == fold(name) and other.id != own_id:
            message = _('A label "{name}" already exists. Choose another name.')
            raise UserError(message.format(name=other.name), field="name")
    return name
