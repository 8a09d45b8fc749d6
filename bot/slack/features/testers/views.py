"""The list of Testers, and each one's own page."""

from collections.abc import Sequence

from bot.domain.text import fold, one_line
from bot.i18n import _, ngettext
from bot.reports.agreement import agreement_text, deletion_effects
from bot.reviews import review
from bot.reviews.calibration import agreements
from bot.reviews.review import Review
from bot.runs import tester_use
from bot.slack import buttons, pieces
from bot.slack.audience import OPERATOR
from bot.slack.audit import audit_blocks
from bot.slack.blocks import Json, actions, button, context, divider, header, joined, md, modal, quote, section
from bot.suite import testers
from bot.suite.starting_testers import not_yet_added
from storage.database import Tx
from storage.records.suite import TesterContent

PAGE = "testers.page"
NEW = "tester.new"
ADD_STARTER = "tester.add_starter"
SHOW = "tester.show"  # Value here and below: the Tester.
EDIT = "tester.edit"
DELETE = "tester.delete"
REVIEW = "tester.review"  # Value: the run, the case, the Tester, and 1 for pass or 0 for fail.

PER_PAGE = 20
CHANGES_SHOWN = 10


def listing(tx: Tx, page: int = 0, news: str = "") -> Json:
    live, agreed = sorted(testers.live(tx), key=lambda tester: fold(tester.name)), agreements(tx)
    last = max(len(live) - 1, 0) // PER_PAGE
    page = min(page, last)
    about = _("A Tester is one kind of judgement, which you assign to the cases that need it.")
    blocks = [section(news or about, button(_("New Tester"), NEW, style="primary")), divider()]
    for tester in live[page * PER_PAGE : (page + 1) * PER_PAGE]:
        agreement = agreement_text(agreed[tester.id]) if agreed[tester.id].total else ""
        blocks.append(_row(tester.content, button(_("Open"), SHOW, tester.id), agreement))
    if last:
        blocks.append(context(md(_("Page {page} of {pages}"), page=page + 1, pages=last + 1)))
        blocks.append(actions(*pieces.page_buttons(PAGE, page, last)))
    if not page and (starters := not_yet_added(tx)):
        blocks += [divider()] * bool(live) + [context(_("Starting Testers, ready to use or to edit"))]
        blocks += [_row(starter, button(_("Add"), ADD_STARTER, key)) for key, starter in starters.items()]
    return modal(_("Testers"), blocks)


def tester_page(tx: Tx, tester_id: int, news: Sequence[Json] = ()) -> Json:
    content, use = testers.get(tx, tester_id).content, tester_use.use_of(tx, tester_id)
    facts = [
        md(ngettext("Assigned to {count} case", "Assigned to {count} cases", use.cases), count=use.cases),
        md(_("Judge model: {model}"), model=content.model) if content.model else _("Uses the default judge model"),
        _("Applies to every case, now and later") * content.all_cases,
        _("The judge sees Tool Steps") if content.sees_steps else "",
    ]
    controls = actions(
        button(_("Edit"), EDIT, tester_id),
        button(_("Delete"), DELETE, tester_id, style="danger", ask=deletion_effects(use)),
        button(_("All Testers"), PAGE, 0),
    )
    blocks = [*news, header(content.name), context(*facts), controls]
    texts = {_("When to assign it"): content.description, _("Scoring instructions"): content.instructions}
    texts[_("Standard for all its cases")] = content.standard
    blocks += [quote(label, text) for label, text in texts.items() if text]
    agreement = agreement_text(agreements(tx)[tester_id])
    blocks += [
        divider(),
        section(md(_("*Agreement with people*\n{agreement}"), agreement=agreement)),
    ]
    if passes := review.passes_to_review(tx, tester_id):
        blocks.append(context(_("The judge passed these replies. Was it right? Both answers count toward the figure.")))
        blocks += [block for one in passes for block in _to_review(one)]
    return modal(_("Tester"), [*blocks, divider(), *audit_blocks(testers.history(tx, tester_id, CHANGES_SHOWN))])


def _row(content: TesterContent, control: Json, agreement: str = "") -> Json:
    return section(
        joined([md("*{name}*", name=content.name), one_line(content.description, 150), agreement], "\n"), control
    )


def _to_review(seen: Review) -> list[Json]:
    ids, first = " ".join(map(str, seen.ids)), seen.replies[0]
    return [
        section(pieces.case_title(seen.evidence.case, OPERATOR, 300)),
        quote(_("Reply"), first.reply.text, 1000),
        context(*(f"✓ {one_line(line.line, 150)}" for line in first.scorecard.lines)),
        actions(
            button(_("I agree"), f"{REVIEW}#1", f"{ids} 1"),
            button(_("This should fail"), f"{REVIEW}#0", f"{ids} 0"),
            buttons.grade_details(*seen.ids),
        ),
    ]
