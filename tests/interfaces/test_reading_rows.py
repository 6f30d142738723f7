import csv
import gzip
import io

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from disambig.files.cells import delimited, guard, unguard
from disambig.files.delimited import split_tabs
from disambig.files.fields import ID, START, TEXT, WORD, Field, as_is
from disambig.files.reader import read_rows
from disambig.files.source import MAX_ROW_CHARACTERS, Source
from disambig.files.writer import write_rows
from extract.errors import UserError

FIELDS = [ID, WORD, TEXT, START]
ROWS = [
    {"id": "1", "word": "ラム", "text": "ラムの肉", "start": 0},
    {"id": "2", "word": "タイ", "text": "あ, タイ", "start": 3},
]
CSV = 'id,word,text,start\n1,ラム,ラムの肉,0\n2,タイ,"あ, タイ",3\n'
TSV = "id\tword\ttext\tstart\n1\tラム\tラムの肉\t0\n2\tタイ\tあ, タイ\t3\n"
JSONL = (
    '{"id": "1", "word": "ラム", "text": "ラムの肉", "start": 0}\n'
    '{"Start": "3", "TEXT": "あ, タイ", "word": " タイ", "id": "2"}\n'
)
quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)


@pytest.fixture
def read(tmp_path):
    def read(name, content, fields=FIELDS, **how):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [row.values for row in read_rows(Source(path, **how), fields)]

    return read


SAME_ROWS = {
    "plain.csv": CSV,
    "plain.tsv": TSV,
    "plain.jsonl": JSONL,
    "unnamed-jsonl": JSONL,
    "unnamed-csv": CSV,
    "excel.txt": TSV,
    "tabs.csv": TSV,
    "semicolons.CSV": TSV.replace("\t", ";"),
    "bom-crlf.csv": "\ufeff" + CSV.replace("\n", "\r\n"),
    "bom-cr.jsonl": "\ufeff" + JSONL.replace("\n", "\r \r"),
    "title.csv": "質問の一覧\n内容,2024年\n\n" + CSV,
    "empty-rows.csv": CSV.replace("\n", "\n,,,\n \n"),
    "trailing.csv": CSV.replace("\n", ",\n"),
    "spaced.csv": 'id, word, text, start\n1, ラム, ラムの肉, 0\n2, タイ, "あ, タイ", 3\n',
    "japanese.csv": CSV.replace("id,word,text,start", "質問ＩＤ,対象語,質問文 ,開始位置"),
    "numbers.csv": CSV.replace(",0\n", ",0.0\n").replace(",3\n", ",３\n"),
    "packed.csv.gz": gzip.compress(CSV.encode()),
}


@pytest.mark.parametrize("name", SAME_ROWS)
def test_files_as_people_save_them(read, name):
    assert read(name, SAME_ROWS[name]) == ROWS


