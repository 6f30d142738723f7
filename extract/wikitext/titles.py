"""Page titles, and the prefixes that take a link out of the articles."""

import html
import re
from functools import lru_cache
from typing import Literal
from urllib.parse import unquote

from extract.records import Site

Prefix = Literal["file", "category", "language", "other"]

_INVISIBLE = r"\x00-\x08\x0e-\x1f\x7f\u200e\u200f\u202a-\u202e"
_IRREGULAR = re.compile(rf"[\s_%&:{_INVISIBLE}]")
_INVISIBLE_MARKS = re.compile(f"[{_INVISIBLE}]")
_DISAMBIGUATION_SUFFIXES = (" (曖昧さ回避)", " (disambiguation)")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z-]+)?|simple|En|De|Fr|Zh|Ko|Ru")
_KINDS: dict[int, Prefix] = {6: "file", 14: "category"}
# The canonical names, aliases and sister projects, none of which `<siteinfo>` lists.
_STANDARD: dict[Prefix, str] = {
    "file": "file image ファイル 画像",
    "category": "category カテゴリ",
    "other": """media special talk user project wikipedia wp template help portal module mediawiki
        特別 ノート 利用者 テンプレート ヘルプ ポータル プロジェクト pj
        w wikt wiktionary s wikisource q wikiquote b wikibooks n wikinews v wikiversity voy
        wikivoyage c commons m meta mw d wikidata species wikispecies wmf foundation phab
        doi hdl arxiv rfc issn google imdbname imdbtitle oeis""",
}


def canonical(title: str, site: Site) -> str:
    """The title under which MediaWiki stores the page that `title` names."""
    if _IRREGULAR.search(title):
        title = _decoded(title).lstrip(": ")
    first = title[:1].upper()
    return first + title[1:] if site.first_letter_upper and len(first) == 1 else title


def split_target(target: str, site: Site) -> tuple[str, str | None]:
    """A link's `title#section` as a canonical title and a section."""
    title, _, section = target.partition("#")
    return canonical(title, site), _decoded(section) if section.strip() else None


def _decoded(text: str) -> str:
    text = _INVISIBLE_MARKS.sub("", html.unescape(unquote(text)))
    return " ".join(text.replace("_", " ").split())


def headword_of(title: str) -> str:
    """The word that a disambiguation page with this title is about."""
    if title.endswith(_DISAMBIGUATION_SUFFIXES):
        return title.rpartition(" (")[0]
    return title


def unqualified(title: str) -> str:
    """`X` for a title `X (qualifier)`."""
    return (title.endswith(")") and title.rpartition(" (")[0]) or title


@lru_cache(maxsize=1 << 12)
def prefix_kind(prefix: str, site: Site) -> Prefix | None:
    """Where a link that starts with `prefix:` leads; None if the colon is part of a title."""
    folded = prefix.replace("_", " ").strip().lower()
    for name, number in site.namespaces.items():
        if number and name.lower() == folded:
            return _KINDS.get(number, "other")
    for kind, names in _STANDARD.items():
        if folded in names.split():
            return kind
    return "language" if _LANGUAGE_CODE.fullmatch(prefix.strip()) else None
