"""What each template shows. To teach the scanner a template, add it to a table here.

A key lists names, separated by commas, in lower case. A value is a function of the arguments or a
pattern: `{1}` is an argument, `{text|1}` the first of several that is given, and `<（{2}）>` a part
that is left out when its argument is. A template that is in no table is dropped, and counted.
"""

import re

from extract.wikitext.tags import PIPE
from extract.wikitext.templates import formats
from extract.wikitext.templates.arguments import Rule, compile_pattern
from extract.wikitext.templates.names import COUNTRIES, LANGUAGES

_ENGLISH_DATES = (
    "birth date, birth date and age, birth year and age, bda, death date, death date and age, "
    "death year and age, start date, start date and age, end date, film date, dts, date"
)

# Templates that always show the same text.
CONSTANTS = {
    "!": PIPE,
    "!!": PIPE * 2,
    "!-": PIPE + "-",
    "!+": PIPE + "+",
    "(!": "{" + PIPE,
    "!)": PIPE + "}",
    "=": "&#61;",
    "(": "&#123;",
    ")": "&#125;",
    "!(": "&#91;",
    ")!": "&#93;",
    "pipe": "&#124;",
    "', `": "&#39;",
    "'s": "&#39;s",
    "*, •, bull": " • ",
    "·, dot, middot, ・": "・",
    "ndash, en dash, --": "–",
    "mdash, em dash": "—",
    "snd, spnd, spaced ndash": " – ",
    "nbsp, sp, space, spaces, thinsp, ensp, emsp, pad": " ",
    "br, break, crlf, crlf2": "\n",
    "sharp, ♯": "♯",
    "flat, ♭": "♭",
    "pi": "π",
    "co2": "CO2",
}