REFUSED = {
    "excel.csv": (CSV.encode("cp932"), "--encoding"),
    "cut.csv.gz": (gzip.compress(CSV.encode())[:-9], "cut short"),
    "comma.csv": (CSV.replace('"', ""), "row 3: 5 cells"),
    "quote.csv": (CSV.replace('タイ"', "タイ"), "row 3: a quote"),
    "number.csv": (CSV.replace(",3\n", ",-3\n"), "row 3: the start, '-3',"),
    "unnamed.csv": (CSV.replace("text", "x"), "--text-column.*3 'x'"),
    "two.csv": ("word,question,本文\nラム,あ,い\n", r"2 \(question\) and 3 \(本文\)"),
    "array.jsonl": ('[{"text": "あ"}]', "JSON array"),
    "nan.jsonl": (JSONL + '{"start": NaN}', "row 3: not valid JSON near .*NaN"),
    "list.jsonl": ('{"word": "ラム", "text": ["あ"]}', "is not text"),
    "renamed.xlsx": (CSV, "not a whole .xlsx"),
    "renamed.parquet": (CSV, "cannot be read as Parquet"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_cause(read, name):
    content, cause = REFUSED[name]
    with pytest.raises(UserError, match=cause):
        read(name, content)


def test_a_row_past_the_limit_is_refused(read):
    with pytest.raises(UserError, match="row 2: a row must have under"):
        read("long.txt", "a\n" + "a" * MAX_ROW_CHARACTERS, [TEXT])


@pytest.mark.parametrize("encoding", ["cp932", "utf-16"])
def test_a_named_encoding(read, encoding):
    assert read("q.csv", CSV.encode(encoding), encoding=encoding) == ROWS


def test_plain_text_is_kept_as_it_is_and_numbered_by_line(read):
    rows = read("news.txt", '本文\n\n "あ,い\tう\u2028え \r\n質問,回答\n', [ID, TEXT])
    assert [tuple(row.values()) for row in rows] == [
        (1, "本文"),
        (3, ' "あ,い\tう\u2028え '),
        (4, "質問,回答"),
    ]


@pytest.mark.parametrize("table", ["id,題\n1,あ\n", "q1\tあ\nq2\tい\n"])
def test_a_table_of_no_stated_format_is_not_taken_for_plain_text(read, table):
    with pytest.raises(UserError, match=r"--text-column.*--input-format text"):
        read("table.txt", table, [ID, TEXT])
    assert len(read("table.txt", table, [ID, TEXT], format="text")) == 2


def test_title_and_body_are_joined(read):
    table = "タイトル,本文,x\nあ,い,う\n,え,お\n"
    assert read("q.csv", table, [ID, TEXT]) == [
        {"id": 1, "text": "あ\nい"},
        {"id": 2, "text": "え"},
    ]
    assert read("q.csv", table, [TEXT], columns={"text": ("X", "1")})[0] == {"text": "う\nあ"}


def test_headerless_tsv_with_quotes_that_do_not_pair(read):
    titles = ['"開く', "質問", '閉じる"', '"ラム"とは', '"また開く']
    lines = (f"q\t1\t{n}\t{title}" + "\tx" * 6 + "\t本体\t答\n" for n, title in enumerate(titles))
    rows = read(
        "ntcir.tsv", "".join(lines), [ID, TEXT], columns={"id": ("3",), "text": ("4", "11")}
    )
    assert rows == [{"id": str(n), "text": f"{title}\n本体"} for n, title in enumerate(titles)]


def test_a_header_over_numbered_columns(read):
    numbered = {"fields": [TEXT], "columns": {"text": ("2",)}}
    assert read("q.csv", "n,本文\n1,あ\n", **numbered) == [{"text": "あ"}]
    assert read("q.csv", "n,x\n1,あ\n", header=True, **numbered) == [{"text": "あ"}]
    assert len(read("q.csv", "n,本文\n1,あ\n", header=False, **numbered)) == 2


def test_a_workbook_is_read_from_the_sheet_with_the_columns(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["メモ"])
    sheet = book.create_sheet("質問")
    for cells in [
        ["一覧"],
        [],
        list(ROWS[0]),
        [1, "ラム", "ラムの肉", 0],
        [2.0, "タイ", "あ, タイ", 3],
    ]:
        sheet.append([None, *cells])
    book.save(path := tmp_path / "q.xlsx")
    rows = list(read_rows(Source(path), FIELDS))
    assert [(row.number, row.values) for row in rows] == [(4, ROWS[0]), (5, ROWS[1])]

    book.copy_worksheet(sheet)
    book.save(path)
    with pytest.raises(UserError, match="--sheet"):
        list(read_rows(Source(path), FIELDS))
    assert len(list(read_rows(Source(path, sheet="質問"), FIELDS))) == 2


def test_parquet_and_values_that_are_not_text(tmp_path):
    pq.write_table(pa.table({"text": ["あ"], "gold": [["a", "b"]]}), path := tmp_path / "q.parquet")
    (row,) = read_rows(Source(path), [TEXT, Field("gold", convert=as_is)])
    assert row.values == {"text": "あ", "gold": ["a", "b"]}


def test_a_sparse_key_must_be_in_some_object(read):
    fields = [TEXT, Field("gold", sparse=True)]
    rows = read("q.jsonl", '{"text": "あ"}\n{"text": "い", "gold": "x"}', fields)
    assert [row["gold"] for row in rows] == [None, "x"]
    with pytest.raises(UserError, match="--gold-column"):
        read("q.jsonl", '{"text": "あ"}', fields)


def test_other_columns_are_kept_each_under_its_own_name(tmp_path):
    (path := tmp_path / "q.csv").write_bytes(b"x,text,x,y\n1,a,2,3\n")
    (row,) = read_rows(Source(path), [TEXT], ["TEXT"], keep_others=True)
    assert row.kept == {"text": "a", "x": "1", "x3": "2", "y": "3"}
    with pytest.raises(UserError, match="no column z to keep"):
        list(read_rows(Source(path), [TEXT], ["z"]))


@quick
@given(st.lists(st.text("あ a,;\"'=-\r\n"), min_size=1), st.sampled_from(["csv", "tsv", "jsonl"]))
def test_what_is_written_reads_back(tmp_path_factory, texts, format):
    path = tmp_path_factory.getbasetemp() / f"written.{format}"
    rows = [{"id": str(n), "text": text} for n, text in enumerate(texts)]
    write_rows(rows, ["id", "text"], format, path)
    assert [row.values for row in read_rows(Source(path), [ID, TEXT])] == rows


@quick
@given(st.one_of(*(st.lists(st.none() | kind) for kind in (st.integers(), st.floats()))))
def test_numbers_are_written_exactly(numbers):
    cells = delimited([numbers], ",")
    read_back = [type(n)(cell) if cell else None for n, cell in zip(numbers, cells, strict=True)]
    assert repr(read_back) == repr(numbers)


@quick
@given(st.lists(st.lists(st.text('あ"\n'), min_size=3, max_size=3)))
def test_tsv_from_a_spreadsheet(rows):
    csv.writer(text := io.StringIO(newline=""), delimiter="\t").writerows(rows)
    text.seek(0)
    assert list(split_tabs(text, 3)) == rows


@quick
@given(st.lists(st.lists(st.sampled_from(["a", '"a', 'a"', '"', '"a"b']), min_size=3, max_size=3)))
def test_tsv_that_never_quotes(rows):
    assert list(split_tabs(("\t".join(cells) + "\n" for cells in rows), 3)) == rows


@quick
@given(st.text("'=+-@＝ \ta1"), st.integers())
def test_no_cell_starts_a_formula_and_numbers_stay_numbers(text, number):
    assert not guard(text + "A1").lstrip().startswith(tuple("=+-@＝"))
    assert unguard(guard(text)) == text
    assert guard(str(number)) == str(number)
