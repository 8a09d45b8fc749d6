"""Approving and gating through the command line."""

CHECKLIST = (
    *("--scope", "Orders only", "--handoffs", "The support team"),
    *("--stop-conditions", "Any promise of money", "--rollback-plan", "Deploy the last tag"),
)


async def approve(deployment, *options, version="v2"):
    return await deployment.cli("release", "approve", "--version", version, *CHECKLIST, *options)


async def gate(deployment, *options, version="v2"):
    return await deployment.cli("gate", "--version", version, *options)


async def records(deployment):
    return (await deployment.cli("release", "export", "--json")).json


def failing(models, **inputs):
    """Have the agent fail these inputs on `current` and on `v2`, and pass all others."""

    def reply(call):
        version = call.model.removeprefix("agent").strip("-") or "current"
        return "No." if call.input in inputs.get(version, ()) else "We can arrange a callback."

    models.agent = reply
