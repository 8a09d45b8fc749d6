from contextlib import contextmanager

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.suite import cases, imports, testers
from bot.suite.casefile.reader import read_case_file
from bot.suite.casefile.rows import write_case_file
from storage.database import Database
from storage.records import suite
from storage.records.conversation import Turn

AWKWARD = [
    "=1+1",
    "'=",
    "- ",
    "@",
    "+",
    "'",
    '"',
    ",",
    ";",
    "\t",
    "\n",
    "\r\n",
    "\r",
    " ",
    "007",
    "NA",
    "{{a}}",
    "返品",
]
texts = st.lists(st.sampled_from(AWKWARD) | st.characters(codec="utf-8", min_codepoint=1), max_size=6).map("".join)
filled = texts.filter(str.strip)
optional = st.just("") | filled
turns = st.lists(st.builds(Turn, st.sampled_from(["user", "assistant"]), texts), max_size=2).map(tuple)
contents = st.builds(
    suite.CaseContent,
    input=filled,
    history=turns,
    expected_output=optional,
    note=optional,
    critical=st.booleans(),
    recorded_steps=st.just(()),
)
suites = st.lists(st.tuples(contents, st.lists(filled, max_size=3), optional), min_size=1, max_size=5)


@contextmanager
def empty_suite(database):
    with database.writing() as tx:
        yield tx, testers.add(tx, "cli", suite.TesterContent(name="tone")).id
        tx.rollback()


def exported(tx, tester_id):
    rows = imports.export(tx, suite.CaseFilter(tester_id=tester_id))
    return write_case_file(rows), [vars(row) | {"number": None} for row in rows]


def bring_in(tx, tester_id, data):
    return imports.save(
        tx,
        "cli",
        read_case_file("cases.csv", data),
        imports.Destination(agent="support", case_limit=99, tester_id=tester_id),
    )


def test_export_then_import_changes_nothing(database_url):
    database = Database(database_url)

    @settings(derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(suites)
    def check(made):
        with empty_suite(database) as (tx, tester_id):
            for content, labels, standard in made:
                cases.create(
                    tx,
                    "cli",
                    cases.NewCase(agent="support", content=content, labels=labels, standards={tester_id: standard}),
                    99,
                )
            data, rows = exported(tx, tester_id)
            again = bring_in(tx, tester_id, data)
            assert (len(again.unchanged), again.changes_anything, again.file.bad_rows) == (len(rows), False, [])
            assert exported(tx, tester_id) == (data, rows)
        with empty_suite(database) as (tx, tester_id):
            assert len(bring_in(tx, tester_id, data).new) == len(rows)
            assert exported(tx, tester_id) == (data, rows)

    try:
        check()
    finally:
        database.close()
