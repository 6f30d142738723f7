"""The rules that a pattern cannot express. None shows an argument twice: nesting would blow up."""

import re
from calendar import isleap
from datetime import date as calendar_date

from extract.wikitext.tags import PIPE
from extract.wikitext.templates.arguments import Arguments, Rule, compile_pattern, unnamed
from extract.wikitext.templates.names import COUNTRIES, ERAS, LANGUAGES, UNITS

_LIST_TEXT = re.compile(r"(?:list|content|text)?\d*")
_COLUMN_WIDTH = re.compile(r"[\d.]{1,5}(?:em|px|%)?")
_NUMBER = re.compile(r"([-+]?[0-9]{1,30})(\.[0-9]+)?")
_RANGES = {"-": "–", "–": "–", "to": "–", "and": "、", "or": "、", "x": "×", "by": "×", "+/-": "±"}
_LISTEN = re.compile("[聞聴]く|発音|音声|試聴|再生|[Ll]isten")
_AUTHOR = compile_pattern("{author|author1|last|last1}<, {first|first1}>")
_PERIODICAL = compile_pattern("<『{journal|newspaper}』><第{volume}巻><第{issue}号>")
_SERIES = compile_pattern("<〈{series}〉>")
_NUMBERS = compile_pattern("<。ISBN {isbn|ISBN}>")


def pending_link(arguments: Arguments) -> str:
    """仮リンク: a link to an article that so far only another language has."""
    title = arguments.get("1") or arguments.get("ja", "")
    if title in LANGUAGES and arguments.get("2", "en") not in LANGUAGES:  # {{ill|de|Title}}
        title = arguments["2"]
    label = arguments.get("label") or arguments.get("lt")
    if not title or "[" in title + (label or ""):
        return label or title
    return f"[[{title}{PIPE}{label}]]" if label else f"[[{title}]]"


def reading(arguments: Arguments) -> str:
    word, *notes = unnamed(arguments) or [""]
    return f"{word}（{'、'.join(filter(None, notes))}）"


def language(code: str, *, short: bool = False) -> Rule:
    """The lang-xx family: the language's name, then the words."""
    name = LANGUAGES[code][short] + ": " if code in LANGUAGES else ""

    def show(arguments: Arguments) -> str:
        words = ", ".join(filter(None, unnamed(arguments))) or arguments.get("text")
        if code == "zh" and not words:
            return chinese(arguments)
        return name + words if words else ""

    return show


def language_by_code(arguments: Arguments) -> str:
    return language(arguments.get("1", ""))({"1": arguments.get("2", "")})


def chinese(arguments: Arguments) -> str:
    labels = {"1": "中国語", "c": "中国語", "t": "繁体字", "s": "簡体字", "p": "拼音", "hp": "拼音"}
    return "; ".join(f"{labels[key]}: {arguments[key]}" for key in labels if arguments.get(key))


def pronunciation(arguments: Arguments) -> str:
    sounds = arguments.get("1", "")
    return f"&#91;{sounds}&#93;" if sounds and sounds[0] not in "[/" else sounds


def sound(arguments: Arguments) -> str:
    """The label of a recording, unless it only invites the reader to listen."""
    label = arguments.get("2", "")
    return "" if _LISTEN.search(label) else label


def iso_date(arguments: Arguments) -> str:
    return "-".join(value.zfill(2) for value in unnamed(arguments)[:3] if value)


def date(skipped: int) -> Rule:
    """The year, month and day that follow the first `skipped` arguments."""

    def show(arguments: Arguments) -> str:
        fields = zip(unnamed(arguments)[skipped:], "年月日", strict=False)
        return "".join(
            value.lstrip("0") + unit if value.isdigit() else value for value, unit in fields
        )

    return show


def age_at_death(arguments: Arguments) -> str:
    try:
        numbers = [int(arguments[key]) for key in "123456"]
        born, died = calendar_date(*numbers[:3]), calendar_date(*numbers[3:])
    except (KeyError, ValueError, OverflowError):
        return ""
    age = died.year - born.year - ((died.month, died.day) < (born.month, born.day))
    return f"{died.year}年{died.month}月{died.day}日（{age}歳没）"


