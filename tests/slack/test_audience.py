import json

from tests.support.models import completion


async def test_personal_data_in_fresh_tool_steps_is_masked_in_the_channel(team, slack, deployment, models):
    function = {"name": "send_mail", "arguments": json.dumps({"to": "kim@corp.co"})}
    called = [{"id": "1", "type": "function", "function": function}]
    models.agent = lambda call: "Sent." if call.input != "a" else completion(None, tool_calls=called)
    await deployment.add_cases({"input": "a", "rubric": "Must not call tool send_mail"})
    evidence = await slack.message(team.reports, "@example.com", thread=await team.run(expect="0 of 1 pass"))
    assert "kim@" not in evidence.text
