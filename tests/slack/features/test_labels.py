from storage.queries import audit


async def open_labels(team):
    await team.olga.command("/codeer labels", team.reports)
    return await team.olga.modal("New label")


async def edit(form, name):
    await form.choose("Rename or delete", name)
    await form.shows("Edit label")


async def test_add_rename_and_delete(team, deployment):
    await deployment.add_cases({"input": "a", "labels": "billing"}, {"input": "b", "labels": "billing\nurgent"})
    form = await open_labels(team)
    assert "billing  ·  2 cases" in form.text
    await form.fill("New label", "返品")
    await form.submit()
    await form.shows("返品  ·  0 cases")
    assert form.value("New label") is None
    await edit(form, "billing")
    await form.fill("Name", "ＵＲＧＥＮＴ")
    assert "already exists" in (await form.submit()).errors["Name"]
    await form.fill("Name", "Payments")
    await form.submit()
    await edit(await form.shows("Renamed to Payments"), "urgent")
    deletion = await form.click("Delete")
    await form.shows("Deleted urgent")
    assert [case["labels"] for case in await deployment.cases()] == [["Payments"], ["Payments"]]
    trail = [(one.actor, one.action, one.detail) for one in await team.store.read(audit.of_case, 2, 2)]
    assert trail == [("U0OPS", "unlabelled", "urgent"), ("U0OPS", "label_renamed", "billing → Payments")]
    await team.olga.resend(deletion)
    await team.olga.modal("has been deleted")


async def test_a_label_that_a_schedule_uses_is_not_deleted(team, slack, deployment):
    await deployment.add_cases({"input": "a", "labels": "billing"})
    await team.olga.command("/codeer schedule handoff billing daily 02:00", team.reports)
    await slack.until(lambda: team.olga.inbox or slack.messages(team.reports), lambda: "No schedule")
    form = await open_labels(team)
    await edit(form, "billing")
    await form.click("Delete")
    await team.olga.modal("Schedule 1 runs")
    assert (await deployment.cases())[0]["labels"] == ["billing"]


async def test_two_hundred_long_labels_fit_and_only_operators_change_them(team, deployment):
    names = [f"{number:03} <&*>".ljust(75, "字") for number in range(200)]
    await deployment.add_cases({"input": "a", "labels": "\n".join(names)})
    form = await open_labels(team)
    assert all(name in form.text for name in names)
    await edit(form, names[-1])
    await form.fill("Name", "mine")
    assert "Only operators" in (await team.sam.resend(form.submission())).errors["Name"]
    assert (await deployment.cases())[0]["labels"] == names


async def test_home_follows_a_renamed_label(team, deployment):
    await deployment.add_cases({"input": "a", "labels": "billing"})
    await (await team.olga.open_home()).click("Labels")
    form = await team.olga.modal("New label")
    await edit(form, "billing")
    await form.fill("Name", "Payments")
    await form.submit()
    await team.slack.until(lambda: "Payments" in str(team.olga.user.home.payload), lambda: "Home is stale")