def era_year(arguments: Arguments) -> str:
    """和暦: `1905年（明治38年）`. Before the modern eras, the Western year alone."""
    year = arguments.get("1", "")
    if not (year.isdecimal() and len(year) <= 4):
        return year
    for first, era in ERAS:
        if int(year) >= first:
            return f"{year}年（{era}{int(year) - first + 1 if int(year) > first else '元'}年）"
    return f"{year}年"


def year_definition(arguments: Arguments) -> str:
    """The whole lead of the article on a year."""
    if not re.fullmatch("[0-9]{1,4}", arguments.get("1", "")):
        return ""
    year = int(arguments["1"])
    calendar, leap = (
        ("グレゴリオ暦", isleap(year)) if year > 1582 else ("ユリウス暦", year % 4 == 0)
    )
    return (
        f"'''{year}年'''（{year} ねん）は、西暦（{calendar}）による、{'閏年' if leap else '平年'}。"
    )


def grouped_number(arguments: Arguments) -> str:
    value = arguments.get("1", "")
    number = _NUMBER.fullmatch(value)
    return f"{int(number[1]):,}{number[2] or ''}" if number and len(number[1]) > 3 else value


def quantity(arguments: Arguments) -> str:
    """convert: the value or range as the author gave it, without the conversion."""
    value, *rest = unnamed(arguments) or [""]
    shown = grouped_number({"1": value})
    if len(rest) > 2 and rest[0].removesuffix("(-)") in _RANGES:
        shown += _RANGES[rest[0].removesuffix("(-)")] + grouped_number({"1": rest[1]})
        rest = rest[2:]
    if len(rest) > 2 and rest[1].isdigit() and rest[2] in ("in", "oz", "lb"):
        return f"{shown} {rest[0]} {rest[1]} {rest[2]}"
    return f"{shown} {UNITS.get(rest[0], rest[0])}" if rest else shown


def fraction(arguments: Arguments) -> str:
    *whole, numerator, denominator = ["1", "", *(parts := unnamed(arguments))][-3:]
    if len(parts) < 2:
        return f"1/{denominator}" if parts else "/"
    return f"{whole[0]} {numerator}/{denominator}".lstrip()


def country(arguments: Arguments) -> str:
    code = arguments.get("1", "")
    return pending_link({"1": COUNTRIES.get(code, code), "label": arguments.get("name", "")})


def condition(arguments: Arguments) -> str:
    return arguments.get("2" if arguments.get("1") else "3", "")


def comparison(arguments: Arguments) -> str:
    return arguments.get("3" if arguments.get("1") == arguments.get("2") else "4", "")


def citation(arguments: Arguments) -> str:
    """An entry of a bibliography. Those inside `<ref>` never get here."""
    part = "「{}」" if arguments.keys() & {"journal", "newspaper", "website"} else "『{}』"
    year = arguments.get("year") or arguments.get("date", "")
    published = [
        arguments.get("publisher", "") + _SERIES(arguments),
        arguments.get("location"),
        year + "年" if year.isdigit() else year,
    ]
    title = part.format(arguments["title"]) if arguments.get("title") else ""
    facts = "、".join(filter(None, published))
    return _AUTHOR(arguments) + title + _PERIODICAL(arguments) + facts + _NUMBERS(arguments)


def joined(separator: str) -> Rule:
    return lambda arguments: separator.join(filter(None, unnamed(arguments)))


def last(arguments: Arguments) -> str:
    """Styles, whose words come after the colour or size."""
    return arguments.get("text") or ["", *unnamed(arguments)][-1]


def lines(arguments: Arguments) -> str:
    items = [value for key, value in arguments.items() if value and _LIST_TEXT.fullmatch(key)]
    return "\n".join(["", *items, ""]) if items else ""


def lists(arguments: Arguments) -> str:
    return lines({key: text for key, text in arguments.items() if text.startswith("*")})


def columns(arguments: Arguments) -> str:
    return lines(
        {key: text for key, text in arguments.items() if not _COLUMN_WIDTH.fullmatch(text)}
    )


def pointer(arguments: Arguments) -> str:
    """`{{Main|X}}` and its kin. Some hold a sentence with its own links."""
    targets = [text if "[" in text else f"[[{text}]]" for text in unnamed(arguments) if text]
    shown = "、".join(targets)
    return f" → {shown}" if targets else ""
