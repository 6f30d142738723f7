"""What a command wants from each row, and the column names under which people keep it."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

_WHOLE_NUMBER = re.compile(r"\+?\d+(\.\d*)?(e[+-]?\d{1,2})?")
_NO_NUMBER = {"", "na", "n/a", "nan", "null", "none"}


def as_is(value: Any) -> Any:
    """Any value, such as a list in JSON Lines."""
    return value


def as_text(value: Any) -> str:
    """Text exactly as given, since offsets count its characters."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | dict | bytes):
        raise ValueError("is not text")
    return "" if value is None else str(value)


def as_label(value: Any) -> str:
    """A word or a name, less the spaces around it."""
    return unicodedata.normalize("NFC", as_text(value).strip())


def as_id(value: Any) -> Any:
    return value.strip() if isinstance(value, str) else value


def as_whole_number(value: Any) -> int | None:
    """12, "12", "12.0" and "１２" alike. An empty cell is None."""
    if type(value) is int and 0 <= value < 2**53:
        return value
    typed = unicodedata.normalize("NFKC", as_text(value)).strip().lower()
    if typed in _NO_NUMBER:
        return None
    if _WHOLE_NUMBER.fullmatch(typed) and float(typed).is_integer() and float(typed) < 2**53:
        return int(float(typed))
    raise ValueError("is not a whole number from 0 up")


@dataclass(frozen=True)
class Field:
    """One value of a row. `convert` raises ValueError("is not ...") for a cell that it refuses."""

    name: str
    aliases: str = ""  # other usual column names, best first, separated by spaces
    convert: Callable[[Any], Any] = as_label
    required: bool = True  # the column must exist; its cells may be empty
    sparse: bool = False  # some objects of JSON Lines may lack it, though not all
    joins: bool = False  # several columns may be given, to be joined by line breaks


BODY_NAMES = "body question_body 本文 質問本文"
TITLE_NAMES = "title question_title subject タイトル 質問タイトル 件名 題名"

ID = Field("id", "question_id qid doc_id 質問ID 質問番号 番号 no", as_id, required=False)
WORD = Field(
    "word", "target target_word term keyword 単語 語 対象語 対象単語 多義語 曖昧語 見出し語"
)
TEXT = Field(
    "text",
    f"question question_text sentence context content document {BODY_NAMES}"
    " テキスト 質問 質問文 質問内容 文 文章 文脈 例文 用例 内容",
    as_text,
    joins=True,
)
START = Field("start", "offset 開始 開始位置", as_whole_number, required=False)