RULES: dict[str, str | Rule] = {
    # Links
    "仮リンク, ill2, ill, illm, interlanguage link, interlanguage link multi": formats.pending_link,
    "日本語版にない記事リンク, 仮リンク2, ill-wd": formats.pending_link,
    "link-interwiki, link-en, link-de, link-fr, link-zh, link-ko": formats.pending_link,
    "tsl, translink": "<[[{3}]]>",
    "interlang": "{3|2}",
    "節リンク, section link, slink": "{1}<#{2}>",
    "uss, hms, sms, marriage, wt, sortlink": "{1}",
    "ship": "{2}",
    "sclass, sclass2": "<{1}級>{2}",
    "url": "{2|1}",
    "wayback, webarchive": "{title}",
    "official website, official, 公式ウェブサイト, 公式サイト": "{name|2}",
    "ameba ブログ, amebaブログ, line公式ブログ, crd": "{2|name}",
    "pdflink, pdf": "{1}",
    # Readings and other languages
    "読み仮名, 読み仮名 ruby不使用, 読み仮名2, 読み, yomigana": formats.reading,
    "ruby, ルビ, ruby-ja, 振り仮名, ふりがな": "{1}<（{2}）>",
    "lang, rtl-lang, native name, script, 言語, llang, wikt-lang": "{2|text}",
    "transl, transliteration, ラテン翻字": "{3|2|1}",
    "langwithname, rtl-langwithname": "<{2}: >{3}",
    "langx": formats.language_by_code,
    "lang-*-latn, lang-*": "{2}",
    "nihongo, nihongo2, nihongo3": formats.reading,
    "vie": "{v|1}",
    "audio, audio-ipa, audio-nohelp": formats.sound,
    "高線, 下げ核, 記号文字, 外字, 旧字体, kana, 国際音声記号": "{1}",
    "zh, zh2, 中国語": formats.chinese,
    "繁体字": "<繁体字: {1}>",
    "簡体字": "<簡体字: {1}>",
    "ピン音, 拼音": "<拼音: {1}>",
    "朝鮮語, korean": "{hangul|1}",
    "ipa": formats.pronunciation,
    "ipa2, ipa1, ipalink, iast, iast2, pie, unicode, polytonic, nastaliq, aut": "{1}",
    "ipac-en": formats.joined(""),
    "respell": formats.joined("-"),
    "拡張漢字": "{2|1}",
    "異体字セレクタ, linktext, 語中改行": formats.joined(""),
    "sname, snamei, 学名, btname, bname, taxonlink": "{2|1}",
    "au, aua, auy, auth": formats.joined(", "),
    # Dates
    "生年月日と年齢, 生年月日, 生年と年齢, 死亡年月日, 年月日, 開始日, 終了日": formats.date(0),
    _ENGLISH_DATES: formats.date(0),
    "死亡年月日と没年齢, 没年月日と年齢": formats.date(3),
    "没年齢": formats.age_at_death,
    "和暦, jdate": formats.era_year,
    "as of": "<{1}年><{2}月>時点",
    "年, 西暦": "<{1}年>",
    "by, by2, fy, mlby, npby": "<{1}年>",
    "year-definition": formats.year_definition,
    "circa, c.": "c.< {1}>",
    # Numbers and units
    "convert, cvt": formats.quantity,
    "val": "{1}<±{2}><×10^{e}>< {u|ul}>",
    "frac, sfrac, 分数, fraction": formats.fraction,
    "e, x10^, 指数": "<×10^{1}>",
    "10^": "<10^{1}>",
    "単位, 数量": "{1}< {2}>",
    "合衆国法典": "<合衆国法典第{1}編><第{2}条>",
    "駅番号": "{1}{2}",
    "sqrt, 根号": "<√{1}>",
    "formatnum, nts, nts2, number table sorting, commas, 桁区切り": formats.grouped_number,
    "数値, 漢数字, lc, uc, lcfirst, ucfirst": "{1}",
    "height": "<{m} m><{cm} cm><{ft} ft>< {in} in>",
    "weight": "<{kg} kg><{lb} lb>",
    "フィートとcm (身長用変換), フィートとcm": "<{1} ft>< {2} in>",
    "ポンドとkg (体重用変換), ポンドとkg": "<{1} lb>",
    "円, jpy, yen": "<{1}円>",
    "us$, usd": "US${1}",
    "chem, chem2, 化学式, gaps": formats.joined(""),
    "isbn, isbn2, isbnt": "<ISBN {1}>",
    "issn": "<ISSN {1}>",
    "ncid": "<NCID {1}>",
    "郵便番号, 〒": "<〒{1}>",
    "上場情報": "{1}< {2}>",
    # Flags
    "flag, flag2, flagcountry, flagu, flag+link, flagc, 国旗": formats.country,
    "fb, fbw, bk, bb, ru, vb, flagioc, flagioc2": formats.country,
    "fbu, fbwu": "{name}",
    # Lists
    "hlist, hlist-comma, cslist, 列挙, enum": formats.joined("、"),
    "ubl, ublist, vunblist, unbulleted list": formats.lines,
    "bulleted list, blist, ul, ol, ordered list, 番号付きリスト, 箇条書き": formats.lines,
    "plainlist, plain list, flatlist, flat list, collapsible list": formats.lines,
    "dl, dl2, 定義リスト, 定義リスト2": formats.lines,
    "columns-list, column-list, col-list, collist, div col, col, cols, 段組": formats.columns,
    "no col break, indent, hidden, 隠す, 折り畳み, flex-item": formats.columns,
    # Bibliographies
    "cite book, cite book ja, cite book ja-jp, cite book2, cite report, citation": formats.citation,
    "cite journal, cite journal ja, cite magazine": formats.citation,
    "cite news, cite web, cite press release": "{author|author1|last|last1}<「{title}」>",
    # Conditions
    "#if": formats.condition,
    "#ifeq": formats.comparison,
    # Quotations
    "quote, quotation, blockquote, bquote, 引用, 引用文, quote box, quote frame, poem quote": (
        "<\n{1|text|quote|quotetext|引用}\n><{2|author|sign}>< {3|source|title}>\n"
    ),
    "cquote, rquote2, squote, epigraph": "<\n{1|text|quote}\n>{4|author}\n",
    "rquote": "<\n{2}\n>",
    "行内引用, ilq, 「」, 括弧": "<「{1}」>",
    "interp": "<&#91;{1}&#93;>",
    "『』": "<『{1}』>",
    # Styles, and notices that wrap the words they are about
    "small, smaller, big, larger, large, huge, sup, sub, nowrap, nobr, nobold, noitalic": "{1}",
    "center, left, right, b, i, u, em, strong, underline, 下線, 傍点, 圏点, overline, del": "{1}",
    "math, mvar, var, code, kbd, samp, mono, tt, smallcaps, sc, abbr, tooltip, 略語": "{1}",
    "inline-block, inline block, nowraplinks, longitem, 太字, 斜体, 縦書き, 取り消し線": "{1}",
    "visible anchor, vanchor, vanc, 可視アンカー, keypress, key press, sic": "{1}",
    "red, blue, green, gray, 赤, 青, 緑, vau, 誤記, mathbf": "{1}",
    "color, colour, 色, fontsize, font size, resize, font color, fontcolor, bgcolor": formats.last,
    "background color, colors, align, sort, font, 文字色": formats.last,
    "sortname": "{1}< {2}>",
    "要出典, 要検証, citation needed span, cn-span, 疑問点, 独自研究範囲, 信頼性要検証範囲": "{1}",
}

