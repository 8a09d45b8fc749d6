async def test_add_rename_list_and_delete(deployment):
    await deployment.add_cases({"input": "a", "labels": "billing"})
    assert (await deployment.cli("label", "add", "返品")).code == 0
    assert (await deployment.cli("label", "add", "Billing")).code == 2
    assert (await deployment.cli("label", "rename", "billing", "Billing")).code == 0
    assert "Did you mean" in (await deployment.cli("label", "delete", "biling")).err
    assert "Nothing was deleted" in (await deployment.cli("label", "delete", "billing")).err
    listed = (await deployment.cli("label", "list", "--json")).json
    assert listed == [{"name": "Billing", "cases": 1}, {"name": "返品", "cases": 0}]
    await deployment.cli("label", "delete", "billing", "--yes")
    assert (await deployment.cli("label", "list")).out.split() == ["0", "返品"]
    assert [case["labels"] for case in await deployment.cases()] == [[]]
