import contextlib
import csv
import datetime
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import limits
from bot.errors import UserError
from bot.suite.casefile.reader import read_case_file
from bot.suite.casefile.rows import CaseRow, write_case_file
from storage.records.conversation import Turn

HEADER = ["input", "expected_output"]
ENGLISH = [["Where’s my café order, “007”?", 'Say "sorry";\nthen check'], ["007", "NA"], ["{{name}}", ""]]
JAPANESE = [
    ["返品できますか？①", "はい、到着後30日以内なら\n返品できます。"],
    ["送料はいくらですか", "全国一律500円です"],
]


def read(content):
    return read_case_file("cases.csv", content.encode() if isinstance(content, str) else content)


def pairs(content):
    file = read(content)
    assert file.bad_rows == []
    return [[row.content.input, row.content.expected_output] for row in file.rows]


def saved(workbook):
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()


def book(**sheets):
    workbook = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return workbook


def repacked(data, changes):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            new.writestr(name, content)
    return result.getvalue()


@pytest.mark.parametrize(("delimiter", "end"), [(",", "\r\n"), (";", "\n"), ("\t", "\r")])
@pytest.mark.parametrize(
    ("rows", "encoding"),
    [(ENGLISH, "cp1252"), (ENGLISH, "utf-16"), (JAPANESE, "cp932"), (JAPANESE, "utf-8-sig"), (JAPANESE, "utf-8")],
)
def test_as_spreadsheets_save_them(rows, encoding, delimiter, end):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=end, quoting=csv.QUOTE_ALL).writerows([HEADER, *rows])
    assert pairs(text.getvalue().encode(encoding)) == rows


@pytest.mark.parametrize("rare", ["é", "😀", "£", "あ"])
def test_one_late_character_of_utf8_survives(rare):
    assert pairs("input,expected_output\n" + f"{'plain ' * 200},yes\n" * 300 + f"{rare},no\n")[-1] == [rare, "no"]


def test_title_blank_rows_and_loose_headers():
    file = read(
        'Cases, May\n\nOwner;Expected Output; INPUT ;;Labels;critical\n;;\nKei;"a\nb";q;x;"one\n two";TRUE\n;;r\n'
    )
    assert file.rows == [
        CaseRow(number=5, values={"input": "q", "expected_output": "a\nb", "critical": True}, labels=("one", "two")),
        CaseRow(number=6, values={"input": "r"}),
    ]
    assert file.ignored_columns == ("Owner", "column 4 (no name)")


