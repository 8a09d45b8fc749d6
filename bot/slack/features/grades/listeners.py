"""Looking into a Grade, overruling it, and accepting a failure."""

from dataclasses import dataclass

from bot.i18n import _, ngettext
from bot.reports import explanation
from bot.reports.comparison import load_comparison
from bot.reports.headline import headline
from bot.reviews import acceptance, correction
from bot.slack import buttons, forms
from bot.slack.blocks import Json, context, joined, md, modal, section
from bot.slack.features.grades.reason_form import Details, reason_form
from bot.slack.features.grades.views import DETAILS, details
from bot.slack.interaction import Interaction
from bot.slack.metadata import Metadata
from bot.slack.routes import Routes
from storage.records.grades import Grade, Pair

routes = Routes()

ACCEPT_FORM = "baseline.accept_form"
STALE_SHOWN = 5


@dataclass(frozen=True, kw_only=True)
class _Accepting(Metadata):
    ids: list[int]


@routes.action(buttons.GRADE_DETAILS)
async def open_details(it: Interaction) -> None:
    await it.open(await _details(it, it.ids))


@routes.action(buttons.CORRECT)
async def correct(it: Interaction) -> None:
    run_id, case_id, tester_id, sample, passed = it.ids
    seen = await it.store.write(correction.correct, it.user, run_id, (case_id, tester_id), sample, passed=bool(passed))
    sentence = (
        _("Recorded: that reply passes. Case {id}: {standing}.")
        if passed
        else _("Recorded: that reply fails. Case {id}: {standing}.")
    )
    said = [md(sentence, id=case_id, standing=explanation.standing(seen.evidence))]
    if passed and (count := sum(seen.grade(one) is Grade.FAIL for one in seen.replies)):
        others = ngettext("{count} other reply still fails.", "{count} other replies still fail.", count)
        said.append(md(others, count=count))
    text, verdict = (
        joined(said, " "),
        explanation.fails_since(seen) or headline(await it.store.read(load_comparison, run_id)),
    )
    where: Details = "" if it.view.get("callback_id") != DETAILS else "beneath" if it.can_stack else "replaced"
    await it.open(await it.store.read(reason_form, seen, it.ids, [section(text), context(verdict)], where))
    if where == "beneath":
        await it.update(it.view["id"], await _details(it, it.ids))


@routes.action(buttons.ACCEPT)
async def ask_why(it: Interaction) -> None:
    chosen = await it.store.read(acceptance.acceptable, it.ids[0], _pair(it.ids))
    case_ids, said = sorted({case_id for case_id, _tester in chosen.pairs}), []
    if case_ids:
        sentence = ngettext(
            "Case {id} stays listed as a problem, and no longer stops a run or a release.",
            "These {count} cases stay listed as problems, and no longer stop a run or a release.",
            len(case_ids),
        )
        said.append(md(sentence, id=case_ids[0], count=len(case_ids)))
    if chosen.slide:
        said.append(md(_("The suite's lower pass rate becomes the level that later runs are measured from.")))
    blocks = [
        section(joined(said, " ")),
        *(context(why) for why in chosen.stale[:STALE_SHOWN]),
        forms.text_input("reason", _("Why is this acceptable?"), multiline=True, hint=_("It is kept with your name.")),
    ]
    hint = _("After that day it is an open problem again.")
    blocks.append(forms.text_input("until", _("Last day"), optional=True, hint=hint, example="YYYY-MM-DD"))
    metadata = _Accepting(ids=it.ids)
    await _go_to(it, modal(_("Accept a problem"), blocks, callback=ACCEPT_FORM, submit=_("Accept"), metadata=metadata))


@routes.submission(ACCEPT_FORM)
async def accept(it: Interaction) -> None:
    ids = it.metadata(_Accepting).ids
    await it.store.write(acceptance.accept, it.user, ids[0], _pair(ids), it.form.text("reason"), it.form.text("until"))
    if _pair(ids):
        await it.show(await _details(it, ids))
    else:
        await it.tell(_("Accepted, as run {id} found it.").format(id=ids[0]))


def _pair(ids: list[int]) -> Pair | None:
    """None when the button is about a whole run."""
    return (ids[1], ids[2]) if len(ids) > 1 else None


async def _details(it: Interaction, ids: list[int]) -> Json:
    return await it.store.read(details, ids[0], ids[1], ids[2], can_diagnose=it.hub.workspace.has_copilot)


async def _go_to(it: Interaction, view: Json) -> None:
    """A Grade's own modal is replaced, since it would be out of date if it stayed beneath."""
    await (it.show(view) if it.view.get("callback_id") == DETAILS else it.open(view))
