import dataclasses
import importlib
import pkgutil

import bot
import storage
from bot.slack.registry import FEATURES
from bot.suite.case_fields import FIELDS
from storage.records.suite import CaseContent

MODULES = [
    importlib.import_module(found.name)
    for package in (bot, storage)
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    if not found.name.endswith(("__main__", "migrations.env"))
]


def test_a_record_with_more_than_two_fields_is_made_by_keyword():
    records = {one for module in MODULES for one in vars(module).values() if isinstance(one, type)}
    ours = [one for one in records if dataclasses.is_dataclass(one) and one.__module__.startswith(("bot", "storage"))]
    assert ours
    assert [one for one in ours if sum(not field.kw_only for field in dataclasses.fields(one)) > 2] == []


def test_every_feature_with_routes_is_in_the_registry():
    assert {one for one in MODULES if one.__name__.startswith("bot.slack.features") and "routes" in vars(one)} == set(
        FEATURES
    )


def test_every_field_of_a_case_is_in_the_table():
    assert {field.name for field in FIELDS} == {field.name for field in dataclasses.fields(CaseContent)}
