"""`/codeer testers`, and the buttons of its pages."""

from bot.i18n import _
from bot.reports import explanation
from bot.reviews import correction
from bot.runs import tester_use
from bot.slack import buttons
from bot.slack.blocks import md, section
from bot.slack.features.testers import views
from bot.slack.interaction import Interaction
from bot.slack.routes import Routes
from bot.suite import testers
from bot.suite.starting_testers import add_starting_tester

routes = Routes()


@routes.command("testers", lambda: {"testers": _("Add and edit Testers, and see how well each agrees with people.")})
@routes.action(buttons.OPEN_TESTERS)
async def open_testers(it: Interaction) -> None:
    await it.open(await it.store.read(views.listing))


@routes.action(views.PAGE)
async def turn_page(it: Interaction) -> None:
    await it.show(await it.store.read(views.listing, int(it.value)))


@routes.action(views.SHOW)
async def show_tester(it: Interaction) -> None:
    await it.show(await it.store.read(views.tester_page, int(it.value)))


@routes.action(views.ADD_STARTER)
async def add_starter(it: Interaction) -> None:
    await it.store.write(add_starting_tester, it.user, it.value)
    await it.show(await it.store.read(views.listing))


@routes.action(views.DELETE)
async def delete(it: Interaction) -> None:
    tester = await it.store.read(testers.get, int(it.value))
    use = await it.store.write(tester_use.delete, it.user, tester.id)
    sentence = _("Deleted {name}, and paused its schedules: {ids}.") if use.schedules else _("Deleted {name}.")
    news = md(sentence, name=tester.name, ids=", ".join(map(str, use.schedules)))
    await it.show(await it.store.read(views.listing, 0, news))


@routes.action(views.REVIEW)
async def review_pass(it: Interaction) -> None:
    run_id, case_id, tester_id, passed = it.ids
    seen = await it.store.write(correction.correct, it.user, run_id, (case_id, tester_id), 0, passed=bool(passed))
    news = md(_("Recorded. Case {id}: {standing}."), id=case_id, standing=explanation.standing(seen.evidence))
    await it.show(await it.store.read(views.tester_page, tester_id, [section(news)]))
