"""Looking into a Grade, overruling it, and accepting a failure."""

from dataclasses import dataclass

from bot.i18n import _, ngettext
from bot.reports import explanation
from bot.reports.comparison import load_comparison
from bot.reports.headline import headline
from bot.reviews import acceptance, correction
from bot.slack import buttons, forms
from bot.slack.blocks import Json, Message, context, joined, md, modal, section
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
    if it.view:
        await _go_to(it, await _details(it, it.ids))
        return
    sentence = (
        _("Recorded: that reply passes. Case {id}: {standing}.")
        if passed
        else _("Recorded: that reply fails. Case {id}: {standing}.")
    )
    said = [md(sentence, id=case_id, standing=explanation.standing(seen.evidence))]
    if passed and (count := sum(seen.grade(one) is Grade.FAIL for one in seen.replies)):
        others = ngettext("{count} other reply still fails.", "{count} other replies still fail.", count)
        said.append(md(others, count=count))
    text, verdict = joined(said, " "), headline(await it.store.read(load_comparison, run_id))
    await it.tell(Message(text, [section(text, buttons.grade_details(*seen.ids)), context(verdict)]))


@routes.action(buttons.ACCEPT)
async def ask_why(it: Interaction) -> None:
    chosen = await it.store.read(acceptance.acceptable, it.ids[0], _pair(it.ids))
    count = len({one.case_id for one in chosen.results})
    if _pair(it.ids):
        what = md(
            _("Case {case} will be a known failure, with run {run} as its baseline."), case=it.ids[1], run=it.ids[0]
        )
    else:
        sentence = ngettext(
            "The {count} case that failed in run {run} will have that as its baseline.",
            "The {count} cases that failed in run {run} will have that as their baseline.",
            count,
        )
        what = md(sentence, count=count, run=it.ids[0])
    blocks = [
        section(joined([what, _("Later runs will no longer raise an alarm for this.")], " ")),
        *(context(why) for why in chosen.stale[:STALE_SHOWN]),
        forms.text_input("reason", _("Why is this acceptable?"), multiline=True, hint=_("It is kept with your name.")),
    ]
    await _go_to(
        it,
        modal(
            _("Accept as baseline"), blocks, callback=ACCEPT_FORM, submit=_("Accept"), metadata=_Accepting(ids=it.ids)
        ),
    )


@routes.submission(ACCEPT_FORM)
async def accept(it: Interaction) -> None:
    ids = it.metadata(_Accepting).ids
    await it.store.write(acceptance.accept, it.user, ids[0], _pair(ids), it.form.text("reason"))
    if _pair(ids):
        await it.show(await _details(it, ids))
    else:
        await it.tell(_("Accepted. Later runs are compared with run {id}.").format(id=ids[0]))


def _pair(ids: list[int]) -> Pair | None:
    """None when the button is about a whole run."""
    return (ids[1], ids[2]) if len(ids) > 1 else None


async def _details(it: Interaction, ids: list[int]) -> Json:
    return await it.store.read(details, ids[0], ids[1], ids[2], can_diagnose=it.hub.workspace.has_copilot)


async def _go_to(it: Interaction, view: Json) -> None:
    """A Grade's own modal is replaced, since it would be out of date if it stayed beneath."""
    await (it.show(view) if it.view.get("callback_id") == DETAILS else it.open(view))
