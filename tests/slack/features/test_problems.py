from tests.support.releasing import failing


async def test_problems_are_listed_with_their_age_and_accepted_from_the_list(team, deployment, models):
    await deployment.add_cases("Is there parking?", "Refund <!channel>?", "Hours?")
    failing(models, current=["Refund <!channel>?"])
    await deployment.run()
    failing(models, current=["Refund <!channel>?", "Is there parking?"])
    await deployment.run()

    await team.olga.command("/codeer problems", team.reports)
    listed = await team.olga.told("2 problems on the live agent")
    assert listed.text.index("Is there parking?") < listed.text.index("Refund <!channel>?")
    await team.olga.click("Accept…", on=listed, near="parking")
    details = await team.olga.modal("Why is this acceptable?")
    await details.fill("Why", "The car park is shut.")
    await details.fill("Last day", "2999/1/31")
    await details.submit()
    await details.shows("until 2999-01-31: The car park is shut.")

    [_open, accepted] = (await deployment.cli("problems", "--json")).json
    assert accepted["accepted"] == {"by": "U0OPS", "reason": "The car park is shut.", "until": "2999-01-31"}
    assert team.slack.pings == []


async def test_only_operators_see_problems(team):
    await team.sam.command("/codeer problems", team.support)
    await team.sam.told("operator")
