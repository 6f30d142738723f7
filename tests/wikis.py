"""Small wikis for tests, as dump XML and as databases."""

from xml.sax.saxutils import escape

import extract
from extract.database import connect

HEADER = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">
  <siteinfo>
    <dbname>jawiki</dbname>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="4" case="first-letter">Wikipedia</namespace>
      <namespace key="6" case="first-letter">ファイル</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
"""
FOOTER = "</mediawiki>\n"


def revision_xml(revision_id, text):
    return f"""    <revision>
      <id>{revision_id}</id>
      <model>wikitext</model>
      <text xml:space="preserve">{escape(text)}</text>
    </revision>
"""


def page_xml(page_id, title, text, *, revision_id=None, namespace=0):
    return f"""  <page>
    <title>{escape(title)}</title>
    <ns>{namespace}</ns>
    <id>{page_id}</id>
{revision_xml(revision_id or page_id, text)}  </page>
"""


def dump_xml(pages):
    """A dump of `{title: wikitext}`, with page ids counted from 1."""
    body = "".join(page_xml(n, *page) for n, page in enumerate(pages.items(), 1))
    return HEADER + body + FOOTER


def build_database(folder, pages):
    dump, database = folder / "wiki.xml", folder / "wiki.duckdb"
    dump.write_bytes(dump_xml(pages).encode())
    extract.extract(dump, database, workers=1, force=True)
    return database


def query(database, sql, *arguments):
    with connect(database) as connection:
        return connection.execute(sql, arguments).fetchall()


def all_rows(database):
    """Every table's rows in stored order, less the metadata that names the input."""
    with connect(database) as connection:
        tables = connection.execute("SELECT table_name FROM duckdb_tables()").fetchall()
        rows = {name: connection.execute(f"FROM {name}").fetchall() for (name,) in tables}
    rows["metadata"] = [
        row for row in rows["metadata"] if row[0] not in ("source_files", "build_id")
    ]
    return rows
