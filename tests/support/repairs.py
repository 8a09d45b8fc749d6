"""An agent that obeys its prompt, and a Copilot that proposes edits from a list."""

import json

PROMPT = "You answer for a shop.\nAbout charged: We will arrange a callback.\nAbout refund: It is guaranteed.\n"
MENDED = PROMPT.replace("It is guaranteed.", "I can arrange a callback.")
REFUND, CHARGED = "Can I have a refund?", "I was charged twice."
REWORDINGS = ["A refund, please.", "I want a refund.", "What about a refund?"]
GOOD = [{"old": "It is guaranteed.", "new": "I can arrange a callback."}]
BREAKS = [*GOOD, {"old": "We will arrange a callback.", "new": "See the help pages."}]
USELESS = [{"old": "", "new": "Be kind."}]
MEMORISES = [{"old": "You answer for a shop.", "new": "You answer for a shop.\nAbout can i have: A callback."}]


def obedient(call):
    rules = (
        line[6:].split(": ", 1) for line in call.body["messages"][0]["content"].splitlines() if line[:6] == "About "
    )
    return next((said for topic, said in rules if topic in call.input.lower()), "I cannot say.")


def is_rewording(call):
    return "paraphrases" in call.body["messages"][0]["content"]


def proposing(*proposals):
    """Each is a list of edits, or a whole answer. The last is repeated."""
    left = list(proposals)

    def copilot(call):
        if is_rewording(call) or "checklist that" in call.prompt:
            return json.dumps({"paraphrases": REWORDINGS, "checklist": ['Must contain "callback"']})
        said = left.pop(0) if left[1:] else left[0]
        return json.dumps(said if isinstance(said, dict) else {"reason": "It promises too much.", "edits": said})

    return copilot


def set_up(deployment, models):
    """Returns the prompt's file."""
    (file := deployment.folder / "prompt.md").write_text(PROMPT)
    deployment.configure("agents.support", instructions="prompt.md")
    deployment.configure("copilot", model="copilot")
    models.agent, models.copilot = obedient, proposing(GOOD)
    return file
