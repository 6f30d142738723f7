"""Which templates are infoboxes, and their fields as plain text."""

import re
from functools import lru_cache

from extract.records import InfoboxField, Site
from extract.wikitext.render import render_fragments, tidy
from extract.wikitext.spans import unlink
from extract.wikitext.tags import BREAK, PIPE
from extract.wikitext.templates.arguments import Arguments

# Infoboxes wherever they stand in a page. Others are known by their shape, in the lead.
INFOBOX_NAME = re.compile(
    r"""(?x)
    .*infobox.*|基礎情報.*|(?!上場).*情報(?:ボックス)?
    |.*(?:taxo|chem|drug|geo|species|star|planet|battle)box(?:\ .*)?|生物分類表|天体\ .+
    |actoractress|声優|av女優|[男女]性(?:モデル|アイドル)|お笑いコンビ|政治家|大統領
    |(?:サッカー|バスケットボール|バレーボール|ラグビー|テニス|陸上)選手|サッカークラブ
    |日本の(?:市|町村|行政区|町丁|大学|高等学校|中学校|小学校|寺院|城郭|温泉地|法令|道路)
    |東京都の特別区|世界の市|神社|学校|大学|河川|山|湖|ダム|空港|鉄道車両|自動車|競走馬
    |世界遺産概要表|騎手|力士|プロレスラー|ボクサー|棋士|将棋棋士|銃器2?|戦車|航空機|艦艇|野球場|体育館
    |日本の(?:路線|ラジオ局|テレビ局|空港|幼稚園|特別支援学校|短期大学)|\w{2,3}の事物|コンピュータゲーム
    """
)
_NOT_INFOBOX = re.compile(
    r"(?i)nav|sidebar|ナビ|サイドバー|map|地図|位置図|chart|graph|box$|改名|統合|告知|^ext|統計|カレンダー|カテゴリ"
)
_FIELD = re.compile(r"\|[^=|\[]{1,60}+=")
# Fields that only lay the box out, known by their key or by their value.
_LAYOUT_KEY = re.compile(
    r"(?i)(?:image|img|logo|map|photo|画像|ロゴ|地図|写真).*(?:size|width|サイズ|幅)"
    r"|(?:body|title|header|label|data|above|below)(?:style|class)|(?:bg|text|font)_?colou?r"
    r"|^(?:(?:画像|image|ファイル)?\d*|background|背景色?|文字色|pxl|width|align|float|embed|child)$"
)
_LAYOUT_VALUES = tuple(
    case(ending)
    for ending in (".jpg", ".jpeg", ".png", ".svg", ".gif", ".tif", ".webp", ".ogg", "0px", "5px")
    for case in (str.lower, str.upper)
)
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,6};?")


def has_infobox_shape(name: str, call: str) -> bool:
    """Named fields, a line each; or, on one line, more of them than a notice takes."""
    least = 2 if "\n" in call else 3
    if call.count("=") < least:
        return False
    return len(_FIELD.findall(call)) >= least and not _NOT_INFOBOX.search(name)


def infobox_fields(boxes: list[tuple[str, Arguments]], site: Site) -> list[InfoboxField]:
    """Every field that shows words. A value of several lines keeps its line breaks."""
    fields = [
        (name, key, value)
        for name, arguments in boxes
        for key, value in _labelled(name, arguments).items()
        if value and not value.endswith(_LAYOUT_VALUES) and not _is_layout(key)
        if value[0] != "#" or not _COLOUR.fullmatch(value)
    ]
    rendered = render_fragments([value.replace(PIPE, "|") for _, _, value in fields], site)
    values = unlink(BREAK.join(rendered)).split(BREAK)
    return [
        InfoboxField(name, key, value)
        for (name, key, _), value in zip(fields, values, strict=False)
        if value
    ]


def _labelled(name: str, arguments: Arguments) -> Arguments:
    """The bare `{{Infobox}}` gives each field as a pair, `label1` and `data1`."""
    if name != "Infobox":
        return arguments
    return {
        unlink(tidy(arguments.get(key.replace("data", "label"), key)))
        if key.startswith("data")
        else key: value
        for key, value in arguments.items()
        if not key.startswith("label")
    }


@lru_cache(maxsize=1 << 14)
def _is_layout(key: str) -> bool:
    return bool(_LAYOUT_KEY.search(key))
