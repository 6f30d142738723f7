"""One page's wikitext to its records."""

import re

from extract.disambiguation.markers import MAGIC_WORD
from extract.disambiguation.senses import read_disambiguation
from extract.records import Article, Disambiguation, Site
from extract.wikitext.hatnotes import read_hatnotes
from extract.wikitext.infobox import infobox_fields
from extract.wikitext.lead import bold_spellings, lead_sentence
from extract.wikitext.render import strip_blocks, strip_tables, tidy
from extract.wikitext.spans import plain_text
from extract.wikitext.tags import strip_tags
from extract.wikitext.templates.expand import expand
from extract.wikitext.titles import canonical, headword_of, split_target, unqualified

__all__ = ["canonical", "headword_of", "parse_page", "redirect_target", "unqualified"]

_REDIRECT = re.compile(
    r"\s*+[#＃](?:REDIRECT|転送|リダイレクト|ΑΝΑΚΑΤΕΥΘΥΝΣΗ)\s*+:?\s*+\[\[([^\[\]|\n]++)[^\[\]]*+\]\]",
    re.IGNORECASE,
)


def redirect_target(wikitext: str, site: Site) -> tuple[str, str | None] | None:
    """The canonical title and the section that a redirect leads to; None for any other page."""
    redirect = _REDIRECT.match(wikitext)
    return split_target(redirect[1], site) if redirect else None


def parse_page(title: str, wikitext: str, site: Site) -> Article | Disambiguation:
    """Read a page that is not a redirect, in time linear in its length."""
    templates = expand(strip_tags(f"\n{wikitext}\n"), title, site)
    categories: list[str] = []
    marked = strip_blocks(strip_tables(templates.text), site, categories)
    categories = list(dict.fromkeys(categories))
    if templates.is_disambiguation or ("_" in wikitext and MAGIC_WORD in templates.text):
        return read_disambiguation(title, wikitext, site, categories)

    spellings = bold_spellings(marked)
    text, links, headings = plain_text(tidy(marked), site)
    lead = text[: headings[0].start].rstrip() if headings else text
    return Article(
        lead_sentence(lead or text, unqualified(title), spellings, links),
        lead,
        text,
        headings,
        links,
        infobox_fields(templates.infoboxes, site) if templates.infoboxes else [],
        categories,
        spellings,
        read_hatnotes(title, templates.hatnotes, site) if templates.hatnotes else [],
        templates.dropped,
        templates.problem,
    )
