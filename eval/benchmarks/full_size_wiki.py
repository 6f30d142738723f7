"""Write a dump whose sense inventory is as large as the real one, from any plain text.

    python -m eval.benchmarks.full_size_wiki CORPUS.txt.gz | extract - -o full.duckdb

As on the real wiki, many of the corpus's everyday nouns and names are headwords, so that tagging
it meets mentions all the time; a page mostly lists works; and half of the senses have an article.
"""

import gzip
import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape

import click

from disambig.text.tokens import Analyzer

HEADER = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">
<siteinfo><sitename>Wikipedia</sitename><dbname>jawiki</dbname></siteinfo>
"""
PAGE = """<page><title>{title}</title><ns>0</ns><id>{id}</id><revision><id>{id}</id>
<timestamp>2025-08-01T00:00:00Z</timestamp><text>{text}</text></revision></page>
"""
KINDS = ["曲", "アルバム", "映画", "漫画", "登場人物", "番組", "企業", "地名", "装置", "用語"]
SHARE_OF_NOUNS = 0.3  # that have a disambiguation page


def headwords(lines: list[str], count: int, draw: random.Random) -> list[str]:
    """Some of the corpus's nouns, then compounds of two."""
    lexemes = Analyzer().analyze(lines).lexicon.lexemes
    nouns = [x.lemma for x in lexemes if x.pos[0] == "名詞" and x.listed and x.lemma.isalpha()]
    words = Counter(noun.capitalize() for noun in nouns if draw.random() < SHARE_OF_NOUNS)
    while len(words) < count:
        words["".join(draw.choices(nouns, k=2)).capitalize()] += 1
    return list(words)[:count]


def pages(lines: list[str], count: int) -> Iterator[tuple[str, str]]:
    draw = random.Random(0)
    sentences = [sentence for line in lines for sentence in line.split("。") if sentence]
    for word in headwords(lines, count, draw):
        bullets = []
        for number in range(2 + int(draw.expovariate(1 / 8.5))):
            title, kind = f"{word} (第{number + 1}の意味)", draw.choice(KINDS)
            gloss = f"{draw.choice(sentences)[:20]}の{kind}。"
            bullets.append(f"* [[{title}]] - {gloss}")
            if draw.random() < 0.5:
                first = draw.randrange(len(sentences))
                yield title, f"'''{word}'''は、{gloss}\n\n{'。'.join(sentences[first : first + 6])}"
        yield word, "\n".join([*bullets, "{{aimai}}"])


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--headwords", "count", default=100_000)
def main(corpus: Path, count: int) -> None:
    with gzip.open(corpus, "rt", encoding="utf-8") as file:
        lines = file.read().splitlines()
    write = sys.stdout.buffer.write
    write(HEADER.encode())
    for number, (title, text) in enumerate(pages(lines, count), 1):
        write(PAGE.format(title=escape(title), id=number, text=escape(text)).encode())
    write(b"</mediawiki>\n")


if __name__ == "__main__":
    main()