# What replaces the Japanese wording above on other wikis, where lang-xx also names no language.
FOREIGN_RULES: dict[str, str | Rule] = {
    _ENGLISH_DATES: formats.iso_date,
    "hlist, cslist, enum": formats.joined(", "),
    "as of": "As of {1}",
    "langx": "{2}",
    "nihongo": "{1}< ({2})>",
    "cite book, cite journal, cite news, cite web, citation": "<{author|last|last1}. >{title}",
}

# Patterns for the templates that are known to add no words, and so are not worth counting.
SILENT = [
    # Sort keys and parser functions
    r"defaultsort|デフォルトソート|displaytitle|#.*|current\w+|fullurl",
    # Notes and citations
    r"sfn.*|efn.*|harv.*|refn.*|r|rp|ref(?: .*|begin|end|list\d?)?|note.*|cite.*|citation.*",
    r"脚注.*|注.*|wd|全国書誌番号|ndl.*|crid|doi|naid|asin|oclc",
    # Notices
    r".*stub|.*スタブ|出典の明記|出典無効|存命人物の出典.*|.*の問題|独自研究|参照方法|要.*",
    r"いつ|誰2?|どこ|リンク切れ|.*保護.*|pp(?:-.*)?|特筆性|更新|一次資料|単一の出典|観点|正確性",
    r"未検証|雑多な内容の箇条書き|関連項目過剰|特殊文字|記事名の制約|小文字|表記揺れ案内",
    r"混同.*|別人",
    r"出典明記|.*要検証|(?:no|more) footnotes|unreferenced|npov|精度|内容過剰|告知|.*提案",
    r"ネタバレ|expand.*|fact|cn|dead link|.* article|distinguish|law|medical|short description",
    # Layout, icons and images
    r"-|0|none|clear.*|anchors?|toc.*|.*col-.*|col(?:begin|end)|multicol.*|div col end|end.*",
    r"s-.*|start.*|hidden (?:begin|end)|after float|flexbox.*|display none|.* icon|flagicon.*",
    r"legend.*|increase.*|decrease.*|steady|color ?(?:box|sample)|.*image.*|gallery|画像.*",
    r"photomontage|location map.*|maplink2?|osm.*|coord?(?: .*)?|ウィキ座標.*|listen|試聴",
    r"bar (?:box|percent.*)|pie chart|weather box|climate.chart|familytree.*|.*位置図|座標一覧",
    r"external media|multimedia|enlink|ntsh|wbr|succession box|先代次代.*",
    # Pointers to other pages and sites
    r"navbox.*|pathnav.*|normdaten|authority control|commons.*|wik[it].*|sisterlinks|portal.*",
    r"ウィキ.*|prefix|intitle|前方一致.*|kotobank|twitter.*|facebook|instagram|youtube.*|imdb.*",
    r"googlemap|curlie|リダイレクトの所属カテゴリ",
]
# "See X" notes. Articles drop them; in a disambiguation page they give a line its link.
POINTERS = re.compile(r"main2?|for2|see2?|see ?also|also|further|details|詳細記事|参照|関連記事")
_LANGUAGE = re.compile(r"lang-([a-z]{2,3})\b(?:.*?(-short))?.*")
_WRAPPERS = re.compile(r".+範囲2?|script/.+|.+フォント")
_FIRST = compile_pattern("{1}")
_FLAG = re.compile(r"([A-Z]{3})(?:\d{4})?")
_SILENT = re.compile("|".join(SILENT))


def _by_name(rules: dict[str, str | Rule]) -> dict[str, str | Rule]:
    return {
        name: compile_pattern(rule) if isinstance(rule, str) else rule
        for names, rule in rules.items()
        for name in names.split(", ")
    }


_JAPANESE = {name: text for names, text in CONSTANTS.items() for name in names.split(", ")} | (
    _by_name(RULES)
)
_FOREIGN = _JAPANESE | _by_name(FOREIGN_RULES)


def find_rule(name: str, japanese: bool) -> str | Rule | None:
    """The constant text or the function for a template; None if no table has it."""
    folded, rules = name.lower(), _JAPANESE if japanese else _FOREIGN
    if (flag := _FLAG.fullmatch(name)) and flag[1] in COUNTRIES:
        return f"[[{COUNTRIES[flag[1]]}]]" if japanese else flag[1]
    if folded in rules:
        return rules[folded]
    if language := _LANGUAGE.fullmatch(folded):
        return formats.language(language[1] if japanese else "", short=bool(language[2]))
    if folded.startswith("ipa-"):
        return formats.pronunciation
    if folded in LANGUAGES or _WRAPPERS.fullmatch(folded):
        return _FIRST
    return "" if _SILENT.fullmatch(folded) or POINTERS.fullmatch(folded) else None
