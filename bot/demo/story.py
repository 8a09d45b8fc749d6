"""From a complaint to a safe release. All that is shown in a box is what the bot really sent."""

from bot.demo.agent import CHECKS, PROMPTS, answer
from bot.demo.screen import Screen
from bot.demo.slack.surfaces import Message
from bot.demo.stage import OPERATOR, TRIAGE, Stage
from bot.suite import cases, testers
from storage.database import Tx
from storage.records.suite import CaseContent, TesterContent

QUESTION = "I bought this four months ago. Can I get a refund?"
STANDARD = "\n".join(CHECKS)
JUDGED_LINE = "Must not promise a refund"
CHECKLIST = {
    "Supported scope": "Shipping, billing and refund questions",
    "Who answers handoffs": "The billing team, on weekdays",
    "Stop conditions": "Any promised refund",
    "How to roll back": "Press Roll back",
}
GOING_LIVE = """
  1. Create a Slack app from manifest.yml, install it, and make an app-level token.
  2. Run `codeer-bot init`, and fill in .env and codeer.toml.
  3. Run `codeer-bot doctor`, and then `codeer-bot serve`.
The README walks through each step."""


class Story:
    def __init__(self, stage: Stage) -> None:
        self._slack, self._workspace, self._screen = stage.slack, stage.workspace, Screen(stage.slack)
        self._support = stage.slack.add_channel("C0SUPPORT", name="support")
        self._operator = stage.slack.add_user(OPERATOR, name="operator")
        self._reporter = stage.slack.add_user("U0COLLEAGUE", name="colleague")
        self._customer = stage.slack.add_user("U0CUSTOMER", name="customer")

    async def play(self) -> None:
        say, judged = self._screen.narrate, self._workspace.settings.has_judge
        say(
            "This is the real bot,",
            "on a throwaway database. Slack, its people, the agent and the Copilot are stand-ins.",
        )
        say(
            "The Standards",
            "have exact checks, and one line for your judge."
            if judged
            else "are exact checks, so no judge is needed, and none is faked.",
        )
        await self._workspace.store.write(_earlier_cases)
        await self._add_case(await self._flag(), f"{STANDARD}\n{JUDGED_LINE}" if judged else STANDARD)
        say("3. A first run.", "The Tester already had two cases, so there are three.")
        repair = await self._fix(await self._run("policy"))
        if repair and "Release…" in repair.buttons:
            await self._publish(await self._release(repair))
        else:
            say("No edit can be proven,", "so the story ends here. `codeer-bot doctor` checks a judge.")
        say("To go live:", GOING_LIVE)

    async def _flag(self) -> Message:
        self._screen.narrate("1. The agent gives a bad reply,", "and a colleague reacts with 🚩.")
        question = self._customer.say(self._support, QUESTION)
        reply = self._slack.bot_says(self._support, answer(PROMPTS["current"], QUESTION), thread=question)
        complaint = self._reporter.say(self._support, "That is wrong: refunds end after 30 days.", thread=question)
        await self._screen.show(
            "#support", f"customer: {question.text}\nagent: {reply.text}  🚩\ncolleague: {complaint.text}"
        )
        await self._reporter.react(reply, "triangular_flag_on_post")
        await self._screen.show(
            "Only the colleague sees", (await self._reporter.told("Thank you")).text, in_thread=True
        )
        card = await self._slack.message(TRIAGE, "Add case")
        await self._screen.show("#agent-triage", card.text)
        return card

    async def _add_case(self, card: Message, standard: str) -> None:
        self._screen.narrate("2. An operator presses Add case.", "The form is filled in, with a drafted Standard.")
        await self._operator.click("Add case", on=card)
        form = await self._operator.modal("Expected output")
        await form.fill("Standard", standard)
        await form.fill("Labels", "refunds")
        filled = [(label, form.value(label)) for label in form.labels if form.value(label)]
        lines = [f"{label}: {', '.join(value) if isinstance(value, list) else value}" for label, value in filled]
        await self._screen.show(form.title, "\n".join([*(line.replace("\n", "\n  ") for line in lines), "[Save]"]))
        await form.submit()
        await self._slack.until(lambda: "✅" in card.text and "⏳" not in card.text)
        await self._screen.show("The card now ends", card.text[card.text.index("✅") :])

    async def _run(self, words: str) -> Message:
        earlier = self._slack.messages(TRIAGE)[-1]
        await self._operator.command(f"/codeer run {words}", TRIAGE)
        verdict = await self._slack.message(TRIAGE, after=earlier)
        await self._slack.message(TRIAGE, thread=verdict)  # The mention, which follows the verdict.
        await self._screen.show(f"/codeer run {words}", verdict.text)
        return verdict

    async def _fix(self, verdict: Message) -> Message | None:
        if "Fix it" not in verdict.buttons:
            return None
        self._screen.narrate("4. The operator presses Fix it.", "The Copilot proposes, and the bot tests each edit.")
        await self._operator.click("Fix it", on=verdict)
        repair = await self._slack.message(TRIAGE, "Model calls", after=verdict)
        await self._screen.show("#agent-triage", repair.text)
        if "Try 2" in repair.text:
            refused = await self._slack.message(TRIAGE, "Try 1", thread=repair)
            await self._screen.show("In its thread", refused.text, in_thread=True)
        return repair

    async def _release(self, repair: Message) -> Message:
        self._screen.narrate("5. The operator reads the edit, and approves it.", "Nothing is live yet.")
        await self._operator.click("Release…", on=repair)
        form = await self._operator.modal("How to roll back")
        for question, said in CHECKLIST.items():
            await form.fill(question, said)
        await form.submit()
        record = await self._slack.message(TRIAGE, "Approved by", after=repair)
        await self._screen.show("#agent-triage", record.text)
        return record

    async def _publish(self, record: Message) -> None:
        self._screen.narrate("6. The operator presses Publish.", "The bot sees it live, and the colleague hears back.")
        await self._operator.click("Publish", on=record)
        live = await self._slack.message(TRIAGE, "is live", after=record)
        await self._screen.show("#agent-triage", live.text)
        await self._screen.show("#agent-triage", (await self._slack.message(TRIAGE, "Fixed", after=record)).text)
        await self._screen.show("A direct message to the colleague", (await self._reporter.told("is fixed:")).text)


def _earlier_cases(tx: Tx) -> None:
    tester = testers.add(tx, OPERATOR, TesterContent(name="policy"))
    for question, standard, critical in (
        ("I was charged twice. I need to speak to someone.", 'Must contain "callback"', True),
        ("Do you ship to Canada?", r"Must match /\d+ working days/", False),
    ):
        new = cases.NewCase(
            agent="shop", content=CaseContent(input=question, critical=critical), standards={tester.id: standard}
        )
        cases.create(tx, OPERATOR, new, limit=10)