def test_typed_by_hand():
    assert pairs("```csv\ninput,expected_output\na,b\ninput,expected_output\n```") == [["a", "b"]]
    assert pairs('input, expected_output\nHi, "Well, hello"\n') == [["Hi", "Well, hello"]]
    assert pairs('input,expected_output\nA 5" nail,b,\nc,d,\n') == [['A 5" nail', "b"], ["c", "d"]]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        (" ,answer,,,,", "no input"),
        ("Well, hello,answer,,,,", "7 cells"),
        ('q,"open,,,,\nsize,12"', "run on"),
        ("q,,maybe,,,", "maybe"),
        ("q,,,not json,,", "history"),
        ('q,,,"[{""role"":""system"",""content"":""x""}]",,', "history"),
        ("q" * 200_000 + ",,,,,", "input is longer"),
        ("q,,,," + "l" * 76 + ",", "labels"),
        ("q,,,,," + "r" * 20_001, "Standard is longer"),
        ("q,,,,,Must match /(/", "pattern"),
        ('q,,,,,"' + "r\n" * 51 + '"', "50 lines"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_row_is_named_and_the_rest_are_read(line, problem):
    file = read(f'input,expected_output,critical,history,labels,rubric\n"two\nlines",,,,,\n{line}\nlast,,,,,\n')
    assert [row.number for row in file.rows] == [2, 4]
    [bad] = file.bad_rows
    assert bad.number == 3
    assert problem in bad.problem


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("question;answer\nWell, a, b, c;d\n", "input, expected_output, but has: question, answer"),
        ("input\nq\n", "but has: input"),
        ("input,Input,expected_output\n", "Two columns are named input"),
        ('input,expected_output\na,b\n"open,c\nd,e\n', "Row 3"),
        ('input,expected_output\n"open,c\nd,"e"\n', "Row 2"),
        ("input,expected_output\n" + "a\n" * 200_001, "200,000 rows"),
        (b"x" * (limits.CASE_FILE_BYTES + 1), "10 MB"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "cannot be read"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "xls"),
        (b"PK\x03\x04 cut off", "damaged"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_refusals_name_the_cause(content, cause):
    with pytest.raises(UserError, match=cause):
        read(content)


def test_workbook_values_read_as_a_person_would_type_them():
    values = [7, 0.1 + 0.2, True, datetime.date(2026, 5, 1), datetime.time(9, 30), "007", "#N/A"]
    data = saved(book(About=[["Read me"]], Cases=[[], ["Title"], HEADER, *(["q", value] for value in values)]))
    assert [row[1] for row in pairs(data)] == ["7", "0.3", "TRUE", "2026-05-01", "09:30", "007", "#N/A"]
    assert read(data).rows[0].number == 4


def test_a_merged_cell_belongs_to_each_of_its_rows():
    workbook = book(Cases=[HEADER, ["a", "same"], ["b"]])
    workbook["Cases"].merge_cells("B2:B3")
    assert pairs(saved(workbook)) == [["a", "same"], ["b", "same"]]


def test_cases_on_two_visible_sheets_are_refused():
    workbook = book(May=[HEADER, ["a", "b"]], June=[HEADER, ["c", "d"]], Template=[HEADER])
    with pytest.raises(UserError, match=r"May, June\."):
        read(saved(workbook))
    workbook["May"].sheet_state = "hidden"
    assert pairs(saved(workbook)) == [["c", "d"]]


def test_a_small_workbook_that_would_fill_memory_is_refused():
    workbook = book(Cases=[HEADER, ["a", "b"]])
    plain = saved(workbook)
    workbook["Cases"]["CA1000000"].number_format = "0.0"
    assert pairs(saved(workbook)) == [["a", "b"]]
    workbook["Cases"]["CA1000000"] = "stray"
    with pytest.raises(UserError, match="spans more than"):
        read(saved(workbook))
    with pytest.raises(UserError, match="unpacks"):
        read(repacked(plain, {"padding": bytes(limits.WORKBOOK_UNPACKED_BYTES)}))
    repeated = {
        "xl/sharedStrings.xml": f"<sst><si><t>{'x' * 30_000}</t></si></sst>",
        "xl/worksheets/sheet2.xml": "<sheetData>" + '<row><c t="s"><v>0</v></c></row>' * 5000 + "</sheetData>",
    }
    with pytest.raises(UserError, match="unpacks"):
        read(repacked(plain, repeated))


PIECES = st.sampled_from([*"'=+-@\t\r\n\",; ＝あ😀\ufeff\x1b", "- ", "007", "NA", "input", "\r\n"])
TEXT = st.lists(PIECES | st.characters(codec="utf-8", min_codepoint=1), max_size=5).map("".join)
ROWS = st.builds(
    dict,
    input=TEXT.filter(str.strip),
    history=st.lists(st.builds(Turn, st.sampled_from(["user", "assistant"]), TEXT), max_size=2).map(tuple),
    expected_output=TEXT,
    note=TEXT,
    rubric=TEXT,
    labels=st.lists(st.sampled_from(["a, b", "-x", "'=y", "返品"]), unique=True).map(tuple),
    critical=st.none() | st.booleans(),
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(ROWS, max_size=3))
def test_writing_then_reading_changes_nothing_and_no_cell_is_a_formula(fields):
    rows = [
        CaseRow(
            number=number,
            rubric=row.pop("rubric"),
            labels=row.pop("labels"),
            values={name: value for name, value in row.items() if value not in (None, "", ())},
        )
        for number, row in enumerate(fields, 2)
    ]
    data = write_case_file(rows)
    assert read(data).rows == rows
    assert data.startswith(b"\xef\xbb\xbf")
    for cells in csv.reader(io.StringIO(data.decode(), newline="")):
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)


SOUND_FILES = [
    write_case_file([CaseRow(number=2, values={"input": "a\nb", "history": (Turn("user", "c"),)})]),
    saved(book(Cases=[HEADER, ["a", 1]])),
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(SOUND_FILES), st.integers(0, 999), st.binary(max_size=8))
def test_a_damaged_file_gives_rows_or_a_message(data, share, damage):
    at = len(data) * share // 1000
    with contextlib.suppress(UserError):
        assert all(row.content.input.strip() for row in read(data[:at] + damage + data[at + len(damage) :]).rows)
