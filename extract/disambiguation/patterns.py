"""Which link of a line, if any, leads to the article about its sense."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from extract.disambiguation.lines import Link
from extract.disambiguation.shapes import FIRST_NUMBER, compile_shape, full_shape, shape_of
from extract.disambiguation.words import (
    DATE,
    KIND,
    REGION,
    Words,
    fold,
    holds_word,
    is_word,
    names_word,
)
from extract.wikitext.tags import CLOSE

_CLAUSE = re.compile("を|(?:で|の|こと)$")


class Candidate(NamedTuple):
    """A link that a pattern has matched, and its place in the line."""

    link: Link
    head: Link  # the first of the line
    before: str
    after: str
    words: Words

    @property
    def is_named(self) -> bool:
        return names_word(self.link, self.words)


def _any(found: Candidate) -> bool:
    return not DATE.fullmatch(found.link.title) or found.is_named


def _specific(found: Candidate) -> bool:
    """For patterns that as often catch what or where a sense is: `山田太郎 - [[俳優]]。`."""
    title, _, label = found.link
    is_vague = any(vague.fullmatch(title) for vague in (DATE, KIND, REGION))
    is_clause = label != title and _CLAUSE.search(label)
    return found.is_named or not (is_vague or is_clause)


def _own_head(found: Candidate) -> bool:
    """Not the region in `[[山形県]] - 中村 (山形県)`."""
    if REGION.fullmatch(found.link.title) and not found.is_named:
        return not holds_word(found.after.lstrip(" -:").partition("。")[0][:12], found.words)
    return _any(found)


def _under_topic(found: Candidate) -> bool:
    return not names_word(found.head, found.words)


def _under_region(found: Candidate) -> bool:
    return bool(REGION.fullmatch(found.head.title)) and _under_topic(found) and _specific(found)


def _named(found: Candidate) -> bool:
    """After the first sentence, only the word itself will do."""
    return is_word(found.link, found.words) if "。" in found.before else found.is_named


def _spelled_in_aside(found: Candidate) -> bool:
    aside = found.after.partition("(")[2].partition(")")[0]
    return any(fold(part) in found.words for part in re.split("[:、,;/]", aside))


def _named_in_aside(found: Candidate) -> bool:
    return _named(found) if found.after in (")", ")。") else is_word(found.link, found.words)


def _explains(found: Candidate) -> bool:
    """Not the singer in `さくら（[[歌手名]]）`."""
    return _specific(found) and fold(found.before.rstrip("(")) not in found.words


_NAME = (
    r"(?:[別旧通愛略俗異古改呼蔑雅尊英仮敬美]称|[別旧本芸筆異古和英前幼初変法改学雅俗]名|[雅俳画別旧]号"
    r"|(?:旧\w{1,4}|\w{1,7}語|四股|しこ|登録|副駅|正式|源氏|洗礼)名|旧[姓商]|\w{0,2}名義|[諱字](?=。|$)"
    r"|あだ名|渾名|(?:ニック|ペン|リング|ハンドル|コード)ネーム|\w{0,7}(?:表記|読み)|[原邦旧英副仮]題|頭字語"
    r"|短縮形|[複単]数形|方言|[隠俗古類]語|同義語|英[訳語](?=。|$)|誤[記字り]|(?:意味?|事)(?=。|$))"
)
_SEE = r"(?:(?:を|は)?ご?参照|をご覧|を見よ|(?:で|にて|に)(?:詳述|解説|記述|説明))"

# In the order of trust: the name, the pattern in the shorthands of `shapes`, and what the link must
# be. The names that start with "paper" are the eleven patterns of Ohashi, Kobayashi and Masuyama.
# Only those that start with "aside" see what a line has in brackets.
PATTERNS: dict[str, tuple[str, Callable[[Candidate], bool]]] = {
    "topic-see": (r"^<L> ?[-:→] ?<LP><MORE>を参照", _under_topic),
    "topic-arrow": (r"^<L> ?→ ?<LP>。?$", _under_topic),
    "region": (r"^(?:<L> ?){1,3}[-:]? ?<LP>。?$", _under_region),
    "paper-alone": (r"^<LP> ?。?$", _any),
    "paper-subject": (r"^<LP>(?:と?は|。)", _any),
    "paper-head-dash": (r"^<LP><DASH>", _own_head),
    "paper-head-space": (r"^<LP> (?![で→]|<L>)", _specific),
    "head-prefixed": (r"^(?:\w{1,4}(?:会社|法人)|[旧元現]・?) ?<LP>(?:<DASH>|<END>)", _any),
    "head-company": (r"^<LP>\w\w会社(?:<DASH>|<END>)", _any),
    "paper-see": (
        rf"<LP><MORE>(?:など|等)?(?:内?の[^。、]{{0,16}}?(?:項目?|記事|節|ページ|」))?{_SEE}",
        _any,
    ),
    "paper-about": (r"(?:について|詳細|詳しく)は、?<LP>", _any),
    "arrow": (r"→ ?<LP><MORE><END>", _any),
    "head-arrow": (r"^<LP> ?→", _any),
    "synonyms": (
        r"^<LP>(?:(?:[、・/や]|、?(?:または|および|及び)) ?<L>|、また\w{1,12}|[、・]<WORD>){1,6}"
        r"(?:<END>|<DASH>)",
        _any,
    ),
    "head-comma": (r"^<LP>(?:, |、(?!.*(?:で|にお|など|用語))<TEXT><END>)", _specific),
    "paper-tail-dash": (r"[-:] ?<LP><MORE> ?。?$", _specific),
    "paper-code": (
        r"<LP>(?:の|を[表示]す)[^。の]{0,40}?"
        r"(?:コード|[記略番符]号|TLD|ドメイン|コールサイン|拡張子|化学式|シンボル|略号一覧)"
        r".?(?:、|<END>|及び|および|である)",
        _any,
    ),
    "paper-name": (
        r"<LP>の(?:略(?![歴奪])|(?:こと|[称号名])(?:、|<END>|を[指さい言]|である))",
        _any,
    ),
    "other-name": (
        r"<LP>(?<!列車.)(?:の[^。、の]{1,12}(?:での|時の|時代の)\w{0,3}名"
        rf"|(?:の|の[^。、の]{{1,12}}(?:で|時|時代)の|のかつての|が[^。、]{{1,16}}た){_NAME})",
        _any,
    ),
    "abbreviation": (r"<LP>(?:の<TEXT>(?:の|における)(?:略|頭字語|頭文字)|を略し)", _any),
    "meaning": (
        r"<LP><MORE>(?:を(?:意味する|指す|さす|[表示]す|[い言]う)|に同じ|と同[義じ]|とも(?:[い言]う|。|$))",
        _any,
    ),
    "paper-sentence": (r"。 ?<LP><END>", _specific),
    # Not where the link merely ends an English phrase.
    "paper-tail-space": (r"(?:(?<![a-z,]) | (?=..[^ -~]))<LP>。?$", _specific),
    "after-dash": (r"^<TEXT><DASH><LP>。", _specific),
    "in-field": (r"^(?:<L>|<WORD>)(?:では?|における|において)、?<LP><END>", _specific),
    "apposition": (
        r"^[^。:→-]*(?:一つ|ひとつ|一種|である|の<WORD>、|の(?:シングル|アルバム|楽?曲|小説|漫画|映画))"
        r"、?<LP><END>",
        _specific,
    ),
    "renamed": (
        r"(?:(?:現在の|現在で?は|現[・:]|後の|(?:正式名称?|和名)は) ?"
        r"|(?=<L>[にへと](?:改[称名]|..変更)))"
        r"<LP>(?:<END>|と呼|として|[にへと](?:改|..変更|あたる))",
        _specific,
    ),
    "named-head": (r"^<LP>(?:(?![のでにをがとや・]|など|から|、<L>[、や])|で、|とその)", _named),
    "named": (r"<LP>(?![のでにをがとやへ、・]|など|から)", _named),
    "aside-see": (rf"\((?:→ ?|(?=<L>{_SEE}))<LP>", _any),
    "aside-spelling": (r"<LP> ?\([^()]*+\)(?! ?[のでにをがとや、])", _spelled_in_aside),
    "aside-named": (r"\(<LP>\)", _named_in_aside),
    "aside-alone": (r"^<TEXT>\(<LP>\)(?:の略称?)?。?$", _explains),
}
_COMPILED = [(name, compile_shape(pattern), holds) for name, (pattern, holds) in PATTERNS.items()]
# Patterns that send the reader on. Their link beats one at the head, if only it names the headword.
_REFERRING = {"paper-see", "arrow", "paper-tail-dash"}
# A link after these is an example or a credit.
_EXAMPLE = re.compile(
    r"(?:例|例えば|対義語|反対語|声|演|作|監督|脚本|作[詞曲者画]|著者?|所属|本社|所在地)"
    r"は?[-:、 ]{1,3}$"
)


class Choice(NamedTuple):
    link: Link
    pattern: str


def choose_link(marked: str, links: Sequence[Link], words: Words) -> Choice | None:
    """The first pattern that matches decides, unless a later one finds the headword's own link."""
    first = None
    for choice in _matches(marked, links, words) if links else ():
        link, pattern = choice
        trusted = link is links[0] or pattern in _REFERRING
        if len(links) == 1 or is_word(link, words) or (trusted and names_word(link, words)):
            return choice
        first = first or choice
    return first


def _matches(marked: str, links: Sequence[Link], words: Words) -> Iterator[Choice]:
    bare, full = shape_of(marked), full_shape(marked)
    for name, pattern, holds in _COMPILED:
        shape = full if name.startswith("aside") else bare
        found = pattern.search(shape)
        while found:
            link = links[ord(found[1]) - FIRST_NUMBER]
            before, after = shape[: found.start(1) - 1], shape[found.end(1) :].partition(CLOSE)[2]
            is_example = _EXAMPLE.search(before[-8:])
            if not is_example and holds(Candidate(link, links[0], before, after, words)):
                yield Choice(link, name)
            found = pattern.search(shape, found.end(1))
